#ifndef SCREENS_TOGETHER_REACH_H
#define SCREENS_TOGETHER_REACH_H

/* How this copy of the game can reach others. With all zeros it cannot, so a game that is drawn to
 * a file or run by a test opens no socket, whatever is pressed. */

#include "net/line.h"
#include "net/link.h"

typedef struct {
    bool has_sockets;     /* It may dial, host and hear the local network, once the player asks. */
    Dialler dialler;      /* Without sockets, this may carry its lines instead. */
    RoomLink page_server; /* A page came from here. Elsewhere its `host` is empty. */
} Reach;

#endif
