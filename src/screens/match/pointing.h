#ifndef SCREENS_MATCH_POINTING_H
#define SCREENS_MATCH_POINTING_H

/* Draws the ring, the hand and the arrow that show what a lesson or an objective is about. */

#include "screens/match/lessons.h"
#include "screens/match/toolbar_layout.h"

/* The objective may be NULL. */
void point_at_objective(Scene *scene, const Sim *sim, const Clause *objective);

/* The hand keeps away while the player is `dragging` an order. */
void point_at_lesson_places(const Ui *ui, Scene *scene, const Lessons *lessons, bool dragging);
void point_at_lesson_control(Canvas *canvas, const ToolbarLayout *toolbar, const Lessons *lessons);

#endif
