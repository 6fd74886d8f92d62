#ifndef LAND_NOISE_H
#define LAND_NOISE_H

/* Smooth noise in the plane. The painter asks for it a million times a picture, so it is flat
 * and inline, and it takes a whole seed. */

#include <stdint.h>

#include "land/plane.h"

/* The four corners of a square of the lattice are worked on together. */
typedef uint32_t CornerBits __attribute__((vector_size(4 * sizeof(uint32_t))));
typedef int32_t CornerWholes __attribute__((vector_size(sizeof(CornerBits))));
typedef float CornerValues __attribute__((vector_size(sizeof(CornerBits))));

/* Gives each of four points of the lattice a random slope, and returns their heights at offsets. */
static inline CornerValues noise_corners(uint32_t seed, CornerBits columns, CornerBits rows,
                                         CornerValues dx, CornerValues dy)
{
    CornerBits bits = seed ^ columns ^ rows;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return (__builtin_convertvector((CornerWholes)(bits >> 24), CornerValues) - 127.5F) * dx +
           (__builtin_convertvector((CornerWholes)(bits >> 16 & 0xFF), CornerValues) - 127.5F) * dy;
}

/* These scramble the numbers of lines that follow a first one, for noise_corners. */
static inline CornerBits noise_columns(int first, CornerBits after)
{
    return (uint32_t)first * 0x9E3779B1U + after * 0x9E3779B1U;
}

static inline CornerBits noise_rows(int first, CornerBits after)
{
    return (uint32_t)first * 0x85EBCA77U + after * 0x85EBCA77U;
}

/* Returns the heights of four points in a row of the lattice, each at the same offset. */
static inline CornerValues noise_row(uint32_t seed, int column, int row, float dx, float dy)
{
    return noise_corners(seed, noise_columns(column, (CornerBits){0, 1, 2, 3}),
                         noise_rows(row, (CornerBits){0}), (CornerValues){dx, dx, dx, dx},
                         (CornerValues){dy, dy, dy, dy});
}

/* Gradient noise, mostly within -1 to 1, with bumps about `size` across. */
static inline float noise(uint32_t seed, vec2s at, float size)
{
    /* Turned off the axes, along which a lattice shows most. */
    float x = (at.x * 0.8F + at.y * 0.6F) * (1 / size) + (float)(seed & 0xFF) / 256;
    float y = (at.y * 0.8F - at.x * 0.6F) * (1 / size) + (float)(seed >> 8 & 0xFF) / 256;
    int column = floor_int(x);
    int row = floor_int(y);
    x -= (float)column;
    y -= (float)row;
    float across = x * x * (3 - 2 * x);
    CornerValues corners =
        noise_corners(seed, noise_columns(column, (CornerBits){0, 1, 0, 1}),
                      noise_rows(row, (CornerBits){0, 0, 1, 1}), x - (CornerValues){0, 1, 0, 1},
                      y - (CornerValues){0, 0, 1, 1});
    float top = glm_lerp(corners[0], corners[1], across);
    float bottom = glm_lerp(corners[2], corners[3], across);
    return glm_lerp(top, bottom, y * y * (3 - 2 * y)) * (1.0F / 56);
}

/* The same with a second, finer layer. */
static inline float rough_noise(uint32_t seed, vec2s at, float size)
{
    return noise(seed, at, size) * 0.88F + noise(~seed * 3, at, size * 0.43F) * 0.42F;
}

/* A line of straight pieces between random heights from -1 to 1, with a corner at each whole
 * number. */
static inline float zigzag(uint32_t seed, float place)
{
    int whole = floor_int(place);
    CornerValues heights = noise_row(seed, whole, 0, 1, 0);
    return glm_lerp(heights[0], heights[1], place - (float)whole) / 128;
}

#endif
