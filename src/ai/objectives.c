/* The level's objectives make some vertices worth having: to the hero's side, and less so to those
 * who would stop it. */

#include "sim/objectives.h"
#include "ai/planner_state.h"
#include "level/waves.h"
#include "sim/race.h"

enum {
    DENIAL_PERCENT = 40,
    RACE_WORTH = 100,   /* A race's places are worth this before anyone has scored, */
    RACE_URGENCY = 900, /* and this much more as a side is about to win. */
    CART_LOOKAHEAD = 3, /* So many vertices of a cart's path are wanted at a time. */
};

static bool is_for_hero(const Planner *planner)
{
    return sim_friends(planner->sim, planner->tribe, level_hero(planner->sim->level));
}

static void want(Planner *planner, int vertex, int64_t worth)
{
    planner->assessed[vertex].objective_worth =
        MAX(planner->assessed[vertex].objective_worth, worth);
}

static void want_places(Planner *planner, const Clause *clause, int64_t worth)
{
    for (int i = 0; i < clause->places.count; i++) {
        int vertex = clause->places.items[i];
        const LevelVertex *start = &planner->sim->level->vertices.items[vertex];
        want(planner, vertex, worth);
        if (start->owner == planner->tribe && !is_for_hero(planner))
            planner->assessed[vertex].fixed_guard = start->garrison;
    }
}

static void want_holdings(Planner *planner, int tribe, int64_t worth)
{
    for (int v = 0; tribe != NO_TRIBE && v < planner->sim->level->vertices.count; v++)
        if (planner->sim->vertices[v].owner == tribe)
            want(planner, v, worth);
}

static void want_every(Planner *planner, bool only_honey, int64_t worth)
{
    for (int v = 0; v < planner->sim->level->vertices.count; v++)
        if (!only_honey || sim_yield(planner->sim, v) == YIELD_HONEY)
            want(planner, v, worth);
}

static void want_bait(Planner *planner, int64_t worth)
{
    const ClauseList *creatures = &planner->sim->level->creatures;
    for (int c = 0; c < creatures->count; c++)
        if (creatures->items[c].kind == CREATURE_DRAGON &&
            sim_dragon(planner->sim, c).mood != DRAGON_DEAD)
            want_places(planner, &creatures->items[c], worth);
}

static void want_cart_path(Planner *planner, const Clause *escort, ObjectiveProgress progress,
                           int64_t worth)
{
    int first = progress.done + progress.counting;
    for (int i = first; i < MIN(first + CART_LOOKAHEAD, escort->places.count); i++)
        want(planner, escort->places.items[i], worth);
}

static void pursue(Planner *planner, const Clause *goal, ObjectiveProgress progress, int64_t worth)
{
    ClauseKind kind = goal->kind;
    if (kind == GOAL_TAKE || kind == GOAL_HOLD || kind == VOW_KEEP)
        want_places(planner, goal, worth);
    else if (kind == GOAL_CONQUER || kind == VOW_PROTECT)
        want_holdings(planner, goal->tribe, worth / 2);
    else if (kind == GOAL_ESCORT)
        want_cart_path(planner, goal, progress, worth);
    else if (kind == GOAL_SLAY)
        want_bait(planner, worth);
    else if (kind == GOAL_GATHER || kind == GOAL_SETTLE)
        want_every(planner, kind == GOAL_GATHER, worth / 3);
    else if (kind == GOAL_RAISE)
        want_every(planner, true, worth / 6);
    if (kind == GOAL_RAISE && goal->at != NO_VERTEX)
        want(planner, goal->at, worth);
}

/* A race's places grow dearer as any side nears the end. At first they are worth little, as whoever
 * rushes for them is left too weak to keep them. */
static void run_race(Planner *planner, const Clause *race)
{
    int64_t worth = RACE_WORTH;
    for (int t = 0; t < planner->sim->level->tribe_count; t++) {
        RaceProgress progress = sim_race_progress(planner->sim, t);
        worth = MAX(worth, RACE_WORTH + (int64_t)RACE_URGENCY * progress.done / progress.total);
    }
    for (int i = 0; i < race->places.count; i++)
        want(planner, race->places.items[i], worth);
    if (race->kind == RACE_SLAY)
        want_bait(planner, worth);
}

/* Waves come only while their tribe holds a place, so the camp keeps its guard. */
static void guard_camp(Planner *planner)
{
    const Level *level = planner->sim->level;
    int camp = level_war_camp(level);
    if (camp != NO_VERTEX && level->vertices.items[camp].owner == planner->tribe)
        planner->assessed[camp].fixed_guard = level->vertices.items[camp].garrison;
}

void appraise_objectives(Planner *planner)
{
    const Sim *sim = planner->sim;
    int64_t worth = is_for_hero(planner) ? OBJECTIVE_WORTH : share(OBJECTIVE_WORTH, DENIAL_PERCENT);
    want_bait(planner, WARRIOR_WORTH);
    guard_camp(planner);
    if (level_race(sim->level))
        run_race(planner, level_race(sim->level));
    for (int i = 0; i < sim->level->objectives.count; i++) {
        ObjectiveProgress progress = sim_objective_progress(sim, i);
        if (progress.status == GOAL_OPEN)
            pursue(planner, &sim->level->objectives.items[i], progress, worth);
    }
}

const Clause *binding_objective(const Planner *planner, ClauseKind kind)
{
    const Level *level = planner->sim->level;
    for (int i = 0; i < level->objectives.count; i++)
        if (level->objectives.items[i].kind == kind && planner->tribe == level_hero(level) &&
            sim_objective_progress(planner->sim, i).status == GOAL_OPEN)
            return &level->objectives.items[i];
    return NULL;
}
