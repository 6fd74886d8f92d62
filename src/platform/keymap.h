#ifndef PLATFORM_KEYMAP_H
#define PLATFORM_KEYMAP_H

/* A keymap says which chord presses each key. Two keys of one screen never share a chord. */

#include "platform/keys.h"

/* A keymap of all zeros has the usual chords. */
typedef struct {
    bool rebound[KEY_COUNT][KEYSET_COUNT];
    Chord chords[KEY_COUNT][KEYSET_COUNT];
} Keymap;

Chord keymap_chord(const Keymap *keymap, Key key, Keyset keyset);

/* Returns another key that has this chord on a screen that `key` works on, or KEY_NONE. */
Key keymap_rival(const Keymap *keymap, Key key, Chord chord);

/* Gives a key a chord, and its old one to any key in the way. Refuses, changing nothing, if
 * that would leave a key that had a chord with none. */
bool keymap_bind(Keymap *keymap, Key key, Chord chord);

/* Moves no other key out of the way, so ask keymap_clashes afterwards. */
void keymap_set(Keymap *keymap, Key key, Keyset keyset, Chord chord);
bool keymap_clashes(const Keymap *keymap);

/* Returns whether anything had been rebound. */
bool keymap_reset(Keymap *keymap, Keyset keyset);

/* Shift is overlooked unless it makes another key's chord, so that it can mean "and also". */
bool keymap_pressed(const Keymap *keymap, const Input *input, Key key);
float keymap_strength(const Keymap *keymap, const Input *input, Key key);

#endif
