#include "screens/editor/map/pins.h"

#include "gfx/vector.h"

enum { FEWEST_STEPS = 8, MOST_STEPS = 64, SIGN_RADIUS = 12 };

#define DOT_GAP 10.0F

void pin_dot(Canvas *canvas, vec2s at, float radius, Colour colour)
{
    vector_disc(canvas, at, radius + 1, colour_faded(COLOUR_INK, 0.8F * colour_opacity(colour)));
    vector_disc(canvas, at, radius, colour);
}

void pin_line(const Stage *stage, vec2s from, vec2s to, Colour colour)
{
    Rect window = stage->canvas->bounds;
    if (!SDL_IntersectFRectAndLine(&(SDL_FRect){0, 0, window.w, window.h}, &from.x, &from.y, &to.x,
                                   &to.y))
        return;
    int dots = MAX(1, (int)lroundf(glms_vec2_distance(from, to) / DOT_GAP));
    for (int i = 0; i < dots; i++)
        pin_dot(stage->canvas, glms_vec2_lerp(from, to, (float)i / (float)dots), DOT_RADIUS,
                colour);
}

vec2s pin_place(const Stage *stage, Point point)
{
    return stage_point(stage, xy_of(point));
}

void pin_circle(const Stage *stage, Point centre, double radius, Colour colour)
{
    vec2s last = pin_place(stage, (Point){centre.x + radius, centre.y});
    int steps = (int)CLAMP(2 * GLM_PI * radius * stage->unit / DOT_GAP, FEWEST_STEPS, MOST_STEPS);
    for (int i = 1; i <= steps; i++) {
        double angle = 2 * GLM_PI * i / steps;
        vec2s next = pin_place(
            stage, (Point){centre.x + radius * cos(angle), centre.y + radius * sin(angle)});
        pin_line(stage, last, next, colour);
        last = next;
    }
}

void pin_road(const MapView *map, int edge, Colour colour)
{
    vec2s a = map_view_road_point(map, edge, 0);
    vec2s b = map_view_road_point(map, edge, 1);
    int steps = (int)glm_clamp(glms_vec2_distance(a, b) / DOT_GAP, 1, MOST_STEPS);
    for (int i = 0; i < steps; i++)
        pin_line(&map->stage, map_view_road_point(map, edge, (float)i / (float)steps),
                 map_view_road_point(map, edge, (float)(i + 1) / (float)steps), colour);
}

void pin_sign(const Stage *stage, vec2s at, const char *icon, Colour rim)
{
    if (!stage_shows(stage, at, 1))
        return;
    vector_disc(stage->canvas, at, SIGN_RADIUS + 2, rim);
    vector_disc(stage->canvas, at, SIGN_RADIUS, COLOUR_INK);
    vector_icon(stage->canvas, icon, at, 1.4F * SIGN_RADIUS, COLOUR_WHITE);
}
