#include "gfx/sheet_pixels.h"

#include "base/number.h"
#include "gfx/compact_png.h"

static void copy_palette(SheetPixels *pixels, const SDL_Palette *palette)
{
    for (int i = 0; i < MIN(palette->ncolors, SHEET_COLOURS); i++) {
        SDL_Color colour = palette->colors[i];
        pixels->palette[i] = (uint32_t)colour.a << 24 | colour.r << 16 | colour.g << 8 | colour.b;
    }
}

/* Keeps the pixels that have any of the `shown` bits, those between them, and those of `least`. */
static SheetLine keep_line(SheetPixels *pixels, const uint8_t *line, uint32_t shown,
                           SheetLine least)
{
    int left = 0;
    int right = pixels->cell_width;
    while (left < right && !(pixels->palette[line[left]] & shown))
        left++;
    while (left < right && !(pixels->palette[line[right - 1]] & shown))
        right--;
    if (least.left < least.right) {
        right = left < right ? MAX(right, least.right) : least.right;
        left = MIN(left, least.left);
    }
    int first = pixels->indices.count;
    LIST_RESERVE(&pixels->indices, first + right - left);
    memcpy(pixels->indices.items + first, line + left, (size_t)(right - left));
    pixels->indices.count += right - left;
    return (SheetLine){.left = (uint16_t)left, .right = (uint16_t)right, .first = first};
}

static void keep_frame(SheetPixels *pixels, const SDL_Surface *picture, int frame)
{
    const uint32_t alpha = 0xFF000000U;
    const uint32_t shadow_and_mask = 0xFFFF00U;
    int height = pixels->cell_height;
    SheetLine *lines = pixels->lines + frame * ROW_COUNT * height;
    const uint8_t *corner = (const uint8_t *)picture->pixels + frame * pixels->cell_width;
    for (int y = 0; y < ROW_COUNT * height; y++)
        lines[y] =
            keep_line(pixels, corner + y * picture->pitch, y < height ? alpha : shadow_and_mask,
                      y < height ? (SheetLine){0} : lines[y - height]);
}

SheetPixels *sheet_pixels_load(const char *path, int frames, Error *error)
{
    SDL_Surface *picture = compact_png_load(path);
    if (!picture || picture->format->format != SDL_PIXELFORMAT_INDEX8) {
        error_set(error, "%s: %s", path,
                  picture ? "a sheet needs an 8-bit palette" : SDL_GetError());
        SDL_FreeSurface(picture);
        return NULL;
    }
    SheetPixels *pixels = NEW(SheetPixels);
    pixels->cell_width = picture->w / frames;
    pixels->cell_height = picture->h / ROW_COUNT;
    pixels->lines = NEW_ARRAY(SheetLine, picture->h * frames);
    copy_palette(pixels, picture->format->palette);
    for (int frame = 0; frame < frames; frame++)
        keep_frame(pixels, picture, frame);
    SDL_FreeSurface(picture);
    pixels->indices.capacity = pixels->indices.count;
    pixels->indices.items = memory_resize(pixels->indices.items, (size_t)pixels->indices.count, 1);
    return pixels;
}

void sheet_pixels_free(SheetPixels *pixels)
{
    if (!pixels)
        return;
    free(pixels->lines);
    LIST_FREE(&pixels->indices);
    free(pixels);
}

const SheetLine *sheet_pixels_cell(const SheetPixels *pixels, int frame, SheetRow row)
{
    return pixels->lines + (frame * ROW_COUNT + (int)row) * pixels->cell_height;
}
