#include "ai/hazards.h"

#include <string.h>

#include "sim/features.h"

enum { SAMPLES = 16, WHOLE = 100, MOST_TOLL = 70 };

static bool is_near(int32_t tower, int32_t a, int32_t b)
{
    const int32_t range = TOWER_RANGE * FIXED_UNIT;
    return tower >= MIN(a, b) - range && tower <= MAX(a, b) + range;
}

static int32_t volleys_along(const Level *level, int tower, LevelEdge edge)
{
    const FixedPoint *at = level->positions;
    if (!is_near(at[tower].x, at[edge.a].x, at[edge.b].x) ||
        !is_near(at[tower].y, at[edge.a].y, at[edge.b].y))
        return 0;
    int64_t in_range = 0;
    for (int i = 0; i < SAMPLES; i++)
        in_range += tower_reaches(level, tower, edge.a, edge.b, 2 * i + 1, 2 * SAMPLES);
    const int64_t per_volley = (int64_t)SAMPLES * VOLLEY_TICKS;
    return (int32_t)((in_range * level_edge_ticks(level, edge) + per_volley - 1) / per_volley);
}

static bool kills_on_roads(const TribeRules *rules)
{
    for (int i = 0; i < rules->spells.count; i++)
        if (SPELL_RULES[rules->spells.items[i]].army_kills_percent > 0)
            return true;
    return rules->gifts[GIFT_KILLING_COLD] > 0;
}

Hazards hazards_create(const Level *level)
{
    Hazards hazards = {.of_edge = NEW_ARRAY(Hazard, level->edges.count)};
    for (int i = 0; i < level->towers.count; i++) {
        for (int e = 0; e < level->edges.count; e++) {
            int tower = level->towers.items[i];
            int32_t volleys = volleys_along(level, tower, level->edges.items[e]);
            if (volleys > 0)
                LIST_PUSH(&hazards.exposures,
                          (Exposure){.tower = tower, .edge = e, .volleys = volleys});
        }
    }
    hazards.any = hazards.exposures.count + level->creatures.count > 0;
    for (int t = 0; t < level->tribe_count; t++) {
        TribeRules rules = level_tribe_rules(level, t);
        hazards.any |= kills_on_roads(&rules);
    }
    return hazards;
}

void hazards_free(Hazards *hazards)
{
    LIST_FREE(&hazards->exposures);
    free(hazards->of_edge);
}

/* Each bite is rounded up, which on average costs half a warrior. */
static Hazard bites_of(int percent, int32_t ticks, int every)
{
    return (Hazard){.arrows = ticks / every / 2,
                    .toll = (int)MIN((int64_t)percent * ticks / every, MOST_TOLL)};
}

static void add_cold(Hazard *of_edge, const Sim *sim, int tribe)
{
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int cold = sim_gift(sim, sim->vertices[v].owner, GIFT_KILLING_COLD);
        if (cold > 0 && !sim_friends(sim, tribe, sim->vertices[v].owner))
            FOR_EACH_LINK (link, sim->level, v)
                of_edge[link->edge] = bites_of(cold, link->ticks_back, COLD_TICKS);
    }
}

static void add_casting(Hazard *of_edge, const Sim *sim, int tribe, const Casting *casting)
{
    const SpellRule *rule = &SPELL_RULES[casting->spell];
    if (rule->army_kills_percent == 0 || casting->next_strike == NEVER)
        return;
    for (int e = 0; e < sim->level->edges.count; e++) {
        LevelEdge edge = sim->level->edges.items[e];
        Army walker = {.from = (int16_t)edge.a, .to = (int16_t)edge.b, .owner = (int8_t)tribe};
        if (!sim_casting_reaches_army(sim, casting, &walker))
            continue;
        int32_t ticks =
            MIN(level_link(sim->level, edge.a, edge.b)->ticks, casting->ends - sim->tick);
        of_edge[e] =
            hazard_then(of_edge[e], bites_of(rule->army_kills_percent, ticks, MAX(rule->every, 1)));
    }
}

void hazards_survey(Hazards *hazards, const Sim *sim, int tribe)
{
    if (!hazards->any)
        return;
    Hazard *of_edge = hazards->of_edge;
    memset(of_edge, 0, (size_t)sim->level->edges.count * sizeof *of_edge);
    if (sim->has_cold)
        add_cold(of_edge, sim, tribe);
    for (int i = 0; i < sim->castings.count; i++)
        add_casting(of_edge, sim, tribe, &sim->castings.items[i]);
    for (int i = 0; i < hazards->exposures.count; i++) {
        Exposure shots = hazards->exposures.items[i];
        const Vertex *tower = &sim->vertices[shots.tower];
        if (sim_tower_is_manned(sim, shots.tower) && !sim_friends(sim, tribe, tower->owner))
            of_edge[shots.edge] =
                hazard_then(of_edge[shots.edge],
                            (Hazard){.arrows = shots.volleys * sim_strength(sim, shots.tower)});
    }
    for (int c = 0; c < sim->level->creatures.count; c++) {
        const Clause *creature = &sim->level->creatures.items[c];
        int edge = creature->kind == CREATURE_RUSALKA ? sim_haunt(sim, c).edge : -1;
        if (edge >= 0)
            of_edge[edge] = hazard_then(of_edge[edge], (Hazard){.toll = creature->amount});
    }
}

Hazard hazard_then(Hazard first, Hazard second)
{
    return (Hazard){.arrows = MIN(first.arrows + second.arrows, MAX_AMOUNT),
                    .toll = WHOLE - (WHOLE - first.toll) * (WHOLE - second.toll) / WHOLE};
}

int64_t hazard_survivors(Hazard hazard, int64_t sent)
{
    return MAX(sent * (WHOLE - hazard.toll) / WHOLE - hazard.arrows, 0);
}

int64_t hazard_to_send(Hazard hazard, int64_t arriving)
{
    int spared = MAX(WHOLE - hazard.toll, 1);
    return ((arriving + hazard.arrows) * WHOLE + spared - 1) / spared;
}
