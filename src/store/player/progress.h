#ifndef STORE_PLAYER_PROGRESS_H
#define STORE_PLAYER_PROGRESS_H

/* The missions that the player has won, and their format: see docs/player-files.md. */

#include "match/record.h"
#include "store/level_version.h"
#include "store/node.h"

enum { PROGRESS_FORMAT = 3 };

typedef enum { STAR_WIN, STAR_PAR, STAR_CHALLENGE, STAR_COUNT } MissionStar;

/* One win, or the best of many. Read its stars with star_is_earned. */
typedef struct {
    bool won, in_par, challenge_met;
    Difficulty hardest;

    /* Stars outlast a change to the mission, but a time belongs to one version of it. */
    bool has_time;
    bool rewound; /* Every win on this version used a rewind. */
    int32_t best_ticks;
} MissionResult;

/* Returns what a won match has earned. After a rewind that is the win alone. The difficulty is the
 * gentlest that the match was ever set to. */
MissionResult result_of_win(const Record *record, bool challenge_met);

/* Every level offers the win. It offers the other stars if it has a par time or a challenge. */
bool star_is_offered(const Level *level, MissionStar star);
bool star_is_earned(const Level *level, MissionResult result, MissionStar star);

/* Progress only ever improves, so two of them can always be merged. */
typedef struct {
    json_t *wins; /* This is the "won" object of the newest format. */
} Progress;

Progress progress_create(void);
void progress_free(Progress *progress);

/* Returns a mission's stars, and the time set on the version that has this level_version. */
MissionResult progress_result(const Progress *progress, const char *mission, uint64_t version);

/* Keeps every star, the hardest difficulty and each version's better time. A time with no rewind
 * is better than any with one. */
void progress_add(Progress *progress, const char *mission, uint64_t version, MissionResult win);

/* Adds a file's wins. After a complaint it adds none of them. */
void progress_add_json(Progress *progress, const Node *root);
json_t *progress_to_json(const Progress *progress);

#endif
