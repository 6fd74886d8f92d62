#ifndef GFX_RECT_H
#define GFX_RECT_H

/* Layout is done with rectangles. Each rect_cut_ function takes off a strip, and returns it. */

#include "gfx/camera.h"

typedef struct {
    float x, y, w, h;
} Rect;

static inline Rect rect_around(vec2s centre, float w, float h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_between(vec2s a, vec2s b)
{
    return (Rect){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

static inline vec2s rect_centre(Rect box)
{
    return VEC2(box.x + box.w / 2, box.y + box.h / 2);
}

static inline Rect rect_inset(Rect box, float x, float y)
{
    return (Rect){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

static inline bool rect_equals(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* It has no branches, so that a loop can test several points at once. */
static inline bool rect_holds(Rect box, vec2s point)
{
    return (point.x >= box.x) & (point.x < box.x + box.w) & (point.y >= box.y) &
           (point.y < box.y + box.h);
}

static inline bool rect_encloses(Rect outer, Rect inner)
{
    return rect_holds(outer, VEC2(inner.x, inner.y)) &&
           rect_holds(outer, VEC2(inner.x + inner.w, inner.y + inner.h));
}

/* Returns what two boxes have in common, which may have no size. */
static inline Rect rect_overlap(Rect a, Rect b)
{
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(fminf(a.x + a.w, b.x + b.w) - x, 0),
                  fmaxf(fminf(a.y + a.h, b.y + b.h) - y, 0)};
}

static inline float rect_area_shared(Rect a, Rect b)
{
    float wide = glm_min(a.x + a.w, b.x + b.w) - glm_max(a.x, b.x);
    float high = glm_min(a.y + a.h, b.y + b.h) - glm_max(a.y, b.y);
    return wide > 0 && high > 0 ? wide * high : 0;
}

/* Moves a box as little as it takes to lie within another. */
static inline Rect rect_kept_in(Rect box, Rect bounds)
{
    box.x = fmaxf(bounds.x, fminf(box.x, bounds.x + bounds.w - box.w));
    box.y = fmaxf(bounds.y, fminf(box.y, bounds.y + bounds.h - box.h));
    return box;
}

static inline Rect rect_cut_top(Rect *box, float h)
{
    box->y += h;
    box->h -= h;
    return (Rect){box->x, box->y - h, box->w, h};
}

static inline Rect rect_cut_bottom(Rect *box, float h)
{
    box->h -= h;
    return (Rect){box->x, box->y + box->h, box->w, h};
}

static inline Rect rect_cut_left(Rect *box, float w)
{
    box->x += w;
    box->w -= w;
    return (Rect){box->x - w, box->y, w, box->h};
}

static inline Rect rect_cut_right(Rect *box, float w)
{
    box->w -= w;
    return (Rect){box->x + box->w, box->y, w, box->h};
}

/* Returns one of `count` equal columns that have gaps between them. */
static inline Rect rect_column(Rect box, int index, int count, float gap)
{
    float step = (box.w + gap) / (float)count;
    return (Rect){box.x + step * (float)index, box.y, step - gap, box.h};
}

#endif
