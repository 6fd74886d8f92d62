#include "screens/match/result_scenery.h"

#include "base/random.h"
#include "gfx/cutout.h"
#include "gfx/text_layout.h"
#include "ui/ornament.h"

enum { RINGS = 7, BAND = 18, LEAVES = 22 };

#define RISE_SECONDS 0.7F
#define LEAF_SECONDS 6.0F
#define NIGHT 0xFF172644U
#define DULL_CLOTH 0xFF3A2C4EU

Rect scenery_stage(const Canvas *canvas)
{
    vec2s size = canvas->compact ? VEC2(COMPACT_POINTS_WIDE - 16, COMPACT_POINTS_HIGH - 12)
                                 : VEC2(LEAST_POINTS_WIDE - 56, LEAST_POINTS_HIGH - 58);
    return rect_around(rect_centre(canvas->bounds), size.x, size.y);
}

/* Sizes are in heights of the window. */
static void draw_rings(Canvas *canvas, Scenery scenery, vec2s sun)
{
    static const float RADII[RINGS] = {1.18F, 1, 0.83F, 0.7F, 0.57F, 0.45F, 0.31F};
    static const Colour DAWN[RINGS] = {0xFF1B3258, 0xFF21476E, 0xFF2C6580, 0xFF3F8588,
                                       0xFFE6B04C, 0xFFF4D078, 0xFFFBEDB8};
    static const Colour DUSK[RINGS] = {0xFF1C2646, 0xFF25294C, 0xFF322D52, 0xFF463258,
                                       0xFF5E3A5E, 0xFF7C4A66, 0xFFA2666E};
    float height = canvas->bounds.h;
    float risen =
        canvas->reduced_motion ? 1 : glm_ease_cubic_out(fminf(scenery.seconds / RISE_SECONDS, 1));
    canvas_fill(canvas, canvas->bounds, NIGHT);
    for (int i = 0; i < RINGS; i++)
        ornament_rosette(canvas, sun, RADII[i] * height * (0.3F + 0.7F * risen), height / 30,
                         (scenery.glad ? DAWN : DUSK)[i]);
}

static void draw_river(Canvas *canvas, Scenery scenery)
{
    Rect window = canvas->bounds;
    /* Whole pixels keep the tiles from showing seams. */
    float width = floorf(0.4F * window.h);
    float step = floorf(width * canvas->scale - 1) / canvas->scale;
    float top = 0.68F * window.h;
    for (int i = 0; (float)i * step < window.w; i++)
        cutout_draw(canvas, (Rect){(float)i * step, top, width, width / 2},
                    (Cutout){.name = "honours/river", .faded = scenery.glad ? 0 : 0.45F});
    rect_cut_top(&window, top + 0.47F * width);
    canvas_fill(canvas, window, NIGHT);
}

static float share_for(int leaf, uint64_t purpose)
{
    enum { STEPS = 1000 };
    return (float)(hash_mix(purpose, (uint64_t)leaf) % STEPS) / STEPS;
}

/* One shower falls, so that a result that is left open costs nothing. */
static void draw_leaves(Ui *ui, float seconds)
{
    Rect window = ui->canvas->bounds;
    for (int leaf = 0; leaf < LEAVES; leaf++) {
        float fallen = 1.6F * seconds / LEAF_SECONDS - 0.6F * share_for(leaf, 1);
        float sway = sinf(2.4F * seconds + (float)leaf);
        vec2s at = VEC2(window.w * share_for(leaf, 2) + 22 * sway, window.h * fallen - BAND);
        cutout_draw(ui->canvas, rect_around(at, (float)(26 + leaf % 3 * 8), 0),
                    (Cutout){.name = "honours/oak_leaf", .mirrored = leaf % 2});
    }
    ui_wake_in(ui, 0);
}

void scenery_draw_sky(Ui *ui, Scenery scenery, vec2s sun)
{
    Canvas *canvas = ui->canvas;
    draw_rings(canvas, scenery, sun);
    if (scenery.glad && !canvas->reduced_motion && scenery.seconds < LEAF_SECONDS)
        draw_leaves(ui, scenery.seconds);
    draw_river(canvas, scenery);
    if (scenery.seconds < RISE_SECONDS)
        ui_wake_in(ui, 0);
    if (canvas->compact)
        return;
    Rect window = canvas->bounds;
    ornament_band(canvas, rect_cut_top(&window, BAND));
    ornament_band(canvas, rect_cut_bottom(&window, BAND));
}

void scenery_draw_sash(Canvas *canvas, Scenery scenery, Rect box, float birds, const char *title)
{
    Rect room = ornament_sash(canvas, box, scenery.glad ? COLOUR_MADDER : DULL_CLOTH);
    float sprig = 1.5F * box.h;
    for (int way = -1; way <= 1; way += 2) {
        float end = rect_centre(box).x + (float)way * room.w / 2;
        vec2s perch = VEC2(end - (float)way * 0.1F * birds, box.y - 0.45F * birds);
        cutout_draw(canvas, rect_around(perch, 1.05F * birds, birds),
                    (Cutout){.name = scenery.glad ? "honours/cockerel" : "honours/raven",
                             .mirrored = way > 0});
        vec2s beside = VEC2(end - (float)way * 0.4F * sprig, rect_centre(box).y);
        cutout_draw(
            canvas, rect_around(beside, sprig, box.h),
            (Cutout){.name = "honours/oak_sprig", .mirrored = way > 0, .greyed = !scenery.glad});
    }
    room = rect_inset(room, 0.9F * sprig, 0);
    TextStyle style = BOLD(roundf(0.68F * box.h), COLOUR_INK, ALIGN_CENTRE);
    style = text_fit_line(canvas, room.w, title, style, SMALLEST_COMPACT_TEXT);
    text_draw_line(canvas, (Rect){room.x + 2, room.y + 2, room.w, room.h}, title, style);
    style.colour = COLOUR_LINEN;
    text_draw_line(canvas, room, title, style);
}
