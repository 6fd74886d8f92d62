#ifndef SCREENS_HUD_OBJECTIVE_PANEL_H
#define SCREENS_HUD_OBJECTIVE_PANEL_H

/* Lists the level's objectives and how they stand, over the top left of a map. */

#include "sim/sim.h"
#include "ui/ui.h"

/* Returns a part of the column at the window's left in which the panel and the stores stand. */
Rect objective_panel_column(const Canvas *canvas, float top, float height);

/* Returns where the panel stands when its top is at `top`. Its size does not change during a
 * match. */
Rect objective_panel_box(Canvas *canvas, const Level *level, float top);

/* Returns the objective under the pointer, or NULL. `player` may be NO_TRIBE. */
const Clause *objective_panel_frame(Ui *ui, const Sim *sim, int player, float top);

/* Says under the panel whose the objectives are, if they are those of the player's enemy. */
void objective_panel_name_owner(Ui *ui, const Sim *sim, int player, float top);

/* Returns whether the level sets objectives for a side that `player` is fighting. */
bool objectives_are_the_enemys(const Sim *sim, int player);
Phrase words_for_enemy_objectives(const Level *level);

/* These list a level's objectives. If none is a goal, its race or else plain conquest comes before
 * them. */
int objectives_shown(const Level *level);
Clause objective_shown(const Level *level, int objective);

const char *objective_icon(const Clause *clause);

#endif
