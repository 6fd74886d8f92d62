#ifndef GFX_BOX_H
#define GFX_BOX_H

/* Rectangles for layout. The box_cut_ functions take a strip off one side and return it. */

#include "gfx/camera.h"

typedef struct {
    float x, y, w, h;
} Box;

static inline Box box_around(vec2s centre, float w, float h)
{
    return (Box){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Box box_between(vec2s a, vec2s b)
{
    return (Box){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

static inline vec2s box_centre(Box box)
{
    return VEC2(box.x + box.w / 2, box.y + box.h / 2);
}

static inline Box box_inset(Box box, float x, float y)
{
    return (Box){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

static inline bool box_holds(Box box, vec2s point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

static inline bool box_overlaps(Box a, Box b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Moves a box as little as it takes to lie within another. */
static inline Box box_kept_in(Box box, Box bounds)
{
    box.x = fmaxf(bounds.x, fminf(box.x, bounds.x + bounds.w - box.w));
    box.y = fmaxf(bounds.y, fminf(box.y, bounds.y + bounds.h - box.h));
    return box;
}

static inline Box box_cut_top(Box *box, float h)
{
    box->y += h;
    box->h -= h;
    return (Box){box->x, box->y - h, box->w, h};
}

static inline Box box_cut_bottom(Box *box, float h)
{
    box->h -= h;
    return (Box){box->x, box->y + box->h, box->w, h};
}

static inline Box box_cut_left(Box *box, float w)
{
    box->x += w;
    box->w -= w;
    return (Box){box->x - w, box->y, w, box->h};
}

static inline Box box_cut_right(Box *box, float w)
{
    box->w -= w;
    return (Box){box->x + box->w, box->y, w, box->h};
}

/* One of `count` equal columns with gaps between them. */
static inline Box box_column(Box box, int index, int count, float gap)
{
    float step = (box.w + gap) / (float)count;
    return (Box){box.x + step * (float)index, box.y, step - gap, box.h};
}

#endif
