#ifndef VIEW_AMBIENCE_H
#define VIEW_AMBIENCE_H

/* What moves over the land for show: mist, spray, floating wreaths, fireflies, birds, rain and
 * snow. It keeps no state. Each thing's place follows from the stage's clock, which reduced motion
 * stops. They are few and small or else slow, so that a frame repaints little of the window. */

#include "view/stage.h"

/* The low things go under buildings and armies, and the high ones over them. */
void ambience_draw_low(Stage *stage);
void ambience_draw_high(Stage *stage);

#endif
