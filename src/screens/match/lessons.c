#include "screens/match/lessons.h"

#include "screens/match/toolbar_layout.h"
#include "view/presentation/spells.h"

#define PRAISE_SECONDS 1.1F
#define READING_SECONDS 12.0F

const Clause *lesson_now(const Lessons *lessons)
{
    return lessons->step < lessons->count && order_input_is_active(lessons->input)
               ? &lessons->input->match->sim->level->lessons.items[lessons->step]
               : NULL;
}

static bool is_friendly(const OrderInput *input, int vertex)
{
    const Sim *sim = input->match->sim;
    return vertex != NO_VERTEX && sim_friends(sim, input->seat->tribe, sim->vertices[vertex].owner);
}

static void begin_step(Lessons *lessons, int step)
{
    const Stage *stage = &lessons->scene->stage;
    lessons->step = step;
    const Clause *lesson = lesson_now(lessons);
    lessons->now = (LessonProgress){.had_target = lesson && is_friendly(lessons->input, lesson->at),
                                    .task = {.from = NO_VERTEX, .to = NO_VERTEX}};
    if (lesson && lesson->at != NO_VERTEX &&
        !stage_shows(stage, stage_vertex(stage, lesson->at), 0))
        viewport_frame(&lessons->scene->viewport);
}

Lessons lessons_start(const OrderInput *input, Scene *scene, int step)
{
    const Level *level = scene->stage.level;
    Lessons lessons = {.input = input,
                       .scene = scene,
                       .forecaster = forecaster_create(level),
                       .count = level->lessons.count,
                       .first_order = input->match->record->orders.count};
    begin_step(&lessons, step);
    return lessons;
}

void lessons_free(Lessons *lessons)
{
    forecaster_free(&lessons->forecaster);
}

void lessons_continue(Lessons *lessons)
{
    begin_step(lessons, lessons->step + 1);
}

void lessons_skip(Lessons *lessons)
{
    lessons->step = lessons->count;
}

static int share_of(const Clause *lesson)
{
    return (lesson->amount + SHARE_STEP - 1) / SHARE_STEP;
}

/* Returns the order that a lesson asks for, between these places. */
static Order order_for(const OrderInput *input, const Clause *lesson, int from, int to)
{
    int player = input->seat->tribe;
    if (lesson->kind == LESSON_UPGRADE)
        return order_at(ORDER_UPGRADE, player, to);
    if (lesson->kind == LESSON_CAST)
        return aim_at_vertex(
            input->match->sim,
            (SpellAim){.tribe = player, .spell = (Spell)lesson->spell, .source = NO_VERTEX},
            MAX(to, 0));
    return lesson->kind == LESSON_SUPPLY ? order_supply(player, from, to)
                                         : order_send(player, from, to, input->percent);
}

/* Returns the lesson's own source if that will do, or else the fullest place that will. */
static int source_for(const OrderInput *input, const Clause *lesson, int to)
{
    const Sim *sim = input->match->sim;
    int best = NO_VERTEX;
    for (int v = 0; to != NO_VERTEX && v < sim->level->vertices.count; v++) {
        bool better = best == NO_VERTEX || sim->vertices[v].garrison > sim->vertices[best].garrison;
        if ((!better && v != lesson->from) ||
            sim_check(sim, order_for(input, lesson, v, to)) != ACCEPTED)
            continue;
        if (v == lesson->from)
            return v;
        best = v;
    }
    return best;
}

static bool is_marching_on(const OrderInput *input, int vertex)
{
    const Sim *sim = input->match->sim;
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        Route route = sim_army_route(sim, army);
        int end = route.count > 0 ? sim->level->links[route.links[route.count - 1]].to : army->to;
        if (army->owner == input->seat->tribe && end == vertex)
            return true;
    }
    return false;
}

/* While a send would fall short, time runs, so that the garrison can grow. */
static bool would_succeed(Forecaster *forecaster, const OrderInput *input, Order order)
{
    if (order.kind != ORDER_SEND)
        return true;
    OrderList sends = {0};
    if (!order_input_has_selected(input, order.from))
        LIST_PUSH(&sends, order);
    for (int i = 0; i < input->selection.count; i++) {
        order.from = (int16_t)input->selection.items[i];
        LIST_PUSH(&sends, order);
    }
    Prospect prospect = forecast_sends(forecaster, input->match->sim, &sends).prospect;
    LIST_FREE(&sends);
    return prospect == PROSPECT_TAKES || prospect == PROSPECT_REINFORCES;
}

static bool must_be_kept(const Level *level, int vertex)
{
    for (int i = 0; i < level->objectives.count; i++) {
        const Clause *vow = &level->objectives.items[i];
        if (vow->kind == VOW_KEEP && clause_lists(vow, vertex))
            return true;
    }
    return false;
}

/* Returns the nearest place that can spare more warriors than the target has, if there is one. */
static int handiest_source(const OrderInput *input, const Clause *lesson)
{
    const Sim *sim = input->match->sim;
    int best = NO_VERTEX;
    int64_t least = INT64_MAX;
    for (int v = 0; lesson->at != NO_VERTEX && v < sim->level->vertices.count; v++) {
        Order order = order_for(input, lesson, v, lesson->at);
        if (must_be_kept(sim->level, v) || sim_check(sim, order) != ACCEPTED ||
            order_army_size(sim->vertices[v].garrison, input->percent) <=
                sim->vertices[lesson->at].garrison)
            continue;
        Route route = sim_order_route(sim, order);
        int64_t ticks = 0;
        for (int i = 0; i < route.count; i++)
            ticks += sim->level->links[route.links[i]].ticks;
        best = ticks < least ? v : best;
        least = MIN(least, ticks);
    }
    return best;
}

static bool would_succeed_from(Lessons *lessons, const Clause *lesson, int from)
{
    return from != NO_VERTEX && would_succeed(&lessons->forecaster, lessons->input,
                                              order_for(lessons->input, lesson, from, lesson->at));
}

static LessonTask simple_task(int vertex, Key control)
{
    return (LessonTask){.from = NO_VERTEX, .to = vertex, .control = control, .ready = true};
}

static LessonTask march_task(Lessons *lessons, const Clause *lesson, Device device)
{
    const OrderInput *input = lessons->input;
    LessonTask task = {.from = source_for(input, lesson, lesson->at), .to = lesson->at};
    if (lesson->kind != LESSON_SUPPLY && task.from != lesson->from) {
        int handiest = handiest_source(input, lesson);
        task.from = would_succeed_from(lessons, lesson, handiest) ? handiest : task.from;
    }
    task.marching = lesson->kind == LESSON_CAPTURE && is_marching_on(input, task.to);
    if (task.marching)
        task.from = NO_VERTEX;
    task.ready = would_succeed_from(lessons, lesson, task.from);
    /* Only a mouse has a second button to drag with. */
    bool by_button = lesson->kind == LESSON_SUPPLY && device != DEVICE_MOUSE;
    if (by_button && task.ready && input->aim != AIM_SUPPLY)
        task = simple_task(task.from,
                           order_input_has_selected(input, task.from) ? KEY_SUPPLY : KEY_NONE);
    return task;
}

/* Returns whether an upgrade or a spell could be aimed at a vertex, given the honey or the mana. */
static bool suits(const OrderInput *input, const Clause *lesson, int vertex)
{
    if (lesson->kind == LESSON_UPGRADE)
        return order_input_owns(input, vertex) &&
               input->match->sim->vertices[vertex].level < MAX_VERTEX_LEVEL;
    return sim_check_aim(input->match->sim, order_for(input, lesson, NO_VERTEX, vertex)) ==
           ACCEPTED;
}

static int target_for(const OrderInput *input, const Clause *lesson)
{
    if (lesson->at != NO_VERTEX && suits(input, lesson, lesson->at))
        return lesson->at;
    for (int v = 0; v < input->match->sim->level->vertices.count; v++)
        if (suits(input, lesson, v))
            return v;
    return NO_VERTEX;
}

static LessonTask toolbar_task(const OrderInput *input, const Clause *lesson)
{
    bool casts = lesson->kind == LESSON_CAST;
    bool aimed = !casts || spell_has_target((Spell)lesson->spell);
    LessonTask task = {.from = NO_VERTEX, .to = aimed ? target_for(input, lesson) : NO_VERTEX};
    task.ready =
        (!aimed || task.to != NO_VERTEX) &&
        sim_check(input->match->sim, order_for(input, lesson, NO_VERTEX, task.to)) == ACCEPTED;
    if (casts && (input->aim != AIM_SPELL || input->cast.spell != (Spell)lesson->spell))
        task.control =
            spell_key(sim_spells(input->match->sim, input->seat->tribe), (Spell)lesson->spell);
    else if (!casts && order_input_has_selected(input, task.to))
        task.control = KEY_UPGRADE;
    return task;
}

static LessonTask task_for(Lessons *lessons, const Clause *lesson, Device device)
{
    if (lesson->kind == LESSON_READ)
        return simple_task(lesson->at, KEY_NONE);
    if (lesson->kind == LESSON_SHARE)
        return simple_task(NO_VERTEX, (Key)(KEY_SHARE_25 + share_of(lesson) - 1));
    if (lesson->kind == LESSON_SELECT_ALL)
        return simple_task(NO_VERTEX, KEY_SELECT_ALL);
    if (lesson->kind == LESSON_UPGRADE || lesson->kind == LESSON_CAST)
        return toolbar_task(lessons->input, lesson);
    return march_task(lessons, lesson, device);
}

/* An upgrade, a spell or a route teaches the same wherever it is aimed. */
static bool answers(const OrderInput *input, const Clause *lesson, Order order)
{
    bool ordered = lesson->kind == LESSON_SEND || lesson->kind == LESSON_UPGRADE ||
                   lesson->kind == LESSON_CAST || lesson->kind == LESSON_SUPPLY;
    Order wanted = order_for(input, lesson, lesson->from, lesson->at);
    return ordered && order.kind == wanted.kind && order.spell == wanted.spell &&
           (order.kind != ORDER_SEND || lesson->at == NO_VERTEX || order.to == lesson->at);
}

static bool was_ordered(Lessons *lessons, const Clause *lesson)
{
    const OrderInput *input = lessons->input;
    const TimedOrderList *orders = &input->match->record->orders;
    bool ordered = false;
    for (int i = lessons->first_order; i < orders->count; i++) {
        Order order = orders->items[i].order;
        ordered |= order.tribe == input->seat->tribe && answers(input, lesson, order);
        lessons->now.strayed |= order.tribe == input->seat->tribe;
    }
    /* What is ordered over a text may be what the next step asks for. */
    if (lesson->kind != LESSON_READ)
        lessons->first_order = orders->count;
    return ordered;
}

static bool has_come_about(const Lessons *lessons, const Clause *lesson)
{
    const OrderInput *input = lessons->input;
    if (lesson->kind == LESSON_SHARE)
        return input->percent == share_of(lesson) * SHARE_STEP;
    if (lesson->kind == LESSON_SELECT_ALL)
        return input->selection.count == input->match->sim->tribes[input->seat->tribe].vertex_count;
    if (lesson->kind == LESSON_UPGRADE)
        return target_for(input, lesson) == NO_VERTEX;
    bool conquers =
        lesson->kind == LESSON_CAPTURE || (lesson->kind == LESSON_SEND && !lessons->now.had_target);
    return conquers && is_friendly(input, lesson->at);
}

/* A text does not wait for its button for ever, once the player has played on. */
static bool has_had_its_time(const Lessons *lessons, const Clause *lesson)
{
    if (lessons->now.done)
        return lessons->now.seconds >= PRAISE_SECONDS;
    return lesson->kind == LESSON_READ && lessons->now.strayed &&
           lessons->now.seconds >= READING_SECONDS;
}

void lessons_update(Lessons *lessons, Ui *ui, float seconds)
{
    lessons->now.seconds += seconds;
    if (lesson_now(lessons) && has_had_its_time(lessons, lesson_now(lessons)))
        lessons_continue(lessons);
    const Clause *lesson = lesson_now(lessons);
    if (!lesson || lessons->now.done)
        return;
    lessons->now.task = task_for(lessons, lesson, ui_device(ui));
    if (was_ordered(lessons, lesson) || has_come_about(lessons, lesson)) {
        lessons->now.done = true;
        lessons->now.seconds = 0;
        ui_sound(ui, SOUND_OBJECTIVE);
    }
}

bool lessons_hold_time(const Lessons *lessons)
{
    return lesson_now(lessons) && lessons->now.task.ready && !lessons->now.done &&
           !lessons->now.strayed;
}
