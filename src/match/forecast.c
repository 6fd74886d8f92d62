#include "match/forecast.h"

#include <string.h>

Forecaster forecaster_create(const Level *level)
{
    return (Forecaster){.future = sim_create(level)};
}

void forecaster_free(Forecaster *forecaster)
{
    sim_free(forecaster->future);
    LIST_FREE(&forecaster->events);
}

static void play_on(Forecaster *forecaster, int64_t ticks)
{
    Sim *future = forecaster->future;
    forecaster->events.count = 0;
    sim_run_until(future, future->tick + (int32_t)MIN(ticks, FORECAST_HORIZON_TICKS),
                  &forecaster->events);
}

/* How many more a side needed in the fight that ends with this event, given what each side
 * brought against the vertex. In a fight of three it must outnumber the strongest. */
static int32_t shortfall(const Event *ending, const int64_t *attackers, int side)
{
    int64_t strongest = 0;
    for (int other = 0; other < MAX_TRIBES; other++)
        strongest = MAX(strongest, attackers[other]);
    int64_t defenders_lead = ending->kind == EVENT_HELD ? ending->amount : 0;
    return (int32_t)MIN(strongest + defenders_lead - attackers[side] + 1, MAX_AMOUNT);
}

static void judge(const Forecaster *forecaster, int tribe, int target, bool was_friendly,
                  Forecast *forecast)
{
    const Sim *future = forecaster->future;
    int side = sim_side(future, tribe);
    int64_t attackers[MAX_TRIBES] = {0};
    bool arrived = false;
    bool in_fight = false;
    int32_t lacking = 0;
    for (int i = 0; i < forecaster->events.count; i++) {
        const Event *event = &forecaster->events.items[i];
        if (event->vertex != target)
            continue;
        in_fight |= event->kind == EVENT_ASSAULT && event->tribe == tribe;
        arrived |= in_fight || (event->kind == EVENT_REINFORCED && event->tribe == tribe);
        if (event->kind == EVENT_ASSAULT && !sim_friends(future, event->tribe, event->rival))
            attackers[sim_side(future, event->tribe)] += event->amount;
        if (event->kind != EVENT_HELD && event->kind != EVENT_CAPTURED)
            continue;
        if (in_fight && attackers[side] > 0)
            lacking = shortfall(event, attackers, side);
        else if (event->kind == EVENT_CAPTURED && sim_friends(future, tribe, event->rival))
            lacking = event->amount; /* Defenders need only a tie. */
        memset(attackers, 0, sizeof attackers);
        in_fight = false;
    }
    if (!arrived) {
        forecast->prospect = PROSPECT_STOPPED;
    } else if (sim_friends(future, tribe, future->vertices[target].owner)) {
        forecast->prospect = was_friendly ? PROSPECT_REINFORCES : PROSPECT_TAKES;
        forecast->amount = future->vertices[target].garrison;
    } else {
        forecast->prospect = PROSPECT_SHORT;
        forecast->amount = MAX(lacking, 1);
    }
}

Forecast forecast_sends(Forecaster *forecaster, const Sim *sim, const OrderList *sends)
{
    Sim *future = forecaster->future;
    sim_copy(future, sim);
    Forecast forecast = {0};
    for (int i = 0; i < sends->count; i++) {
        if (sim_apply(future, sends->items[i], NULL) != ACCEPTED)
            continue;
        const Army *army = &future->armies.items[future->armies.count - 1];
        int64_t ticks = sim_army_route(future, army).ticks;
        forecast.sent += army->size;
        forecast.ticks = MAX(forecast.ticks, ticks);
    }
    if (forecast.sent == 0 || forecast.ticks > FORECAST_HORIZON_TICKS)
        return forecast;
    Order first = sends->items[0];
    play_on(forecaster, forecast.ticks);
    judge(forecaster, first.tribe, first.to,
          sim_friends(sim, first.tribe, sim->vertices[first.to].owner), &forecast);
    return forecast;
}

int64_t forecast_kills(Forecaster *forecaster, const Sim *sim, Order cast)
{
    sim_copy(forecaster->future, sim);
    forecaster->events.count = 0;
    sim_apply(forecaster->future, cast, &forecaster->events);
    int64_t kills = 0;
    for (int i = 0; i < forecaster->events.count; i++)
        if (forecaster->events.items[i].kind == EVENT_SPELL_HIT)
            kills += forecaster->events.items[i].amount;
    return kills;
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
    sim_copy(forecaster->future, sim);
    play_on(forecaster, longest_march);
    for (int i = 0; i < forecaster->events.count; i++) {
        const Event *event = &forecaster->events.items[i];
        if (event->kind == EVENT_CAPTURED && event->rival == tribe &&
            sim->vertices[event->vertex].owner == tribe)
            doomed[event->vertex] = true;
    }
}
