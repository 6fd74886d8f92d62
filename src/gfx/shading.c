#include "gfx/shading.h"

#include "base/random.h"

enum { VIGNETTE_DEPTH = 56, VIGNETTE_TILE = 160 };

Sprite shading_bake(Bake bake, Rect bounds, Shader shader)
{
    int left = (int)ceilf(-bounds.x * bake.scale);
    int top = (int)ceilf(-bounds.y * bake.scale);
    Image image = image_create(left + (int)ceilf((bounds.x + bounds.w) * bake.scale),
                               top + (int)ceilf((bounds.y + bounds.h) * bake.scale));
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            vec2s at = VEC2(((float)(x - left) + 0.5F) / bake.scale,
                            ((float)(y - top) + 0.5F) / bake.scale);
            image.pixels[y * image.width + x] = shader(at, bake.recipe);
        }
    }
    return (Sprite){.image = image, .anchor_x = left, .anchor_y = top};
}

/* This is one tile of the strip along an edge of the window. It measures in pixels. */
typedef struct {
    Colour colour;
    int depth, length;
    bool upright, far_side;
} VignetteStrip;

static Colour shade_strip(vec2s at, const void *recipe)
{
    const VignetteStrip *strip = recipe;
    float along = (strip->upright ? at.x : at.y) / (float)strip->depth;
    float near_edge = strip->far_side ? along : 1 - along;
    return colour_faded(strip->colour, near_edge * near_edge);
}

static Sprite bake_strip(Bake bake)
{
    const VignetteStrip *strip = bake.recipe;
    Rect flat = {0, 0, (float)strip->length, (float)strip->depth};
    return shading_bake(bake, strip->upright ? (Rect){0, 0, flat.h, flat.w} : flat, shade_strip);
}

/* Strips cost a fraction of tinting the whole window. */
void shading_vignette(Canvas *canvas, Colour colour)
{
    SDL_Rect window = canvas_pixels(canvas, canvas->bounds);
    for (int side = 0; side < 4; side++) {
        VignetteStrip strip = {.colour = colour,
                               .depth = (int)(VIGNETTE_DEPTH * canvas->scale),
                               .length = VIGNETTE_TILE,
                               .upright = side & 1,
                               .far_side = side & 2};
        uint64_t key = hash_mix(hash_text(colour, "vignette"), (uint64_t)strip.depth * 4 + side);
        Picture tile = canvas_pixel_picture(canvas, key, bake_strip, &strip);
        int across = strip.far_side ? (strip.upright ? window.w : window.h) - strip.depth : 0;
        for (int along = 0; along < (strip.upright ? window.h : window.w); along += strip.length) {
            vec2s at = strip.upright ? VEC2(across, along) : VEC2(along, across);
            canvas_put(canvas, tile, glms_vec2_divs(at, canvas->scale), 1);
        }
    }
}
