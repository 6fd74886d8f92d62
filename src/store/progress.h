#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

/* The missions that the player has won, and their format: see docs/player-files.md. */

#include "store/node.h"

enum { PROGRESS_FORMAT = 1 };

typedef struct {
    bool won;
    bool rewound; /* Every win so far used a rewind. */
    int32_t best_ticks;
} MissionResult;

/* An object of wins by mission name. It only ever improves, so two can always be merged. */
typedef struct {
    json_t *wins;
} Progress;

Progress progress_create(void);
void progress_free(Progress *progress);

MissionResult progress_result(const Progress *progress, const char *mission);

/* Keeps the better of two wins: one with no rewind, and then the quicker. */
void progress_add(Progress *progress, const char *mission, MissionResult win);

/* Adds a file's wins, or after a complaint none of them. */
void progress_add_json(Progress *progress, const Node *root);
json_t *progress_to_json(const Progress *progress);

#endif
