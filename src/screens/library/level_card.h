#ifndef SCREENS_LIBRARY_LEVEL_CARD_H
#define SCREENS_LIBRARY_LEVEL_CARD_H

/* A page about one level, with its picture, its title and its size. Private to this folder. */

#include "screens/screen.h"
#include "view/portrait.h"

typedef struct {
    Level *level;
    bool ready;
    Level *plan; /* The picture is painted from this, as the level may be unfinished. */
    PortraitMaker maker;
    Image picture;
    uint64_t key;
} LevelCard;

/* Takes the level. */
LevelCard level_card_create(Level *level);
void level_card_free(LevelCard *card);

/* Draws the page, and returns the room beside the picture. */
Rect level_card_draw(LevelCard *card, Ui *ui, const char *heading);

/* Whether a level that may be unfinished has no problems. Only such a level can be played. */
bool level_is_ready(const Level *level);
void play_copy_of(Game *game, const Level *level);

#endif
