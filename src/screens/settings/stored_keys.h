#ifndef SCREENS_SETTINGS_STORED_KEYS_H
#define SCREENS_SETTINGS_STORED_KEYS_H

/* These convert between the keymap and the names under which the settings store it. */

#include "platform/keymap.h"
#include "store/player/settings.h"

/* The result never has a clash. A binding with an unknown key or chord is left out, and `trouble`
 * says so. */
Keymap keymap_from_settings(const Settings *settings, Error *trouble);

void keymap_to_settings(const Keymap *keymap, Settings *settings);

#endif
