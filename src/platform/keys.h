#ifndef PLATFORM_KEYS_H
#define PLATFORM_KEYS_H

/* Which key does what. Keys are chosen by their place, so they work on any layout. */

#include "platform/input.h"

typedef enum {
    KEY_NONE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_NEXT,
    KEY_CONFIRM,
    KEY_BACK,
    KEY_SHARE_25,
    KEY_SHARE_50,
    KEY_SHARE_75,
    KEY_SHARE_100,
    KEY_THUNDERBOLT,
    KEY_EARTHQUAKE,
    KEY_TAKEOVER,
    KEY_UPGRADE,
    KEY_SUPPLY,
    KEY_SELECT_ALL,
    KEY_HALT,
    KEY_SLOWER,
    KEY_FASTER,
    KEY_PAN_LEFT,
    KEY_PAN_RIGHT,
    KEY_PAN_UP,
    KEY_PAN_DOWN,
    KEY_ZOOM_IN,
    KEY_ZOOM_OUT,
    KEY_FIT,
    KEY_FULLSCREEN,
    KEY_COUNT,
} Key;

bool key_pressed(const Input *input, Key key);
bool key_held(const Input *input, Key key);

/* What is printed on the key in the player's layout. Valid until the next call. */
const char *key_label(Key key);

#endif
