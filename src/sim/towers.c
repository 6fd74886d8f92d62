#include "sim/internal.h"

bool sim_tower_is_manned(const Sim *sim, int tower)
{
    const Vertex *vertex = &sim->vertices[tower];
    return vertex->owner != WILD && vertex->garrison > 0 && !sim_is_frozen(sim, tower);
}

bool tower_reaches(const Level *level, int tower, int from, int to, int walked, int ticks)
{
    const int64_t range = (int64_t)TOWER_RANGE * FIXED_UNIT;
    FixedPoint start = level->positions[from];
    FixedPoint end = level->positions[to];
    int64_t x = start.x + (int64_t)(end.x - start.x) * walked / ticks - level->positions[tower].x;
    int64_t y = start.y + (int64_t)(end.y - start.y) * walked / ticks - level->positions[tower].y;
    return x * x + y * y <= range * range;
}

static Army *largest_enemy_in_range(Sim *sim, int tower)
{
    Army *largest = NULL;
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        if (army->size <= (largest ? largest->size : 0) ||
            sim_friends(sim, army->owner, sim->vertices[tower].owner))
            continue;
        RoadPoint at = road_point_of(sim, army);
        if (tower_reaches(sim->level, tower, at.from, at.to, at.walked, at.ticks))
            largest = army;
    }
    sim->workspace->effort += 1 + sim->armies.count;
    return largest;
}

void towers_shoot(Sim *sim, EventList *events)
{
    for (int i = 0; i < sim->level->towers.count; i++) {
        int tower = sim->level->towers.items[i];
        Army *target = sim_tower_is_manned(sim, tower) ? largest_enemy_in_range(sim, tower) : NULL;
        if (!target)
            continue;
        int32_t kills = MIN(target->size, sim_strength(sim, tower));
        target->size -= kills;
        EMIT(events, .kind = EVENT_VOLLEY, .tribe = sim->vertices[tower].owner,
             .rival = target->owner, .vertex = tower, .amount = kills,
             .road = road_point_of(sim, target));
    }
}
