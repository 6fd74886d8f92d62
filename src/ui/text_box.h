#ifndef UI_TEXT_BOX_H
#define UI_TEXT_BOX_H

/* Text is typed in a sunken box, with an icon at its right that opens the keyboard on the
 * screen. Private to this folder. */

#include "ui/ui.h"

enum { OFFER_WIDTH = 36 };

#define COLOUR_HINT 0xFF8590ADU
#define COLOUR_SELECTION 0xFF28558CU

void text_box_draw(Canvas *canvas, Rect box, Interaction interaction, bool refusing);

/* Returns whether a press opens the keyboard on the screen. A mouse must be on the icon. */
bool text_box_offers_keys(const Ui *ui, Rect box);

#endif
