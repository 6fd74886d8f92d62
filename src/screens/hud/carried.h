#ifndef SCREENS_HUD_CARRIED_H
#define SCREENS_HUD_CARRIED_H

/* Shows the keepsakes that tribes carry in a match. */

#include "level/level.h"
#include "ui/ui.h"

/* Hangs a tribe's in a row under the clock, which ends at `right`. Each has a tooltip. */
void carried_frame(Ui *ui, const Level *level, int tribe, float right);

/* Lists every tribe's on linen with what they do, and moves the column on. `player` may be
 * NO_TRIBE. */
void carried_draw_list(Canvas *canvas, Rect *column, const Level *level, int player);

#endif
