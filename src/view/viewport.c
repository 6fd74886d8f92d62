#include "view/viewport.h"

/* A scale is the points across a map unit. Below the first, badges would not fit between
 * vertices. */
#define WIDEST_SCALE 10.0F
#define WIDEST_OVERVIEW_SCALE 7.0F
#define HOME_SCALE 32.0F
#define CLOSEST_OPENING_SCALE 58.0F
#define CLOSEST_SCALE 100.0F

/* The outermost vertices need this much room around them, in map units. */
#define ROOM_BESIDE 1.9F
#define ROOM_ABOVE 1.95F
#define ROOM_BELOW 1.0F

#define GLIDES_PER_SECOND 18.0F

/* A landmark rises above the usual building by about twice its margin on the ground. */
static double top_of_landmarks(const Level *level, double top)
{
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *vertex = &level->vertices.items[v];
        top = fmin(top, vertex->at.y - 2 * LANDMARKS[vertex->look].margin);
    }
    return top;
}

Viewport viewport_create(const Level *level, const Land *land)
{
    Point low;
    Point high;
    level_extent(level, &low, &high);
    low.y = top_of_landmarks(level, low.y);
    vec2s land_low;
    vec2s land_high;
    land_bounds(land, &land_low, &land_high);
    Rect vertices = rect_between(xy_of(low), xy_of(high));
    return (Viewport){.camera.scale = 1,
                      .point = 1,
                      .home = rect_centre(vertices),
                      .vertices = vertices,
                      .land = rect_between(land_low, land_high),
                      .framing = true};
}

Rect viewport_clear_part(const Viewport *viewport)
{
    Margins margins = viewport->margins;
    return (Rect){margins.left, margins.top,
                  (float)viewport->camera.width / viewport->point - margins.left - margins.right,
                  (float)viewport->camera.height / viewport->point - margins.top - margins.bottom};
}

static Camera opening_view(const Viewport *viewport)
{
    Camera camera = viewport->camera;
    Margins margins = viewport->margins;
    Rect all = viewport->vertices;
    float point = viewport->point;
    Rect clear = viewport_clear_part(viewport);
    float scale = fminf(clear.w / (all.w + 2 * ROOM_BESIDE),
                        (clear.h - BADGE_ROOM) / (all.h * GROUND_SQUASH + ROOM_ABOVE + ROOM_BELOW));
    /* A small inset shows the whole level however small it comes out. */
    bool fills_window = (float)camera.width / point > COMPACT_POINTS_WIDE - 1;
    if (scale < (margins.is_overview ? WIDEST_OVERVIEW_SCALE : WIDEST_SCALE) && fills_window) {
        camera.centre = viewport->home;
        camera.scale = HOME_SCALE * point;
        return camera;
    }
    scale = glm_clamp(scale, 1, CLOSEST_OPENING_SCALE);
    float rightwards = (margins.left - margins.right) / 2 / scale;
    float downwards =
        ((margins.top - margins.bottom - BADGE_ROOM) / scale + ROOM_ABOVE - ROOM_BELOW) / 2;
    camera.centre = glms_vec2_sub(rect_centre(all), VEC2(rightwards, downwards / GROUND_SQUASH));
    camera.scale = scale * point;
    return camera;
}

static float widest_scale(const Viewport *viewport)
{
    const float beyond_opening = 0.8F;
    const Camera *camera = &viewport->camera;
    float opening = opening_view(viewport).scale;
    float land = fmaxf((float)camera->width / viewport->land.w,
                       (float)camera->height / (viewport->land.h * GROUND_SQUASH));
    float readable = WIDEST_SCALE * viewport->point;
    bool level_fits = opening != HOME_SCALE * viewport->point;
    return fminf(opening, fmaxf(fmaxf(land, readable), level_fits ? opening * beyond_opening : 0));
}

static Rect seen_by(const Camera *camera)
{
    return rect_between(camera_to_map(camera, VEC2(0, 0)),
                        camera_to_map(camera, VEC2(camera->width, camera->height)));
}

static void keep_over_land(Viewport *viewport)
{
    const float stray = 4;
    Camera *camera = &viewport->camera;
    Rect centre = rect_kept_in(rect_around(camera->centre, 0, 0),
                               rect_inset(viewport->vertices, -stray, -stray));
    Rect seen = seen_by(camera);
    seen = rect_around(rect_centre(centre), fminf(seen.w, viewport->land.w),
                       fminf(seen.h, viewport->land.h));
    Rect kept = rect_kept_in(seen, viewport->land);
    camera->centre = VEC2(centre.x + kept.x - seen.x, centre.y + kept.y - seen.y);
}

/* Moves a value part of the way, or all of it once it is within `close`. */
static float glide(float value, float goal, float share, float close)
{
    return fabsf(goal - value) < close ? goal : glm_lerp(value, goal, share);
}

bool viewport_update(Viewport *viewport, const Canvas *canvas, float seconds)
{
    Camera *camera = &viewport->camera;
    SDL_Rect pixels = canvas_pixels(canvas, canvas->bounds);
    bool resized =
        pixels.w != camera->width || pixels.h != camera->height || canvas->scale != viewport->point;
    camera->width = pixels.w;
    camera->height = pixels.h;
    viewport->point = canvas->scale;

    Camera opening = opening_view(viewport);
    float goal = viewport->framing ? opening.scale
                                   : glm_clamp(viewport->wanted_scale, widest_scale(viewport),
                                               CLOSEST_SCALE * viewport->point);
    viewport->wanted_scale = goal;
    float share = 1 - expf(-GLIDES_PER_SECOND * seconds);
    float close = resized || canvas->reduced_motion ? INFINITY : 0.01F;
    vec2s pinned = camera_to_map(camera, viewport->pivot);
    bool zooming = camera->scale != goal;
    camera->scale = glide(camera->scale, goal, share, close * goal);
    if (viewport->framing) {
        camera->centre = VEC2(glide(camera->centre.x, opening.centre.x, share, close),
                              glide(camera->centre.y, opening.centre.y, share, close));
        return zooming || !glms_vec2_eqv(camera->centre, opening.centre);
    }
    if (zooming) {
        vec2s slip = glms_vec2_sub(pinned, camera_to_map(camera, viewport->pivot));
        camera->centre = glms_vec2_add(camera->centre, slip);
    }
    keep_over_land(viewport);
    return zooming;
}

void viewport_look_at(Viewport *viewport, vec2s map)
{
    viewport->framing = false;
    viewport->camera.centre = map;
    keep_over_land(viewport);
}

void viewport_pan(Viewport *viewport, vec2s by)
{
    float units = viewport->point / viewport->camera.scale;
    vec2s shift = VEC2(by.x * units, by.y * units / GROUND_SQUASH);
    viewport_look_at(viewport, glms_vec2_add(viewport->camera.centre, shift));
}

void viewport_zoom(Viewport *viewport, float steps, vec2s about)
{
    viewport->framing = false;
    viewport->wanted_scale *= powf(ZOOM_STEP, steps);
    viewport->pivot = glms_vec2_scale(about, viewport->point);
}

vec2s viewport_to_map(const Viewport *viewport, vec2s at)
{
    return camera_to_map(&viewport->camera, glms_vec2_scale(at, viewport->point));
}

void viewport_frame(Viewport *viewport)
{
    viewport->framing = true;
}

bool viewport_is_at_opening(const Viewport *viewport)
{
    Camera opening = opening_view(viewport);
    return viewport->framing && viewport->camera.scale == opening.scale &&
           glms_vec2_eqv(viewport->camera.centre, opening.centre);
}

bool viewport_shows_all(const Viewport *viewport)
{
    return rect_encloses(seen_by(&viewport->camera), viewport->vertices);
}

vec2s viewport_way_to_more(const Viewport *viewport, vec2s way)
{
    Rect clear = viewport_clear_part(viewport);
    vec2s low = viewport_to_map(viewport, VEC2(clear.x, clear.y));
    vec2s high = viewport_to_map(viewport, VEC2(clear.x + clear.w, clear.y + clear.h));
    Rect all = rect_inset(viewport->vertices, -ROOM_BELOW, -ROOM_BELOW);
    bool across = way.x < 0 ? all.x < low.x : all.x + all.w > high.x;
    bool along = way.y < 0 ? all.y < low.y : all.y + all.h > high.y;
    return VEC2(across ? way.x : 0, along ? way.y : 0);
}
