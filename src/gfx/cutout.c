#include "gfx/cutout.h"

#include "base/number.h"
#include "base/random.h"
#include "base/text.h"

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

/* The paper's tooth and fibres would treble a file's size, and blur when it is scaled. */
static void add_grain(Image *image)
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

static void mirror(Image *image)
{
    for (int y = 0; y < image->height; y++) {
        uint32_t *left = image->pixels + y * image->width;
        for (uint32_t *right = left + image->width - 1; left < right; left++, right--) {
            uint32_t held = *left;
            *left = *right;
            *right = held;
        }
    }
}

static void drain_colour(Image *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t pixel = image->pixels[i];
        uint32_t grey = ((pixel >> 16 & 0xFF) * 2 + (pixel >> 8 & 0xFF) * 4 + (pixel & 0xFF)) / 9;
        image->pixels[i] = (pixel & 0xFF000000U) | grey * 0x010101U;
    }
}

static Image load(Canvas *canvas, const Cutout *cutout)
{
    Image image = canvas_load_image(canvas, phrase("papercut/%s.png", cutout->name).text);
    if (cutout->variant) {
        Phrase file = phrase("papercut/%s-%s.png", cutout->name, cutout->variant);
        Image changes = canvas_load_image(canvas, file.text);
        if (changes.width == image.width && changes.height == image.height)
            image_blend(&image, &changes, (SDL_Point){0, 0});
        image_free(&changes);
    }
    return image;
}

/* The recipe's unit is the picture's width. */
static Sprite bake_cutout(Bake bake)
{
    const Cutout *cutout = bake.recipe;
    Image file = load(bake.canvas, cutout);
    if (file.width == 0)
        return (Sprite){0};
    float scale = bake.scale / (float)file.width;
    Image image = image_resample(&file, (SDL_Rect){0, 0, file.width, file.height}, scale, scale);
    image_free(&file);
    if (cutout->mirrored)
        mirror(&image);
    if (cutout->greyed)
        drain_colour(&image);
    add_grain(&image);
    return (Sprite){.image = image, .anchor_x = image.width / 2, .anchor_y = image.height / 2};
}

bool cutout_draw(Canvas *canvas, Rect box, Cutout cutout)
{
    if (box.w < 1)
        return true;
    uint64_t key = hash_mix((uint64_t)box.w, 2U * cutout.mirrored + cutout.greyed);
    key = hash_text(hash_text(key, cutout.name), cutout.variant ? cutout.variant : "");
    float width = floorf(box.w) * (1 + cutout.swollen);
    Picture picture = canvas_picture(canvas, key, width, bake_cutout, &cutout);
    canvas_put(canvas, picture, rect_centre(box), 1 - cutout.faded);
    return picture.texture != NULL;
}
