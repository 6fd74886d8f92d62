#include "screens/match/pointing.h"

#include "gfx/vector.h"
#include "screens/hud/hand.h"

enum { RING_GAP = 9, ARROW_SIZE = 34, ARROW_BOB = 5 };

/* The hand rests, glides and rests again. */
#define GLIDE_STARTS 0.6F
#define GLIDE_ENDS 1.6F
#define GESTURE_SECONDS 2.4F
#define CLICK_SECONDS 0.4F
#define BESIDE_BADGE 0.8F /* In map units. */
#define HALF_OPENING 0.7F /* In radians. */

/* Returns the angle, on the ground, from a place to its badge. */
static float badge_angle(const Scene *scene, int vertex)
{
    Rect badge = scene->labels.of_vertex[vertex];
    vec2s way = glms_vec2_sub(rect_centre(badge), stage_vertex(&scene->stage, vertex));
    /* Rounding lets one picture serve while the view moves. */
    return badge.w > 0 ? roundf(8 * atan2f(way.y / GROUND_SQUASH, way.x)) / 8 : GLM_PI_2f;
}

static Phrase point_on_ring(int across, int down, float angle)
{
    return phrase("%d %d", (int)roundf((float)across * cosf(angle)),
                  (int)roundf((float)down * sinf(angle)));
}

static void draw_ring(Scene *scene, const Sim *sim, int vertex, float opacity)
{
    Stage *stage = &scene->stage;
    int across = (int)(vertex_radius(sim, vertex) * stage->unit) + RING_GAP;
    int down = (int)((float)across * GROUND_SQUASH);
    Rect bounds = rect_around(VEC2(0, 0), 2.0F * (float)across + 10, 2.0F * (float)down + 10);
    /* The ring is open where the badge is. */
    float angle = badge_angle(scene, vertex);
    Phrase arc =
        phrase("M%sA%d %d 0 1 1 %s", point_on_ring(across, down, angle + HALF_OPENING).text, across,
               down, point_on_ring(across, down, angle - HALF_OPENING).text);
    Picture ring = vector_picture(
        stage->canvas, bounds, 1,
        "<g fill='none' stroke-linecap='round'><path d='%s' stroke='#%06x' stroke-width='8'/>"
        "<path d='%s' stroke='#%06x' stroke-width='4.5'/></g>",
        arc.text, colour_rgb(COLOUR_INK), arc.text, colour_rgb(COLOUR_GOLD));
    canvas_put(stage->canvas, ring, stage_vertex(stage, vertex), opacity);
}

static void draw_gesture(const Ui *ui, Stage *stage, const LessonTask *task, bool supplies,
                         float seconds)
{
    vec2s to = stage_vertex(stage, task->to);
    vec2s from = task->from == NO_VERTEX ? to : stage_vertex(stage, task->from);
    float moment = fmodf(seconds, GESTURE_SECONDS);
    vec2s tip = glms_vec2_lerp(from, to, glm_smoothstep(GLIDE_STARTS, GLIDE_ENDS, moment));
    bool holds_button = ui_device(ui) == DEVICE_MOUSE && task->from != NO_VERTEX;
    if (task->from != NO_VERTEX)
        highlights_draw_pointing(stage, from, tip, supplies ? COLOUR_GOLD : COLOUR_WHITE);
    tip = stage_offset(stage, tip, BESIDE_BADGE, -BESIDE_BADGE / 2);
    hand_draw_click(ui->canvas, tip, (moment - GLIDE_STARTS) / CLICK_SECONDS + 1);
    hand_draw(ui->canvas, tip, !holds_button ? MOUSE_NONE : supplies ? MOUSE_RIGHT : MOUSE_LEFT);
}

/* With reduced motion, everything stands still at the end of the gesture. */
static float seconds_of_motion(const Canvas *canvas, const Lessons *lessons)
{
    return canvas->reduced_motion ? GLIDE_ENDS : lessons->now.seconds;
}

static float pulse_at(float seconds)
{
    return cosf(4 * GLM_PIf * (seconds - GLIDE_ENDS) / GESTURE_SECONDS);
}

static void single_out(Scene *scene, const Sim *sim, int vertex, float bob)
{
    Stage *stage = &scene->stage;
    vec2s at = stage_offset(stage, stage_vertex(stage, vertex), -vertex_radius(sim, vertex), 0);
    at.x += ARROW_BOB * bob - ARROW_SIZE;
    draw_ring(scene, sim, vertex, 1);
    arrowhead_draw(stage->canvas, at, VEC2(1, 0), ARROW_SIZE, COLOUR_GOLD);
}

void point_at_objective(Scene *scene, const Sim *sim, const Clause *objective)
{
    for (int i = 0; objective && i < objective->places.count; i++)
        single_out(scene, sim, objective->places.items[i], 0);
    if (objective && objective->at != NO_VERTEX)
        single_out(scene, sim, objective->at, 0);
}

void point_at_lesson_places(const Ui *ui, Scene *scene, const Lessons *lessons, bool dragging)
{
    const Clause *lesson = lesson_now(lessons);
    const LessonTask *task = &lessons->now.task;
    if (!lesson || lessons->now.done || task->to == NO_VERTEX)
        return;
    const Sim *sim = lessons->input->match->sim;
    float seconds = seconds_of_motion(ui->canvas, lessons);
    if (lesson->kind == LESSON_READ) {
        single_out(scene, sim, task->to, pulse_at(seconds));
        return;
    }
    float opacity = 0.8F + 0.2F * pulse_at(seconds);
    draw_ring(scene, sim, task->to, opacity);
    if (task->from != NO_VERTEX)
        draw_ring(scene, sim, task->from, opacity);
    if (task->ready && !task->control && !dragging && lessons->input->plan.count == 0)
        draw_gesture(ui, &scene->stage, task, lesson->kind == LESSON_SUPPLY, seconds);
}

void point_at_lesson_control(Canvas *canvas, const ToolbarLayout *toolbar, const Lessons *lessons)
{
    const LessonTask *task = &lessons->now.task;
    if (!lesson_now(lessons) || !task->control || !task->ready || lessons->now.done)
        return;
    Rect box = rect_inset(toolbar->boxes[task->control], -2, -2);
    float bob = ARROW_BOB * pulse_at(seconds_of_motion(canvas, lessons));
    vector_outline(canvas, box, 8, 3, COLOUR_GOLD);
    vec2s centre = rect_centre(box);
    /* A button on a rail is pointed at from the map's side. */
    vec2s way = !canvas->compact ? VEC2(0, 1) : VEC2(centre.x > canvas->bounds.w / 2 ? 1 : -1, 0);
    float away = (canvas->compact ? box.w : box.h) / 2 + ARROW_SIZE * 0.7F - bob;
    arrowhead_draw(canvas, glms_vec2_muladds(way, -away, centre), way, ARROW_SIZE, COLOUR_GOLD);
}
