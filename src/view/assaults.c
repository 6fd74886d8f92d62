#include "view/assaults.h"

#include <math.h>

#include "sim/features.h"

enum { SHORTEST_TICKS = 7, LONGEST_TICKS = 28, LEAST_ROAD_FOR_A_TICK = 3, GREATEST_FIGHT = 250 };

Assaults assaults_create(const Level *level)
{
    return (Assaults){.fallen = NEW_ARRAY(int32_t, level->vertices.count),
                      .pressure = NEW_ARRAY(int64_t, level->vertices.count)};
}

void assaults_free(Assaults *assaults)
{
    LIST_FREE(&assaults->list);
    LIST_FREE(&assaults->charging);
    free(assaults->fallen);
    free(assaults->pressure);
}

float fight_weight(int32_t losses)
{
    return sqrtf((float)MIN(losses, GREATEST_FIGHT) / GREATEST_FIGHT);
}

bool army_attacks(const Sim *sim, const Army *army)
{
    return !sim_friends(sim, army->owner, sim->vertices[army->to].owner);
}

/* An army that ends its march goes in alike whoever holds the place, so that its column does not
 * leap if the place changes hands. */
int assault_ticks(const Sim *sim, const Army *army)
{
    if (army->links_left > 0 && !army_attacks(sim, army))
        return 0;
    int ticks = SHORTEST_TICKS + (int)((LONGEST_TICKS - SHORTEST_TICKS) * fight_weight(army->size));
    return MIN(ticks, (army->arrives - army->departed) / LEAST_ROAD_FOR_A_TICK);
}

/* The column doubles its pace for as long as it is to be early. */
float share_seen_walked(const Army *army, int gate_ticks, int32_t tick, float fraction)
{
    float walked = (float)army_walked(army, tick) + (tick < army->held_until ? 0 : fraction);
    float charged = walked - (float)(army->arrives - army->departed - 2 * gate_ticks);
    return (walked + (gate_ticks > 0 ? fmaxf(charged, 0) : 0)) /
           (float)(army->arrives - army->departed);
}

void assaults_observe(Assaults *assaults, const Sim *sim)
{
    assaults->charging.count = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        int32_t at_gate = army->arrives - assault_ticks(sim, army);
        if (at_gate > assaults->observed_tick && at_gate <= sim->tick && army_attacks(sim, army))
            LIST_PUSH(&assaults->charging, *army);
    }
    assaults->observed_tick = sim->tick;
}

static int might_of(const Sim *sim, const Army *army)
{
    return sim_attack_might(sim, army->owner) + army->courage;
}

static int64_t strength_of(const Sim *sim, const Army *army)
{
    return (int64_t)army->size * might_of(sim, army);
}

/* Armies at the same vertex share the fight by their strength. */
static void count_losses(Assaults *assaults, const Sim *sim, Assault *assault)
{
    const Army *army = &sim->armies.items[assault->army];
    int32_t garrison = sim->vertices[army->to].garrison;
    double walls = sim_defence_might(sim, army->to);
    double pressure = (double)assaults->pressure[army->to];
    double spent = fmin(garrison * walls, pressure) * (double)strength_of(sim, army) / pressure;
    assault->losses = (int32_t)(spent / might_of(sim, army));
    assault->victims = (int32_t)(spent / walls);
    assaults->fallen[army->to] += (int32_t)(assault->victims * (double)assault->progress);
}

void assaults_survey(Assaults *assaults, const Sim *sim, float fraction)
{
    size_t vertices = (size_t)sim->level->vertices.count;
    memset(assaults->fallen, 0, vertices * sizeof *assaults->fallen);
    memset(assaults->pressure, 0, vertices * sizeof *assaults->pressure);
    assaults->list.count = 0;
    for (int a = 0; a < sim->armies.count && !sim->finished; a++) {
        const Army *army = &sim->armies.items[a];
        if (army->arrives - sim->tick > LONGEST_TICKS || !army_attacks(sim, army))
            continue;
        float ticks = (float)assault_ticks(sim, army);
        float left = (float)(army->arrives - sim->tick) - fraction;
        if (ticks == 0 || left > ticks)
            continue;
        LIST_PUSH(&assaults->list, (Assault){.army = a, .progress = 1 - left / ticks});
        assaults->pressure[army->to] += strength_of(sim, army);
    }
    for (int i = 0; i < assaults->list.count; i++)
        count_losses(assaults, sim, &assaults->list.items[i]);
}
