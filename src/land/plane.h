#ifndef LAND_PLANE_H
#define LAND_PLANE_H

/* Small tools for shaping things on the map's plane. */

#include <cglm/struct.h>

#include "base/number.h"
#include "base/squash.h"
#include "base/vec2.h"
#include "level/level.h"

typedef struct {
    vec2s low, high;
} MapArea;

static inline vec2s xy_of(Point point)
{
    return VEC2(point.x, point.y);
}

static inline vec2s xy_moved(vec2s from, vec2s direction, float distance)
{
    return glms_vec2_muladds(direction, distance, from);
}

static inline vec2s xy_towards(vec2s from, vec2s to)
{
    return glms_vec2_normalize(glms_vec2_sub(to, from));
}

/* A quarter turn from a direction. */
static inline vec2s xy_beside(vec2s direction)
{
    return VEC2(-direction.y, direction.x);
}

static inline MapArea area_around(vec2s centre, vec2s half)
{
    return (MapArea){glms_vec2_sub(centre, half), glms_vec2_add(centre, half)};
}

static inline vec2s area_centre(MapArea area)
{
    return glms_vec2_lerp(area.low, area.high, 0.5F);
}

static inline vec2s area_size(MapArea area)
{
    return glms_vec2_sub(area.high, area.low);
}

/* Boxes that share a side never hold the same point. */
static inline bool area_holds(MapArea area, vec2s at)
{
    return at.x >= area.low.x && at.x < area.high.x && at.y >= area.low.y && at.y < area.high.y;
}

/* Rises smoothly from 0 at `from` to 1 at `to`, whichever is the greater. */
static inline float ramp(float from, float to, float value)
{
    float t = (value - from) * (1 / (to - from));
    t = CLAMP(t, 0, 1);
    return t * t * (3 - 2 * t);
}

/* floorf is a library call on plain x86-64. */
static inline int floor_int(float value)
{
    int whole = (int)value;
    return whole - (value < (float)whole);
}

/* A wave of period 2 and height 1, made of parabolas so that it is the same on every machine. */
static inline float parabolic_wave(float phase)
{
    int half = floor_int(phase);
    float t = phase - (float)half;
    return (half % 2 ? -4.0F : 4.0F) * t * (1 - t);
}

#endif
