#ifndef UI_WELL_H
#define UI_WELL_H

/* The sunken box that text is typed in, with the sign at its right that offers the keyboard on the
 * screen. Private to this folder. */

#include "ui/ui.h"

enum { OFFER_WIDTH = 36 };

#define COLOUR_HINT 0xFF96856AU

void well_draw(Canvas *canvas, Rect box, Interaction interaction, bool refusing);

/* Whether pressing it brings up the keys on the screen: a mouse must be on the sign. */
bool well_offers_keys(const Ui *ui, Rect box);

#endif
