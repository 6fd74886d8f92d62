#ifndef SCREENS_EDITOR_WORDING_H
#define SCREENS_EDITOR_WORDING_H

/* These are the words that an author reads about a level's parts. The tables' words still need
 * tr. */

#include "level/validate.h"
#include "screens/words/words.h"

extern const Topic TOOL_TOPICS[]; /* Buildings and ways have topics of their own. */
extern const Topic SECTION_TOPICS[SECTION_COUNT];
extern const Topic CLAUSE_TOPICS[CLAUSE_KIND_COUNT];

typedef struct {
    const char *key, *label, *tip;
    const char *when_unset; /* This is shown for a value that means "none". It may be NULL. */
} FieldWords;

/* Returns NULL for a field that has no words yet. */
const FieldWords *field_words(const Field *field);

/* These three return translated words. A vertex is called by its name, or else by its id. */
const char *vertex_words(const Level *level, int vertex);
Phrase problem_words(const Level *level, const Problem *problem);

/* This also says which clause is meant, for use away from the clause's card. */
Phrase problem_words_in_full(const Level *level, const Problem *problem);

#endif
