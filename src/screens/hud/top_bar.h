#ifndef SCREENS_HUD_TOP_BAR_H
#define SCREENS_HUD_TOP_BAR_H

/* These panels stand along the top of a match or a replay. */

#include "match/match.h"
#include "ui/ui.h"

enum { TOP_BAR_HEIGHT = 62, STORM_WARNING_TICKS = TICKS_PER_MINUTE };

/* Shows each tribe's strength, and the storm when it is near. `player` may be NO_TRIBE. */
void top_bar_standings(Ui *ui, const Sim *sim, int player);

/* Shows one tribe's honey and mana, and their income. */
void top_bar_stores(Ui *ui, const Sim *sim, int tribe);

/* This shows honey and mana even where the level has no use for them. */
void top_bar_both_stores(Ui *ui, const Sim *sim, int tribe);

/* Returns the place of the panel in the top right corner. */
Rect top_bar_right_box(const Canvas *canvas);

/* Returns the speed that the player wants. Both are indices into SPEEDS. */
int speed_control(Ui *ui, Rect box, int speed);

/* Shows the clock, with buttons to stop time and set the speed. Returns whether the menu button was
 * pressed. */
bool top_bar_time(Ui *ui, MatchRunner *match);

#endif
