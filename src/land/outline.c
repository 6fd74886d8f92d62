#include "land/outline.h"

#include "base/memory.h"

Outline outline_create(MapArea area, vec2s outwards, float step)
{
    float from = glms_vec2_dot(area.low, xy_beside(outwards));
    float to = glms_vec2_dot(area.high, xy_beside(outwards));
    Outline outline = {.outwards = outwards,
                       .first = MIN(from, to),
                       .step = step,
                       .count = (int)(fabsf(to - from) / step) + 2,
                       .farthest = -INFINITY};
    outline.reaches = NEW_ARRAY(float, outline.count);
    for (int i = 0; i < outline.count; i++)
        outline.reaches[i] = -INFINITY;
    return outline;
}

void outline_free(Outline *outline)
{
    free(outline->reaches);
}

/* The whole part is an index that has a successor. */
static float place_along(const Outline *outline, vec2s at)
{
    float place =
        (glms_vec2_dot(at, xy_beside(outline->outwards)) - outline->first) / outline->step;
    return glm_clamp(place, 0, (float)outline->count - 1.01F);
}

void outline_add(Outline *outline, vec2s point)
{
    float reach = glms_vec2_dot(point, outline->outwards);
    float *pair = outline->reaches + (int)place_along(outline, point);
    pair[0] = MAX(pair[0], reach);
    pair[1] = MAX(pair[1], reach);
    outline->farthest = MAX(outline->farthest, reach);
}

void outline_drape(Outline *outline, float slope, float depth)
{
    enum { ROUNDS = 4 };
    float *reaches = outline->reaches;
    float fall = slope * outline->step;
    reaches[0] = MAX(reaches[0], outline->farthest - depth);
    for (int i = 1; i < outline->count; i++)
        reaches[i] = MAX(MAX(reaches[i], reaches[i - 1] - fall), outline->farthest - depth);
    for (int i = outline->count - 2; i >= 0; i--)
        reaches[i] = MAX(reaches[i], reaches[i + 1] - fall);
    /* Only the hollows are rounded, so that no point ends up outside. */
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 1; i < outline->count - 1; i++)
            reaches[i] = MAX(reaches[i], (reaches[i - 1] + reaches[i + 1]) / 2);
}

float outline_distance(const Outline *outline, vec2s at)
{
    float place = place_along(outline, at);
    const float *pair = outline->reaches + (int)place;
    return glms_vec2_dot(at, outline->outwards) -
           glm_lerp(pair[0], pair[1], place - (float)(int)place);
}
