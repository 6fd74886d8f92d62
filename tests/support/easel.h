#ifndef SUPPORT_EASEL_H
#define SUPPORT_EASEL_H

/* A black canvas in memory, with one pixel to a point. It is all in this header, so that tests
 * which draw nothing need not link SDL. */

#include "base/memory.h"
#include "base/number.h"
#include "gfx/canvas.h"
#include "support/support.h"

typedef struct {
    SDL_Surface *surface;
    Canvas *canvas;
} Easel;

/* Defines a test that has an `easel`. List it with WITH_EASEL. */
#define ON_EASEL(name)                                                                             \
    static void name##_on(Easel *easel);                                                           \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_on(*state);                                                                         \
    }                                                                                              \
    static void name##_on(Easel *easel)
#define WITH_EASEL(test) cmocka_unit_test_setup_teardown(test, easel_set_up, easel_tear_down)

static inline int easel_set_up(void **state)
{
    Easel *easel = *state = NEW(Easel);
    Error error = {0};
    easel->surface = SDL_CreateRGBSurfaceWithFormat(0, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH, 0,
                                                    SDL_PIXELFORMAT_RGB888);
    easel->canvas =
        canvas_create((Display){.surface = easel->surface}, DATA_FOLDER, test_jobs(), &error);
    assert_string_equal(error.message, "");
    return 0;
}

static inline int easel_tear_down(void **state)
{
    Easel *easel = *state;
    canvas_free(easel->canvas);
    SDL_FreeSurface(easel->surface);
    free(easel);
    return 0;
}

/* 0xRRGGBB */
static inline unsigned easel_pixel(const Easel *easel, int x, int y)
{
    canvas_end_frame(easel->canvas);
    return colour_rgb(((const uint32_t *)easel->surface->pixels)[y * LEAST_POINTS_WIDE + x]);
}

/* The box round all that has been drawn, which is then wiped. */
static inline Rect easel_take_ink(Easel *easel)
{
    canvas_end_frame(easel->canvas);
    const uint32_t *pixels = easel->surface->pixels;
    SDL_Rect ink = {0};
    for (int i = 0; i < LEAST_POINTS_WIDE * LEAST_POINTS_HIGH; i++)
        if (colour_rgb(pixels[i]))
            SDL_UnionRect(&ink, &(SDL_Rect){i % LEAST_POINTS_WIDE, i / LEAST_POINTS_WIDE, 1, 1},
                          &ink);
    draw_list_clear(&easel->canvas->list);
    return (Rect){(float)ink.x, (float)ink.y, (float)ink.w, (float)ink.h};
}

#endif
