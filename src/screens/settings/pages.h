#ifndef SCREENS_SETTINGS_PAGES_H
#define SCREENS_SETTINGS_PAGES_H

/* The pages of the settings screen. Each puts a change into effect as it is made. */

#include "screens/screen.h"

void general_page(Game *game, Rect box);

typedef struct {
    int sheet;  /* The keys are shown a group at a time. */
    Key asking; /* The one whose new chord is awaited, or KEY_NONE. */
    float seconds_left;
    Phrase news; /* What became of a clash. */
} KeysPage;

void keys_page(KeysPage *page, Game *game, Keyset keyset, Rect box, Rect footer);

#endif
