#include "gfx/vector.h"

#include <SDL_image.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

enum { USUAL_DRAWING_BYTES = 4096 };

/* Closes the source. */
static Image rasterise(SDL_RWops *source, int width)
{
    SDL_Surface *surface = source ? IMG_LoadSizedSVG_RW(source, width, 0) : NULL;
    if (source)
        SDL_RWclose(source);
    return image_take_surface(surface);
}

Sprite vector_bake(Rect bounds, float scale, const char *elements)
{
    int left = (int)ceilf(-bounds.x * scale);
    int top = (int)ceilf(-bounds.y * scale);
    int width = left + (int)ceilf((bounds.x + bounds.w) * scale);
    int height = top + (int)ceilf((bounds.y + bounds.h) * scale);
    char *svg = text_format("<svg width='%d' height='%d'><g transform='translate(%d %d) scale(%f)' "
                            "stroke-linecap='round' stroke-linejoin='round'>%s</g></svg>",
                            width, height, left, top, scale, elements);
    Image image = rasterise(SDL_RWFromConstMem(svg, (int)strlen(svg)), 0);
    free(svg);
    return (Sprite){.image = image, .anchor_x = left, .anchor_y = top};
}

typedef struct {
    Rect bounds;
    const char *elements;
} SvgDrawing;

static Sprite bake_drawing(Bake bake)
{
    const SvgDrawing *drawing = bake.recipe;
    return vector_bake(drawing->bounds, bake.scale, drawing->elements);
}

/* This takes eight letters at a time, as every drawing is hashed in every frame. */
static uint64_t hash_long_text(const char *text, size_t length)
{
    uint64_t hash = length;
    uint64_t letters = 0;
    for (; length >= sizeof letters; length -= sizeof letters, text += sizeof letters) {
        memcpy(&letters, text, sizeof letters);
        hash = hash_mix(hash, letters);
    }
    return hash_text(hash, text);
}

Picture vector_picture(Canvas *canvas, Rect bounds, float size, const char *format, ...)
{
    if (canvas->unseen)
        return (Picture){0};
    char usual[USUAL_DRAWING_BYTES];
    char *longer = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(usual, sizeof usual, format, arguments);
    va_end(arguments);
    if (length >= USUAL_DRAWING_BYTES) {
        va_start(arguments, format);
        longer = NEW_ARRAY(char, length + 1);
        vsnprintf(longer, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
    SvgDrawing drawing = {.bounds = bounds, .elements = longer ? longer : usual};
    uint64_t key = hash_long_text(drawing.elements, (size_t)MAX(length, 0));
    Picture picture = canvas_picture(canvas, key, size, bake_drawing, &drawing);
    free(longer);
    return picture;
}

typedef struct {
    const char *name;
    Colour tint;
} SvgFile;

static Sprite bake_file(Bake bake)
{
    const SvgFile *file = bake.recipe;
    Phrase name = phrase("%s.svg", file->name);
    if (!canvas_has_file(bake.canvas, name.text))
        return (Sprite){0};
    char *path = text_format("%s/%s", bake.canvas->folder, name.text);
    Image image = rasterise(SDL_RWFromFile(path, "rb"), MAX(1, (int)lroundf(bake.scale)));
    free(path);
    for (int i = 0; i < image.width * image.height; i++) {
        uint32_t tinted = image.pixels[i] & 0xFF000000U;
        for (int shift = 0; shift < 24; shift += 8)
            tinted |= (image.pixels[i] >> shift & 0xFFU) * (file->tint >> shift & 0xFFU) / 0xFFU
                      << shift;
        image.pixels[i] = tinted;
    }
    return (Sprite){.image = image, .anchor_x = image.width / 2, .anchor_y = image.height / 2};
}

void vector_file(Canvas *canvas, const char *name, vec2s centre, float width, Colour tint)
{
    SvgFile file = {.name = name, .tint = tint};
    uint64_t key = hash_text(hash_mix(colour_rgb(tint), (uint64_t)(width * 16)), name);
    canvas_put(canvas, canvas_picture(canvas, key, width, bake_file, &file), centre,
               colour_opacity(tint));
}

void vector_icon(Canvas *canvas, const char *name, vec2s centre, float size, Colour tint)
{
    vector_file(canvas, phrase("icons/%s", name).text, centre, size, tint);
}

/* A circle is measured in whole pixels, and a thickness of 0 fills it. */
typedef struct {
    int radius, thickness;
    Colour colour;
} Circle;

static Sprite bake_circle(Bake bake)
{
    const Circle *circle = bake.recipe;
    float radius = (float)circle->radius;
    unsigned rgb = colour_rgb(circle->colour);
    Phrase element = circle->thickness == 0
                         ? phrase("<circle r='%f' fill='#%06x'/>", radius, rgb)
                         : phrase("<circle r='%f' fill='none' stroke='#%06x' stroke-width='%d'/>",
                                  radius - (float)circle->thickness / 2, rgb, circle->thickness);
    return vector_bake(rect_around(VEC2(0, 0), 2 * radius, 2 * radius), 1, element.text);
}

static Picture circle_picture(Canvas *canvas, Circle circle)
{
    uint64_t key = hash_mix(hash_mix(colour_rgb(circle.colour), (uint64_t)circle.radius),
                            (uint64_t)circle.thickness);
    return canvas_pixel_picture(canvas, key, bake_circle, &circle);
}

static int whole_pixels(const Canvas *canvas, float points)
{
    return MAX(1, (int)lroundf(points * canvas->scale));
}

void vector_disc(Canvas *canvas, vec2s centre, float radius, Colour colour)
{
    Circle circle = {.radius = whole_pixels(canvas, radius), .colour = colour};
    canvas_put(canvas, circle_picture(canvas, circle), centre, colour_opacity(colour));
}

/* Returns the radius, which a small box may have reduced. */
static int draw_corners(Canvas *canvas, SDL_Rect box, Circle circle)
{
    int radius = circle.radius = MIN(circle.radius, MIN(box.w, box.h) / 2);
    Texture *texture = radius > 0 ? circle_picture(canvas, circle).texture : NULL;
    for (int corner = 0; texture && corner < 4; corner++) {
        int right = corner & 1;
        int lower = corner >> 1;
        SDL_Rect to = {box.x + right * (box.w - radius), box.y + lower * (box.h - radius), radius,
                       radius};
        draw_list_copy(
            &canvas->list, texture,
            (SDL_Rect){to.x - right * radius, to.y - lower * radius, 2 * radius, 2 * radius}, to,
            (Uint8)(circle.colour >> 24));
    }
    return radius;
}

static void draw_top_and_bottom(Canvas *canvas, SDL_Rect box, int radius, int depth, Colour colour)
{
    SDL_Rect strip = {box.x + radius, box.y, box.w - 2 * radius, depth};
    canvas_fill_pixels(canvas, strip, colour);
    strip.y += box.h - depth;
    canvas_fill_pixels(canvas, strip, colour);
}

void vector_box(Canvas *canvas, Rect box, float radius, Colour colour)
{
    SDL_Rect all = canvas_pixels(canvas, box);
    int corner = draw_corners(canvas, all,
                              (Circle){.radius = whole_pixels(canvas, radius), .colour = colour});
    draw_top_and_bottom(canvas, all, corner, corner, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){all.x, all.y + corner, all.w, all.h - 2 * corner},
                       colour);
}

void vector_outline(Canvas *canvas, Rect box, float radius, float thickness, Colour colour)
{
    SDL_Rect all = canvas_pixels(canvas, box);
    int depth = whole_pixels(canvas, thickness);
    int corner = draw_corners(
        canvas, all,
        (Circle){.radius = whole_pixels(canvas, radius), .thickness = depth, .colour = colour});
    draw_top_and_bottom(canvas, all, corner, depth, colour);
    SDL_Rect side = {all.x, all.y + corner, depth, all.h - 2 * corner};
    canvas_fill_pixels(canvas, side, colour);
    side.x += all.w - depth;
    canvas_fill_pixels(canvas, side, colour);
}
