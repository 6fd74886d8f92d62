#include "gfx/vector.h"
#include "screens/hud/hand.h"
#include "screens/match/match_screen_state.h"

/* The ring, the hand and the arrow that show what a lesson or an objective is about. */

enum { RING_GAP = 9, ARROW_SIZE = 34, ARROW_BOB = 5 };

/* The hand rests, glides and rests again. */
#define GLIDE_STARTS 0.6F
#define GLIDE_ENDS 1.6F
#define GESTURE_SECONDS 2.4F
#define CLICK_SECONDS 0.4F
#define BESIDE_BADGE 0.8F /* In map units. */

static void draw_ring(MatchScreen *self, int vertex, float opacity)
{
    Stage *stage = &self->scene->stage;
    int across = (int)(ring_radius(self->sim->vertices[vertex].level) * stage->unit) + RING_GAP;
    int down = (int)((float)across * GROUND_SQUASH);
    Rect bounds = rect_around(VEC2(0, 0), 2.0F * (float)across + 10, 2.0F * (float)down + 10);
    /* It is open at the bottom, where the badge is. */
    Phrase arc = phrase("M%d %dA%d %d 0 1 1 %d %d", -across * 3 / 5, down * 4 / 5, across, down,
                        across * 3 / 5, down * 4 / 5);
    Picture ring = vector_picture(
        stage->canvas, bounds, 1,
        "<g fill='none' stroke-linecap='round'><path d='%s' stroke='#%06x' stroke-width='8'/>"
        "<path d='%s' stroke='#%06x' stroke-width='4.5'/></g>",
        arc.text, colour_rgb(COLOUR_INK), arc.text, colour_rgb(COLOUR_GOLD));
    canvas_put(stage->canvas, ring, stage_vertex(stage, vertex), opacity);
}

static void draw_gesture(MatchScreen *self, const Clause *lesson, float seconds)
{
    const Ui *ui = &self->game->ui;
    const Task *task = &self->lessons.task;
    Stage *stage = &self->scene->stage;
    vec2s to = stage_vertex(stage, task->to);
    vec2s from = task->from == NO_VERTEX ? to : stage_vertex(stage, task->from);
    float moment = fmodf(seconds, GESTURE_SECONDS);
    vec2s tip = glms_vec2_lerp(from, to, glm_smoothstep(GLIDE_STARTS, GLIDE_ENDS, moment));
    bool supplies = lesson->kind == LESSON_SUPPLY;
    bool holds_button = ui_device(ui) == DEVICE_MOUSE && task->from != NO_VERTEX;
    if (task->from != NO_VERTEX)
        marks_draw_pointing(stage, from, tip, supplies ? COLOUR_GOLD : COLOUR_WHITE);
    tip = stage_offset(stage, tip, BESIDE_BADGE, -BESIDE_BADGE / 2);
    hand_draw_click(ui->canvas, tip, (moment - GLIDE_STARTS) / CLICK_SECONDS + 1);
    hand_draw(ui->canvas, tip, !holds_button ? MOUSE_NONE : supplies ? MOUSE_RIGHT : MOUSE_LEFT);
}

static void draw_arrow(MatchScreen *self, Key control, float bob)
{
    Canvas *canvas = self->game->ui.canvas;
    Rect box = rect_inset(toolbar_box(self, control), -2, -2);
    vector_outline(canvas, box, 8, 3, COLOUR_GOLD);
    arrowhead_draw(canvas, VEC2(rect_centre(box).x, box.y - ARROW_SIZE * 0.7F + ARROW_BOB * bob),
                   VEC2(0, 1), ARROW_SIZE, COLOUR_GOLD);
}

/* With reduced motion, all stands still at the end of the gesture. */
static float seconds_of_motion(const MatchScreen *self)
{
    return self->game->ui.canvas->reduced_motion ? GLIDE_ENDS : self->lessons.seconds;
}

static float pulse(const MatchScreen *self)
{
    return cosf(4 * GLM_PIf * (seconds_of_motion(self) - GLIDE_ENDS) / GESTURE_SECONDS);
}

static void single_out(MatchScreen *self, int vertex, float bob)
{
    Stage *stage = &self->scene->stage;
    vec2s at = stage_offset(stage, stage_vertex(stage, vertex),
                            -ring_radius(self->sim->vertices[vertex].level), 0);
    at.x += ARROW_BOB * bob - ARROW_SIZE;
    draw_ring(self, vertex, 1);
    arrowhead_draw(stage->canvas, at, VEC2(1, 0), ARROW_SIZE, COLOUR_GOLD);
}

void objective_point(MatchScreen *self, const Clause *objective)
{
    for (int i = 0; objective && i < objective->places.count; i++)
        single_out(self, objective->places.items[i], 0);
    if (objective && objective->at != NO_VERTEX)
        single_out(self, objective->at, 0);
}

void lesson_point(MatchScreen *self)
{
    const Clause *lesson = lesson_now(self);
    const Task *task = &self->lessons.task;
    if (!lesson || self->lessons.done || task->to == NO_VERTEX)
        return;
    if (lesson->kind == LESSON_READ) {
        single_out(self, task->to, pulse(self));
        return;
    }
    draw_ring(self, task->to, 0.8F + 0.2F * pulse(self));
    if (task->from != NO_VERTEX)
        draw_ring(self, task->from, 0.8F + 0.2F * pulse(self));
    bool at_it = self->gesture.kind == GESTURE_DRAG || self->order_input.plan.count > 0;
    if (task->ready && !task->control && !at_it)
        draw_gesture(self, lesson, seconds_of_motion(self));
}

void lesson_point_at_control(MatchScreen *self)
{
    const Task *task = &self->lessons.task;
    if (lesson_now(self) && task->control && task->ready && !self->lessons.done)
        draw_arrow(self, task->control, pulse(self));
}
