#include "gfx/grain.h"

#include "base/number.h"
#include "base/random.h"

enum { GRAIN_SIDE = 128, FIBRE_LENGTH = 8 };

static int speck(int x, int y, uint64_t kind)
{
    return (int)(hash_mix(kind, (uint64_t)y * GRAIN_SIDE + (uint64_t)x) & 7) * 2 - 7;
}

static uint32_t lightened(uint32_t pixel, int by)
{
    uint32_t result = pixel & 0xFF000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        int value = (int)(pixel >> shift & 0xFF);
        result |= (uint32_t)CLAMP(value + (value + 64) * by / 1024, 0, 255) << shift;
    }
    return result;
}

void grain_add(Image *image)
{
    short grain[GRAIN_SIDE][GRAIN_SIDE];
    for (int y = 0; y < GRAIN_SIDE; y++)
        for (int x = 0; x < GRAIN_SIDE; x++)
            grain[y][x] = (short)(2 * speck(x, y, 1) + speck(x / FIBRE_LENGTH, y, 2) +
                                  speck(x, y / FIBRE_LENGTH, 3));
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = image->pixels + y * image->width;
        for (int x = 0; x < image->width; x++)
            if (row[x] >> 24)
                row[x] = lightened(row[x], grain[y % GRAIN_SIDE][x % GRAIN_SIDE]);
    }
}
