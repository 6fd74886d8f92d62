#include "gfx/canvas.h"

#include "base/memory.h"
#include "base/random.h"

enum { REBAKE_MILLISECONDS = 4 };

static bool load_data(Canvas *canvas, Error *error)
{
    static const char *const FONT_FILES[WEIGHT_COUNT] = {"Vollkorn-Medium", "Vollkorn-Bold"};
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        char *path = text_format("%s/fonts/%s.ttf", canvas->folder, FONT_FILES[weight]);
        canvas->fonts[weight] = TTF_OpenFont(path, 1);
        if (canvas->fonts[weight])
            TTF_SetFontHinting(canvas->fonts[weight], TTF_HINTING_LIGHT);
        else
            error_set(error, "%s: cannot load the font: %s", path, TTF_GetError());
        free(path);
    }
    char *digits = text_format("%s/ui/digits.png", canvas->folder);
    char *sprites = text_format("%s/sprites", canvas->folder);
    image_load(digits, &canvas->digits, error);
    canvas->sheets = sheets_open(sprites, error);
    free(digits);
    free(sprites);
    return !error_is_set(error);
}

Canvas *canvas_create(SDL_Renderer *renderer, const char *data_folder, Error *error)
{
    Canvas *canvas = NEW(Canvas);
    canvas->renderer = renderer;
    canvas->folder = text_copy(data_folder);
    TTF_Init();
    if (!load_data(canvas, error)) {
        canvas_free(canvas);
        return NULL;
    }
    canvas_begin_frame(canvas, false);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    if (!canvas)
        return;
    picture_cache_clear(&canvas->cache);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        TTF_CloseFont(canvas->fonts[weight]);
    TTF_Quit();
    image_free(&canvas->digits);
    if (canvas->sheets)
        sheets_free(canvas->sheets);
    free(canvas->folder);
    free(canvas);
}

void canvas_begin_frame(Canvas *canvas, bool unseen)
{
    canvas->unseen = unseen;
    canvas->unsettled = false;
    canvas->rebake_time_left = SDL_GetPerformanceFrequency() * REBAKE_MILLISECONDS / 1000;
    picture_cache_next_frame(&canvas->cache);
    canvas_leave_inset(canvas);
}

void canvas_forget_textures(Canvas *canvas)
{
    picture_cache_clear(&canvas->cache);
    canvas->losses++;
}

void canvas_enter_inset(Canvas *canvas, Rect box)
{
    SDL_Rect pixels = canvas_pixels(canvas, box);
    SDL_RenderSetViewport(canvas->renderer, &pixels);
    canvas->bounds = (Rect){0, 0, (float)pixels.w / canvas->scale, (float)pixels.h / canvas->scale};
    canvas->inset = 1;
}

void canvas_leave_inset(Canvas *canvas)
{
    int width = 1;
    int height = 1;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    SDL_RenderSetViewport(canvas->renderer, NULL);
    canvas->scale = fminf((float)width / LEAST_POINTS_WIDE, (float)height / LEAST_POINTS_HIGH);
    canvas->bounds = (Rect){0, 0, (float)width / canvas->scale, (float)height / canvas->scale};
    canvas->inset = 0;
}

static int nearest(float pixels)
{
    return (int)floorf(pixels + 0.5F);
}

SDL_Rect canvas_pixels(const Canvas *canvas, Rect box)
{
    int left = nearest(box.x * canvas->scale);
    int top = nearest(box.y * canvas->scale);
    return (SDL_Rect){left, top, nearest((box.x + box.w) * canvas->scale) - left,
                      nearest((box.y + box.h) * canvas->scale) - top};
}

static Picture fetch(Canvas *canvas, uint64_t key, float scale, Baker bake, const void *recipe)
{
    if (canvas->unseen)
        return (Picture){0};
    CachedPicture *slot = picture_cache_slot(&canvas->cache, key + 2 * canvas->inset);
    /* One that was handed out this frame may still be waiting to be drawn. */
    bool may_change = slot->last_used != canvas->cache.frame;
    bool zooming = slot->scale != scale;
    bool worth_rebaking = !zooming && slot->baked_scale != scale && canvas->rebake_time_left > 0;
    if (slot->scale == 0 || (may_change && worth_rebaking)) {
        Uint64 start = SDL_GetPerformanceCounter();
        picture_cache_fill(slot, canvas->renderer, bake((Bake){canvas, recipe, scale}), scale);
        Uint64 spent = SDL_GetPerformanceCounter() - start;
        canvas->rebake_time_left -= SDL_min(spent, canvas->rebake_time_left);
    } else if (may_change && zooming) {
        picture_cache_stretch(slot, canvas->renderer, scale);
    }
    slot->last_used = canvas->cache.frame;
    canvas->unsettled |= slot->baked_scale != scale;
    return slot->picture;
}

Picture canvas_picture(Canvas *canvas, uint64_t key, float size, Baker bake, const void *recipe)
{
    return fetch(canvas, key, size * canvas->scale, bake, recipe);
}

Picture canvas_pixel_picture(Canvas *canvas, uint64_t key, Baker bake, const void *recipe)
{
    return fetch(canvas, key, 1, bake, recipe);
}

void canvas_put(Canvas *canvas, Picture picture, vec2s at, float opacity)
{
    if (!picture.texture || opacity <= 0)
        return;
    SDL_Rect place = {nearest(at.x * canvas->scale) - picture.anchor_x,
                      nearest(at.y * canvas->scale) - picture.anchor_y, picture.width,
                      picture.height};
    SDL_SetTextureAlphaMod(picture.texture, (Uint8)(fminf(opacity, 1) * SDL_ALPHA_OPAQUE));
    SDL_RenderCopy(canvas->renderer, picture.texture, NULL, &place);
}

void canvas_fill_pixels(Canvas *canvas, SDL_Rect pixels, Colour colour)
{
    Uint8 alpha = (Uint8)(colour >> 24);
    if (canvas->unseen || alpha == 0 || SDL_RectEmpty(&pixels))
        return;
    SDL_SetRenderDrawBlendMode(canvas->renderer, alpha == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                           : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8),
                           (Uint8)colour, alpha);
    SDL_RenderFillRect(canvas->renderer, &pixels);
}

void canvas_fill(Canvas *canvas, Rect box, Colour colour)
{
    canvas_fill_pixels(canvas, canvas_pixels(canvas, box), colour);
}

SDL_Surface *canvas_snapshot(Canvas *canvas)
{
    SDL_Rect all = canvas_pixels(canvas, canvas->bounds);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, all.w, all.h, 0, SDL_PIXELFORMAT_RGB24);
    if (surface)
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, surface->pixels,
                             surface->pitch);
    return surface;
}
