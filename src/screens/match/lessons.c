#include "screens/match/match_screen_state.h"

/* Follows the player through a level's lessons. What to point at is worked out afresh in every
 * frame, so a lesson outlives the loss of its places, and time waits only while it can be done. */

enum { SHARE_STEP = 25 };

#define PRAISE_SECONDS 1.1F
#define READING_SECONDS 12.0F

const Clause *lesson_now(const MatchScreen *self)
{
    const Lessons *lessons = &self->lessons;
    return lessons->step < lessons->count && !self->over
               ? &self->sim->level->lessons.items[lessons->step]
               : NULL;
}

static bool is_friendly(const MatchScreen *self, int vertex)
{
    return vertex != NO_VERTEX &&
           sim_friends(self->sim, self->player, self->sim->vertices[vertex].owner);
}

static void begin_step(MatchScreen *self, int step)
{
    Lessons *lessons = &self->lessons;
    *lessons = (Lessons){step, lessons->count, lessons->first_order,
                         .task = {.from = NO_VERTEX, .to = NO_VERTEX}};
    const Clause *lesson = lesson_now(self);
    lessons->had_target = lesson && is_friendly(self, lesson->at);
    if (lesson && lesson->at != NO_VERTEX && step > 0 &&
        !stage_shows(&self->scene->stage, stage_vertex(&self->scene->stage, lesson->at), 0))
        viewport_frame(&self->scene->viewport);
}

void lessons_start(MatchScreen *self)
{
    self->lessons.count = self->sim->level->lessons.count;
    begin_step(self, 0);
}

void lessons_continue(MatchScreen *self)
{
    begin_step(self, self->lessons.step + 1);
}

void lessons_skip(MatchScreen *self)
{
    self->lessons.step = self->lessons.count;
    self->options.no_lessons = true;
}

static int share_of(const Clause *lesson)
{
    return (lesson->amount + SHARE_STEP - 1) / SHARE_STEP;
}

/* The order that a lesson asks for, between these places. */
static Order order_for(const MatchScreen *self, const Clause *lesson, int from, int to)
{
    switch (lesson->kind) {
    case LESSON_UPGRADE:
        return order_at(ORDER_UPGRADE, self->player, to);
    case LESSON_CAST:
        return order_cast(self->player, (Spell)lesson->spell, MAX(to, 0));
    case LESSON_SUPPLY:
        return order_supply(self->player, from, to);
    default:
        return order_send(self->player, from, to, self->order_input.percent);
    }
}

/* The lesson's own source if that will do, or else the fullest place that will. */
static int source_for(const MatchScreen *self, const Clause *lesson, int to)
{
    const Sim *sim = self->sim;
    int best = NO_VERTEX;
    for (int v = 0; to != NO_VERTEX && v < sim->level->vertices.count; v++) {
        bool better = best == NO_VERTEX || sim->vertices[v].garrison > sim->vertices[best].garrison;
        if ((!better && v != lesson->from) ||
            sim_check(sim, order_for(self, lesson, v, to)) != ACCEPTED)
            continue;
        if (v == lesson->from)
            return v;
        best = v;
    }
    return best;
}

static bool is_marching_on(const MatchScreen *self, int vertex)
{
    const Sim *sim = self->sim;
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        Route route = sim_army_route(sim, army);
        int end = route.count > 0 ? sim->level->links[route.links[route.count - 1]].to : army->to;
        if (army->owner == self->player && end == vertex)
            return true;
    }
    return false;
}

/* While a send would fall short, time runs, so that the garrison can grow. */
static bool would_succeed(MatchScreen *self, Order order)
{
    if (order.kind != ORDER_SEND)
        return true;
    const OrderInput *order_input = &self->order_input;
    OrderList sends = {0};
    if (!order_input_has_selected(order_input, order.from))
        LIST_PUSH(&sends, order);
    for (int i = 0; i < order_input->selection.count; i++) {
        order.from = (int16_t)order_input->selection.items[i];
        LIST_PUSH(&sends, order);
    }
    Prospect prospect = forecast_sends(&self->outlook.forecaster, self->sim, &sends).prospect;
    LIST_FREE(&sends);
    return prospect == PROSPECT_TAKES || prospect == PROSPECT_REINFORCES;
}

static Task march_task(MatchScreen *self, const Clause *lesson)
{
    Task task = {.from = source_for(self, lesson, lesson->at), .to = lesson->at};
    task.marching = lesson->kind == LESSON_CAPTURE && is_marching_on(self, task.to);
    if (task.marching)
        task.from = NO_VERTEX;
    task.ready =
        task.from != NO_VERTEX && would_succeed(self, order_for(self, lesson, task.from, task.to));
    /* Only a mouse has a second button to drag with. */
    bool by_button = lesson->kind == LESSON_SUPPLY && ui_device(&self->game->ui) != DEVICE_MOUSE;
    if (by_button && task.ready && self->order_input.aim != AIM_SUPPLY)
        task =
            (Task){NO_VERTEX, task.from,
                   order_input_has_selected(&self->order_input, task.from) ? KEY_SUPPLY : KEY_NONE,
                   .ready = true};
    return task;
}

/* Whether an upgrade or a spell could be aimed at a vertex, given the honey or the mana. */
static bool suits(const MatchScreen *self, const Clause *lesson, int vertex)
{
    if (lesson->kind == LESSON_UPGRADE)
        return order_input_owns(self, vertex) &&
               self->sim->vertices[vertex].level < MAX_VERTEX_LEVEL;
    return !is_friendly(self, vertex) &&
           (lesson->spell != SPELL_FROST || self->sim->vertices[vertex].owner != WILD);
}

static int target_for(const MatchScreen *self, const Clause *lesson)
{
    if (lesson->at != NO_VERTEX && suits(self, lesson, lesson->at))
        return lesson->at;
    for (int v = 0; v < self->sim->level->vertices.count; v++)
        if (suits(self, lesson, v))
            return v;
    return NO_VERTEX;
}

static Task toolbar_task(const MatchScreen *self, const Clause *lesson)
{
    const OrderInput *order_input = &self->order_input;
    bool casts = lesson->kind == LESSON_CAST;
    bool aimed = !casts || spell_has_target((Spell)lesson->spell);
    Task task = {.from = NO_VERTEX, .to = aimed ? target_for(self, lesson) : NO_VERTEX};
    task.ready = (!aimed || task.to != NO_VERTEX) &&
                 sim_check(self->sim, order_for(self, lesson, NO_VERTEX, task.to)) == ACCEPTED;
    if (casts && (order_input->aim != AIM_SPELL || order_input->spell != (Spell)lesson->spell))
        task.control = (Key)(KEY_THUNDERBOLT + lesson->spell);
    else if (!casts && order_input_has_selected(order_input, task.to))
        task.control = KEY_UPGRADE;
    return task;
}

static Task task_for(MatchScreen *self, const Clause *lesson)
{
    switch (lesson->kind) {
    case LESSON_READ:
        return (Task){NO_VERTEX, lesson->at, .ready = true};
    case LESSON_SHARE:
        return (Task){NO_VERTEX, NO_VERTEX, (Key)(KEY_SHARE_25 + share_of(lesson) - 1),
                      .ready = true};
    case LESSON_SELECT_ALL:
        return (Task){NO_VERTEX, NO_VERTEX, KEY_SELECT_ALL, .ready = true};
    case LESSON_UPGRADE:
    case LESSON_CAST:
        return toolbar_task(self, lesson);
    default:
        return march_task(self, lesson);
    }
}

/* An upgrade, a spell or a route teaches the same wherever it is aimed. */
static bool answers(const MatchScreen *self, const Clause *lesson, Order order)
{
    bool ordered = lesson->kind == LESSON_SEND || lesson->kind == LESSON_UPGRADE ||
                   lesson->kind == LESSON_CAST || lesson->kind == LESSON_SUPPLY;
    Order wanted = order_for(self, lesson, lesson->from, lesson->at);
    return ordered && order.kind == wanted.kind && order.spell == wanted.spell &&
           (order.kind != ORDER_SEND || lesson->at == NO_VERTEX || order.to == lesson->at);
}

static bool was_ordered(MatchScreen *self, const Clause *lesson)
{
    Lessons *lessons = &self->lessons;
    const TimedOrderList *orders = &self->match->record->orders;
    bool ordered = false;
    for (int i = lessons->first_order; i < orders->count; i++) {
        Order order = orders->items[i].order;
        ordered |= order.tribe == self->player && answers(self, lesson, order);
        lessons->strayed |= order.tribe == self->player;
    }
    /* What is ordered over a text may be what the next step asks for. */
    if (lesson->kind != LESSON_READ)
        lessons->first_order = orders->count;
    return ordered;
}

static bool has_come_about(const MatchScreen *self, const Clause *lesson)
{
    switch (lesson->kind) {
    case LESSON_SHARE:
        return self->order_input.percent == share_of(lesson) * SHARE_STEP;
    case LESSON_SELECT_ALL:
        return self->order_input.selection.count == self->sim->tribes[self->player].vertex_count;
    case LESSON_CAPTURE:
        return is_friendly(self, lesson->at);
    case LESSON_SEND:
        return !self->lessons.had_target && is_friendly(self, lesson->at);
    case LESSON_UPGRADE:
        return target_for(self, lesson) == NO_VERTEX;
    default:
        return false;
    }
}

/* A text does not wait for its button for ever, once the player has played on. */
static bool has_had_its_time(const Lessons *lessons, const Clause *lesson)
{
    if (lessons->done)
        return lessons->seconds >= PRAISE_SECONDS;
    return lesson->kind == LESSON_READ && lessons->strayed && lessons->seconds >= READING_SECONDS;
}

void lessons_update(MatchScreen *self, float seconds)
{
    Lessons *lessons = &self->lessons;
    lessons->seconds += seconds;
    if (lesson_now(self) && has_had_its_time(lessons, lesson_now(self)))
        lessons_continue(self);
    const Clause *lesson = lesson_now(self);
    if (!lesson || lessons->done)
        return;
    lessons->task = task_for(self, lesson);
    if (was_ordered(self, lesson) || has_come_about(self, lesson)) {
        lessons->done = true;
        lessons->seconds = 0;
        ui_sound(&self->game->ui, SOUND_OBJECTIVE);
    }
}

bool lessons_hold_time(const MatchScreen *self)
{
    const Lessons *lessons = &self->lessons;
    return lesson_now(self) && lessons->task.ready && !lessons->done && !lessons->strayed;
}
