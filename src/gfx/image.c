#include "gfx/image.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "gfx/colour.h"

enum { CHANNELS = 4, ALPHA = 3 };

/* Blue, green and red multiplied by alpha, then alpha. */
typedef struct {
    float channel[CHANNELS];
} Light;

/* Along one axis, output pixel i is the sum of `taps` input pixels from first[i] on, each
 * multiplied by its weight. */
typedef struct {
    int size, taps;
    int *first;
    float *weights;
} Filter;

Image image_create(int width, int height)
{
    return (Image){width, height, NEW_ARRAY(uint32_t, width * height)};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

/* A view of the pixels, for SDL_FreeSurface. */
static SDL_Surface *as_surface(const Image *image, Uint32 format)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, image->width, image->height, 0,
                                              image->width * (int)sizeof *image->pixels, format);
}

Image image_stretch(const Image *image, float scale)
{
    Image stretched = image_create((int)lroundf((float)image->width * scale),
                                   (int)lroundf((float)image->height * scale));
    if (stretched.width == 0 || stretched.height == 0)
        return stretched;
    SDL_Surface *from = as_surface(image, SDL_PIXELFORMAT_ARGB8888);
    SDL_Surface *to = as_surface(&stretched, SDL_PIXELFORMAT_ARGB8888);
    SDL_SoftStretch(from, NULL, to, NULL);
    SDL_FreeSurface(from);
    SDL_FreeSurface(to);
    return stretched;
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

void *image_to_png(const Image *image, size_t *size)
{
    enum { ROOM_FOR_HEADERS = 4096 };
    int pitch = image->width * (int)sizeof *image->pixels;
    int room = (pitch + 1) * image->height / 8 * 9 + ROOM_FOR_HEADERS;
    void *png = NEW_ARRAY(char, room);
    SDL_RWops *file = SDL_RWFromMem(png, room);
    SDL_Surface *surface = as_surface(image, SDL_PIXELFORMAT_RGB888);
    bool encoded = file && surface && IMG_SavePNG_RW(surface, file, false) == 0;
    *size = encoded ? (size_t)SDL_RWtell(file) : 0;
    SDL_FreeSurface(surface);
    SDL_FreeRW(file);
    if (!encoded)
        free(png);
    return encoded ? png : NULL;
}

Image image_from_surface(SDL_Surface *surface, SDL_Rect part)
{
    Image image = image_create(part.w, part.h);
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        image.pixels, part.w, part.h, 32, part.w * CHANNELS, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(surface, &part, target, NULL);
    SDL_FreeSurface(target);
    return image;
}

bool image_load(const char *path, Image *image, Error *error)
{
    *image = (Image){0};
    SDL_Surface *surface = IMG_Load(path);
    if (!surface)
        return error_set(error, "%s: %s", path, IMG_GetError());
    *image = image_from_surface(surface, (SDL_Rect){0, 0, surface->w, surface->h});
    SDL_FreeSurface(surface);
    return true;
}

/* A box one input pixel wide interpolates linearly, so one rule serves both directions. */
static Filter filter_create(int input_size, float scale)
{
    const float slack = 1e-3F; /* So that 10 x 0.3 makes 3 pixels, not 4. */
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

static Light light_of(uint32_t pixel)
{
    float alpha = (float)(pixel >> 24);
    return (Light){{(float)(pixel & 0xFF) * alpha, (float)(pixel >> 8 & 0xFF) * alpha,
                    (float)(pixel >> 16 & 0xFF) * alpha, alpha}};
}

static uint32_t pixel_of(Light light)
{
    float alpha = light.channel[ALPHA];
    if (alpha < 0.5F)
        return 0;
    float share = 1 / alpha;
    uint32_t pixel = (uint32_t)lrintf(alpha);
    for (int c = ALPHA - 1; c >= 0; c--)
        pixel = pixel << 8 | (uint32_t)lrintf(light.channel[c] * share);
    return pixel;
}

static Light filtered(const Filter *filter, int i, const Light *input, int stride)
{
    const float *weights = filter->weights + i * filter->taps;
    input += filter->first[i] * stride;
    Light sum = {{0}};
    for (int tap = 0; tap < filter->taps; tap++, input += stride)
        for (int c = 0; c < CHANNELS; c++)
            sum.channel[c] += input->channel[c] * weights[tap];
    return sum;
}

/* The pixels of a row from the first visible one to the last. */
static SDL_Rect visible_span(const uint32_t *row, int width)
{
    int left = 0;
    while (left < width && row[left] >> 24 == 0)
        left++;
    while (left < width && row[width - 1] >> 24 == 0)
        width--;
    return (SDL_Rect){left, 0, width - left, 1};
}

/* Most of a sprite's cell is empty, so only the visible span is filtered. */
static void narrow_row(const Filter *filter, const uint32_t *source, int width, Light *scratch,
                       Light *output)
{
    SDL_Rect span = visible_span(source, width);
    if (span.w == 0)
        return;
    for (int x = MAX(0, span.x - filter->taps); x < MIN(width, span.x + span.w + filter->taps); x++)
        scratch[x] = light_of(source[x]);
    for (int x = 0; x < filter->size && filter->first[x] < span.x + span.w; x++)
        if (filter->first[x] + filter->taps > span.x)
            output[x] = filtered(filter, x, scratch, 1);
}

Image image_resample(const Image *image, SDL_Rect part, float scale_x, float scale_y)
{
    if (SDL_RectEmpty(&part))
        return image_create(0, 0);
    Filter across = filter_create(part.w, scale_x);
    Filter down = filter_create(part.h, scale_y);
    Light *scratch = NEW_ARRAY(Light, part.w);
    Light *narrowed = NEW_ARRAY(Light, across.size * part.h);
    for (int y = 0; y < part.h; y++)
        narrow_row(&across, image->pixels + (part.y + y) * image->width + part.x, part.w, scratch,
                   narrowed + y * across.size);
    Image result = image_create(across.size, down.size);
    for (int y = 0; y < down.size; y++)
        for (int x = 0; x < across.size; x++)
            result.pixels[y * across.size + x] =
                pixel_of(filtered(&down, y, narrowed + x, across.size));
    free(narrowed);
    free(scratch);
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
