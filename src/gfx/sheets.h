#ifndef GFX_SHEETS_H
#define GFX_SHEETS_H

/* The sprite sheets, which docs/art.md describes, are baked on request at any size and in any
 * tribe's colour. Between sheets_open and sheets_free, any thread may call anything here. */

#include <cglm/struct.h>

#include "gfx/image.h"

typedef struct Sheets Sheets;
typedef struct Sheet Sheet;

/* Reads the folder's index.json and checks that every picture is there. A picture is decoded
 * when it is first baked; one that is damaged is reported on stderr and bakes empty. */
Sheets *sheets_open(const char *folder, Error *error);
void sheets_free(Sheets *sheets);

/* Returns NULL if there is no such sheet. It is quick enough to call for every draw. */
Sheet *sheets_find(Sheets *sheets, const char *name);

int sheet_frames(const Sheet *sheet);

/* In a browser a sheet may still be on its way, and bakes empty until then. This starts its
 * download, as baking it does, and each answer of false counts as a miss. */
bool sheet_has_arrived(const Sheet *sheet);
int sheets_misses(const Sheets *sheets);

/* Decodes the sheet's picture now, to spare the first bake the wait. */
void sheet_prepare(Sheet *sheet);

/* A blaze is a great fire, and an idol stands with its foot on its point. */
typedef enum { POINT_FLAG, POINT_SMOKE, POINT_FIRE, POINT_BLAZE, POINT_IDOL } SheetPoint;

/* Returns how many points of one kind a sheet marks. Multiplied by the camera's scale, each offset
 * is in pixels from the anchor. */
int sheet_points(const Sheet *sheet, SheetPoint kind, const vec2s **offsets);

/* Draw the image so that its pixel (anchor_x, anchor_y) falls where the thing stands. */
typedef struct {
    Image image;
    int anchor_x, anchor_y;
} Sprite;

/* Both give a sprite trimmed to its visible pixels, which may be none, and ready to blend by
 * alpha. Release its image with image_free. */
Sprite sheet_bake_body(Sheet *sheet, int frame, float pixels_per_unit, uint32_t tribe_rgb);
Sprite sheet_bake_shadow(Sheet *sheet, int frame, float pixels_per_unit);

/* A baked shadow has this colour, and this alpha where it is deepest. */
enum { SHADOW_RGB = 0x0E2838, SHADOW_ALPHA = 153 };

#endif
