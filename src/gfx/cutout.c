#include "gfx/cutout.h"

#include "base/random.h"
#include "base/text.h"
#include "gfx/grain.h"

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
    grain_add(&image);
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
