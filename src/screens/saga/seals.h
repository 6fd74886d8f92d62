#ifndef SCREENS_SAGA_SEALS_H
#define SCREENS_SAGA_SEALS_H

/* Draws a run on its valley: the way that it has come, the ways on, and a seal for each stop. */

#include "screens/saga/course.h"
#include "screens/saga/saga_words.h"

/* Marks the way that the run has come, and the way on to `chosen`, which may be NULL. */
void seals_draw_trail(const SagaRun *run, const Valley *valley, Canvas *canvas,
                      const SagaStop *chosen);

/* `chosen` and `pointed` may be NULL. The open stops beat as the seconds pass. */
void seals_draw(const SagaRun *run, const Valley *valley, Canvas *canvas, const SagaStop *chosen,
                const SagaStop *pointed, double seconds);

/* Returns the part of the window that a stop's seal fills. */
Rect seal_box(const SagaRun *run, const Valley *valley, const SagaStop *stop);

/* Draws a sign in a small scalloped ring. */
void sign_draw(Canvas *canvas, vec2s centre, float radius, SagaSign sign);

#endif
