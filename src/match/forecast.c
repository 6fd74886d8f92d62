#include "match/forecast.h"

#include <string.h>

#include "sim/features.h"

enum { MOST_TRIES = 6, GROWTH = 4 };

Forecaster forecaster_create(const Level *level)
{
    return (Forecaster){.future = sim_create(level)};
}

void forecaster_free(Forecaster *forecaster)
{
    sim_free(forecaster->future);
    LIST_FREE(&forecaster->events);
    LIST_FREE(&forecaster->battles);
}

static void play_on(Forecaster *forecaster, int64_t ticks)
{
    Sim *future = forecaster->future;
    forecaster->events.count = 0;
    sim_look_ahead(future, future->tick + (int32_t)MIN(ticks, FORECAST_HORIZON_TICKS),
                   &forecaster->events);
}

typedef struct {
    Forecaster *forecaster;
    const Sim *sim;
    const OrderList *sends;
    int tribe, target;
    bool is_trial; /* It has warriors that the plan lacks, so its battles are not noted. */
} PlannedSends;

/* Haste and captures can change a march's time from what its route says, so it is followed edge by
 * edge. Returns whether it got to the end. */
static bool follow_armies(Forecaster *forecaster, uint32_t first_id, uint32_t end_id)
{
    Sim *future = forecaster->future;
    forecaster->events.count = 0;
    for (int32_t until = future->tick; until >= future->tick && !future->finished;) {
        if (!sim_look_ahead(future, until, &forecaster->events))
            return false;
        until = -1;
        for (int a = 0; a < future->armies.count; a++)
            if (future->armies.items[a].id >= first_id && future->armies.items[a].id < end_id)
                until = MAX(until, future->armies.items[a].arrives);
    }
    return true;
}

static const Army *army_with_id(const Sim *sim, uint32_t id)
{
    for (int a = sim->armies.count - 1; a >= 0 && sim->armies.items[a].id >= id; a--)
        if (sim->armies.items[a].id == id)
            return &sim->armies.items[a];
    return NULL;
}

/* Returns the counter at which the first of the armies with these ids ends its edge, or NEVER. */
static int32_t next_arrival(const Sim *sim, uint32_t first_id, uint32_t end_id)
{
    int32_t next = NEVER;
    for (int a = sim->armies.count - 1; a >= 0 && sim->armies.items[a].id >= first_id; a--)
        if (sim->armies.items[a].id < end_id)
            next = MIN(next, sim->armies.items[a].arrives);
    return next;
}

/* `army` is as it was before the tick in which it fought. */
static void note_battle(Forecaster *forecaster, const Army *army)
{
    const Sim *future = forecaster->future;
    int index = 0;
    while (index < forecaster->battles.count && forecaster->battles.items[index].vertex != army->to)
        index++;
    if (index == forecaster->battles.count)
        LIST_PUSH(&forecaster->battles, (MarchBattle){.vertex = army->to});
    MarchBattle *battle = &forecaster->battles.items[index];
    const Army *survivors = army_with_id(future, army->id);
    battle->won = sim_friends(future, army->owner, future->vertices[army->to].owner);
    battle->go_on += survivors ? survivors->size : 0;
}

/* An army that is about to reach a vertex, and whether that must then be fought for. */
typedef struct {
    Army army;
    bool meets_foes;
} MarchArrival;

/* Plays one tick. It keeps the events of the vertices that the plan's armies reach in it, and notes
 * the battles that they fight short of their goal. */
static void step_march(const PlannedSends *planned, uint32_t end_id)
{
    Forecaster *forecaster = planned->forecaster;
    Sim *future = forecaster->future;
    LIST(MarchArrival) arrivals = {0};
    for (int a = 0; a < future->armies.count; a++) {
        Army army = future->armies.items[a];
        bool meets_foes = !sim_friends(future, army.owner, future->vertices[army.to].owner);
        if (army.id >= planned->sim->armies_sent && army.id < end_id &&
            army.arrives == future->tick + 1)
            LIST_PUSH(&arrivals, (MarchArrival){.army = army, .meets_foes = meets_foes});
    }
    EventList events = {0};
    sim_step(future, &events);
    for (int i = 0; i < arrivals.count; i++) {
        const Army *army = &arrivals.items[i].army;
        bool fought = false;
        for (int e = 0; e < events.count; e++) {
            if (events.items[e].tribe != army->owner || events.items[e].vertex != army->to)
                continue;
            LIST_PUSH(&forecaster->events, events.items[e]);
            fought |= events.items[e].kind == EVENT_ASSAULT;
        }
        if (fought && arrivals.items[i].meets_foes && army->links_left > 0 && !planned->is_trial)
            note_battle(forecaster, army);
    }
    LIST_FREE(&events);
    LIST_FREE(&arrivals);
}

/* Follows a march from vertex to vertex. Returns whether it got to the end. */
static bool follow_march(const PlannedSends *planned)
{
    Forecaster *forecaster = planned->forecaster;
    Sim *future = forecaster->future;
    uint32_t end_id = future->armies_sent;
    forecaster->events.count = 0;
    for (int32_t next; (next = next_arrival(future, planned->sim->armies_sent, end_id)) != NEVER;) {
        if (!sim_look_ahead(future, next - 1, NULL) || future->finished)
            return false;
        step_march(planned, end_id);
    }
    return true;
}

static bool is_march(const PlannedSends *planned)
{
    return planned->sends->items[0].kind == ORDER_MARCH;
}

/* Plays the sends out, with `extra` warriors in the army that is due last. */
static Forecast play_out(const PlannedSends *planned, int32_t extra)
{
    Sim *future = planned->forecaster->future;
    sim_copy(future, planned->sim);
    Forecast forecast = {0};
    int last = 0;
    for (int i = 0; i < planned->sends->count; i++) {
        if (sim_apply(future, planned->sends->items[i], NULL) != ACCEPTED)
            continue;
        const Army *army = &future->armies.items[future->armies.count - 1];
        int64_t ticks = sim_army_route(future, army).ticks;
        last = ticks >= forecast.ticks ? future->armies.count - 1 : last;
        forecast.sent += army->size;
        forecast.ticks = MAX(forecast.ticks, ticks);
    }
    if (forecast.sent == 0 || forecast.ticks > FORECAST_HORIZON_TICKS)
        return forecast;
    sim_swell_army(future, last, extra);
    if (is_march(planned))
        forecast.ticks = follow_march(planned)
                             ? future->tick - planned->sim->tick
                             : MAX(forecast.ticks, future->tick + 1 - planned->sim->tick);
    else if (!sim_is_hastened(future, planned->tribe) &&
             sim_gift(future, planned->tribe, GIFT_HOME_SPEED) == 0)
        play_on(planned->forecaster, forecast.ticks);
    else if (follow_armies(planned->forecaster, planned->sim->armies_sent, future->armies_sent))
        forecast.ticks = future->tick - planned->sim->tick;
    return forecast;
}

static bool has_target(const PlannedSends *planned, const Sim *sim)
{
    return sim_friends(sim, planned->tribe, sim->vertices[planned->target].owner);
}

static Prospect prospect_of(const PlannedSends *planned, int64_t ticks)
{
    const Forecaster *forecaster = planned->forecaster;
    bool arrived = false;
    bool halted = false;
    for (int i = 0; i < forecaster->events.count; i++) {
        const Event *event = &forecaster->events.items[i];
        if (event->tribe != planned->tribe)
            continue;
        halted |= event->kind == EVENT_HALTED;
        arrived |= event->vertex == planned->target &&
                   (event->kind == EVENT_ASSAULT || event->kind == EVENT_REINFORCED);
    }
    bool cut_short = forecaster->future->tick < planned->sim->tick + ticks;
    if (cut_short && !(arrived && forecaster->future->finished))
        return PROSPECT_UNKNOWN;
    if (!arrived)
        return halted ? PROSPECT_HALTED : PROSPECT_STOPPED;
    if (!has_target(planned, forecaster->future))
        return PROSPECT_SHORT;
    return has_target(planned, planned->sim) ? PROSPECT_REINFORCES : PROSPECT_TAKES;
}

static bool succeeds_with(const PlannedSends *planned, int64_t extra)
{
    Prospect prospect = prospect_of(planned, play_out(planned, (int32_t)extra).ticks);
    return is_march(planned) ? prospect == PROSPECT_TAKES || prospect == PROSPECT_REINFORCES
                             : has_target(planned, planned->forecaster->future);
}

/* Towers, tolls and walls all bend the answer, so it is found by trial. The first guess, from the
 * defenders who were left, is mostly right. Returns 0 for a march that no number would
 * see through. */
static int32_t shortfall(const PlannedSends *planned)
{
    const Sim *future = planned->forecaster->future;
    const Forecaster *forecaster = planned->forecaster;
    int last = forecaster->battles.count - 1;
    int stop = last >= 0 && forecaster->battles.items[last].go_on == 0
                   ? forecaster->battles.items[last].vertex
                   : planned->target;
    int64_t defenders = future->vertices[planned->target].garrison;
    defenders += stop == planned->target ? 0 : future->vertices[stop].garrison;
    int64_t guess =
        MIN(sim_needed_to_take(future, planned->tribe, planned->target, defenders), MAX_AMOUNT);
    int64_t too_few = 0;
    int64_t enough = guess;
    for (int tries = 1; !succeeds_with(planned, enough); tries++) {
        if (tries == MOST_TRIES)
            return is_march(planned) ? 0 : (int32_t)guess;
        too_few = enough;
        enough = MIN(enough * GROWTH, MAX_AMOUNT);
    }
    for (int64_t trial = enough - 1; enough - too_few > 1; trial = (too_few + enough) / 2) {
        if (succeeds_with(planned, trial))
            enough = trial;
        else
            too_few = trial;
    }
    return (int32_t)enough;
}

Forecast forecast_sends(Forecaster *forecaster, const Sim *sim, const OrderList *sends)
{
    forecaster->battles.count = 0;
    if (sends->count == 0)
        return (Forecast){0};
    PlannedSends planned = {.forecaster = forecaster,
                            .sim = sim,
                            .sends = sends,
                            .tribe = sends->items[0].tribe,
                            .target = sends->items[0].to};
    Forecast forecast = play_out(&planned, 0);
    if (forecast.sent == 0 || forecast.ticks > FORECAST_HORIZON_TICKS)
        return forecast;
    forecast.prospect = prospect_of(&planned, forecast.ticks);
    for (int i = 0; i < forecaster->battles.count; i++)
        forecast.taken_on_the_way += forecaster->battles.items[i].won;
    planned.is_trial = true;
    if (forecast.prospect == PROSPECT_TAKES || forecast.prospect == PROSPECT_REINFORCES) {
        forecast.amount = forecaster->future->vertices[planned.target].garrison;
    } else if (forecast.prospect == PROSPECT_SHORT ||
               (forecast.prospect == PROSPECT_STOPPED && forecaster->battles.count > 0)) {
        forecast.amount = shortfall(&planned);
        forecast.prospect = forecast.amount > 0 ? PROSPECT_SHORT : PROSPECT_STOPPED;
    }
    return forecast;
}

/* Returns the counter at which every army on a road into a place has got there. */
static int32_t last_arrival(const Sim *sim, int place)
{
    int32_t last = sim->tick;
    for (int a = 0; a < sim->armies.count; a++)
        if (sim->armies.items[a].to == place)
            last = MAX(last, sim->armies.items[a].arrives);
    return last;
}

static void keep_events_of_cast(EventList *events, int id)
{
    int kept = 0;
    for (int i = 0; i < events->count; i++)
        if (event_is_of_spell(&events->items[i]) && events->items[i].index == id)
            events->items[kept++] = events->items[i];
    events->count = kept;
}

static void add_up_cast(const Sim *sim, const EventList *events, CastForecast *forecast)
{
    bool *touched = NEW_ARRAY(bool, sim->level->vertices.count);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        EventKind kind = event->kind;
        if (kind == EVENT_SPELL_HIT || kind == EVENT_ARMY_HIT)
            forecast->kills += event->amount;
        else if (kind == EVENT_SPELL_LIFTED || kind == EVENT_ARMY_CHARMED)
            forecast->moved += event->amount;
        else if (kind == EVENT_SPELL_GAVE)
            forecast->honey += event->amount;
        else if (kind == EVENT_SPELL_RAISED)
            forecast->raised += event->amount;
        if (kind == EVENT_SPELL_HIT || kind == EVENT_SPELL_LIFTED) {
            forecast->places += !touched[event->vertex];
            touched[event->vertex] = true;
        }
    }
    free(touched);
}

static PlaceForecast place_in(const Sim *sim, int vertex)
{
    return (PlaceForecast){.owner = sim->vertices[vertex].owner,
                           .garrison = sim->vertices[vertex].garrison};
}

CastForecast forecast_cast(Forecaster *forecaster, const Sim *sim, Order cast)
{
    Sim *future = forecaster->future;
    CastForecast forecast = {0};
    forecaster->events.count = 0;
    sim_copy(future, sim);
    if (sim_apply(future, cast, NULL) != ACCEPTED)
        return forecast;
    int32_t end = MAX(last_arrival(future, cast.to), last_arrival(sim, cast.to));
    if (future->castings.count > sim->castings.count)
        end = MAX(end, future->castings.items[sim->castings.count].ends);
    end = MIN(end, sim->tick + FORECAST_HORIZON_TICKS);
    forecast.ticks = end - sim->tick;

    sim_copy(future, sim);
    sim_look_ahead(future, end, NULL);
    forecast.target_without = place_in(future, cast.to);

    sim_copy(future, sim);
    sim_apply(future, cast, &forecaster->events);
    sim_look_ahead(future, end, &forecaster->events);
    forecast.target = place_in(future, cast.to);
    keep_events_of_cast(&forecaster->events, sim->spells_cast);
    add_up_cast(sim, &forecaster->events, &forecast);
    return forecast;
}

void forecast_losses(Forecaster *forecaster, const Sim *sim, int tribe, bool *doomed)
{
    memset(doomed, 0, (size_t)sim->level->vertices.count * sizeof *doomed);
    int64_t longest_march = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        int64_t ticks = sim_friends(sim, tribe, army->owner) ? 0 : sim_army_route(sim, army).ticks;
        longest_march = MAX(longest_march, ticks);
    }
    for (int i = 0; i < sim->castings.count; i++)
        longest_march = MAX(longest_march, sim->castings.items[i].lands - sim->tick);
    sim_copy(forecaster->future, sim);
    play_on(forecaster, longest_march);
    for (int i = 0; i < forecaster->events.count; i++) {
        const Event *event = &forecaster->events.items[i];
        if (event->kind == EVENT_CAPTURED && event->rival == tribe &&
            sim->vertices[event->vertex].owner == tribe)
            doomed[event->vertex] = true;
    }
}
