#ifndef SCREENS_EDITOR_MAP_PINS_H
#define SCREENS_EDITOR_MAP_PINS_H

/* The editor pins these dots and signs on the map. They keep their size at any zoom. */

#include "screens/editor/map/map_view.h"

#define DOT_RADIUS 2.2F

/* Returns where a point of the map is in the window. */
vec2s pin_place(const Stage *stage, Point point);

void pin_dot(Canvas *canvas, vec2s at, float radius, Colour colour);
void pin_line(const Stage *stage, vec2s from, vec2s to, Colour colour);
void pin_circle(const Stage *stage, Point centre, double radius, Colour colour);
void pin_road(const MapView *map, int edge, Colour colour);

/* Draws an icon on a dark disc. */
void pin_sign(const Stage *stage, vec2s at, const char *icon, Colour rim);

#endif
