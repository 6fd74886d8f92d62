#include "store/state_json.h"

#include "sim/features.h"
#include "sim/objectives.h"
#include "sim/race.h"
#include "sim/standing.h"
#include "store/ids.h"
#include "store/outfit_file.h"

static const char *vertex_id(const Sim *sim, int vertex)
{
    return vertex == NO_VERTEX ? NULL : sim->level->vertices.items[vertex].id;
}

/* With json_pack's "o*", NULL leaves a key out. */
static json_t *ticks_until(const Sim *sim, int32_t tick)
{
    return tick > sim->tick && tick != NEVER ? json_integer(tick - sim->tick) : NULL;
}

static json_t *prices_to_json(const Sim *sim, int tribe)
{
    json_t *prices = json_object();
    const SpellList *spells = sim_spells(sim, tribe);
    for (int i = 0; i < spells->count; i++)
        json_object_set_new(prices, SPELL_NAMES[spells->items[i]],
                            json_integer(sim_spell_cost(sim, tribe, spells->items[i])));
    return prices;
}

static json_t *tribes_to_json(const Sim *sim)
{
    json_t *list = json_array();
    for (int t = 0; t < sim->level->tribe_count; t++) {
        Patron patron = sim_patron(sim, t);
        const KeepsakeList *carried = &sim->level->tribes[t].keepsakes;
        json_array_append_new(
            list, json_pack("{ss si si so* ss* so* so*}", "id", sim->level->tribes[t].id, "honey",
                            sim->tribes[t].honey, "mana", sim->tribes[t].mana, "wind_ticks",
                            ticks_until(sim, sim->tribes[t].hastened_until), "patron",
                            patron == PATRON_NONE ? NULL : PATRON_NAMES[patron], "spells",
                            patron == PATRON_NONE ? NULL : prices_to_json(sim, t), "keepsakes",
                            carried->count > 0 ? keepsakes_to_json(carried) : NULL));
    }
    return list;
}

static json_t *vertices_to_json(const Sim *sim)
{
    json_t *list = json_array();
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        json_array_append_new(list,
                              json_pack("{ss ss so si si ss* so*}", "id", vertex_id(sim, v), "kind",
                                        KIND_NAMES[sim_kind(sim, v)], "owner",
                                        owner_to_json(sim->level, vertex->owner), "level",
                                        vertex->level, "garrison", vertex->garrison, "supplies",
                                        vertex_id(sim, vertex->supply_to), "frost_ticks",
                                        ticks_until(sim, vertex->frozen_until)));
    }
    return list;
}

static json_t *armies_to_json(const Sim *sim)
{
    json_t *list = json_array();
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        json_array_append_new(
            list,
            json_pack("{so si ss ss si so* so*}", "owner", owner_to_json(sim->level, army->owner),
                      "size", army->size, "from", vertex_id(sim, army->from), "to",
                      vertex_id(sim, army->to), "ticks_left", army->arrives - sim->tick,
                      "held_ticks", ticks_until(sim, army->held_until), "courage",
                      army->courage > 0 ? json_integer(army->courage) : NULL));
    }
    return list;
}

static json_t *castings_to_json(const Sim *sim)
{
    json_t *list = sim->castings.count > 0 ? json_array() : NULL;
    for (int i = 0; i < sim->castings.count; i++) {
        const Casting *casting = &sim->castings.items[i];
        bool between = spell_has_source(casting->spell);
        json_array_append_new(list, json_pack("{ss ss ss* ss* so* si}", "tribe",
                                              sim->level->tribes[casting->tribe].id, "spell",
                                              SPELL_NAMES[casting->spell], "from",
                                              between ? vertex_id(sim, casting->from) : NULL,
                                              between ? "to" : "at", vertex_id(sim, casting->to),
                                              "strikes_in", ticks_until(sim, casting->next_strike),
                                              "ticks_left", casting->ends - sim->tick));
    }
    return list;
}

static json_t *closed_edges_to_json(const Sim *sim)
{
    json_t *list = sim->closures ? json_array() : NULL;
    for (int e = 0; list && e < sim->level->edges.count; e++) {
        const LevelEdge *edge = &sim->level->edges.items[e];
        if (sim_closure(sim, e))
            json_array_append_new(list, json_pack("{ss ss}", "a", vertex_id(sim, edge->a), "b",
                                                  vertex_id(sim, edge->b)));
    }
    return list;
}

static json_t *creature_to_json(const Sim *sim, int creature)
{
    static const char *const MOODS[] = {"resting", "raiding", "returning", "dead"};
    ClauseKind kind = sim->level->creatures.items[creature].kind;
    if (kind == CREATURE_DRAGON) {
        Dragon dragon = sim_dragon(sim, creature);
        return json_pack("{ss ss ss* so*}", "kind", CLAUSE_FORMS[kind].name, "mood",
                         MOODS[dragon.mood], "victim", vertex_id(sim, dragon.victim), "ticks_left",
                         ticks_until(sim, dragon.until));
    }
    Haunt haunt = sim_haunt(sim, creature);
    return json_pack("{ss ss* ss* so*}", "kind", CLAUSE_FORMS[kind].name, "a",
                     vertex_id(sim, haunt.from), "b", vertex_id(sim, haunt.to), "ticks_left",
                     ticks_until(sim, haunt.leaves));
}

static json_t *objective_to_json(const Sim *sim, int objective)
{
    static const char *const STATUSES[] = {"open", "met", "failed"};
    ObjectiveProgress progress = sim_objective_progress(sim, objective);
    return json_pack("{ss ss si si}", "kind",
                     CLAUSE_FORMS[level_objective(sim->level, objective)->kind].name, "status",
                     STATUSES[progress.status], "done", progress.done, "total", progress.total);
}

static json_t *race_to_json(const Sim *sim)
{
    const Clause *race = level_race(sim->level);
    if (!race)
        return NULL;
    json_t *done = json_object();
    for (int t = 0; t < sim->level->tribe_count; t++)
        json_object_set_new(done, sim->level->tribes[t].id,
                            json_integer(sim_race_progress(sim, t).done));
    return json_pack("{ss so si}", "kind", CLAUSE_FORMS[race->kind].name, "done", done, "total",
                     sim_race_progress(sim, 0).total);
}

static json_t *clauses_to_json(const Sim *sim, const ClauseList *clauses,
                               json_t *(*describe)(const Sim *, int))
{
    json_t *list = clauses->count > 0 ? json_array() : NULL;
    for (int i = 0; i < clauses->count; i++)
        json_array_append_new(list, describe(sim, i));
    return list;
}

json_t *state_to_json(const MatchRunner *match)
{
    const Sim *sim = match->sim;
    const Level *level = sim->level;
    return json_pack("{si sb so sI so so so so* so* so* so* so* so*}", "tick", sim->tick,
                     "finished", sim->finished, "winner",
                     owner_to_json(sim->level, sim_winner(sim)), "refused",
                     (json_int_t)match->refused, "tribes", tribes_to_json(sim), "vertices",
                     vertices_to_json(sim), "armies", armies_to_json(sim), "castings",
                     castings_to_json(sim), "closed", closed_edges_to_json(sim), "creatures",
                     clauses_to_json(sim, &level->creatures, creature_to_json), "objectives",
                     clauses_to_json(sim, &level->objectives, objective_to_json), "challenge",
                     level->challenge.count > 0 ? objective_to_json(sim, CHALLENGE) : NULL, "race",
                     race_to_json(sim));
}
