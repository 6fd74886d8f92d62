#include "screens/hud/map_tooltips.h"
#include "screens/match/match_screen_state.h"

#define SLOP_POINTS 7.0F

static vec2s start_of(const MatchScreen *self)
{
    return stage_point(&self->scene->stage, self->gesture.start);
}

static void call_off(MatchScreen *self)
{
    self->gesture.kind = GESTURE_NONE;
    order_input_cancel(&self->order_input);
}

static void press(MatchScreen *self, MouseButton button, int vertex)
{
    const Ui *ui = &self->game->ui;
    bool draws_supply = button == MOUSE_RIGHT && order_input_owns(self, vertex) &&
                        self->order_input.aim != AIM_SPELL;
    if (self->gesture.kind != GESTURE_NONE) {
        /* The other button calls a drag off. */
        call_off(self);
    } else if (button == MOUSE_LEFT || draws_supply) {
        self->gesture = (Gesture){GESTURE_PRESS, button, vertex,
                                  viewport_to_map(&self->scene->viewport, ui->pointer)};
    }
}

/* A press on an own vertex stays a click until the pointer leaves the vertex, however unsteady
 * the hand. */
static void move(MatchScreen *self, int vertex)
{
    const Ui *ui = &self->game->ui;
    Gesture *gesture = &self->gesture;
    OrderInput *order_input = &self->order_input;
    bool left = gesture->vertex == NO_VERTEX
                    ? glms_vec2_distance(ui->pointer, start_of(self)) > SLOP_POINTS
                    : vertex != gesture->vertex;
    if (gesture->kind != GESTURE_PRESS || !left || order_input->aim == AIM_SPELL)
        return;
    if (!order_input_has_selected(order_input, gesture->vertex) && !input_shift(ui->input))
        order_input_cancel(order_input);
    gesture->kind = order_input_owns(self, gesture->vertex) ? GESTURE_DRAG : GESTURE_BOX;
    order_input_select(self, gesture->vertex);
    if (gesture->button == MOUSE_RIGHT)
        order_input->aim = AIM_SUPPLY;
}

static void select_boxed(MatchScreen *self)
{
    const Stage *stage = &self->scene->stage;
    Rect box = rect_between(start_of(self), self->game->ui.pointer);
    box = rect_inset(box, -stage->unit / 2, -stage->unit / 3);
    for (int v = 0; v < self->sim->level->vertices.count; v++)
        if (rect_holds(box, stage_vertex(stage, v)))
            order_input_select(self, v);
}

static void release(MatchScreen *self, int vertex)
{
    Gesture gesture = self->gesture;
    OrderInput *order_input = &self->order_input;
    bool adding = input_shift(self->game->ui.input);
    self->gesture.kind = GESTURE_NONE;
    if (gesture.kind == GESTURE_BOX) {
        select_boxed(self);
    } else if (gesture.kind == GESTURE_DRAG) {
        if (vertex != NO_VERTEX && vertex != gesture.vertex && order_input->selection.count > 0)
            order_input_choose(self, vertex, false);
        order_input_cancel(order_input);
    } else if (gesture.button == MOUSE_LEFT && vertex != NO_VERTEX) {
        order_input_choose(self, vertex, adding);
    } else if (!adding) {
        order_input_cancel(order_input);
    }
}

void pointer_update(MatchScreen *self)
{
    const Ui *ui = &self->game->ui;
    const struct InputFrame *now = &ui->input->now;
    OrderInput *order_input = &self->order_input;
    int vertex = vertex_under_pointer(ui, self->scene, self->sim);
    order_input->by_keyboard &= !now->pointer_moved;
    if (!order_input->by_keyboard)
        order_input->pointed = vertex;

    if (now->called_off && self->gesture.kind != GESTURE_NONE)
        call_off(self);
    if (now->pressed && !ui_covers(ui, ui->pointer))
        press(self, now->pressed, vertex);
    move(self, vertex);
    if (self->gesture.kind != GESTURE_NONE && now->released == self->gesture.button)
        release(self, vertex);
    else if (now->released == MOUSE_RIGHT && self->map.dragging && self->map.dragged < SLOP_POINTS)
        order_input_cancel(order_input);
}
