#ifndef SCREENS_HUD_CARRIED_H
#define SCREENS_HUD_CARRIED_H

/* Shows the keepsakes that tribes carry in a match. */

#include "level/level.h"
#include "ui/ui.h"

/* Hangs them in a corner of the room that the bars leave. Each has a tooltip. */
void carried_frame(Ui *ui, Rect room, const KeepsakeList *carried);

/* Returns how far they hang below the clock. */
float carried_height(const Level *level, int tribe);

/* Lists every tribe's on linen with what they do, and moves the column on. `player` may be
 * NO_TRIBE. */
void carried_draw_list(Canvas *canvas, Rect *column, const Level *level, int player);

#endif
