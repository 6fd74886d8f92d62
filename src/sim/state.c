#include <stddef.h>
#include <string.h>

#include "sim/internal.h"

static Workspace *workspace_create(const Level *level)
{
    int vertices = level->vertices.count;
    Workspace *workspace = NEW(Workspace);
    workspace->sides_in_lane = NEW_ARRAY(uint8_t, 2 * level->edges.count);
    workspace->last_arrival = NEW_ARRAY(int, vertices);
    workspace->visited = NEW_ARRAY(int, vertices);
    for (int v = 0; v < vertices; v++)
        workspace->last_arrival[v] = NO_ARMY;
    return workspace;
}

static void workspace_free(Workspace *workspace)
{
    router_free(&workspace->rules_router);
    router_free(&workspace->readers_router);
    LIST_FREE(&workspace->heap);
    LIST_FREE(&workspace->supply_runs);
    LIST_FREE(&workspace->supply_links);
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

/* What an owned vertex adds to the might of its tribe's attackers. */
static int might_lent_by(const Sim *sim, int vertex)
{
    const Vertex *held = &sim->vertices[vertex];
    int arms = sim_power(sim, vertex) == POWER_ARMS ? sim_strength(sim, vertex) : 0;
    return arms + (held->level >= PROUD_LEVEL ? sim_charm(sim, held->owner, CHARM_PRIDE) : 0);
}

/* Adds a vertex to its owner's totals, or with a sign of -1 takes it off. */
static void count_holding(Sim *sim, int vertex, int sign)
{
    const Vertex *held = &sim->vertices[vertex];
    if (held->owner == WILD)
        return;
    Tribe *tribe = &sim->tribes[held->owner];
    tribe->vertex_count = (int16_t)(tribe->vertex_count + sign);
    sim->holdings_shrank |= tribe->vertex_count == 0;
    tribe->added_might += sign * might_lent_by(sim, vertex);
}

static size_t size_for(const Level *level)
{
    return offsetof(Sim, vertices) + (size_t)level->vertices.count * sizeof(Vertex);
}

Sim *sim_create(const Level *level)
{
    Sim *sim = aligned_create(size_for(level));
    sim->level = level;
    sim->workspace = workspace_create(level);
    sim->next_arrival = sim->next_road_fight = NEVER;
    sim->next_harvest = level->rules.harvest_ticks;
    armies_make_room(sim, 1);
    LIST_RESERVE(&sim->routes, 1);
    LIST_RESERVE(&sim->castings, 1);

    for (int owner = WILD; owner < level->tribe_count; owner++)
        sim->rules[1 + owner] = level_tribe_rules(level, owner);
    sim->sides[1 + WILD] = WILD;
    for (int t = 0; t < level->tribe_count; t++) {
        sim->tribes[t] = (Tribe){
            .honey = capped((int64_t)level->tribes[t].honey + sim_charm(sim, t, CHARM_HOARD)),
            .mana = level->tribes[t].mana,
            .added_might = sim_charm(sim, t, CHARM_FURY)};
        sim->sides[1 + t] = (int8_t)first_of_team(level, t);
    }
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *start = &level->vertices.items[v];
        sim->vertices[v] = (Vertex){.garrison = start->garrison,
                                    .supply_to = NO_VERTEX,
                                    .owner = (int8_t)start->owner,
                                    .level = (uint8_t)start->level};
        count_holding(sim, v, 1);
    }
    timed_events_start(sim);
    return sim;
}

void sim_free(Sim *sim)
{
    if (!sim)
        return;
    workspace_free(sim->workspace);
    free(sim->closures);
    free(sim->script);
    aligned_free(sim->armies.items);
    LIST_FREE(&sim->routes);
    LIST_FREE(&sim->castings);
    aligned_free(sim);
}

#define COPY_LIST(to, from)                                                                        \
    ((to).count = (from).count,                                                                    \
     memcpy((to).items, (from).items, (size_t)(from).count * sizeof *(from).items))

void sim_copy(Sim *to, const Sim *from)
{
    forget_routes(to);
    to->workspace->patience_spent = 0;
    if (to->armies.capacity < from->armies.count || to->routes.capacity < from->routes.count) {
        armies_make_room(to, from->armies.count);
        LIST_RESERVE(&to->routes, from->routes.count);
    }
    if (from->castings.count + to->castings.count > 0) {
        LIST_RESERVE(&to->castings, from->castings.count);
        COPY_LIST(to->castings, from->castings);
    }
    if (from->closures)
        memcpy(to->closures, from->closures, (size_t)from->level->edges.count);
    if (from->script)
        *to->script = *from->script;
    const size_t start = offsetof(Sim, tick);
    aligned_copy((char *)to + start, (const char *)from + start, size_for(from->level) - start);
    COPY_LIST(to->routes, from->routes);
    to->armies.count = from->armies.count;
    aligned_copy(to->armies.items, from->armies.items, (size_t)from->armies.count * sizeof(Army));
}

void sim_conceal(Sim *sim, int tribe)
{
    for (int v = 0; sim->has_supply && v < sim->level->vertices.count; v++)
        sim->vertices[v].supply_to = NO_VERTEX;
    sim->has_supply = false;
    triggers_conceal(sim);
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        if (sim_friends(sim, tribe, army->owner))
            continue;
        sim->live_route_links -= army->links_left;
        army->links_left = 0;
    }
}

void vertex_change_level(Sim *sim, int vertex, int change)
{
    Vertex *changed = &sim->vertices[vertex];
    int before = might_lent_by(sim, vertex);
    changed->level = (uint8_t)(changed->level + change);
    if (changed->owner != WILD)
        sim->tribes[changed->owner].added_might += might_lent_by(sim, vertex) - before;
}

void vertex_change_hands(Sim *sim, int vertex, int owner, int32_t garrison, EventList *events)
{
    Vertex *taken = &sim->vertices[vertex];
    bool lost = !sim_friends(sim, owner, taken->owner);
    EMIT(events, .kind = lost ? EVENT_CAPTURED : EVENT_CEDED, .tribe = owner, .rival = taken->owner,
         .vertex = vertex, .amount = garrison);
    if (sim->script) {
        if (lost)
            objectives_note_loss(sim, vertex, taken->owner);
        triggers_note_capture(sim, vertex, owner);
        expect_timed_event(sim, sim->tick + 1);
    }
    forget_routes(sim);
    count_holding(sim, vertex, -1);
    *taken = (Vertex){.garrison = garrison,
                      .supply_to = NO_VERTEX,
                      .owner = (int8_t)owner,
                      .level = taken->level};
    count_holding(sim, vertex, 1);
}

bool sim_is_overworked(const Sim *sim)
{
    const int64_t most_effort = INT64_C(1) << 32;
    const int most_route_links = 1 << 26;
    const Workspace *work = sim->workspace;
    return effort_spent(sim) - work->forgiven_effort > most_effort ||
           work->most_route_links > most_route_links;
}
