#include <stddef.h>
#include <string.h>

#include "base/random.h"
#include "sim/internal.h"

static Workspace *workspace_create(const Level *level)
{
    int vertices = level->vertices.count;
    Workspace *workspace = NEW(Workspace);
    workspace->distance = NEW_ARRAY(int64_t, vertices);
    workspace->reached = NEW_ARRAY(int, vertices);
    workspace->route = NEW_ARRAY(uint16_t, vertices);
    workspace->sides_in_lane = NEW_ARRAY(uint8_t, 2 * level->edges.count);
    workspace->last_arrival = NEW_ARRAY(int, vertices);
    workspace->visited = NEW_ARRAY(int, vertices);
    for (int v = 0; v < vertices; v++) {
        workspace->distance[v] = UNREACHED;
        workspace->last_arrival[v] = NO_ARMY;
    }
    return workspace;
}

static void workspace_free(Workspace *workspace)
{
    free(workspace->distance);
    free(workspace->reached);
    LIST_FREE(&workspace->frontier);
    free(workspace->route);
    free(workspace->sides_in_lane);
    LIST_FREE(&workspace->walkers);
    free(workspace->last_arrival);
    LIST_FREE(&workspace->earlier_arrival);
    free(workspace->visited);
    free(workspace);
}

static int first_of_team(const Level *level, int tribe)
{
    int team = level->tribes[tribe].team;
    for (int t = 0; team != NO_TEAM && t < tribe; t++)
        if (level->tribes[t].team == team)
            return t;
    return tribe;
}

Sim *sim_create(const Level *level)
{
    Sim *sim = NEW(Sim);
    sim->level = level;
    sim->workspace = workspace_create(level);
    sim->next_arrival = sim->next_road_fight = NEVER;
    sim->next_harvest = level->rules.harvest_ticks;
    LIST_RESERVE(&sim->armies, 1);
    LIST_RESERVE(&sim->routes, 1);

    sim->sides[1 + WILD] = WILD;
    for (int t = 0; t < level->tribe_count; t++) {
        sim->tribes[t] = (Tribe){.honey = level->tribes[t].honey, .mana = level->tribes[t].mana};
        sim->sides[1 + t] = (int8_t)first_of_team(level, t);
    }
    sim->vertices = NEW_ARRAY(Vertex, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *start = &level->vertices.items[v];
        sim->vertices[v] = (Vertex){.garrison = start->garrison,
                                    .supply_to = NO_VERTEX,
                                    .owner = (int8_t)start->owner,
                                    .level = (uint8_t)start->level};
        if (start->owner != WILD)
            sim->tribes[start->owner].vertex_count++;
    }
    return sim;
}

void sim_free(Sim *sim)
{
    if (!sim)
        return;
    workspace_free(sim->workspace);
    free(sim->vertices);
    LIST_FREE(&sim->armies);
    LIST_FREE(&sim->routes);
    free(sim);
}

#define COPY_LIST(to, from)                                                                        \
    (LIST_RESERVE(&(to), (from).count), (to).count = (from).count,                                 \
     memcpy((to).items, (from).items, (size_t)(from).count * sizeof *(from).items))

void sim_copy(Sim *to, const Sim *from)
{
    const size_t start = offsetof(Sim, tick);
    memcpy((char *)to + start, (const char *)from + start, sizeof(Sim) - start);
    memcpy(to->vertices, from->vertices, (size_t)from->level->vertices.count * sizeof(Vertex));
    COPY_LIST(to->armies, from->armies);
    COPY_LIST(to->routes, from->routes);
}

void sim_conceal(Sim *sim, int tribe)
{
    for (int v = 0; sim->has_supply && v < sim->level->vertices.count; v++)
        sim->vertices[v].supply_to = NO_VERTEX;
    sim->has_supply = false;
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        if (sim_friends(sim, tribe, army->owner))
            continue;
        sim->live_route_links -= army->links_left;
        army->links_left = 0;
    }
}

void vertex_change_hands(Sim *sim, int vertex, int owner, int32_t garrison, EventList *events)
{
    Vertex *taken = &sim->vertices[vertex];
    EMIT(events, .kind = EVENT_CAPTURED, .tribe = owner, .rival = taken->owner, .vertex = vertex,
         .amount = garrison);
    if (taken->owner != WILD)
        sim->holdings_shrank |= --sim->tribes[taken->owner].vertex_count == 0;
    if (owner != WILD)
        sim->tribes[owner].vertex_count++;
    *taken = (Vertex){.garrison = garrison,
                      .supply_to = NO_VERTEX,
                      .owner = (int8_t)owner,
                      .level = taken->level};
}

static uint64_t mix_pair(uint64_t hash, int32_t high, int32_t low)
{
    return hash_mix(hash, (uint64_t)(uint32_t)high << 32 | (uint32_t)low);
}

uint64_t sim_checksum(const Sim *sim)
{
    sim->workspace->effort += sim->level->vertices.count + sim->armies.count + sim->routes.count;
    uint64_t hash = mix_pair(0, sim->tick, sim->armies.count);
    for (int t = 0; t < sim->level->tribe_count; t++)
        hash = mix_pair(hash + sim->tribes[t].out, sim->tribes[t].honey, sim->tribes[t].mana);
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        hash = mix_pair(hash + vertex->level, vertex->owner, vertex->garrison);
        if (vertex->supply_to != NO_VERTEX)
            hash = mix_pair(hash, vertex->supply_to, vertex->supply_keeps);
    }
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        hash = mix_pair(hash, army->owner, army->size);
        hash = mix_pair(hash, army->from, army->to);
        hash = mix_pair(hash, army->arrives, army->links_left);
        for (int i = 0; i < army->links_left; i++)
            hash = mix_pair(hash, i, sim->level->links[sim->routes.items[army->route + i]].to);
    }
    return hash;
}

bool sim_is_overworked(const Sim *sim)
{
    const int64_t most_effort = INT64_C(1) << 32;
    const int most_route_links = 1 << 26;
    const Workspace *work = sim->workspace;
    return work->effort > most_effort || work->most_route_links > most_route_links;
}
