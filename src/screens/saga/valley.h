#ifndef SCREENS_SAGA_VALLEY_H
#define SCREENS_SAGA_VALLEY_H

/* The valley is one long painting, from the springs on the left to the sea on the right. Each run
 * cuts its own channels through it. Places in it are measured in the painting's units. */

#include "gfx/canvas.h"

/* These must agree with assets/source/atlas/saga.py. */
enum { VALLEY_WIDTH = 3584, VALLEY_HEIGHT = 720, VALLEY_STRIP = 256 };
enum { VALLEY_SPRING = 190, VALLEY_COAST = 2950, VALLEY_MIDDLE = 390, VALLEY_FLOOR = 440 };

#define VALLEY_WATER 0xFF3F9AAEU

/* A channel runs to the right, and is level at both ends. */
typedef struct {
    vec2s from, to;
} Channel;

typedef struct {
    LIST(Channel) channels;
    float scroll; /* The window's left edge is this far along. */
    float zoom;   /* A unit is this many points across. */
    vec2s origin; /* The painting's corner is here in the window. */
} Valley;

/* Returns the middle of the stream, a share of the way along. */
vec2s channel_point(Channel channel, float share);

/* Returns how far a place is from the water's edge, which is negative in the water. */
float valley_dryness(const Valley *valley, vec2s place);

/* Fits the valley to the window, and keeps its scroll within the painting. */
void valley_fit(Valley *valley, const Canvas *canvas);

vec2s valley_in_window(const Valley *valley, vec2s place);

/* Fills the window with the land and its water. Light glints on the current as the seconds pass. */
void valley_draw(const Valley *valley, Canvas *canvas, double seconds);

#endif
