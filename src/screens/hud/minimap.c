#include "screens/hud/minimap.h"

#include "base/language.h"
#include "base/random.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { MINIMAP_WIDTH = 200, MINIMAP_HEIGHT = 112, FRAME = 6, FIT_BUTTON = 26 };

#define EMBLEM_RADIUS 12.0F
#define COMPACT_SIZE 0.75F

typedef struct {
    const Scene *scene;
    Rect box;
    Camera camera; /* It gives points from the box's corner. */
    int strip;     /* This strip of the land is being baked. */
} Minimap;

static Minimap minimap_of(const Scene *scene, Rect box)
{
    Rect all = rect_inset(scene->viewport.vertices, -2, -3);
    float scale = fminf(box.w / all.w, box.h / (all.h * GROUND_SQUASH));
    return (Minimap){
        .scene = scene,
        .box = box,
        .camera = {
            .centre = rect_centre(all), .scale = scale, .width = (int)box.w, .height = (int)box.h}};
}

static vec2s place_on(const Minimap *minimap, vec2s map)
{
    return glms_vec2_add(camera_to_screen(&minimap->camera, map),
                         VEC2(minimap->box.x, minimap->box.y));
}

static Colour land_colour(const Minimap *minimap, vec2s at)
{
    vec2s map = camera_to_map(&minimap->camera, at);
    Colour land = landscape_colour_at(minimap->scene->landscape, map, 1 / minimap->camera.scale);
    return colour_mix(land | 0xFF000000U, COLOUR_INK, 0.3F);
}

/* The land is slow to sample, so it is baked in strips, one a frame, before it is needed. */
enum { LAND_STRIPS = 24 };

static Sprite bake_strip(Bake bake)
{
    const Minimap *minimap = bake.recipe;
    int rows = (int)ceilf(minimap->box.h * bake.scale);
    int top = rows * minimap->strip / LAND_STRIPS;
    Image image = image_create((int)ceilf(minimap->box.w * bake.scale),
                               rows * (minimap->strip + 1) / LAND_STRIPS - top);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image.pixels[y * image.width + x] =
                land_colour(minimap, glms_vec2_divs(VEC2(x + 0.5, top + y + 0.5), bake.scale));
    return (Sprite){.image = image, .anchor_y = -top};
}

static Picture land_strip(Canvas *canvas, Minimap minimap, int strip)
{
    minimap.strip = strip;
    uint64_t key = hash_mix(hash_text(minimap.scene->serial, "minimap land"), (uint64_t)strip);
    return canvas_picture(canvas, key, 1, bake_strip, &minimap);
}

static Sprite bake_roads(Bake bake)
{
    const Minimap *minimap = bake.recipe;
    const Level *level = minimap->scene->stage.level;
    Sprite sprite = {.image = image_create((int)ceilf(minimap->box.w * bake.scale),
                                           (int)ceilf(minimap->box.h * bake.scale))};
    Image *image = &sprite.image;
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        vec2s a = camera_to_screen(&minimap->camera, xy_of(level->vertices.items[edge.a].at));
        vec2s b = camera_to_screen(&minimap->camera, xy_of(level->vertices.items[edge.b].at));
        int steps = 1 + (int)(glms_vec2_distance(a, b) * bake.scale);
        for (int i = 0; i < steps; i++) {
            vec2s at = glms_vec2_scale(glms_vec2_lerp(a, b, (float)i / (float)steps), bake.scale);
            int x = CLAMP((int)at.x, 0, image->width - 1);
            int y = CLAMP((int)at.y, 0, image->height - 1);
            image->pixels[y * image->width + x] = 0xFFC9B482;
        }
    }
    return sprite;
}

static void draw_minimap(Canvas *canvas, const Minimap *minimap, const Sim *sim)
{
    const Scene *scene = minimap->scene;
    Rect box = minimap->box;
    for (int strip = 0; strip < LAND_STRIPS; strip++)
        canvas_put(canvas, land_strip(canvas, *minimap, strip), VEC2(box.x, box.y), 1);
    uint64_t key = hash_text(scene->serial, "minimap roads");
    canvas_put(canvas, canvas_picture(canvas, key, 1, bake_roads, minimap), VEC2(box.x, box.y), 1);

    float radius = glm_clamp(0.9F * minimap->camera.scale, 1, 3.5F);
    for (int v = 0; v < sim->level->vertices.count; v++) {
        vec2s at = place_on(minimap, xy_of(sim->level->vertices.items[v].at));
        bool doomed = scene->highlights.vertices[v] & HIGHLIGHT_DOOMED;
        if (doomed || radius > 2)
            vector_disc(canvas, at, radius + (doomed ? 2.5F : 1),
                        doomed ? COLOUR_ALARM : COLOUR_INK);
        const Arms *arms = arms_of(sim->level, sim->vertices[v].owner);
        if (sim->vertices[v].owner != WILD && !doomed && radius > 2)
            emblem_draw(canvas, at, arms, radius / EMBLEM_RADIUS);
        else
            vector_disc(canvas, at, radius, arms->bright);
    }
    const Viewport *viewport = &scene->viewport;
    Rect window = canvas->bounds;
    Rect seen =
        rect_between(place_on(minimap, viewport_to_map(viewport, VEC2(0, 0))),
                     place_on(minimap, viewport_to_map(viewport, VEC2(window.w, window.h))));
    vector_outline(canvas, rect_overlap(seen, box), 2, 1.5F, COLOUR_WHITE);
}

void minimap_frame(Ui *ui, Scene *scene, const Sim *sim, vec2s corner)
{
    float size = ui->canvas->compact ? COMPACT_SIZE : 1;
    Rect box = {corner.x + FRAME, corner.y - FRAME - MINIMAP_HEIGHT * size, MINIMAP_WIDTH * size,
                MINIMAP_HEIGHT * size};
    Minimap minimap = minimap_of(scene, box);
    if (viewport_shows_all(&scene->viewport)) {
        land_strip(ui->canvas, minimap, (int)(ui->canvas->cache.frame % LAND_STRIPS));
        return;
    }
    ui_panel(ui, rect_inset(box, -FRAME, -FRAME));
    if (ui_interact_named(ui, box, "minimap").held) {
        vec2s pointer = glms_vec2_sub(ui->pointer, VEC2(box.x, box.y));
        viewport_look_at(&scene->viewport, camera_to_map(&minimap.camera, pointer));
        ui_wake_in(ui, 0);
    }
    draw_minimap(ui->canvas, &minimap, sim);
    float side = ui_target(ui, FIT_BUTTON);
    Rect above = {box.x - FRAME, box.y - FRAME - 4 - side, side + 8, side};
    if (ui_button(ui, above, (Button){.icon = "fit", .key = KEY_FIT, .tip = tr("Opening view")}))
        viewport_frame(&scene->viewport);
}
