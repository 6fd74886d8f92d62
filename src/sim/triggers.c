#include "sim/internal.h"

static void arm(Sim *sim, int trigger)
{
    TriggerState *state = &sim->script->triggers[trigger];
    state->armed = true;
    state->due = sim->tick + MAX(sim->level->triggers.items[trigger].first, 1);
    expect_timed_event(sim, state->due);
}

void triggers_start(Sim *sim)
{
    for (int t = 0; t < sim->level->triggers.count; t++) {
        sim->script->triggers[t].due = NEVER;
        if (sim->level->triggers.items[t].captured == NO_VERTEX)
            arm(sim, t);
    }
}

bool sim_trigger_awaits_capture(const Sim *sim, int trigger, int vertex, int tribe)
{
    const Clause *clause = &sim->level->triggers.items[trigger];
    return clause->captured == vertex && !sim->script->triggers[trigger].armed &&
           (clause->by == NO_TRIBE || clause->by == tribe);
}

void triggers_note_capture(Sim *sim, int vertex, int owner)
{
    for (int t = 0; owner != WILD && t < sim->level->triggers.count; t++)
        if (sim_trigger_awaits_capture(sim, t, vertex, owner))
            arm(sim, t);
}

bool sim_trigger_has_fired(const Sim *sim, int trigger)
{
    return sim->script->triggers[trigger].fired > 0;
}

bool trigger_may_yet_fire(const Sim *sim, int trigger)
{
    const TriggerState *state = &sim->script->triggers[trigger];
    return !state->armed || state->due != NEVER;
}

void triggers_conceal(Sim *sim)
{
    for (int t = 0; t < sim->level->triggers.count; t++)
        sim->script->triggers[t] = (TriggerState){.due = NEVER, .armed = true};
}

/* A tribe with no vertex gets no new army, or waves that overlap would keep it in for ever. */
static bool reinforce(Sim *sim, const Clause *trigger)
{
    if (trigger->from == NO_VERTEX) {
        Vertex *vertex = &sim->vertices[trigger->at];
        if (!sim_friends(sim, trigger->tribe, vertex->owner))
            return false;
        vertex->garrison = capped((int64_t)vertex->garrison + trigger->amount);
        return true;
    }
    if (sim->tribes[trigger->tribe].vertex_count == 0 || armies_at_limit(sim, trigger->tribe))
        return false;
    RouteLimits limits = {.owners = EVERY_OWNER, .heeds_closures = true};
    Route route =
        router_find(&sim->workspace->rules_router, sim, limits, trigger->from, trigger->at);
    if (route.count == 0)
        return false;
    armies_start(sim, trigger->tribe, trigger->from, trigger->amount, route, sim->tick);
    return true;
}

static void set_path_shut(Sim *sim, const Clause *trigger, EventList *events)
{
    const int *places = trigger->places.items;
    for (int i = 1; i < trigger->places.count; i++)
        closure_set(sim, level_link(sim->level, places[i - 1], places[i])->edge, CLOSED_BY_LEVEL,
                    trigger->kind == TRIGGER_SHUT, events);
}

/* A side is known by its first tribe, so those left behind may need a new one. */
static void betray(Sim *sim, int traitor)
{
    int old_side = sim_side(sim, traitor);
    int new_side = NO_TRIBE;
    for (int t = 0; t < MIN(sim->level->tribe_count, MAX_TRIBES); t++) {
        if (t == traitor || sim_side(sim, t) != old_side)
            continue;
        new_side = new_side == NO_TRIBE ? t : new_side;
        sim->sides[1 + t] = (int8_t)new_side;
    }
    sim->sides[1 + traitor] = (int8_t)traitor;
    sim->next_road_fight = sim->tick;
    forget_routes(sim);
}

/* Returns whether the trigger did anything. */
static bool fire(Sim *sim, const Clause *trigger, EventList *events)
{
    Tribe *tribe = &sim->tribes[MAX(trigger->tribe, 0)];
    if (trigger->tribe != NO_TRIBE && tribe->out)
        return false;
    if (trigger->kind == TRIGGER_REINFORCE)
        return reinforce(sim, trigger);
    if (trigger->kind == TRIGGER_OPEN || trigger->kind == TRIGGER_SHUT) {
        set_path_shut(sim, trigger, events);
    } else if (trigger->kind == TRIGGER_GIVE) {
        tribe->honey = capped((int64_t)tribe->honey + trigger->honey);
        tribe->mana = capped((int64_t)tribe->mana + trigger->mana);
    } else if (trigger->kind == TRIGGER_BETRAY) {
        betray(sim, trigger->tribe);
    }
    return true;
}

static int vertex_of(const Clause *trigger)
{
    if (trigger->places.count > 0)
        return trigger->places.items[0];
    if (trigger->at != NO_VERTEX)
        return trigger->from != NO_VERTEX ? trigger->from : trigger->at;
    return trigger->captured;
}

void triggers_advance(Sim *sim, EventList *events)
{
    for (int t = 0; t < sim->level->triggers.count; t++) {
        const Clause *trigger = &sim->level->triggers.items[t];
        TriggerState *state = &sim->script->triggers[t];
        if (state->due <= sim->tick) {
            bool again = ++state->fired != trigger->times && trigger->every > 0;
            state->due = again ? sim->tick + trigger->every : NEVER;
            if (fire(sim, trigger, events))
                EMIT(events, .kind = EVENT_TRIGGERED, .tribe = trigger->tribe, .rival = NO_TRIBE,
                     .vertex = vertex_of(trigger), .amount = trigger->amount, .index = t);
        }
        expect_timed_event(sim, state->due);
    }
    sim->workspace->effort += sim->level->triggers.count;
}
