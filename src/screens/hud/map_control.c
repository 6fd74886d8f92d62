#include "screens/hud/map_control.h"

#define PAN_POINTS_PER_SECOND 800.0F
#define SCROLLING_EDGE 3.0F
#define ZOOM_STEPS_PER_SECOND 7.0F
#define LONGEST_PAN_SECONDS 0.05F

static void drag(MapControl *control, Ui *ui, Viewport *viewport, bool may_drag)
{
    const struct InputFrame *now = &ui->input->now;
    vec2s moved = glms_vec2_sub(control->last_pointer, ui->pointer);
    if (control->dragging && (moved.x != 0 || moved.y != 0)) {
        viewport_pan(viewport, moved);
        control->dragged += glms_vec2_norm(moved);
    }
    control->last_pointer = ui->pointer;
    if (now->released == control->dragging)
        control->dragging = MOUSE_NONE;
    if (now->pressed > MOUSE_LEFT && may_drag && !ui_covers(ui, ui->pointer))
        *control = (MapControl){.dragging = now->pressed, .last_pointer = ui->pointer};
}

/* A stick zooms smoothly, and a key by steps. */
static float steps_by_keys(Ui *ui)
{
    if (ui_device(ui) != DEVICE_PAD)
        return (float)(ui_key(ui, KEY_ZOOM_IN) - ui_key(ui, KEY_ZOOM_OUT));
    return (ui_key_strength(ui, KEY_ZOOM_IN) - ui_key_strength(ui, KEY_ZOOM_OUT)) *
           ZOOM_STEPS_PER_SECOND * fminf(ui->delta, LONGEST_PAN_SECONDS);
}

static void zoom(Ui *ui, Viewport *viewport)
{
    const Fingers *fingers = &ui->fingers;
    float key_steps = steps_by_keys(ui);
    if (fingers->span > 0) {
        viewport_pan(viewport, glms_vec2_scale(fingers->slide, -ui_points_a_unit(ui)));
        viewport_zoom(viewport, logf(fingers->spread) / logf(ZOOM_STEP), ui->pointer);
    } else if (ui->input->now.wheel != 0) {
        viewport_zoom(viewport, ui->input->now.wheel, ui->pointer);
    } else if (key_steps != 0) {
        viewport_zoom(viewport, key_steps, rect_centre(ui->canvas->bounds));
        ui_wake_in(ui, 0);
    }
}

static void pan(Ui *ui, Viewport *viewport, vec2s way)
{
    if (way.x == 0 && way.y == 0)
        return;
    float points = PAN_POINTS_PER_SECOND * fminf(ui->delta, LONGEST_PAN_SECONDS);
    viewport_pan(viewport, glms_vec2_scale(way, points));
    ui_wake_in(ui, 0);
}

static float push_at_edge(float at, float size)
{
    return (float)((at >= size - SCROLLING_EDGE) - (at < SCROLLING_EDGE));
}

/* A pointer that overshoots the toolbar must not shift a map that is wholly in view. */
static void scroll_at_edge(const MapControl *control, Ui *ui, Viewport *viewport)
{
    const Input *input = ui->input;
    if (!ui->fills_screen || ui_device(ui) == DEVICE_PAD || ui_device(ui) == DEVICE_TOUCH ||
        !input->pointer_present || input->unfocused || control->dragging)
        return;
    Rect window = ui->canvas->bounds;
    vec2s way = VEC2(push_at_edge(ui->pointer.x, window.w), push_at_edge(ui->pointer.y, window.h));
    pan(ui, viewport, viewport_way_to_more(viewport, way));
}

void map_control_update(MapControl *control, Ui *ui, Viewport *viewport, bool may_drag)
{
    drag(control, ui, viewport, may_drag);

    pan(ui, viewport,
        VEC2(ui_key_strength(ui, KEY_PAN_RIGHT) - ui_key_strength(ui, KEY_PAN_LEFT),
             ui_key_strength(ui, KEY_PAN_DOWN) - ui_key_strength(ui, KEY_PAN_UP)));
    scroll_at_edge(control, ui, viewport);
    zoom(ui, viewport);
    if (ui_key(ui, KEY_FIT))
        viewport_frame(viewport);
}

vec2s home_of(const Sim *sim, int tribe)
{
    int home = 0;
    while (home + 1 < sim->level->vertices.count && sim->vertices[home].owner != MAX(tribe, 0))
        home++;
    return xy_of(sim->level->vertices.items[home].at);
}
