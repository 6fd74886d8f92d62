#include "gfx/raster.h"

#include "base/number.h"
#include "gfx/lanes.h"
#include "gfx/stretch.h"

/* The processor sees a long row coming, but would wait for each of several short ones in turn. So
 * only a patch that is narrower than this is asked for ahead. */
enum { NARROW = 128 };

static inline uint32_t opacity_of(Colour colour)
{
    return (colour >> 24) + 1;
}

static inline Pixels blend(Pixels under, Pixels over, uint32_t opacity)
{
    return lanes_over(under,
                      opacity < WHOLE_SHARE ? lanes_scale(over, lanes_share(opacity)) : over);
}

/* `step` is 1 to walk along `over`, or 0 to repeat its first LANES pixels. The last lanes overlap
 * those before, so they are worked out first and written last. */
static inline void blend_row(uint32_t *row, int count, const uint32_t *over, int step,
                             uint32_t opacity)
{
    if (count < LANES) {
        for (int x = 0; x < count; x++)
            row[x] = blend(lanes_repeat(row[x]), lanes_repeat(over[x]), opacity)[0];
        return;
    }
    int last = count - LANES;
    Pixels end = blend(lanes_load(row + last), lanes_load(over + last * step), opacity);
    for (int x = 0; x < last; x += LANES)
        lanes_store(row + x, blend(lanes_load(row + x), lanes_load(over + x * step), opacity));
    lanes_store(row + last, end);
}

static void fill(Patch patch, Colour colour)
{
    uint32_t colours[LANES];
    lanes_store(colours, lanes_premultiply(lanes_repeat(colour)));
    for (int y = 0; y < patch.height; y++, patch.row += patch.stride) {
        if (opacity_of(colour) < WHOLE_SHARE)
            blend_row(patch.row, patch.width, colours, 0, WHOLE_SHARE);
        else
            for (int x = 0; x < patch.width; x++)
                patch.row[x] = colour;
    }
}

static void copy_opaque(Patch patch, Image image)
{
    const uint32_t *over = image.pixels + patch.top * image.width + patch.left;
    for (int y = 0; y < patch.height; y++)
        memcpy(patch.row + y * patch.stride, over + y * image.width,
               (size_t)patch.width * sizeof *over);
}

static inline void copy_runs(Patch patch, const Texture *texture, uint32_t opacity)
{
    const Image image = texture->image;
    const PixelRun *after = texture->runs.items + texture->first_run[patch.top + patch.height];
    for (const PixelRun *run = texture->runs.items + texture->first_run[patch.top]; run < after;
         run++) {
        int start = MAX(run->start, patch.left);
        int end = MIN(run->end, patch.left + patch.width);
        if (start < end)
            blend_row(patch.row + (run->row - patch.top) * patch.stride + (start - patch.left),
                      end - start, image.pixels + run->row * image.width + start, 1, opacity);
    }
}

enum { STEP_BITS = 16 };

static inline Pixels nearest_texels(const uint32_t *texels, uint32_t at, uint32_t step)
{
    return (Pixels){texels[at >> STEP_BITS], texels[(at + step) >> STEP_BITS],
                    texels[(at + 2 * step) >> STEP_BITS], texels[(at + 3 * step) >> STEP_BITS]};
}

/* Blends as blend_row does, with the texels that lie `step` apart from `at` on. */
static inline void blend_stretched_row(uint32_t *row, int count, const uint32_t *texels,
                                       uint32_t at, uint32_t step, uint32_t opacity)
{
    if (count < LANES) {
        for (int x = 0; x < count; x++, at += step)
            blend_row(row + x, 1, texels + (at >> STEP_BITS), 1, opacity);
        return;
    }
    int last = count - LANES;
    Pixels end = blend(lanes_load(row + last),
                       nearest_texels(texels, at + (uint32_t)last * step, step), opacity);
    for (int x = 0; x < last; x += LANES, at += LANES * step)
        lanes_store(row + x, blend(lanes_load(row + x), nearest_texels(texels, at, step), opacity));
    lanes_store(row + last, end);
}

/* Takes the nearest texel, which is rough, but sprites are only stretched while the zoom moves. */
static inline void stretch_runs(Patch patch, const Texture *texture, SDL_Point size,
                                uint32_t opacity)
{
    const Image image = texture->image;
    uint32_t across = ((uint32_t)image.width << STEP_BITS) / (uint32_t)size.x;
    uint32_t down = ((uint32_t)image.height << STEP_BITS) / (uint32_t)size.y;
    uint32_t widening = ((uint32_t)size.x << STEP_BITS) / (uint32_t)image.width;
    const uint32_t half = 1 << (STEP_BITS - 1);
    for (int y = 0; y < patch.height; y++, patch.row += patch.stride) {
        int source = (int)(((uint32_t)(patch.top + y) * down + down / 2) >> STEP_BITS);
        for (int i = texture->first_run[source]; i < texture->first_run[source + 1]; i++) {
            PixelRun run = texture->runs.items[i];
            int start =
                MAX((int)(((uint32_t)run.start * widening + half) >> STEP_BITS), patch.left);
            int end = MIN((int)(((uint32_t)run.end * widening + half) >> STEP_BITS),
                          patch.left + patch.width);
            if (start < end)
                blend_stretched_row(patch.row + (start - patch.left), end - start,
                                    image.pixels + source * image.width,
                                    (uint32_t)start * across + across / 2, across, opacity);
        }
    }
}

Texture *raster_stretch(const Texture *texture, SDL_Point size)
{
    Image image = image_create(size.x, size.y);
    if (size.x > 0 && size.y > 0)
        stretch_runs(
            (Patch){.row = image.pixels, .stride = size.x, .width = size.x, .height = size.y},
            texture, size, WHOLE_SHARE);
    return texture_create_premultiplied(image);
}

static inline Patch patch_of(const SDL_Surface *surface, const Draw *draw, SDL_Rect part)
{
    int stride = surface->pitch / (int)sizeof(uint32_t);
    return (Patch){.row = (uint32_t *)surface->pixels + part.y * stride + part.x,
                   .stride = stride,
                   .width = part.w,
                   .height = part.h,
                   .left = part.x - draw->place.x,
                   .top = part.y - draw->place.y};
}

static inline void prefetch_rows(const uint32_t *row, int stride, Patch patch)
{
    for (int y = 0; y < patch.height; y++, row += stride) {
        prefetch(row, (size_t)patch.width * sizeof *row);
        __builtin_prefetch(row + patch.width - 1);
    }
}

void raster_prepare(const SDL_Surface *surface, const Draw *draw, SDL_Rect part)
{
    enum { MANY_HOLDERS = 4 }; /* A sprite that is drawn more often is in the cache already. */
    const Texture *texture = draw->texture;
    if (!texture || part.w >= NARROW || texture->holders > MANY_HOLDERS || draw_is_stretched(draw))
        return;
    Patch patch = patch_of(surface, draw, part);
    const Image image = texture->image;
    prefetch_rows(image.pixels + patch.top * image.width + patch.left, image.width, patch);
    if (draw_is_opaque(draw))
        prefetch_rows(patch.row, patch.stride, patch);
    else
        prefetch(texture->runs.items + texture->first_run[patch.top],
                 (size_t)patch.height * sizeof(PixelRun));
}

void raster_paint(SDL_Surface *surface, const Draw *draw, SDL_Rect part)
{
    Patch patch = patch_of(surface, draw, part);
    uint32_t opacity = opacity_of(draw->colour);
    const Texture *texture = draw->texture;
    SDL_Point size = {draw->place.w, draw->place.h};
    if (!texture)
        fill(patch, draw->colour);
    else if (draw_is_opaque(draw) && draw_is_stretched(draw))
        stretch_smoothly(patch, texture->image, size);
    else if (draw_is_opaque(draw))
        copy_opaque(patch, texture->image);
    else if (draw_is_stretched(draw))
        stretch_runs(patch, texture, size, opacity);
    else if (opacity == WHOLE_SHARE) /* The usual case gets loops of its own. */
        copy_runs(patch, texture, WHOLE_SHARE);
    else
        copy_runs(patch, texture, opacity);
}
