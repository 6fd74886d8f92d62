#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

/* Everything is drawn on the canvas. Positions are in points: the window is at least 1280 by 720 of
 * them, whatever its pixels, unless it is compact. Every picture is baked once at the size it is
 * shown and then copied one to one. Drawing only adds to a list, which canvas_end_frame shows. */

#include "base/jobs.h"
#include "gfx/display.h"
#include "gfx/picture_cache.h"
#include "gfx/rect.h"
#include "gfx/typeface.h"

enum { LEAST_POINTS_WIDE = 1280, LEAST_POINTS_HIGH = 720 };

/* The window holds this many at the largest scale. */
enum { MAGNIFIED_POINTS_WIDE = 1024, MAGNIFIED_POINTS_HIGH = 576 };

/* A compact window holds this many. On a phone of 844 by 390 CSS pixels the smallest text is then
 * 12 of those high, and a thumb's target 40. */
enum { COMPACT_POINTS_WIDE = 960, COMPACT_POINTS_HIGH = 448 };
enum { SMALLEST_COMPACT_TEXT = 14, THUMB_POINTS = 46 };

typedef struct Proofreader Proofreader;

typedef struct {
    Display display;
    DrawList list;
    char *folder; /* The game's data is in this folder. */
    Sheets *sheets;
    JobQueue *jobs; /* Pictures that take longer than a frame are made here. */
    TTF_Font *fonts[WEIGHT_COUNT];
    Image digits;
    Proofreader *proofreader; /* This is usually NULL: see gfx/text_layout.h. */
    PictureCache cache;
    bool reduced_motion; /* The player wants nothing to shake, slide or flash for show. */

    /* Where there are no threads, a slow frame freezes a whole page. A hurried canvas waits for no
     * land, and leaves some of many new pictures for the next frame. */
    bool hurried;
    bool compact; /* The window is as small as a phone's, and the screens adapt to it. */

    float magnification;
    float scale;      /* A point is this many pixels across. */
    Rect bounds;      /* This is the window, or the present inset, placed at (0, 0). */
    bool unseen;      /* This frame will not be shown, so drawing is skipped. */
    bool unsettled;   /* Something was drawn roughly, and wants another frame. */
    bool awaits_art;  /* The last frame lacked a sprite that is still on its way. */
    int sheet_misses; /* The sheets had counted this many when the frame began. */
    int late_files;   /* It counts the times that any other file had not arrived. */
    uint64_t inset;   /* This keeps apart the pictures of views that differ in scale. */
    Uint64 frame_start, rebake_time_left, baking_time;
    Uint64 drawing_time; /* The last frame took this long to list its draws, but for baking. */

    /* A map is drawn before the panels over it, and would use up a hurried frame's time for baking.
     * So after a frame in which the panels went short, it bakes nothing new. */
    bool drawing_panels, panels_went_short, panels_come_first;
} Canvas;

/* Returns NULL, with the cause, if the game's data is missing. */
Canvas *canvas_create(Display display, const char *data_folder, JobQueue *jobs, Error *error);
void canvas_free(Canvas *canvas);

void canvas_begin_frame(Canvas *canvas, bool unseen);

/* Shows what has been drawn since the frame began, unless the frame is unseen. */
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

/* A browser downloads a picture's file when it is first wanted. Until it has come this returns
 * false and asks for another frame, and no picture that is being baked is kept. The name is a path
 * within the game's data, such as "ui/campaign-1.jpg". */
bool canvas_has_file(Canvas *canvas, const char *name);

/* Loads such a file, for image_free. The image is empty while the file is on its way, so ask again
 * in the next frame. It is also empty if the file is damaged, which is reported on stderr. */
Image canvas_load_image(Canvas *canvas, const char *name);

typedef struct {
    Canvas *canvas;
    const void *recipe;
    float scale; /* One of the recipe's own units is this many pixels. */
} Bake;

typedef Sprite (*Baker)(Bake bake);

/* Returns the picture for a key, and bakes it if need be. One of the recipe's units is `size`
 * points. While the size changes the picture is stretched, and afterwards a few are rebaked each
 * frame. The picture lasts to the end of the frame. */
Picture canvas_picture(Canvas *canvas, uint64_t key, float size, Baker bake, const void *recipe);

/* Does the same for a recipe that is measured in pixels. Its key must include its size. */
Picture canvas_pixel_picture(Canvas *canvas, uint64_t key, Baker bake, const void *recipe);

/* Draws a picture with its anchor at a point. */
void canvas_put(Canvas *canvas, Picture picture, vec2s at, float opacity);

void canvas_fill(Canvas *canvas, Rect box, Colour colour);
void canvas_fill_pixels(Canvas *canvas, SDL_Rect pixels, Colour colour);

/* Returns what has been drawn so far in the window or the inset, for image_free. */
Image canvas_snapshot(const Canvas *canvas);

#endif
