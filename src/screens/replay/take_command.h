#ifndef SCREENS_REPLAY_TAKE_COMMAND_H
#define SCREENS_REPLAY_TAKE_COMMAND_H

#include "screens/screen.h"

/* This button plays on from the replay's present tick, and first asks for a tribe if no person
 * played one. In the Saga it spends a rewind. Returns whether it was pressed. */
bool take_command_button(Game *game, Rect box, const Replay *replay, Stakes stakes);

#endif
