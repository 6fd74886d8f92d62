#ifndef STORE_PLAYER_NETWORK_SETTINGS_H
#define STORE_PLAYER_NETWORK_SETTINGS_H

/* The part of the settings that is for playing together. Any of its texts may be empty. */

#include "store/node.h"

enum { PLAYER_NAME_BYTES = 33, ADDRESS_BYTES = 256 };

typedef struct {
    char name[PLAYER_NAME_BYTES];
    char server[ADDRESS_BYTES];    /* The player's rooms are opened here. */
    char last_link[ADDRESS_BYTES]; /* Join offers this room again. */
    bool announces;                /* The local network is told of a room that the game hosts. */
} NetworkSettings;

/* The node may be missing. */
NetworkSettings network_settings_from_json(Node node);
json_t *network_settings_to_json(const NetworkSettings *settings);

#endif
