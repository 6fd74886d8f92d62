#ifndef CAMPAIGN_IDEA_H
#define CAMPAIGN_IDEA_H

/* A mission with its idea taken away or ignored, as ideas.json describes: see levels/README.md. */

#include "campaign/stand_in.h"
#include "store/node.h"

typedef struct {
    Level *level; /* The caller frees it. It is NULL on failure. */
    Flaw flaw;
} WithoutIdea;

/* Applies one entry of ideas.json to a level. */
WithoutIdea idea_remove(const Level *level, const Node *entry);

/* Does the same with the entry for a mission, which is named as its file is, with no ending. */
WithoutIdea idea_remove_from_mission(const Level *level, const char *name, Error *error);

#endif
