#ifndef SAGA_TRIAL_H
#define SAGA_TRIAL_H

/* A battle in which an opponent plays the player's part. Private to this folder. */

#include "match/match.h"

/* Takes the record. Free the result with match_free. */
MatchRunner *trial_start(Record *record, Control control);

/* Plays until the battle is decided for the player, or the counter reads `tick`. */
Outcome trial_play_until(MatchRunner *trial, int32_t tick);

#endif
