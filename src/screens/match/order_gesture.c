#include "screens/match/order_gesture.h"

#include "screens/hud/map_tooltips.h"
#include "view/sights.h"

#define SLOP_POINTS 7.0F

Rect order_gesture_box(const OrderGesture *gesture, const Ui *ui, const Stage *stage)
{
    return rect_between(stage_point(stage, gesture->start), ui->pointer);
}

static void begin_drag(OrderGesture *gesture, OrderInput *input, bool adding)
{
    if (!order_input_has_selected(input, gesture->vertex) && !adding)
        order_input_cancel(input);
    gesture->drag = order_input_owns(input, gesture->vertex) ? DRAG_ORDER : DRAG_BOX;
    order_input_select(input, gesture->vertex);
    if (gesture->button == MOUSE_RIGHT)
        input->aim = AIM_SUPPLY;
}

/* A press on a vertex stays a click until the pointer leaves the vertex, however unsteady the
 * hand is. */
static bool has_moved(const OrderGesture *gesture, const Ui *ui, const Stage *stage, int vertex)
{
    if (gesture->vertex != NO_VERTEX)
        return vertex != gesture->vertex;
    return glms_vec2_distance(ui->pointer, stage_point(stage, gesture->start)) > SLOP_POINTS;
}

static void select_boxed(OrderInput *input, const Stage *stage, Rect box)
{
    box = rect_inset(box, -stage->unit / 2, -stage->unit / 3);
    for (int v = 0; v < stage->level->vertices.count; v++)
        if (rect_holds(box, stage_vertex(stage, v)))
            order_input_select(input, v);
}

static void release(OrderGesture *gesture, OrderInput *input, const Ui *ui, const Stage *stage,
                    int vertex)
{
    if (gesture->drag == DRAG_BOX) {
        select_boxed(input, stage, order_gesture_box(gesture, ui, stage));
    } else if (gesture->drag == DRAG_ORDER) {
        if (vertex != NO_VERTEX && vertex != gesture->vertex && input->selection.count > 0)
            order_input_choose(input, vertex, false);
        order_input_cancel(input);
    } else if (gesture->button == MOUSE_LEFT && vertex != NO_VERTEX) {
        order_input_choose(input, vertex, input_shift(ui->input));
    } else if (gesture->button == MOUSE_LEFT && input->pointed_road != NO_EDGE) {
        order_input_choose_road(input);
    } else if (!input_shift(ui->input)) {
        order_input_cancel(input);
    }
    gesture->drag = DRAG_NONE;
}

static int road_under_pointer(const OrderInput *input, const Ui *ui, const Stage *stage)
{
    bool wants_road =
        input->aim == AIM_SPELL && SPELL_RULES[input->cast.spell].target == TARGET_ROAD;
    return wants_road && input->pointed == NO_VERTEX && ui->input->pointer_present &&
                   !ui_covers(ui, ui->pointer)
               ? road_near(stage, ui->pointer)
               : NO_EDGE;
}

/* A spell of two places can be dragged from the one to the other. */
static void drag_spell(OrderGesture *gesture, OrderInput *input)
{
    if (gesture->vertex != NO_VERTEX && aim_awaits_source(input->cast))
        order_input_choose(input, gesture->vertex, false);
    gesture->vertex = NO_VERTEX;
}

void order_gesture_update(OrderGesture *gesture, OrderInput *input, const Ui *ui,
                          const Scene *scene, const MapControl *map)
{
    const struct InputFrame *now = &ui->input->now;
    int vertex = vertex_under_pointer(ui, scene, input->match->sim);
    input->by_cursor &= !now->pointer_moved;
    if (!input->by_cursor)
        input->pointed = vertex;
    input->pointed_road = road_under_pointer(input, ui, &scene->stage);

    MouseButton pressed = ui_covers(ui, ui->pointer) ? MOUSE_NONE : now->pressed;
    bool draws_supply =
        pressed == MOUSE_RIGHT && order_input_owns(input, vertex) && input->aim != AIM_SPELL;
    if (gesture->drag != DRAG_NONE && (now->called_off || pressed)) {
        /* A second finger or the other button calls a drag off. */
        gesture->drag = DRAG_NONE;
        order_input_cancel(input);
    } else if (pressed == MOUSE_LEFT || draws_supply) {
        *gesture = (OrderGesture){.drag = DRAG_PENDING,
                                  .button = pressed,
                                  .vertex = vertex,
                                  .start = viewport_to_map(&scene->viewport, ui->pointer)};
    }
    bool moved = gesture->drag == DRAG_PENDING && has_moved(gesture, ui, &scene->stage, vertex);
    if (moved && input->aim == AIM_SPELL)
        drag_spell(gesture, input);
    else if (moved)
        begin_drag(gesture, input, input_shift(ui->input));
    if (gesture->drag != DRAG_NONE && now->released == gesture->button)
        release(gesture, input, ui, &scene->stage, vertex);
    else if (now->released == MOUSE_RIGHT && map->dragging && map->dragged < SLOP_POINTS)
        order_input_cancel(input);
}
