#include "view/portrait.h"

#include "base/random.h"

static Image snapshot(Scene *scene, const Sim *sim)
{
    Canvas *canvas = scene->stage.canvas;
    bool unseen = canvas->unseen;
    bool hid_labels = scene->hides_labels;
    canvas->unseen = false;
    scene->hides_labels = scene->waits_for_land = true;
    scene_draw(scene, sim, 0);
    canvas->unseen = unseen;
    scene->hides_labels = hid_labels;

    return canvas_snapshot(canvas);
}

static void stage_level(PortraitMaker *maker, Canvas *canvas, Land *land)
{
    maker->sim = sim_create(maker->level);
    maker->scene = scene_create_on(canvas, maker->level, land);
    maker->scene->viewport.margins.bottom = -BADGE_ROOM;
    maker->scene->hides_labels = true;
    maker->scene->waits_for_land = false;
}

static void enter_box(Canvas *canvas, Rect box, const Level *level)
{
    canvas_enter_inset(canvas, box);
    canvas->inset = hash_text(0, level->title); /* Each level has a scale of its own. */
}

Image portrait_of_level(Canvas *canvas, Rect box, const Level *level)
{
    PortraitMaker maker = {.level = level};
    stage_level(&maker, canvas, land_create(level));
    bool hurried = canvas->hurried;
    canvas->hurried = false;
    enter_box(canvas, box, level);
    Image image = snapshot(maker.scene, maker.sim);
    canvas_leave_inset(canvas);
    canvas->hurried = hurried;
    portrait_maker_clear(&maker);
    return image;
}

Image portrait_maker_advance(PortraitMaker *maker, Canvas *canvas, Rect box, const Level *level)
{
    if (maker->level != level) {
        portrait_maker_clear(maker);
        *maker = (PortraitMaker){.level = level, .grower = land_grower_start(canvas->jobs, level)};
    }
    Land *land = land_grower_take(maker->grower);
    if (land)
        stage_level(maker, canvas, land);
    Image image = {0};
    if (maker->scene && !canvas->unseen) {
        canvas->unsettled = false;
        enter_box(canvas, box, level);
        scene_draw(maker->scene, maker->sim, 0);
        if (!canvas->unsettled)
            image = canvas_snapshot(canvas);
        canvas_leave_inset(canvas);
    }
    if (image.width > 0)
        portrait_maker_clear(maker);
    canvas->unsettled = true;
    return image;
}

void portrait_maker_clear(PortraitMaker *maker)
{
    land_grower_free(maker->grower);
    scene_free(maker->scene);
    sim_free(maker->sim);
    *maker = (PortraitMaker){0};
}

Image portrait_of_scene(Scene *scene, const Sim *sim, int width)
{
    Image full = snapshot(scene, sim);
    if (full.width <= width)
        return full;
    float scale = (float)width / (float)full.width;
    Image small = image_resample(&full, (SDL_Rect){0, 0, full.width, full.height}, scale, scale);
    image_free(&full);
    return small;
}

typedef struct {
    const Image *image;
    int width, height;
} Crop;

static Sprite bake_crop(Bake bake)
{
    const Crop *crop = bake.recipe;
    const Image *image = crop->image;
    float scale =
        fmaxf((float)crop->width / (float)image->width, (float)crop->height / (float)image->height);
    SDL_Rect part = {.w = CLAMP((int)((float)crop->width / scale), 1, image->width),
                     .h = CLAMP((int)((float)crop->height / scale), 1, image->height)};
    part.x = (image->width - part.w) / 2;
    part.y = (image->height - part.h) / 2;
    /* The scale is a hair too small, as the resampled size is rounded up. */
    const float hair = 0.01F;
    return (Sprite){.image =
                        image_resample(image, part, ((float)crop->width - hair) / (float)part.w,
                                       ((float)crop->height - hair) / (float)part.h)};
}

void portrait_draw(Canvas *canvas, Rect box, const Image *image, uint64_t key)
{
    SDL_Rect pixels = canvas_pixels(canvas, box);
    if (image->width == 0 || image->height == 0 || SDL_RectEmpty(&pixels))
        return;
    Crop crop = {.image = image, .width = pixels.w, .height = pixels.h};
    key = hash_mix(hash_mix(key, (uint64_t)image->width),
                   (uint64_t)pixels.w << 32 | (uint64_t)pixels.h);
    canvas_put(canvas, canvas_pixel_picture(canvas, key, bake_crop, &crop), VEC2(box.x, box.y), 1);
}
