#ifndef SCREENS_HUD_CARRIED_H
#define SCREENS_HUD_CARRIED_H

/* Shows the keepsakes that tribes carry in a match. */

#include "level/level.h"
#include "ui/ui.h"

/* Hangs them in a corner of the room that the bars leave. Each has a tooltip. */
void carried_frame(Ui *ui, Rect room, const KeepsakeList *carried);

/* Returns how far they hang below the clock. */
float carried_height(const Level *level, int tribe);

/* These list the other tribes' and the player's on linen with what they do, and move the column on.
 * `player` may be NO_TRIBE. */
void carried_list_others(Canvas *canvas, Rect *column, const Level *level, int player);
void carried_list_own(Canvas *canvas, Rect *column, const Level *level, int player);

#endif
