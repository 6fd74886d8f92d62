#ifndef PLATFORM_KEYS_H
#define PLATFORM_KEYS_H

/* A Key is an action that a key or a controller's button can do. To add one, give it a name here
 * and a row in keys.c. It can then be rebound, and a test checks that it clashes with no other. */

#include "platform/chord.h"

typedef enum {
    KEY_NONE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_NEXT,
    KEY_PREVIOUS,
    KEY_CONFIRM,
    KEY_PRESS,
    KEY_BACK,
    KEY_POINTER,
    KEY_FULLSCREEN,
    KEY_SHARE_25,
    KEY_SHARE_50,
    KEY_SHARE_75,
    KEY_SHARE_100,
    KEY_NEXT_SHARE,
    KEY_SPELL_1, /* Which spell each casts depends on the tribe: see spell_key. */
    KEY_SPELL_2,
    KEY_SPELL_3,
    KEY_SPELL_4,
    KEY_SPELL_5,
    KEY_UPGRADE,
    KEY_SUPPLY,
    KEY_SELECT_ALL,
    KEY_HALT,
    KEY_SLOWER,
    KEY_FASTER,
    KEY_MENU,
    KEY_PING,
    KEY_SAY,
    KEY_PAN_LEFT,
    KEY_PAN_RIGHT,
    KEY_PAN_UP,
    KEY_PAN_DOWN,
    KEY_ZOOM_IN,
    KEY_ZOOM_OUT,
    KEY_FIT,
    KEY_UNDO,
    KEY_REDO,
    KEY_SAVE,
    KEY_CUT,
    KEY_COPY,
    KEY_PASTE,
    KEY_DELETE,
    KEY_PLAY,
    KEY_TOOL_SELECT,
    KEY_TOOL_BUILD,
    KEY_TOOL_JOIN,
    KEY_TOOL_ERASE,
    KEY_SNAP,
    KEY_COUNT,
} Key;

/* Two keys may have the same chord if no screen listens for both. */
enum {
    IN_MENUS = 1,
    IN_MATCH = 2,
    IN_EDITOR = 4,
    WITH_OTHERS = 8, /* It goes with IN_MATCH, for a key that only a room's match hears. */
    ON_MAPS = IN_MATCH | IN_EDITOR,
    EVERYWHERE = IN_MENUS | ON_MAPS,
};

typedef enum { ON_KEYBOARD, ON_PAD, KEYSET_COUNT } Keyset;

static inline Keyset keyset_of(Code code)
{
    return code >= PAD_A ? ON_PAD : ON_KEYBOARD;
}

typedef struct {
    const char *id;    /* The settings file knows it by this. */
    const char *title; /* Players read this, once it has been through tr. */
    unsigned where;
    Chord usual[KEYSET_COUNT];
    Chord spare[KEYSET_COUNT]; /* This works too, until another key is given it. */
    bool repeats;
} KeyRule;

extern const KeyRule KEY_RULES[KEY_COUNT];

#endif
