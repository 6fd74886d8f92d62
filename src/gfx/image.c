#include "gfx/image.h"

#include <SDL_image.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "gfx/colour.h"
#include "gfx/lanes.h"

enum { ALPHA = 3 };

/* This holds blue, green and red multiplied by alpha, and then alpha. Each colour stays as many
 * bits up as it is in a pixel, which spares shifting it. */
typedef Reals FloatPixel;

/* Along one axis, output pixel i is the sum of `taps` input pixels from first[i] on, each
 * multiplied by its weight. */
typedef struct {
    int size, taps;
    int *first;
    float *weights;
} Filter;

Image image_create(int width, int height)
{
    return (Image){.width = width, .height = height, .pixels = NEW_ARRAY(uint32_t, width * height)};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

SDL_Surface *image_as_surface(const Image *image, Uint32 format)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 0,
                                              image->width * (int)sizeof *image->pixels, format);
}

/* SDL's blending takes what is underneath to be opaque, which would darken the edges. */
void image_blend(Image *under, const Image *over, SDL_Point corner)
{
    for (int y = 0; y < over->height; y++) {
        for (int x = 0; x < over->width; x++) {
            uint32_t top = over->pixels[y * over->width + x];
            uint32_t *pixel = &under->pixels[(corner.y + y) * under->width + corner.x + x];
            uint32_t showing = (*pixel >> 24) * (0xFF - (top >> 24)) / 0xFF;
            uint32_t alpha = (top >> 24) + showing;
            if (showing == 0)
                *pixel = top;
            else if (top >> 24)
                *pixel = alpha << 24 |
                         colour_rgb(colour_mix(top, *pixel, (float)showing / (float)alpha));
        }
    }
}

Image image_take_surface(SDL_Surface *surface)
{
    if (!surface)
        return (Image){0};
    Image image = image_create(surface->w, surface->h);
    SDL_Surface *target = image_as_surface(&image, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, NULL, target, NULL);
    SDL_FreeSurface(target);
    SDL_FreeSurface(surface);
    return image;
}

bool image_load(const char *path, Image *image, Error *error)
{
    *image = image_take_surface(IMG_Load(path));
    return image->pixels || error_set(error, "%s: %s", path, IMG_GetError());
}

/* A box one input pixel wide interpolates linearly, so one rule serves both directions. */
static Filter filter_create(int input_size, float scale)
{
    const float slack = 1e-3F; /* With this, 10 x 0.3 makes 3 pixels and not 4. */
    float box = fmaxf(1, 1 / scale);
    Filter filter = {.size = MAX(1, (int)ceilf((float)input_size * scale - slack)),
                     .taps = MIN(input_size, (int)ceilf(box) + 1)};
    filter.first = NEW_ARRAY(int, filter.size);
    filter.weights = NEW_ARRAY(float, filter.size *filter.taps);
    for (int i = 0; i < filter.size; i++) {
        float start = ((float)i + 0.5F) / scale - box / 2;
        float end = fminf(start + box, (float)input_size);
        start = CLAMP(start, 0, end - slack);
        filter.first[i] = MIN((int)start, input_size - filter.taps);
        for (int tap = 0; tap < filter.taps; tap++) {
            float left = (float)(filter.first[i] + tap);
            float covered = MIN(end, left + 1) - MAX(start, left);
            filter.weights[i * filter.taps + tap] = MAX(covered, 0) / (end - start);
        }
    }
    return filter;
}

static void filter_free(Filter *filter)
{
    free(filter->first);
    free(filter->weights);
}

static inline FloatPixel premultiplied(uint32_t pixel)
{
    Pixels copies = lanes_repeat(pixel);
    Wholes colour = ((Wholes)copies & (Wholes){0xFF, 0xFF00, 0xFF0000, 0}) | (Wholes){0, 0, 0, 1};
    return __builtin_convertvector(colour, FloatPixel) *
           __builtin_convertvector((Wholes)(copies >> 24), FloatPixel);
}

static inline uint32_t pixel_of(FloatPixel sum)
{
    float alpha = sum[ALPHA];
    if (alpha < 0.5F)
        return 0;
    FloatPixel plain = sum * (FloatPixel){1, 0x1p-8F, 0x1p-16F, alpha} / alpha + 0.5F;
    Pixels bytes = (Pixels) __builtin_convertvector(plain, Wholes);
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[ALPHA] << 24;
}

static inline FloatPixel filtered(const Filter *filter, int i, const FloatPixel *input, int stride)
{
    const float *weights = filter->weights + i * filter->taps;
    input += filter->first[i] * stride;
    FloatPixel sum = input[0] * weights[0];
    for (int tap = 1; tap < filter->taps; tap++)
        sum += input[tap * stride] * weights[tap];
    return sum;
}

static inline bool any_visible(const uint32_t *four)
{
    return (four[0] | four[1] | four[2] | four[3]) >> 24 != 0;
}

/* Returns the pixels of a row from the first visible one to the last. */
static SDL_Rect visible_span(const uint32_t *row, int width)
{
    int left = 0;
    while (left + 4 <= width && !any_visible(row + left))
        left += 4;
    while (left < width && row[left] >> 24 == 0)
        left++;
    while (left + 4 <= width && !any_visible(row + width - 4))
        width -= 4;
    while (left < width && row[width - 1] >> 24 == 0)
        width--;
    return (SDL_Rect){left, 0, width - left, 1};
}

/* Most of a sprite's cell is empty, so only the visible span is filtered. Returns the span of
 * the output that it reaches. */
static SDL_Rect narrow_row(const Filter *filter, const uint32_t *source, int width,
                           FloatPixel *scratch, FloatPixel *output)
{
    SDL_Rect span = visible_span(source, width);
    memset(output, 0, (size_t)filter->size * sizeof *output);
    if (span.w == 0)
        return span;
    for (int x = MAX(0, span.x - filter->taps); x < MIN(width, span.x + span.w + filter->taps); x++)
        scratch[x] = premultiplied(source[x]);
    int left = 0;
    while (left < filter->size && filter->first[left] + filter->taps <= span.x)
        left++;
    int x = left;
    for (; x < filter->size && filter->first[x] < span.x + span.w; x++)
        output[x] = filtered(filter, x, scratch, 1);
    return (SDL_Rect){left, 0, x - left, 1};
}

/* Row y of the input is narrowed into place y % taps of a ring, which stays in the cache. */
typedef struct {
    Filter across, down;
    FloatPixel *ring, *scratch;
    SDL_Rect *spans;
} Resampler;

static void sum_rows(const Resampler *resampler, int y, uint32_t *output)
{
    const Filter *down = &resampler->down;
    int left = resampler->across.size;
    int right = 0;
    for (int tap = 0; tap < down->taps; tap++) {
        SDL_Rect span = resampler->spans[tap];
        left = span.w > 0 ? MIN(left, span.x) : left;
        right = span.w > 0 ? MAX(right, span.x + span.w) : right;
    }
    FloatPixel *sums = resampler->scratch;
    for (int tap = 0; tap < down->taps; tap++) {
        const FloatPixel *row =
            resampler->ring + (down->first[y] + tap) % down->taps * resampler->across.size;
        float weight = down->weights[y * down->taps + tap];
        for (int x = left; x < right; x++)
            sums[x] = tap == 0 ? row[x] * weight : sums[x] + row[x] * weight;
    }
    for (int x = left; x < right; x++)
        output[x] = pixel_of(sums[x]);
}

Image image_resample(const Image *image, SDL_Rect part, float scale_x, float scale_y)
{
    return image_resample_rows(image, part, scale_x, scale_y, 0, INT_MAX);
}

Image image_resample_rows(const Image *image, SDL_Rect part, float scale_x, float scale_y,
                          int first, int most)
{
    if (SDL_RectEmpty(&part))
        return image_create(0, 0);
    Filter across = filter_create(part.w, scale_x);
    Filter down = filter_create(part.h, scale_y);
    Resampler resampler = {.across = across,
                           .down = down,
                           .ring = NEW_ARRAY(FloatPixel, across.size * down.taps),
                           .scratch = NEW_ARRAY(FloatPixel, MAX(part.w, across.size)),
                           .spans = NEW_ARRAY(SDL_Rect, down.taps)};
    Image result = image_create(across.size, CLAMP(down.size - first, 0, most));
    for (int y = first, next = 0; y < first + result.height; y++) {
        for (next = MAX(next, down.first[y]); next < down.first[y] + down.taps; next++)
            resampler.spans[next % down.taps] =
                narrow_row(&across, image->pixels + (part.y + next) * image->width + part.x, part.w,
                           resampler.scratch, resampler.ring + next % down.taps * across.size);
        sum_rows(&resampler, y, result.pixels + (y - first) * across.size);
    }
    free(resampler.spans);
    free(resampler.scratch);
    free(resampler.ring);
    filter_free(&down);
    filter_free(&across);
    return result;
}

static SDL_Rect visible_part(const Image *image)
{
    SDL_Rect visible = {0};
    for (int y = 0; y < image->height; y++) {
        SDL_Rect span = visible_span(image->pixels + y * image->width, image->width);
        span.y = y;
        SDL_UnionRect(&visible, &span, &visible);
    }
    return visible;
}

SDL_Point image_trim(Image *image)
{
    SDL_Rect part = visible_part(image);
    Image trimmed = image_create(part.w, part.h);
    for (int y = 0; y < part.h; y++)
        memcpy(trimmed.pixels + y * part.w, image->pixels + (part.y + y) * image->width + part.x,
               (size_t)part.w * sizeof(uint32_t));
    image_free(image);
    *image = trimmed;
    return (SDL_Point){part.x, part.y};
}
