#include "screens/hud/clear_view.h"

enum { STEPS = 8 };

/* A building and its badge reach this far from their vertex, in map units. */
#define REACH 1.6F

/* Returns the opening view's scale with these margins, or 0 if a vertex would be hidden. */
static float scale_with(const Scene *scene, Margins margins, const ClearView *view)
{
    const Level *level = scene->stage.level;
    Viewport viewport = viewport_create(level, scene->land);
    viewport.margins = margins;
    viewport.home = scene->viewport.home;
    viewport_update(&viewport, scene->stage.canvas, 0);
    if (!viewport_shows_all(&viewport))
        return 0;
    float reach = REACH * viewport.camera.scale / viewport.point;
    Rect left = rect_inset(view->panel, -reach, -reach);
    /* Markers do not avoid the second panel, so there is room for one beside each building. */
    Rect right = rect_inset(view->right_panel, -reach - BADGE_ROOM, -reach);
    vec2s corner = viewport_to_map(&viewport, VEC2(left.x + left.w, left.y + left.h));
    vec2s right_corner = viewport_to_map(&viewport, VEC2(right.x, right.y + right.h));
    for (int v = 0; v < level->vertices.count; v++) {
        Point at = level->vertices.items[v].at;
        if ((at.x < corner.x && at.y < corner.y) ||
            (view->right_panel.w > 0 && at.x > right_corner.x && at.y < right_corner.y))
            return 0;
    }
    return viewport.camera.scale;
}

/* Tries leaving more and more room at the left, and at the top. Returns the best scale so far. */
static float try_margins(const ClearView *view, Scene *scene, Margins least, float best)
{
    Rect panel = view->panel;
    float lowest = fmaxf(panel.y + panel.h, view->right_panel.y + view->right_panel.h);
    for (int step = 0; step <= STEPS; step++) {
        float share = (float)step / STEPS;
        Margins choices[] = {least, least};
        choices[0].left = fmaxf(least.left, share * (panel.x + panel.w));
        choices[1].top += share * fmaxf(lowest - least.top, 0);
        for (int i = 0; i < COUNT_OF(choices); i++) {
            float scale = scale_with(scene, choices[i], view);
            scene->viewport.margins = scale > best ? choices[i] : scene->viewport.margins;
            best = fmaxf(best, scale);
        }
    }
    return best;
}

void clear_view_fit(ClearView *view, Scene *scene, Rect panel)
{
    Rect window = scene->stage.canvas->bounds;
    if (rect_equals(window, view->window) && rect_equals(panel, view->panel))
        return;
    view->window = window;
    view->panel = scene->labels.panel = panel;
    scene->viewport.margins = view->least;
    float best = try_margins(view, scene, view->least, 0);
    for (int step = 1; step <= STEPS && view->right_panel.w > 0; step++) {
        Margins least = view->least;
        least.right = fmaxf(least.right, (float)step / STEPS * (window.w - view->right_panel.x));
        best = try_margins(view, scene, least, best);
    }
}
