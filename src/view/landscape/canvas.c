#include "view/landscape/canvas.h"

static const SDL_Rect WHOLE_CHUNK = {0, 0, CHUNK_SIDE, CHUNK_SIDE};

vec2s canvas_to_map(const Canvas *canvas, float x, float y)
{
    return xy(((float)canvas->corner.x + x) / canvas->scale,
              ((float)canvas->corner.y + y) / (canvas->scale * GROUND_SQUASH));
}

vec2s canvas_project(const Canvas *canvas, vec2s at)
{
    return xy(at.x * canvas->scale, at.y * canvas->scale * GROUND_SQUASH);
}

Box canvas_box(const Canvas *canvas, vec2s before, vec2s after)
{
    return (Box){glms_vec2_sub(canvas_to_map(canvas, 0, 0), before),
                 glms_vec2_add(canvas_to_map(canvas, CHUNK_SIDE, CHUNK_SIDE), after)};
}

static vec2s to_pixels(const Canvas *canvas, vec2s at)
{
    return glms_vec2_sub(canvas_project(canvas, at), VEC2(canvas->corner.x, canvas->corner.y));
}

static void blend(Canvas *canvas, int x, int y, Paint paint, float opacity)
{
    if (opacity <= 0 || !SDL_PointInRect(&(SDL_Point){x, y}, &WHOLE_CHUNK))
        return;
    uint32_t *pixel = &canvas->pixels[y * CHUNK_SIDE + x];
    Paint under = paint_from_rgb(*pixel);
    paint_over(&under, paint, opacity);
    *pixel = (*pixel & OPEN_WATER) | paint_to_rgb(under);
}

/* How much of a pixel lies within `radius` of a centre, along one axis. */
static float coverage(float distance, float radius)
{
    return MIN(radius + 0.5F - distance, MIN(2 * radius, 1));
}

void canvas_dab(Canvas *canvas, vec2s at, vec2s radii, Paint paint, float opacity)
{
    vec2s centre = to_pixels(canvas, at);
    radii = glms_vec2_scale(radii, canvas->scale);
    for (int y = floor_int(centre.y - radii.y - 1); y <= floor_int(centre.y + radii.y + 1); y++) {
        for (int x = floor_int(centre.x - radii.x - 1); x <= floor_int(centre.x + radii.x + 1);
             x++) {
            vec2s offset =
                xy(((float)x + 0.5F - centre.x) * radii.y / radii.x, (float)y + 0.5F - centre.y);
            blend(canvas, x, y, paint, opacity * coverage(glms_vec2_norm(offset), radii.y));
        }
    }
}

void canvas_blade(Canvas *canvas, vec2s root, vec2s tip_offset, Paint paint, float opacity)
{
    const float root_radius = 0.011F;
    vec2s foot = to_pixels(canvas, root);
    vec2s reach = glms_vec2_scale(tip_offset, canvas->scale);
    for (int y = floor_int(foot.y + reach.y + 0.5F); y < floor_int(foot.y + 0.5F); y++) {
        float t = ((float)y + 0.5F - foot.y) / reach.y;
        float middle = foot.x + reach.x * t * (0.5F + 0.5F * t);
        float radius = root_radius * canvas->scale * (1 - 0.8F * t);
        for (int x = floor_int(middle - radius); x <= floor_int(middle + radius); x++)
            blend(canvas, x, y, paint, opacity * coverage(fabsf((float)x + 0.5F - middle), radius));
    }
}

/* Finds the part of the canvas under a sprite, which may be empty, and the sprite's first pixel
 * that falls in it. */
static const uint32_t *overlap(const Canvas *canvas, const Sprite *sprite, vec2s at, SDL_Rect *part)
{
    vec2s foot = canvas_project(canvas, at);
    SDL_Rect whole = {floor_int(foot.x + 0.5F) - canvas->corner.x - sprite->anchor_x,
                      floor_int(foot.y + 0.5F) - canvas->corner.y - sprite->anchor_y,
                      sprite->image.width, sprite->image.height};
    if (!SDL_IntersectRect(&whole, &WHOLE_CHUNK, part)) {
        *part = (SDL_Rect){0};
        return NULL;
    }
    return sprite->image.pixels + (part->y - whole.y) * whole.w + (part->x - whole.x);
}

/* Sprites and shadows cover the picture several times over, so they blend in whole numbers. */
enum { WHOLE = 256 };

typedef struct {
    uint32_t blue, green, red; /* Out of WHOLE. */
} Gain;

static Gain gain_of(Paint light)
{
    light = glms_vec4_scale(light, WHOLE);
    return (Gain){(uint32_t)light.x, (uint32_t)light.y, (uint32_t)light.z};
}

static uint32_t amplified(uint32_t pixel, Gain gain)
{
    uint32_t blue = (pixel & 0xFF) * gain.blue / WHOLE;
    uint32_t green = (pixel >> 8 & 0xFF) * gain.green / WHOLE;
    uint32_t red = (pixel >> 16 & 0xFF) * gain.red / WHOLE;
    return MIN(blue, 255) | MIN(green, 255) << 8 | MIN(red, 255) << 16;
}

static uint32_t mixed(uint32_t under, uint32_t over, uint32_t share)
{
    uint32_t red_blue = (under & 0xFF00FF) * (WHOLE - share) + (over & 0xFF00FF) * share;
    uint32_t green = (under & 0xFF00) * (WHOLE - share) + (over & 0xFF00) * share;
    return (red_blue / WHOLE & 0xFF00FF) | (green / WHOLE & 0xFF00);
}

void canvas_stamp(Canvas *canvas, const Sprite *sprite, vec2s at, Paint light)
{
    Gain gain = gain_of(light);
    SDL_Rect part;
    const uint32_t *source = overlap(canvas, sprite, at, &part);
    for (int y = 0; y < part.h; y++) {
        const uint32_t *from = source + y * sprite->image.width;
        uint32_t *to = canvas->pixels + (part.y + y) * CHUNK_SIDE + part.x;
        for (int x = 0; x < part.w; x++)
            if (from[x] >> 24)
                to[x] = mixed(to[x], amplified(from[x], gain), (from[x] >> 24) + 1);
    }
}

void canvas_gather_shadow(const Canvas *canvas, uint8_t *shadows, const Sprite *sprite, vec2s at)
{
    SDL_Rect part;
    const uint32_t *source = overlap(canvas, sprite, at, &part);
    for (int y = 0; y < part.h; y++) {
        const uint32_t *from = source + y * sprite->image.width;
        uint8_t *to = shadows + (part.y + y) * CHUNK_SIDE + part.x;
        for (int x = 0; x < part.w; x++)
            to[x] = (uint8_t)MAX(to[x], from[x] >> 24);
    }
}

void canvas_cast_shadows(Canvas *canvas, const uint8_t *shadows)
{
    enum { DEEPEST = WHOLE * 85 / 100 };
    Gain gloom = gain_of(glms_vec4_divs(canvas->scenery->palette.paints[PAINT_GLOOM], 255));
    uint32_t *pixels = canvas->pixels;
    for (int i = 0; i < CHUNK_PIXELS; i++)
        if (shadows[i])
            pixels[i] = (pixels[i] & OPEN_WATER) | mixed(pixels[i], amplified(pixels[i], gloom),
                                                         shadows[i] * DEEPEST / SHADOW_ALPHA);
}
