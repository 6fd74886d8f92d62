#ifndef GFX_CAMERA_H
#define GFX_CAMERA_H

/* The camera turns map units into window pixels and back. */

#include <cglm/struct.h>

#include "base/squash.h"
#include "base/vec2.h"

typedef struct {
    vec2s centre; /* This point of the map is in the middle of the window. */
    float scale;  /* One map unit is this many pixels across. */
    int width, height;
} Camera;

/* Returns where the map's (0, 0) falls. It is always a whole pixel, so that cached pictures are
 * copied one to one and nothing shimmers against the ground while panning. */
vec2s camera_origin(const Camera *camera);

vec2s camera_to_screen(const Camera *camera, vec2s map);
vec2s camera_to_map(const Camera *camera, vec2s screen);

/* Returns whether a point of the screen is within `margin` map units of the window. */
bool camera_sees(const Camera *camera, vec2s screen, float margin);

#endif
