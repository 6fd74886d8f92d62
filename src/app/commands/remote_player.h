#ifndef APP_COMMANDS_REMOTE_PLAYER_H
#define APP_COMMANDS_REMOTE_PLAYER_H

/* Takes a seat in a room with no window, for an opponent or a bot to play. */

#include "net/client.h"

typedef struct {
    ClientOptions client; /* The dialler and the secret are filled in. */
    Record *offer;        /* It is taken, to open the room with. It is NULL to join one. */
    bool co_op;
    Control control;         /* CONTROL_HUMAN is the bot on standard input and output. */
    const char *record_path; /* It may be NULL. */
} RemotePlayerOptions;

/* Prints the link of a room that it opens, plays one match and prints its last state. */
void remote_player_run(RemotePlayerOptions options, Error *error);

#endif
