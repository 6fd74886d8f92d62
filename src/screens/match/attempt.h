#ifndef SCREENS_MATCH_ATTEMPT_H
#define SCREENS_MATCH_ATTEMPT_H

/* One try at a level, from its opening to its result: the match and the player's seat at it, what
 * is stored of it, and the ways out of it. The dialogs over a match work on this. */

#include "screens/match/match_saver.h"

typedef struct {
    MatchRunner *match;
    Seat *seat;
    MatchOptions options;
    MatchSaver saver;
    MissionResult earlier_best; /* The mission's best result before this attempt. */
    bool concluded;             /* The outcome is known and has been stored. */
    bool gave_up;
    bool watches_on; /* The player is out of a room's match, and watches the rest. */
} Attempt;

/* Takes the match and seats the player. The scene must outlive the attempt. */
Attempt attempt_begin(Game *game, MatchRunner *match, Scene *scene, MatchOptions options);

/* Saves whatever is unsaved, and frees the match. */
void attempt_end(Attempt *attempt);

/* Autosaves, and stores the outcome once there is one. */
void attempt_update(Attempt *attempt, Game *game, float seconds);
Outcome attempt_outcome(const Attempt *attempt);

/* Gives this attempt up, and asks for a new one at the same level. */
void attempt_restart(Attempt *attempt, Game *game);

/* Asks for a viewer of the match so far, and adds the replay to the destination. */
void attempt_look_back(const Attempt *attempt, Game *game, Destination viewer);

/* Asks for the screen on which such a match is chosen. */
void attempt_go_back(const Attempt *attempt, Game *game);

#endif
