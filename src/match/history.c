#include "match/history.h"

#include "sim/standing.h"

enum { FIRST_PERIOD_TICKS = TICKS_PER_SECOND, MOST_SAMPLES = 512 };
enum { TICKS_TO_ACT = 10 * TICKS_PER_SECOND };

void history_sample(History *history, const Sim *sim)
{
    Standings standings = sim_standings(sim);
    Sample sample = {.tick = sim->tick};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        sample.warriors[t] = standings.of[t].warriors;
        sample.vertices[t] = standings.of[t].vertices;
    }
    LIST_PUSH(&history->samples, sample);
}

void history_observe(History *history, const Sim *sim)
{
    if (sim->tick % (FIRST_PERIOD_TICKS << history->thinnings) != 0)
        return;
    if (history->samples.count >= MOST_SAMPLES) {
        history->samples.count /= 2;
        for (ptrdiff_t i = 0; i < history->samples.count; i++)
            history->samples.items[i] = history->samples.items[2 * i];
        history->thinnings++;
    }
    history_sample(history, sim);
}

static void count(History *history, const Event *event)
{
    if (event->tribe == WILD)
        return;
    Totals *totals = &history->totals[event->tribe];
    totals->warriors_sent += event->kind == EVENT_SENT ? event->amount : 0;
    totals->captures += event->kind == EVENT_CAPTURED;
    totals->upgrades += event->kind == EVENT_UPGRADED;
    totals->spells += event->kind == EVENT_CAST;
}

void history_count(History *history, const EventList *events, int first)
{
    for (int i = first; i < events->count; i++)
        count(history, &events->items[i]);
}

int32_t history_before_decline(const History *history, int tribe)
{
    const Sample *strongest = history->samples.items;
    const Sample *widest = strongest;
    for (int i = 1; i < history->samples.count; i++) {
        const Sample *sample = &history->samples.items[i];
        strongest = sample->warriors[tribe] >= strongest->warriors[tribe] ? sample : strongest;
        widest = sample->vertices[tribe] >= widest->vertices[tribe] ? sample : widest;
    }
    return MAX(0, MIN(strongest->tick, widest->tick) - TICKS_TO_ACT);
}

void history_free(History *history)
{
    LIST_FREE(&history->samples);
}
