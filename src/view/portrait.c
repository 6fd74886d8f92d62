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

    return image_take_surface(canvas_snapshot(canvas));
}

Image portrait_of_level(Canvas *canvas, Rect box, const Level *level)
{
    Sim *sim = sim_create(level);
    Scene *scene = scene_create(canvas, level);
    scene->viewport.margins.bottom = -BADGE_ROOM;
    canvas_enter_inset(canvas, box);
    canvas->inset = hash_text(0, level->title); /* Each level has a scale of its own. */
    Image image = snapshot(scene, sim);
    canvas_leave_inset(canvas);
    scene_free(scene);
    sim_free(sim);
    return image;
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
