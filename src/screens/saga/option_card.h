#ifndef SCREENS_SAGA_OPTION_CARD_H
#define SCREENS_SAGA_OPTION_CARD_H

/* Draws one option of a meeting: what the player would do, and all that it costs and gives. */

#include "gfx/canvas.h"
#include "saga/meetings.h"

typedef struct {
    const char *label;
    const Bargain *bargain;
    const char *note; /* It stands beside the label, and may be NULL. */
    bool barred, lit;
    bool settled; /* It has been taken, so a gamble shows only how it fell. */
} OptionCard;

float option_card_height(Canvas *canvas, float width, OptionCard card);
void option_card_draw(Canvas *canvas, Rect box, OptionCard card);

/* Tells the rules of the keepsakes that a bargain names, if any, on a panel at the box's foot. */
void bargain_draw_keepsakes(Canvas *canvas, Rect box, const Bargain *bargain);

#endif
