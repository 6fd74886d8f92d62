#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

/* Where everything is drawn. Positions are in points: the window is always at least 1280 by 720
 * of them, whatever its pixels. Every picture is baked once at the size it is shown and then
 * copied one to one. Drawing only adds to a list, which canvas_end_frame shows. */

#include "base/jobs.h"
#include "gfx/display.h"
#include "gfx/picture_cache.h"
#include "gfx/rect.h"
#include "gfx/typeface.h"

enum { LEAST_POINTS_WIDE = 1280, LEAST_POINTS_HIGH = 720 };
enum { MAGNIFIED_POINTS_WIDE = 1024, MAGNIFIED_POINTS_HIGH = 576 }; /* At the largest scale. */

typedef struct Proofreader Proofreader;

typedef struct {
    Display display;
    DrawList list;
    char *folder; /* Of the game's data. */
    Sheets *sheets;
    JobQueue *jobs; /* For pictures that take longer than a frame to make. */
    TTF_Font *fonts[WEIGHT_COUNT];
    Image digits;
    Proofreader *proofreader; /* See gfx/text_layout.h. Usually NULL. */
    PictureCache cache;
    bool reduced_motion; /* The player wants nothing to shake, slide or flash for show. */

    float magnification;
    float scale;      /* Pixels across a point. */
    Rect bounds;      /* The window, or the inset being drawn in, from (0, 0). */
    bool unseen;      /* This frame will not be shown, so drawing is skipped. */
    bool unsettled;   /* Something was drawn roughly, and wants another frame. */
    bool awaits_art;  /* The last frame lacked a sprite that is still on its way. */
    int sheet_misses; /* As they stood when this frame began. */
    uint64_t inset;   /* Keeps apart the pictures of views that differ in scale. */
    Uint64 rebake_time_left;
} Canvas;

/* NULL, with the cause, if the game's data is missing. */
Canvas *canvas_create(Display display, const char *data_folder, JobQueue *jobs, Error *error);
void canvas_free(Canvas *canvas);

void canvas_begin_frame(Canvas *canvas, bool unseen);

/* Shows what has been drawn since then, unless the frame is unseen. */
void canvas_end_frame(Canvas *canvas);

/* Call these when the window has lost its picture, and when the renderer has lost its textures. */
void canvas_repaint_all(Canvas *canvas);
void canvas_forget_textures(Canvas *canvas);

/* Until canvas_leave_inset, drawing is clipped to a box and measured from its corner. */
void canvas_enter_inset(Canvas *canvas, Rect box);
void canvas_leave_inset(Canvas *canvas);

/* Makes a point this many times its usual size, so that the window holds fewer or more. */
void canvas_magnify(Canvas *canvas, float magnification);

SDL_Rect canvas_pixels(const Canvas *canvas, Rect box);

typedef struct {
    Canvas *canvas;
    const void *recipe;
    float scale; /* Pixels per unit of the recipe's own. */
} Bake;

typedef Sprite (*Baker)(Bake bake);

/* The picture for a key, baked if need be; `size` is in points per unit of the recipe. While the
 * size changes it is stretched, and once that stops a few are rebaked each frame. It
 * lasts to the end of the frame. */
Picture canvas_picture(Canvas *canvas, uint64_t key, float size, Baker bake, const void *recipe);

/* The same for a recipe that is measured in pixels, and says so in its key. */
Picture canvas_pixel_picture(Canvas *canvas, uint64_t key, Baker bake, const void *recipe);

/* Draws a picture with its anchor at a point. */
void canvas_put(Canvas *canvas, Picture picture, vec2s at, float opacity);

void canvas_fill(Canvas *canvas, Rect box, Colour colour);
void canvas_fill_pixels(Canvas *canvas, SDL_Rect pixels, Colour colour);

/* What has been drawn so far in the window or the inset, for the caller to free with
 * SDL_FreeSurface. */
SDL_Surface *canvas_snapshot(Canvas *canvas);

#endif
