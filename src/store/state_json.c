#include "store/state_json.h"

#include "sim/standing.h"
#include "store/ids.h"

static const char *vertex_id(const Sim *sim, int vertex)
{
    return sim->level->vertices.items[vertex].id;
}

static json_t *tribes_to_json(const Sim *sim)
{
    json_t *list = json_array();
    for (int t = 0; t < sim->level->tribe_count; t++)
        json_array_append_new(list, json_pack("{ss si si}", "id", sim->level->tribes[t].id, "honey",
                                              sim->tribes[t].honey, "mana", sim->tribes[t].mana));
    return list;
}

static json_t *vertices_to_json(const Sim *sim)
{
    json_t *list = json_array();
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        bool supplies = vertex->supply_to != NO_VERTEX;
        json_array_append_new(list,
                              json_pack("{ss ss so si si ss*}", "id", vertex_id(sim, v), "kind",
                                        KIND_NAMES[sim_kind(sim, v)], "owner",
                                        owner_to_json(sim->level, vertex->owner), "level",
                                        vertex->level, "garrison", vertex->garrison, "supplies",
                                        supplies ? vertex_id(sim, vertex->supply_to) : NULL));
    }
    return list;
}

static json_t *armies_to_json(const Sim *sim)
{
    json_t *list = json_array();
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        json_array_append_new(
            list, json_pack("{so si ss ss si}", "owner", owner_to_json(sim->level, army->owner),
                            "size", army->size, "from", vertex_id(sim, army->from), "to",
                            vertex_id(sim, army->to), "ticks_left", army->arrives - sim->tick));
    }
    return list;
}

json_t *state_to_json(const Match *match)
{
    const Sim *sim = match->sim;
    return json_pack("{si sb so sI so so so}", "tick", sim->tick, "finished", sim->finished,
                     "winner", owner_to_json(sim->level, sim_winner(sim)), "refused",
                     (json_int_t)match->refused, "tribes", tribes_to_json(sim), "vertices",
                     vertices_to_json(sim), "armies", armies_to_json(sim));
}
