#ifndef SCREENS_HALL_EXHIBIT_H
#define SCREENS_HALL_EXHIBIT_H

/* An exhibit is a god or a keepsake, as the hall and a victory show it. */

#include "gfx/cutout.h"
#include "store/player/hall.h"

/* One of the two is none. */
typedef struct {
    Patron god;
    Keepsake keepsake;
} Exhibit;

Peg exhibit_peg(const Hall *hall, Exhibit exhibit);
bool exhibit_is_chosen(const Hall *hall, Exhibit exhibit);

/* Takes it up or puts it back. It must have been won. */
void exhibit_choose(Hall *hall, Exhibit exhibit, bool wanted);

/* These are in the player's language. */
const char *exhibit_title(Exhibit exhibit);
const char *exhibit_story(Exhibit exhibit);
Phrase exhibit_rule(Exhibit exhibit);

/* Says which mission gives it. */
Phrase exhibit_whereabouts(const Campaign *campaign, Peg peg);

/* It is as large as fits in the box. A god is a medallion, or a portrait if the box is tall. */
void exhibit_draw(Canvas *canvas, Rect box, Exhibit exhibit, Cutout look);

/* Draws what is carried, the room that is left, and the stars that open the rest. */
void hall_draw_slots(Canvas *canvas, Rect box, const Hall *hall);

#endif
