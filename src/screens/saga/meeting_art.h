#ifndef SCREENS_SAGA_MEETING_ART_H
#define SCREENS_SAGA_MEETING_ART_H

/* Draws the meetings' paper-cuts. */

#include "gfx/cutout.h"
#include "gfx/diorama.h"
#include "saga/meetings.h"

/* Each is as large as fits in the box. The look's name is ignored. */
void meeting_draw(Canvas *canvas, Rect box, Meeting meeting, Cutout look);
void meeting_draw_medallion(Canvas *canvas, Rect box, Meeting meeting, Cutout look);

/* A meeting's picture stands in the river, between the far shore and the near waves. */
typedef struct {
    Meeting meeting;
    Diorama *shore, *waves;
    float seconds;
} Riverside;

Riverside riverside_open(const Canvas *canvas, Meeting meeting);
void riverside_close(Riverside *riverside);

/* Lets time pass. Returns whether anything is still on its way in. */
bool riverside_advance(Riverside *riverside, float seconds);

/* Fills the window. The picture keeps within the sides and the top of `room`. */
void riverside_draw(const Riverside *riverside, Canvas *canvas, Rect room);

#endif
