#ifndef GFX_SHEET_PIXELS_H
#define GFX_SHEET_PIXELS_H

/* The picture of a sprite sheet, in memory. It stays in its palette, and the blank ends of each
 * cell's lines are left out, so it takes about a twentieth of what plain pixels would. */

#include <stdint.h>

#include "base/error.h"
#include "base/list.h"

enum { SHEET_COLOURS = 256 };

typedef enum { ROW_BODY, ROW_SHADOW_AND_MASK, ROW_COUNT } SheetRow;

/* The part of a cell's line from `left` up to `right`. It begins at indices[first]. */
typedef struct {
    uint16_t left, right;
    int first;
} SheetLine;

typedef struct {
    int cell_width, cell_height;
    uint32_t palette[SHEET_COLOURS];
    SheetLine *lines;
    LIST(uint8_t) indices;
} SheetPixels;

/* Returns NULL, with the cause, if the file is damaged. */
SheetPixels *sheet_pixels_load(const char *path, int frames, Error *error);

/* They may be NULL. */
void sheet_pixels_free(SheetPixels *pixels);

/* Returns a cell's lines, from the top. A line of the masks covers at least that of the body. */
const SheetLine *sheet_pixels_cell(const SheetPixels *pixels, int frame, SheetRow row);

#endif
