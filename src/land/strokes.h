#ifndef LAND_STROKES_H
#define LAND_STROKES_H

/* Thick line segments in a spatial grid, so that asking what is near a point costs the same on
 * any size of map. Roads, vertices, rivers and fields are each one set of them. */

#include "base/list.h"
#include "land/plane.h"

/* a and b may be the same point. */
typedef struct {
    vec2s a, b;
    float radius_a, radius_b;
} Stroke;

typedef LIST(Stroke) StrokeList;

/* How far along, from 0 to 1, the stroke comes nearest to a point. */
static inline float stroke_along(const Stroke *stroke, vec2s at)
{
    vec2s span = glms_vec2_sub(stroke->b, stroke->a);
    float length2 = glms_vec2_norm2(span);
    float along = glms_vec2_dot(glms_vec2_sub(at, stroke->a), span);
    return along <= 0 ? 0 : along >= length2 ? 1 : along / length2;
}

/* To the stroke's outline; negative inside. */
static inline float stroke_distance(const Stroke *stroke, vec2s at)
{
    float along = stroke_along(stroke, at);
    vec2s nearest = xy_moved(stroke->a, glms_vec2_sub(stroke->b, stroke->a), along);
    return glms_vec2_distance(at, nearest) - glm_lerp(stroke->radius_a, stroke->radius_b, along);
}

/* Start with zeros, fill the list, then call strokes_index once. */
typedef struct {
    StrokeList list;
    float reach, cell;
    vec2s corner;
    int columns, rows;
    int *first, *members; /* Cell c holds members[first[c]] up to members[first[c + 1]]. */
} Strokes;

void strokes_index(Strokes *strokes, MapArea area, float cell, float reach);
void strokes_free(Strokes *strokes);

/* Gives the indices of every stroke within reach of a point, and perhaps of a few more. */
int strokes_near(const Strokes *strokes, vec2s at, const int **indices);

/* To the nearest outline, or the reach if that is less. */
float strokes_distance(const Strokes *strokes, vec2s at);

#endif
