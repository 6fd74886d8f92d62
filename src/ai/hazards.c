#include "ai/hazards.h"

#include <string.h>

#include "sim/features.h"

enum { SAMPLES = 16, WHOLE = 100 };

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
    return hazards;
}

void hazards_free(Hazards *hazards)
{
    LIST_FREE(&hazards->exposures);
    free(hazards->of_edge);
}

void hazards_survey(Hazards *hazards, const Sim *sim, int tribe)
{
    if (!hazards->any)
        return;
    Hazard *of_edge = hazards->of_edge;
    memset(of_edge, 0, (size_t)sim->level->edges.count * sizeof *of_edge);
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
