#ifndef LAND_NOISE_H
#define LAND_NOISE_H

/* Smooth noise in the plane. The painter asks for it a million times a picture, so it is flat
 * and inline, and it takes a whole seed. */

#include <stdint.h>

#include "land/plane.h"

static inline float noise_corner(uint32_t seed, int column, int row, float dx, float dy)
{
    uint32_t bits = seed ^ (uint32_t)column * 0x9E3779B1U ^ (uint32_t)row * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return ((float)(bits >> 24) - 127.5F) * dx + ((float)(bits >> 16 & 0xFF) - 127.5F) * dy;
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
    float top = glm_lerp(noise_corner(seed, column, row, x, y),
                         noise_corner(seed, column + 1, row, x - 1, y), across);
    float bottom = glm_lerp(noise_corner(seed, column, row + 1, x, y - 1),
                            noise_corner(seed, column + 1, row + 1, x - 1, y - 1), across);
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
    return glm_lerp(noise_corner(seed, whole, 0, 1, 0), noise_corner(seed, whole + 1, 0, 1, 0),
                    place - (float)whole) /
           128;
}

#endif
