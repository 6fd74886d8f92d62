#ifndef GFX_LANES_H
#define GFX_LANES_H

/* These functions work on four pixels at a time, in the vectors that gcc and clang offer on every
 * processor. They treat a pixel's channels as two pairs of 16 bits. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/aligned.h"

enum { LANES = 4 };
typedef uint32_t Pixels __attribute__((vector_size(LANES * sizeof(uint32_t))));
typedef uint16_t Halves __attribute__((vector_size(sizeof(Pixels))));

typedef int32_t Wholes __attribute__((vector_size(sizeof(Pixels))));
typedef float Reals __attribute__((vector_size(sizeof(Pixels))));

enum { WHOLE_SHARE = 256 };

static inline Pixels lanes_load(const uint32_t *from)
{
    Pixels pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void lanes_store(uint32_t *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

/* Use this for a single pixel too. With zeros in the other lanes, clang 14 never finishes compiling
 * for WebAssembly. */
static inline Pixels lanes_repeat(uint32_t pixel)
{
    return (Pixels){0} + pixel;
}

/* Asks for pixels to be brought into the cache, as waiting for them costs more than blending. */
static inline void prefetch(const void *pixels, size_t bytes)
{
    for (size_t i = 0; i < bytes; i += CACHE_LINE)
        __builtin_prefetch((const char *)pixels + i);
}

static inline Halves lanes_share(uint32_t share)
{
    return (Halves){0} + (uint16_t)share;
}

/* Gives each pixel a share of its own, in both of its halves. */
static inline Halves lanes_shares(Pixels shares)
{
    return (Halves)(shares | shares << 16);
}

static inline Halves lanes_alpha(Pixels pixels)
{
    return lanes_shares(pixels >> 24);
}

/* Multiplies every channel by a share, rounding down. */
static inline Pixels lanes_scale(Pixels pixels, Halves share)
{
    return (Pixels)(((Halves)pixels & 0xFF) * share >> 8 |
                    (((Halves)pixels >> 8) * share & 0xFF00));
}

/* Takes every channel a share of the way from one pixel to the other. */
static inline Pixels lanes_mix(Pixels from, Pixels to, Halves share)
{
    Halves rest = WHOLE_SHARE - share;
    Halves low = ((Halves)from & 0xFF) * rest + ((Halves)to & 0xFF) * share;
    Halves high = ((Halves)from >> 8) * rest + ((Halves)to >> 8) * share;
    return (Pixels)(low >> 8 | (high & 0xFF00));
}

/* Returns whether a comparison was true in any lane. */
static inline bool lanes_any(Wholes truths)
{
    uint64_t pairs[2];
    memcpy(pairs, &truths, sizeof pairs);
    return (pairs[0] | pairs[1]) != 0;
}

/* Takes the first where a comparison was true, and elsewhere the second. */
static inline Pixels lanes_choose(Wholes truths, Pixels first, Pixels second)
{
    return (first & (Pixels)truths) | (second & ~(Pixels)truths);
}

/* Multiplies the colours by their alpha. None comes out greater than it. */
static inline Pixels lanes_premultiply(Pixels pixels)
{
    return lanes_scale(pixels | 0xFF000000U, lanes_alpha(pixels) + 1);
}

/* Lays premultiplied pixels over others. No channel can carry into the next. */
static inline Pixels lanes_over(Pixels under, Pixels over)
{
    return over + lanes_scale(under, WHOLE_SHARE - lanes_alpha(over));
}

#endif
