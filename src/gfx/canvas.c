#include "gfx/canvas.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/os.h"
#include "base/random.h"
#include "gfx/raster.h"

/* These are milliseconds. Rebaking gets what the rest of a frame leaves of the first, within the
 * bounds of the other two. */
enum { FRAME_TIME = 5, LEAST_REBAKING = 1, MOST_REBAKING = 4 };

/* A hurried canvas begins no new picture once a frame has baked for this many milliseconds. */
enum { MOST_HURRIED_BAKING = 12 };

static bool load_data(Canvas *canvas, Error *error)
{
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++)
        canvas->fonts[weight] = typeface_open(canvas->folder, weight, error);
    char *digits = text_format("%s/ui/digits.png", canvas->folder);
    char *sprites = text_format("%s/sprites", canvas->folder);
    image_load(digits, &canvas->digits, error);
    canvas->sheets = sheets_open(sprites, error);
    free(digits);
    free(sprites);
    return !error_is_set(error);
}

Canvas *canvas_create(Display display, const char *data_folder, JobQueue *jobs, Error *error)
{
    Canvas *canvas = NEW(Canvas);
    canvas->display = display;
    canvas->folder = text_copy(data_folder);
    canvas->jobs = jobs;
    canvas->magnification = 1;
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
    draw_list_free(&canvas->list);
    display_forget(&canvas->display);
    picture_cache_clear(&canvas->cache);
    for (int weight = 0; weight < WEIGHT_COUNT; weight++)
        TTF_CloseFont(canvas->fonts[weight]);
    TTF_Quit();
    image_free(&canvas->digits);
    sheets_free(canvas->sheets);
    free(canvas->folder);
    free(canvas);
}

static Uint64 rebaking_time(const Canvas *canvas)
{
    int64_t millisecond = (int64_t)SDL_GetPerformanceFrequency() / 1000;
    int64_t spare =
        FRAME_TIME * millisecond - (int64_t)(canvas->drawing_time + canvas->display.painting_time);
    return (Uint64)CLAMP(spare, LEAST_REBAKING * millisecond, MOST_REBAKING * millisecond);
}

void canvas_begin_frame(Canvas *canvas, bool unseen)
{
    canvas->unseen = unseen;
    canvas->unsettled = false;
    canvas->awaits_art = sheets_misses(canvas->sheets) != canvas->sheet_misses;
    canvas->sheet_misses = sheets_misses(canvas->sheets);
    canvas->rebake_time_left = rebaking_time(canvas);
    canvas->baking_time = 0;
    canvas->frame_start = SDL_GetPerformanceCounter();
    canvas->panels_come_first = canvas->panels_went_short;
    canvas->drawing_panels = canvas->panels_went_short = false;
    draw_list_clear(&canvas->list);
    picture_cache_next_frame(&canvas->cache);
    canvas_leave_inset(canvas);
}

void canvas_end_frame(Canvas *canvas)
{
    if (canvas->unseen)
        return;
    canvas->drawing_time = SDL_GetPerformanceCounter() - canvas->frame_start - canvas->baking_time;
    display_show(&canvas->display, &canvas->list, canvas->jobs);
}

void canvas_repaint_all(Canvas *canvas)
{
    compositor_reset(&canvas->display.compositor);
}

void canvas_forget_textures(Canvas *canvas)
{
    display_forget(&canvas->display);
}

void canvas_enter_inset(Canvas *canvas, Rect box)
{
    SDL_Rect pixels = canvas_pixels(canvas, box);
    canvas->list.view = pixels;
    canvas->bounds = (Rect){0, 0, (float)pixels.w / canvas->scale, (float)pixels.h / canvas->scale};
    canvas->inset = 1;
}

void canvas_leave_inset(Canvas *canvas)
{
    canvas->list.view = display_bounds(&canvas->display);
    int width = canvas->list.view.w;
    int height = canvas->list.view.h;
    vec2s least = canvas->compact ? VEC2(COMPACT_POINTS_WIDE, COMPACT_POINTS_HIGH)
                                  : VEC2(LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    canvas->scale = canvas->magnification * fminf((float)width / least.x, (float)height / least.y);
    canvas->bounds = (Rect){0, 0, (float)width / canvas->scale, (float)height / canvas->scale};
    canvas->inset = 0;
}

void canvas_magnify(Canvas *canvas, float magnification)
{
    canvas->magnification = magnification;
    canvas_leave_inset(canvas);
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

static Picture stretched(Picture picture, float by)
{
    return (Picture){.texture = picture.texture,
                     .width = nearest((float)picture.width * by),
                     .height = nearest((float)picture.height * by),
                     .anchor_x = nearest((float)picture.anchor_x * by),
                     .anchor_y = nearest((float)picture.anchor_y * by)};
}

bool canvas_has_file(Canvas *canvas, const char *name)
{
    char *path = text_format("%s/%s", canvas->folder, name);
    bool arrived = os_data_has_arrived(path);
    free(path);
    canvas->late_files += !arrived;
    canvas->unsettled |= !arrived;
    return arrived;
}

Image canvas_load_image(Canvas *canvas, const char *name)
{
    Image image = {0};
    Error error = {0};
    char *path = text_format("%s/%s", canvas->folder, name);
    if (canvas_has_file(canvas, name) && !image_load(path, &image, &error))
        fprintf(stderr, "%s\n", error.message);
    free(path);
    return image;
}

static int count_misses(const Canvas *canvas)
{
    return sheets_misses(canvas->sheets) + canvas->late_files;
}

static bool is_out_of_time(const Canvas *canvas)
{
    return canvas->hurried &&
           canvas->baking_time > MOST_HURRIED_BAKING * SDL_GetPerformanceFrequency() / 1000;
}

/* Returns false, and leaves the slot as it was, if the picture needs a file that is yet to come. */
static bool fill_slot(CachedPicture *slot, Baker baker, Bake bake)
{
    Canvas *canvas = bake.canvas;
    Uint64 start = SDL_GetPerformanceCounter();
    int misses = count_misses(canvas);
    Sprite sprite = baker(bake);
    bool whole = count_misses(canvas) == misses;
    if (whole)
        picture_cache_fill(slot, sprite, bake.scale);
    else
        image_free(&sprite.image);
    Uint64 spent = SDL_GetPerformanceCounter() - start;
    canvas->baking_time += spent;
    canvas->rebake_time_left -= SDL_min(spent, canvas->rebake_time_left);
    return whole;
}

/* Stretching is slower than copying, so a sprite that is drawn many times is stretched only once,
 * and that copy serves for as long as its size is nearly right. */
static Picture roughly(const Canvas *canvas, CachedPicture *slot, bool may_change)
{
    enum { MANY_USES = 3 };
    const float tolerance = 0.04F;
    Picture picture = stretched(slot->picture, slot->scale / slot->baked_scale);
    bool serves = slot->rough.texture && fabsf(slot->rough_scale / slot->scale - 1) < tolerance;
    if (serves)
        return slot->rough;
    if (!may_change || slot->uses < MANY_USES || canvas->display.renderer || !picture.texture ||
        picture.texture->opaque)
        return picture;
    texture_release(slot->rough.texture);
    picture.texture = raster_stretch(picture.texture, (SDL_Point){picture.width, picture.height});
    slot->rough_scale = slot->scale;
    return slot->rough = picture;
}

static Picture fetch(Canvas *canvas, uint64_t key, float scale, Baker bake, const void *recipe)
{
    if (canvas->unseen)
        return (Picture){0};
    /* A dialog and what lies behind it may show the same picture at two sizes. */
    uint64_t view = 2 * (uint64_t)(canvas->magnification * LEAST_POINTS_WIDE) + canvas->inset;
    CachedPicture *slot = picture_cache_slot(&canvas->cache, hash_mix(key, view));
    /* A picture that was handed out in this frame may still be waiting to be drawn. */
    bool may_change = slot->last_used != canvas->cache.frame;
    bool steady = slot->scale == scale;
    bool worth_rebaking = steady && slot->baked_scale != scale && canvas->rebake_time_left > 0;
    Bake wanted = {.canvas = canvas, .recipe = recipe, .scale = scale};
    if (slot->scale == 0) {
        bool waits =
            is_out_of_time(canvas) || (canvas->panels_come_first && !canvas->drawing_panels);
        canvas->panels_went_short |= waits && canvas->drawing_panels;
        if (waits || !fill_slot(slot, bake, wanted)) {
            canvas->unsettled = true;
            return (Picture){0};
        }
    } else if (may_change && worth_rebaking) {
        fill_slot(slot, bake, wanted);
    }
    slot->scale = scale;
    slot->last_used = canvas->cache.frame;
    bool is_sharp = slot->baked_scale == scale;
    Picture picture = is_sharp ? slot->picture : roughly(canvas, slot, may_change);
    canvas->unsettled |= !is_sharp;
    slot->uses = may_change ? 1 : slot->uses + 1;
    return picture;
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
    draw_list_copy(&canvas->list, picture.texture, place, place,
                   (Uint8)(MIN(opacity, 1) * SDL_ALPHA_OPAQUE));
}

void canvas_fill_pixels(Canvas *canvas, SDL_Rect pixels, Colour colour)
{
    if (!canvas->unseen)
        draw_list_fill(&canvas->list, pixels, colour);
}

void canvas_fill(Canvas *canvas, Rect box, Colour colour)
{
    canvas_fill_pixels(canvas, canvas_pixels(canvas, box), colour);
}

Image canvas_snapshot(const Canvas *canvas)
{
    SDL_Rect view = canvas->list.view;
    Image image = image_create(view.w, view.h);
    SDL_Surface *surface = image_as_surface(&image, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, COLOUR_BLACK);
    for (int i = 0; surface && i < canvas->list.draws.count; i++) {
        Draw draw = canvas->list.draws.items[i];
        draw.place = pixels_moved(draw.place, -view.x, -view.y);
        draw.area = pixels_moved(pixels_shared(draw.area, view), -view.x, -view.y);
        if (!SDL_RectEmpty(&draw.area))
            raster_paint(surface, &draw, draw.area);
    }
    SDL_FreeSurface(surface);
    return image;
}
