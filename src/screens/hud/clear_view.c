#include "screens/hud/clear_view.h"

enum { STEPS = 8 };

/* A building and its badge reach this far from their vertex, in map units. */
#define REACH 1.6F

/* Returns the opening view's scale with these margins, or 0 if a vertex would be hidden. */
static float scale_with(const Scene *scene, Margins margins, Rect panel)
{
    const Level *level = scene->stage.level;
    Viewport viewport = viewport_create(level, scene->land);
    viewport.margins = margins;
    viewport.home = scene->viewport.home;
    viewport_update(&viewport, scene->stage.canvas, 0);
    if (!viewport_shows_all(&viewport))
        return 0;
    float reach = REACH * viewport.camera.scale / viewport.point;
    vec2s corner =
        viewport_to_map(&viewport, VEC2(panel.x + panel.w + reach, panel.y + panel.h + reach));
    for (int v = 0; v < level->vertices.count; v++) {
        Point at = level->vertices.items[v].at;
        if (at.x < corner.x && at.y < corner.y)
            return 0;
    }
    return viewport.camera.scale;
}

void clear_view_fit(ClearView *view, Scene *scene, Rect panel)
{
    Rect window = scene->stage.canvas->bounds;
    if (rect_equals(window, view->window) && rect_equals(panel, view->panel))
        return;
    view->window = window;
    view->panel = scene->labels.panel = panel;
    scene->viewport.margins = view->least;
    float best = 0;
    for (int step = 0; step <= STEPS; step++) {
        float share = (float)step / STEPS;
        Margins choices[] = {view->least, view->least};
        choices[0].left = fmaxf(view->least.left, share * (panel.x + panel.w));
        choices[1].top += share * fmaxf(panel.y + panel.h - view->least.top, 0);
        for (int i = 0; i < COUNT_OF(choices); i++) {
            float scale = scale_with(scene, choices[i], panel);
            scene->viewport.margins = scale > best ? choices[i] : scene->viewport.margins;
            best = fmaxf(best, scale);
        }
    }
}
