#include "sim/internal.h"
#include "sim/standing.h"

enum { LEAST_PATIENCE = 250000, PATIENCE_PER_VERTEX = 50 };

/* What one tribe's places do in a run of harvests. */
typedef struct {
    int64_t harvests;
    int64_t growth, cap; /* Both are for each level of a place that yields warriors. */
    int64_t unraised;    /* So many warriors found no room. */
    int levels[YIELD_COUNT], places[YIELD_COUNT]; /* These leave out what yields warriors. */
} Crop;

/* What CHARM_EMBERS adds to so many harvests, each of which gives `usual` mana. */
static int64_t rekindled(const Sim *sim, int tribe, int64_t harvests, int usual)
{
    int embers = sim_charm(sim, tribe, CHARM_EMBERS);
    int lacking = EMBER_MANA - sim->tribes[tribe].mana;
    if (embers == 0 || lacking <= 0 || sim->tribes[tribe].vertex_count == 0)
        return 0;
    return embers * MIN(harvests, (lacking + usual + embers - 1) / (usual + embers));
}

static int gain_at_each_harvest(const Sim *sim, int tribe, const Crop *crop, Yield yield)
{
    return sim_rules(sim, tribe)->yields[yield] * crop->levels[yield] +
           sim_charm(sim, tribe, CHARM_TRADE) * crop->places[yield_traded_for(yield)];
}

static void store_crop(Sim *sim, int t, const Crop *crop)
{
    Tribe *tribe = &sim->tribes[t];
    int mana = gain_at_each_harvest(sim, t, crop, YIELD_MANA) +
               (tribe->vertex_count > 0 ? sim_rules(sim, t)->free_mana : 0);
    int honey = gain_at_each_harvest(sim, t, crop, YIELD_HONEY);
    tribe->mana =
        capped(tribe->mana + crop->harvests * mana + rekindled(sim, t, crop->harvests, mana));
    tribe->honey = capped(tribe->honey + crop->harvests * honey +
                          sim_charm(sim, t, CHARM_SURPLUS) * crop->unraised);
}

static void harvest(Sim *sim, int64_t times)
{
    int count = sim->level->vertices.count;
    int32_t period = sim->level->rules.harvest_ticks;
    Crop crops[MAX_TRIBES];
    for (int t = 0; t < sim->level->tribe_count; t++) {
        const TribeRules *rules = sim_rules(sim, t);
        int64_t harvests = times;
        if (sim->tribes[t].favoured)
            harvests += (times + (sim->next_harvest / period + 1) % 2) / 2;
        crops[t] = (Crop){.harvests = harvests,
                          .growth = harvests * rules->yields[YIELD_WARRIORS],
                          .cap = rules->garrison_cap};
    }
    sim->next_harvest += (int32_t)times * period;
    sim->workspace->effort += count;
    for (int v = 0; v < count; v++) {
        Vertex *vertex = &sim->vertices[v];
        if (vertex->owner == WILD || vertex->frozen_until != 0)
            continue;
        Crop *crop = &crops[vertex->owner];
        Yield yield = sim_yield(sim, v);
        if (yield == YIELD_WARRIORS) {
            int64_t grown = crop->growth * vertex->level;
            int64_t raised = CLAMP(crop->cap * vertex->level - vertex->garrison, 0, grown);
            vertex->garrison += (int32_t)raised;
            crop->unraised += grown - raised;
        } else {
            crop->levels[yield] += vertex->level;
            crop->places[yield]++;
        }
    }
    for (int t = 0; t < sim->level->tribe_count; t++)
        store_crop(sim, t, &crops[t]);
}

unsigned sides_left(const Sim *sim)
{
    unsigned sides = 0;
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (!sim->tribes[t].out)
            sides |= 1U << sim_side(sim, t);
    return sides;
}

static void retire_beaten_tribes(Sim *sim, EventList *events)
{
    for (int t = 0; t < sim->level->tribe_count; t++) {
        Tribe *tribe = &sim->tribes[t];
        if (!tribe->out && tribe->vertex_count == 0 && tribe->army_count == 0) {
            tribe->out = true;
            EMIT(events, .kind = EVENT_TRIBE_OUT, .tribe = t);
        }
    }
    unsigned sides = sides_left(sim);
    sim->finished = (sides & (sides - 1)) == 0;
    sim->holdings_shrank = false;
}

/* Armies hold the tick of their arrival, so marching is only the counter going up. */
void sim_step(Sim *sim, EventList *events)
{
    if (sim->finished)
        return;
    const Rules *rules = &sim->level->rules;
    int32_t now = sim->tick + 1;
    bool storm = rules->storm_tick > 0 && now >= rules->storm_tick && now == sim_next_storm(sim);
    if (now >= sim->next_road_fight)
        fight_on_roads(sim, events);
    if (now >= sim->next_timed_event)
        timed_events_on_roads(sim, events);
    if (now >= sim->next_arrival)
        resolve_arrivals(sim, events);

    sim->tick = now;
    if (now == sim->next_harvest) {
        harvest(sim, 1);
        if (sim->has_supply && now % (HARVESTS_PER_SUPPLY * rules->harvest_ticks) == 0)
            send_supplies(sim, events);
    }
    if (storm)
        storm_strike(sim, events);
    bool eventful =
        now >= sim->next_timed_event || (sim->script && (storm || sim->holdings_shrank));
    if (eventful)
        timed_events_advance(sim, events);
    if (sim->holdings_shrank)
        retire_beaten_tribes(sim, events);
    if (eventful && sim->script)
        objectives_advance(sim, events);
    sim->finished |= now == MAX_TICK;
    if (now % WORK_PERIOD_TICKS == 0 && !sim_is_overworked(sim))
        sim->workspace->forgiven_effort = effort_spent(sim);
}

/* Passes over ticks in which nothing but harvests happens. */
static void skip_to(Sim *sim, int32_t tick)
{
    if (tick >= sim->next_harvest)
        harvest(sim, 1 + (tick - sim->next_harvest) / sim->level->rules.harvest_ticks);
    sim->tick = tick;
}

void sim_run_until(Sim *sim, int32_t tick, EventList *events)
{
    while (sim->tick < tick && !sim->finished) {
        int32_t busy = MIN(MIN(sim->next_arrival, sim->next_road_fight), sim->next_timed_event);
        int32_t storm = sim_next_storm(sim);
        busy = MIN(MIN(busy, storm), MIN(tick, MAX_TICK));
        if (sim->has_supply)
            busy = MIN(busy, sim->next_harvest);
        if (!sim->holdings_shrank)
            skip_to(sim, MAX(sim->tick, busy - 1));
        sim_step(sim, events);
    }
}

bool sim_look_ahead(Sim *copy, int32_t tick, EventList *events)
{
    Workspace *work = copy->workspace;
    int64_t patience = LEAST_PATIENCE + PATIENCE_PER_VERTEX * copy->level->vertices.count;
    while (copy->next_timed_event <= tick && copy->tick < tick && !copy->finished) {
        if (work->patience_spent >= patience)
            return false;
        int64_t before = effort_spent(copy);
        sim_run_until(copy, MAX(copy->next_timed_event, copy->tick + 1), events);
        work->patience_spent += HEAVY_STEP + effort_spent(copy) - before;
    }
    sim_run_until(copy, tick, events);
    return true;
}
