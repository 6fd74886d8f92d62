#ifndef SCREENS_SETTINGS_PAGES_H
#define SCREENS_SETTINGS_PAGES_H

/* Each page of the settings screen puts a change into effect as it is made. */

#include "screens/screen.h"
#include "ui/scroll.h"
#include "ui/text_field.h"

void general_page(Game *game, Rect box);
void profile_page(Game *game, Rect box);

typedef struct {
    int sheet;     /* The keys are shown a group at a time. */
    Key rebinding; /* This key awaits its new chord, unless it is KEY_NONE. */
    float seconds_left;
    Phrase message; /* It tells the player what became of a clash. */
    Scroll scroll;
} KeysPage;

void keys_page(KeysPage *page, Game *game, Keyset keyset, Rect box, Rect footer);

typedef struct {
    TextField name, server;
} NetworkPage;

void network_page(NetworkPage *page, Game *game, Rect box);
void network_page_free(NetworkPage *page);

#endif
