#ifndef SCREENS_CODEX_LORE_H
#define SCREENS_CODEX_LORE_H

/* This is what the codex says. Its words are in English: pass them through tr. */

#include "screens/help/basics.h"
#include "screens/help/features.h"

/* This says how far a passage can be trusted. */
typedef enum {
    SOURCE_HISTORY,
    SOURCE_LEGEND,
    SOURCE_FOLKLORE,
    SOURCE_GAME,
    SOURCE_COUNT
} Provenance;

typedef struct {
    Provenance source;
    const char *text;
} Passage;

enum { MOST_PASSAGES = 3, ARTICLE_COUNT = 16 };

typedef struct {
    const char *title, *icon; /* A god has a face in place of an icon. */
    Feature feature; /* The picture is this feature's demo, or with none given, the basic's. */
    Basic basic;
    int place;                       /* The vertex that the picture shows. */
    Passage passages[MOST_PASSAGES]; /* Up to the first with no text. */
} Article;

extern const Article ARTICLES[ARTICLE_COUNT];

#endif
