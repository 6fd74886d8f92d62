#include "gfx/stretch.h"

#include <string.h>

#include "base/number.h"
#include "gfx/lanes.h"

/* This is bilinear filtering with places rounded to a quarter of a texel. The eye cannot tell,
 * and it needs only averages, which processors take of sixteen bytes at once. */
enum { QUARTERS = 4, STEP_BITS = 16, STRIP = 256, MOST_TEXELS = STRIP + 8, ROWS_AHEAD = 3 };

static inline int quarter_at(int pixel, int64_t step, int texels)
{
    int64_t middle = pixel * step + (step - (1 << STEP_BITS)) / 2;
    int quarter = (int)((middle * QUARTERS + (1 << STEP_BITS) / 2) / (1 << STEP_BITS));
    return CLAMP(quarter, 0, (texels - 1) * QUARTERS);
}

static inline uint8_t average(uint8_t a, uint8_t b)
{
    return (uint8_t)((a + b + 1) / 2);
}

static void mix_rows(uint8_t *restrict mixed, const uint8_t *above, const uint8_t *below, int bytes,
                     int quarters)
{
    const uint8_t *nearer = quarters < QUARTERS / 2 ? above : below;
    if (quarters == 0)
        memcpy(mixed, above, (size_t)bytes);
    else if (quarters == QUARTERS / 2)
        for (int i = 0; i < bytes; i++)
            mixed[i] = average(above[i], below[i]);
    else
        for (int i = 0; i < bytes; i++)
            mixed[i] = average(average(above[i], below[i]), nearer[i]);
}

/* Makes the rows that lie one, two and three quarters of a texel to the right of the first. */
static void shift_row(uint32_t rows[QUARTERS][MOST_TEXELS], int texels)
{
    enum { BYTES = sizeof(uint32_t), ROW_BYTES = MOST_TEXELS * BYTES };
    uint8_t *bytes = (uint8_t *)rows;
    for (int i = 0; i < (texels - 1) * BYTES; i++) {
        uint8_t half = average(bytes[i], bytes[i + BYTES]);
        bytes[i + ROW_BYTES] = average(bytes[i], half);
        bytes[i + 2 * ROW_BYTES] = half;
        bytes[i + 3 * ROW_BYTES] = average(half, bytes[i + BYTES]);
    }
}

static void pick_row(uint32_t *row, const uint32_t *const *picks, int count)
{
    int x = 0;
    for (; x + LANES <= count; x += LANES)
        lanes_store(row + x, (Pixels){*picks[x], *picks[x + 1], *picks[x + 2], *picks[x + 3]});
    for (; x < count; x++)
        row[x] = *picks[x];
}

static void stretch_strip(Patch patch, Image image, SDL_Point size)
{
    int64_t across = ((int64_t)image.width << STEP_BITS) / size.x;
    int64_t down = ((int64_t)image.height << STEP_BITS) / size.y;
    int first = quarter_at(patch.left, across, image.width) / QUARTERS;
    int last = quarter_at(patch.left + patch.width - 1, across, image.width);
    int texels = (last + QUARTERS - 1) / QUARTERS + 1 - first;
    uint32_t rows[QUARTERS][MOST_TEXELS] = {0};
    const uint32_t *picks[STRIP];
    for (int x = 0; x < patch.width; x++) {
        int quarter = quarter_at(patch.left + x, across, image.width);
        picks[x] = &rows[quarter % QUARTERS][quarter / QUARTERS - first];
    }
    for (int y = 0; y < patch.height; y++, patch.row += patch.stride) {
        int quarter = quarter_at(patch.top + y, down, image.height);
        const uint32_t *above = image.pixels + quarter / QUARTERS * image.width + first;
        const uint32_t *below = quarter % QUARTERS ? above + image.width : above;
        if (quarter / QUARTERS + ROWS_AHEAD < image.height)
            prefetch(above + ROWS_AHEAD * image.width, (size_t)texels * sizeof *above);
        mix_rows((uint8_t *)rows[0], (const uint8_t *)above, (const uint8_t *)below,
                 texels * (int)sizeof *above, quarter % QUARTERS);
        shift_row(rows, texels);
        pick_row(patch.row, picks, patch.width);
    }
}

void stretch_smoothly(Patch patch, Image image, SDL_Point size)
{
    int most = (int)CLAMP((int64_t)STRIP * size.x / image.width, 1, STRIP);
    for (int rest = patch.width; rest > 0; rest -= patch.width) {
        patch.width = MIN(most, rest);
        stretch_strip(patch, image, size);
        patch.row += patch.width;
        patch.left += patch.width;
    }
}
