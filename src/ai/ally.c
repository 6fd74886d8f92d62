#include "ai/ally.h"

#include "sim/features.h"
#include "sim/objectives.h"

static bool is_ally(const Sim *sim, int tribe)
{
    const Level *level = sim->level;
    if (level->objectives.count + level->challenge.count == 0)
        return false;
    int hero = level_hero(level);
    return sim_friends(sim, tribe, hero) && !sim_is_hero(sim, tribe) && !sim->tribes[hero].out;
}

/* Returns the objective if it is of this kind and still open, or else NULL. */
static const Clause *open_objective(const Sim *sim, int objective, ClauseKind kind)
{
    const Clause *clause = level_objective(sim->level, objective);
    return clause->kind == kind && sim_objective_progress(sim, objective).status == GOAL_OPEN
               ? clause
               : NULL;
}

static bool is_protected(const Sim *sim, int tribe)
{
    FOR_EACH_OBJECTIVE (i, sim) {
        const Clause *vow = open_objective(sim, i, VOW_PROTECT);
        if (vow && vow->tribe == tribe)
            return true;
    }
    return false;
}

bool ally_must_spare(const Sim *sim, int tribe, int vertex)
{
    int owner = sim->vertices[vertex].owner;
    if (!is_ally(sim, tribe) || sim_friends(sim, tribe, owner))
        return false;
    /* A vow to keep a place binds from the moment that the side takes it. */
    FOR_EACH_OBJECTIVE (i, sim) {
        const Clause *vow = open_objective(sim, i, VOW_KEEP);
        if (vow && clause_lists(vow, vertex))
            return true;
    }
    return is_protected(sim, owner);
}

/* This is what the open goals ask of the hero's allies. */
typedef struct {
    int named[CHALLENGE + 1], named_count; /* The hero must raise these. */
    bool honey;
    int vertices; /* The hero would lack this many even with all of the wild. */
} HeroNeeds;

static HeroNeeds find_needs(const Sim *sim)
{
    HeroNeeds needs = {0};
    int wild = sim->level->vertices.count;
    for (int t = 0; t < sim->level->tribe_count; t++)
        wild -= sim->tribes[t].vertex_count;
    FOR_EACH_OBJECTIVE (i, sim) {
        const Clause *goal = level_objective(sim->level, i);
        ObjectiveProgress progress = sim_objective_progress(sim, i);
        if (progress.status != GOAL_OPEN)
            continue;
        needs.honey |= goal->kind == GOAL_GATHER || goal->kind == GOAL_RAISE;
        if (goal->kind == GOAL_RAISE)
            needs.named[needs.named_count++] = goal->at;
        if (goal->kind == GOAL_SETTLE)
            needs.vertices = MAX(needs.vertices, progress.total - progress.done - wild);
    }
    return needs;
}

/* Such a trigger may be what opens the way to a goal. */
static bool trigger_awaits_hero(const Sim *sim, int vertex)
{
    for (int t = 0; t < sim->level->triggers.count; t++) {
        const Clause *trigger = &sim->level->triggers.items[t];
        if (trigger->captured == vertex && sim_is_hero(sim, trigger->by) &&
            trigger->kind != TRIGGER_MESSAGE && !sim_trigger_has_fired(sim, t))
            return true;
    }
    return false;
}

/* An ally keeps the land that the level gave it, unless a goal names that land. */
static bool is_needed(const Sim *sim, const HeroNeeds *needs, int vertex)
{
    for (int i = 0; i < needs->named_count; i++)
        if (needs->named[i] == vertex)
            return true;
    if (sim->level->vertices.items[vertex].owner == sim->vertices[vertex].owner)
        return false;
    return needs->vertices > 0 || (needs->honey && sim_yield(sim, vertex) == YIELD_HONEY) ||
           trigger_awaits_hero(sim, vertex);
}

bool ally_cede(const Sim *sim, int tribe, OrderList *orders)
{
    if (!is_ally(sim, tribe))
        return false;
    HeroNeeds needs = find_needs(sim);
    int most = sim->tribes[tribe].vertex_count - is_protected(sim, tribe);
    int ceded = 0;
    for (int v = 0; v < sim->level->vertices.count && ceded < most; v++) {
        if (sim->vertices[v].owner == tribe && is_needed(sim, &needs, v)) {
            LIST_PUSH(orders, order_at(ORDER_CEDE, tribe, v));
            needs.vertices--;
            ceded++;
        }
    }
    return ceded > 0;
}
