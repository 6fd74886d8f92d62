#ifndef SCREENS_STORY_TALES_H
#define SCREENS_STORY_TALES_H

/* The beekeeper's tales: one opens the campaign, one opens each chapter, and one ends it. */

#include "level/cast.h"

typedef enum {
    TALE_OPENING,
    TALE_FOREST,
    TALE_NEIGHBOURS,
    TALE_DRAGON,
    TALE_WANDA,
    TALE_MORAVIA,
    TALE_ENDING,
    TALE_COUNT,
} Tale;

enum { TALE_OF_FIRST_CHAPTER = TALE_FOREST, TOLD_CHAPTERS = TALE_ENDING - TALE_FOREST };
enum { MOST_TALE_LINES = 5 };

typedef struct {
    Mood mood;
    const char *text; /* Pass it through tr_story. */
} TaleLine;

typedef struct {
    const char *scene; /* This names its diorama, whose cues are the lines' numbers. */
    const char *title; /* Pass it through tr. */
    TaleLine lines[MOST_TALE_LINES];
} TaleScript;

extern const TaleScript TALES[TALE_COUNT];

int tale_line_count(Tale tale);

#endif
