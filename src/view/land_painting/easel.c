#include "view/land_painting/easel.h"

#include "base/random.h"
#include "land/noise.h"
#include "view/land_painting/atmosphere.h"

static const SDL_Rect WHOLE_CHUNK = {0, 0, CHUNK_SIDE, CHUNK_SIDE};

Scenery scenery_of(const Land *land, Sheets *sheets)
{
    return (Scenery){.palette = land_palette_of(land),
                     .grade = grade_of(land->time, land->weather),
                     .gleam_at = atmosphere_find_gleam(land),
                     .look = &REGION_LOOKS[land->region],
                     .land = land,
                     .sheets = sheets,
                     .seed = (uint32_t)hash_text(land->seed, "picture")};
}

bool easel_shows(const Easel *easel, Surface surface)
{
    for (int i = 0; i < CHUNK_PIXELS; i += LANES)
        if (lanes_any(surfaces_of(lanes_load(easel->pixels + i)) == (int32_t)surface))
            return true;
    return false;
}

float easel_ripple(const Easel *easel, float y)
{
    return WIDEST_RIPPLE / 2 * easel->scale *
           noise(paint_seed(easel->scenery, NOISE_RIPPLES), VEC2(0, easel_to_map(easel, 0, y).y),
                 0.13F);
}

/* In pixels from the map's origin, which is the same for every chunk. */
static vec2s project(const Easel *easel, vec2s at)
{
    return VEC2(at.x * easel->scale, at.y * easel->scale * GROUND_SQUASH);
}

MapArea easel_area(const Easel *easel, vec2s before, vec2s after)
{
    return (MapArea){glms_vec2_sub(easel_to_map(easel, 0, 0), before),
                     glms_vec2_add(easel_to_map(easel, CHUNK_SIDE, CHUNK_SIDE), after)};
}

static vec2s to_pixels(const Easel *easel, vec2s at)
{
    return glms_vec2_sub(project(easel, at), VEC2(easel->corner.x, easel->corner.y));
}

static void blend(Easel *easel, int x, int y, Paint paint, float opacity)
{
    if (opacity <= 0 || !SDL_PointInRect(&(SDL_Point){x, y}, &WHOLE_CHUNK))
        return;
    uint32_t *pixel = &easel->pixels[y * CHUNK_SIDE + x];
    Paint under = paint_from_rgb(*pixel);
    paint_over(&under, paint, opacity);
    *pixel = surface_pixel(under, opacity < 1 ? surface_of(*pixel) : SURFACE_PROP);
}

/* How much of a pixel lies within `radius` of a centre, along one axis. */
static float coverage(float distance, float radius)
{
    return MIN(radius + 0.5F - distance, MIN(2 * radius, 1));
}

void easel_dab(Easel *easel, vec2s at, vec2s radii, Paint paint, float opacity)
{
    vec2s centre = to_pixels(easel, at);
    radii = glms_vec2_scale(radii, easel->scale);
    for (int y = floor_int(centre.y - radii.y - 1); y <= floor_int(centre.y + radii.y + 1); y++) {
        for (int x = floor_int(centre.x - radii.x - 1); x <= floor_int(centre.x + radii.x + 1);
             x++) {
            vec2s offset =
                VEC2(((float)x + 0.5F - centre.x) * radii.y / radii.x, (float)y + 0.5F - centre.y);
            blend(easel, x, y, paint, opacity * coverage(glms_vec2_norm(offset), radii.y));
        }
    }
}

void easel_stick(Easel *easel, vec2s from, vec2s to, float radius, Paint paint, float opacity)
{
    Stroke spine = {.a = to_pixels(easel, from), .b = to_pixels(easel, to)};
    radius *= easel->scale;
    vec2s low = glms_vec2_subs(glms_vec2_minv(spine.a, spine.b), radius + 1);
    vec2s high = glms_vec2_adds(glms_vec2_maxv(spine.a, spine.b), radius + 1);
    for (int y = MAX(floor_int(low.y), 0); y <= MIN(floor_int(high.y), CHUNK_SIDE - 1); y++) {
        for (int x = MAX(floor_int(low.x), 0); x <= MIN(floor_int(high.x), CHUNK_SIDE - 1); x++) {
            float distance = stroke_distance(&spine, VEC2((float)x + 0.5F, (float)y + 0.5F));
            blend(easel, x, y, paint, opacity * coverage(distance, radius));
        }
    }
}

void easel_blade(Easel *easel, vec2s root, vec2s tip_offset, Paint paint, float opacity)
{
    const float root_radius = 0.011F;
    vec2s foot = to_pixels(easel, root);
    vec2s reach = glms_vec2_scale(tip_offset, easel->scale);
    for (int y = floor_int(foot.y + reach.y + 0.5F); y < floor_int(foot.y + 0.5F); y++) {
        float t = ((float)y + 0.5F - foot.y) / reach.y;
        float middle = foot.x + reach.x * t * (0.5F + 0.5F * t);
        float radius = root_radius * easel->scale * (1 - 0.8F * t);
        for (int x = floor_int(middle - radius); x <= floor_int(middle + radius); x++)
            blend(easel, x, y, paint, opacity * coverage(fabsf((float)x + 0.5F - middle), radius));
    }
}

/* Finds the part of the easel under a sprite, which may be empty, and the sprite's first pixel
 * that falls in it. */
static const uint32_t *overlap(const Easel *easel, const Sprite *sprite, vec2s at, SDL_Rect *part)
{
    vec2s foot = project(easel, at);
    SDL_Rect whole = {floor_int(foot.x + 0.5F) - easel->corner.x - sprite->anchor_x,
                      floor_int(foot.y + 0.5F) - easel->corner.y - sprite->anchor_y,
                      sprite->image.width, sprite->image.height};
    if (!SDL_IntersectRect(&whole, &WHOLE_CHUNK, part)) {
        *part = (SDL_Rect){0};
        return NULL;
    }
    return sprite->image.pixels + (part->y - whole.y) * whole.w + (part->x - whole.x);
}

/* Returns the four pixels of a sprite's row from `x` on, which are clear beyond its ends. */
static inline Pixels sprite_pixels(const uint32_t *row, int width, int x)
{
    if (x >= 0 && x + LANES <= width)
        return lanes_load(row + x);
    Pixels pixels = {0};
    for (int lane = 0; lane < LANES; lane++)
        pixels[lane] = x + lane >= 0 && x + lane < width ? row[x + lane] : 0;
    return pixels;
}

static inline Pixels lit_by(Pixels pixels, Paint light)
{
    return paints_to_rgb(paints_mul(paints_from_rgb(pixels), paints_of(light)));
}

void easel_stamp(Easel *easel, const Sprite *sprite, const SpritePlacement *placement)
{
    enum { HALF_OPAQUE = 128 };
    const float girth = 0.35F;
    SDL_Rect part;
    const uint32_t *source = overlap(easel, sprite, placement->at, &part);
    for (int y = 0; y < part.h; y++) {
        int first = (part.y + y) * CHUNK_SIDE + part.x;
        float above_foot = placement->at.y - easel_to_map(easel, 0, (float)(part.y + y)).y;
        float elevation = placement->elevation + girth + MAX(above_foot, 0) / HEIGHT_ON_MAP;
        for (int x = -(part.x % LANES); x < part.w; x += LANES) {
            Pixels over = sprite_pixels(source + y * sprite->image.width, part.w, x);
            Wholes alpha = (Wholes)(over >> 24);
            if (!lanes_any(alpha))
                continue;
            Pixels under = lanes_load(easel->pixels + first + x);
            Wholes surface = surfaces_of(under);
            alpha &= (surface != SURFACE_ROCK) |
                     (reals_load(easel->elevations + first + x) <= elevation);
            Wholes covers = (alpha >= HALF_OPAQUE) | ((surface == SURFACE_WATER) & (alpha > 0));
            Halves share = lanes_shares((Pixels)(alpha - (alpha > 0)));
            lanes_store(easel->pixels + first + x,
                        recoloured(lanes_choose(covers, lanes_repeat(SURFACE_PROP << 24), under),
                                   lanes_mix(under, lit_by(over, placement->light), share)));
        }
    }
}

void easel_reflect(Easel *easel, const Sprite *sprite, const SpritePlacement *placement)
{
    const Paint dimming = {{0.95F, 0.8F, 0.7F, 0}};
    Paint light = glms_vec4_mul(placement->light, dimming);
    vec2s foot = project(easel, placement->at);
    int width = sprite->image.width;
    int bottom = floor_int(foot.y + 0.5F) - easel->corner.y + sprite->anchor_y;
    for (int y = MAX(bottom - sprite->image.height + 1, 0); y <= MIN(bottom, CHUNK_SIDE - 1); y++) {
        int left = floor_int(foot.x + 0.7F * easel_ripple(easel, (float)y)) - easel->corner.x -
                   sprite->anchor_x;
        uint32_t *row = easel->pixels + y * CHUNK_SIDE;
        for (int x = MAX(left, 0) / LANES * LANES; x < MIN(left + width, CHUNK_SIDE); x += LANES) {
            Pixels under = lanes_load(row + x);
            Wholes wet = surfaces_of(under) == SURFACE_WATER;
            if (!lanes_any(wet))
                continue;
            Pixels over =
                sprite_pixels(sprite->image.pixels + (bottom - y) * width, width, x - left);
            Halves share = (lanes_alpha(over) * 2 / 5) & (Halves)wet;
            lanes_store(row + x, recoloured(under, lanes_mix(under, lit_by(over, light), share)));
        }
    }
}

/* A shadow falls only on what is about as high as the foot of the thing that casts it. */
void easel_gather_shadow(Easel *easel, const Sprite *sprite, const SpritePlacement *placement)
{
    const float step = 0.6F;
    float elevation = placement->elevation;
    SDL_Rect part;
    const uint32_t *source = overlap(easel, sprite, placement->at, &part);
    for (int y = 0; y < part.h; y++) {
        const uint32_t *from = source + y * sprite->image.width;
        int first = (part.y + y) * CHUNK_SIDE + part.x;
        uint8_t *restrict to = easel->shadows + first;
        for (int x = 0, width = part.w; x < width; x++) {
            bool is_level = fabsf(easel->elevations[first + x] - elevation) < step;
            uint8_t depth = is_level ? (uint8_t)(from[x] >> 24) : 0;
            to[x] = MAX(to[x], depth);
        }
    }
}

void easel_cast_shadows(Easel *easel)
{
    enum { DEEPEST = WHOLE_SHARE * 85 / 100 };
    Paint gloom = glms_vec4_divs(easel->scenery->palette.paints[PAINT_GLOOM], 255);
    for (int i = 0; i < CHUNK_PIXELS; i += LANES) {
        const uint8_t *shadows = easel->shadows + i;
        if ((shadows[0] | shadows[1] | shadows[2] | shadows[3]) == 0)
            continue;
        Halves depths = lanes_shares((Pixels){shadows[0], shadows[1], shadows[2], shadows[3]});
        Pixels pixels = lanes_load(easel->pixels + i);
        lanes_store(easel->pixels + i,
                    recoloured(pixels, lanes_mix(pixels, lit_by(pixels, gloom),
                                                 depths * DEEPEST / SHADOW_ALPHA)));
    }
}
