#ifndef VIEW_LAND_PAINTING_PAINTS_H
#define VIEW_LAND_PAINTING_PAINTS_H

/* The paints of four pixels side by side, and the arithmetic that goes with them. Whatever is done
 * for every pixel of a chunk is done this way, which is several times as quick. */

#include "view/land_painting/palette.h"

typedef struct {
    Reals blue, green, red;
} Paints;

static inline Reals reals_of(float value)
{
    return (Reals){value, value, value, value};
}

static inline Reals reals_load(const float *from)
{
    Reals values;
    memcpy(&values, from, sizeof values);
    return values;
}

/* Counts up from a number. */
static inline Reals reals_from(int first)
{
    return (Reals){0, 1, 2, 3} + (float)first;
}

/* Compilers would not find the processor's instructions for this, as cglm does. */
static inline Reals reals_clamp(Reals values, float least, float most)
{
    vec4 lanes;
    memcpy(lanes, &values, sizeof values);
    glm_vec4_clamp(lanes, least, most);
    memcpy(&values, lanes, sizeof values);
    return values;
}

static inline Reals reals_saturate(Reals values)
{
    return reals_clamp(values, 0, 1);
}

static inline Reals reals_choose(Wholes truths, Reals first, Reals second)
{
    return (Reals)lanes_choose(truths, (Pixels)first, (Pixels)second);
}

/* Gives 0 where a comparison was false. */
static inline Reals reals_where(Wholes truths, Reals values)
{
    return (Reals)(truths & (Wholes)values);
}

static inline Reals reals_min(Reals a, Reals b)
{
    return reals_choose(a < b, a, b);
}

static inline Reals reals_abs(Reals values)
{
    return (Reals)((Wholes)values & INT32_MAX);
}

static inline Wholes reals_floor(Reals values)
{
    Wholes wholes = __builtin_convertvector(values, Wholes);
    return wholes + (values < __builtin_convertvector(wholes, Reals));
}

static inline Reals reals_fraction(Reals values)
{
    return values - __builtin_convertvector(reals_floor(values), Reals);
}

/* Rises smoothly from 0 to 1 as its argument does. */
static inline Reals smoothed(Reals shares)
{
    shares = reals_saturate(shares);
    return shares * shares * (3 - 2 * shares);
}

/* This is `ramp`, for four values. */
static inline Reals ramps(float from, float to, Reals values)
{
    return smoothed((values - from) * (1 / (to - from)));
}

static inline Paints paints_of(Paint paint)
{
    return (Paints){reals_of(paint.x), reals_of(paint.y), reals_of(paint.z)};
}

/* Returns the paints that lie these shares of the way along a change. */
static inline Paints paints_along(Paint start, Paint change, Reals shares)
{
    return (Paints){start.x + change.x * shares, start.y + change.y * shares,
                    start.z + change.z * shares};
}

static inline void paints_set(Paints *paints, int lane, Paint paint)
{
    paints->blue[lane] = paint.x;
    paints->green[lane] = paint.y;
    paints->red[lane] = paint.z;
}

static inline Paints paints_scale(Paints paints, Reals by)
{
    return (Paints){paints.blue * by, paints.green * by, paints.red * by};
}

static inline Paints paints_mul(Paints a, Paints b)
{
    return (Paints){a.blue * b.blue, a.green * b.green, a.red * b.red};
}

static inline Paints paints_add(Paints a, Paints b)
{
    return (Paints){a.blue + b.blue, a.green + b.green, a.red + b.red};
}

static inline void paints_over(Paints *under, Paints over, Reals opacity)
{
    under->blue += (over.blue - under->blue) * opacity;
    under->green += (over.green - under->green) * opacity;
    under->red += (over.red - under->red) * opacity;
}

/* Lays one paint over all four. */
static inline void paints_coat(Paints *under, Paint over, Reals opacity)
{
    paints_over(under, paints_of(over), opacity);
}

static inline Paints paints_from_rgb(Pixels pixels)
{
    return (Paints){__builtin_convertvector((Wholes)(pixels & 0xFF), Reals),
                    __builtin_convertvector((Wholes)(pixels >> 8 & 0xFF), Reals),
                    __builtin_convertvector((Wholes)(pixels >> 16 & 0xFF), Reals)};
}

static inline Pixels bytes_of(Reals channel)
{
    return (Pixels) __builtin_convertvector(reals_clamp(channel, 0, 255), Wholes);
}

static inline Pixels paints_to_rgb(Paints paints)
{
    return bytes_of(paints.blue) | bytes_of(paints.green) << 8 | bytes_of(paints.red) << 16;
}

#endif
