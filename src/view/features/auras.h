#ifndef VIEW_FEATURES_AURAS_H
#define VIEW_FEATURES_AURAS_H

/* Draws what lies around vertices and armies for a time: a tower's reach, a race's goal, ice and
 * haste. */

#include "view/highlights.h"

/* Draws each tower's reach, faintly unless the tower is pointed at or selected. */
void auras_draw_ranges(Stage *stage, const Sim *sim, const Highlights *highlights);

/* Draws a sun on the ground under each place that the level's race is for. */
void auras_draw_goals(Stage *stage, const Sim *sim);

/* Draws the rime on the ground under a frozen vertex, and the ice that stands round it. */
void aura_draw_ice(Stage *stage, const Sim *sim, int vertex);

/* Draws streaks behind every army that a spell or a gift speeds up. `fraction` of a tick has
 * passed. */
void auras_draw_haste(Stage *stage, const Sim *sim, float fraction);

/* Draws one curl of air, which blows along a direction on the screen. */
void gust_draw(Stage *stage, vec2s at, vec2s direction, float opacity);

#endif
