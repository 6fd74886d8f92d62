/* This file proves that a goal can no longer be met. Wherever it is in doubt, it says that the
 * goal can be, since a wrong proof would take a match from the player. */

#include "sim/internal.h"
#include "sim/objectives.h"
#include "sim/standing.h"

static bool may_yet_open(const Sim *sim, int edge)
{
    for (int t = 0; t < sim->level->triggers.count; t++) {
        const Clause *trigger = &sim->level->triggers.items[t];
        const int *places = trigger->places.items;
        for (int i = 1; trigger->kind == TRIGGER_OPEN && i < trigger->places.count; i++)
            if (level_link(sim->level, places[i - 1], places[i])->edge == edge &&
                trigger_may_yet_fire(sim, t))
                return true;
    }
    return false;
}

static bool is_closed_for_good(const Sim *sim, int edge)
{
    for (int c = 0; (sim_closure(sim, edge) & CLOSED_BY_LESHY) && c < sim->level->creatures.count;
         c++)
        if (sim->level->creatures.items[c].kind == CREATURE_LESHY &&
            sim_haunt(sim, c).edge == edge && sim_haunt(sim, c).leaves == NEVER)
            return true;
    return (sim_closure(sim, edge) & CLOSED_BY_LEVEL) && !may_yet_open(sim, edge);
}

static bool cart_is_barred(const Sim *sim, const Clause *escort, ObjectiveProgress progress)
{
    const int *places = escort->places.items;
    for (int i = progress.done + progress.counting; i + 1 < escort->places.count; i++)
        if (is_closed_for_good(sim, level_link(sim->level, places[i], places[i + 1])->edge))
            return true;
    return false;
}

static bool has_divine_help(const TribeRules *rules)
{
    bool helped = rules->free_mana > 0;
    for (Gift gift = 0; gift < GIFT_COUNT; gift++)
        helped |= rules->gifts[gift] > 0;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        helped |= rules->charms[charm] > 0;
    return helped;
}

/* A spell or a trigger can reach where no road leads, and make up for any lack of warriors. */
static bool help_may_come(const Sim *sim)
{
    for (int t = 0; t < sim->level->triggers.count; t++) {
        ClauseKind kind = sim->level->triggers.items[t].kind;
        if ((kind == TRIGGER_REINFORCE || kind == TRIGGER_GIVE || kind == TRIGGER_BETRAY) &&
            trigger_may_yet_fire(sim, t))
            return true;
    }
    for (int t = 0; t < sim->level->tribe_count; t++) {
        if (sim->tribes[t].out)
            continue;
        if (has_divine_help(sim_rules(sim, t)))
            return true;
        for (int i = 0; i < sim_spells(sim, t)->count; i++)
            if (sim->tribes[t].mana >= sim_spell_cost(sim, t, sim_spells(sim, t)->items[i]))
                return true;
    }
    return sim->castings.count > 0;
}

/* Leaves in the search every vertex that the hero's side, or any side, could march to and take
 * with so many warriors. Returns a bit for each Yield that those vertices give. */
static unsigned explore(const Sim *sim, Search *search, bool any_side, int64_t warriors)
{
    search_restart(search);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (any_side ? sim->vertices[v].owner != WILD
                     : sim_friends(sim, sim->vertices[v].owner, sim->script->hero))
            search_offer(search, v, 0, NO_VERTEX);
    for (int a = 0; a < sim->armies.count; a++)
        search_offer(search, sim->armies.items[a].to, 0, NO_VERTEX);
    unsigned yields = 0;
    for (int v; (v = search_take(search)) != NO_VERTEX;) {
        yields |= 1U << sim_yield(sim, v);
        FOR_EACH_LINK (link, sim->level, v)
            if (!is_closed_for_good(sim, link->edge) &&
                (int64_t)sim->vertices[link->to].garrison * PLAIN_MIGHT / MOST_ATTACK_MIGHT <
                    warriors)
                search_follow(search, v, link);
    }
    return yields;
}

static bool reaches_places(const Search *search, const Clause *clause)
{
    for (int i = 0; i < clause->places.count; i++)
        if (search->ticks[clause->places.items[i]] == FAR_AWAY)
            return false;
    return true;
}

static bool reaches_enemies(const Sim *sim, const Search *search, int tribe)
{
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int owner = sim->vertices[v].owner;
        if (search->ticks[v] == FAR_AWAY && owner != WILD && (tribe == NO_TRIBE || owner == tribe))
            return false;
    }
    return true;
}

static bool reaches_bait(const Sim *sim, const Search *search)
{
    for (int c = 0; c < sim->level->creatures.count; c++) {
        const Clause *creature = &sim->level->creatures.items[c];
        if (creature->kind == CREATURE_DRAGON && !sim->script->creatures[c].dead &&
            !reaches_places(search, creature))
            return false;
    }
    return true;
}

static bool is_out_of_reach(const Sim *sim, Search *search, const Clause *goal)
{
    unsigned enemies = sides_left(sim) & ~(1U << sim_side(sim, sim->script->hero));
    Standings standings = sim_standings(sim);
    int64_t warriors = enemies ? INT64_MAX : 0;
    for (int t = 0; !enemies && t < sim->level->tribe_count; t++)
        warriors += standings.of[t].warriors;
    /* Every side is counted at first, since anyone's bait kills a dragon. */
    unsigned yields = explore(sim, search, true, warriors);
    if (yields >> YIELD_WARRIORS & 1) {
        warriors = INT64_MAX;
        yields = explore(sim, search, true, warriors);
    }
    if (yields >> YIELD_MANA & 1)
        return false;
    if (goal->kind == GOAL_SLAY)
        return !reaches_bait(sim, search);

    explore(sim, search, false, warriors);
    if (goal->kind == GOAL_ESCORT)
        return !enemies && search->ticks[goal->places.items[goal->places.count - 1]] == FAR_AWAY;
    /* Conquest meets every other goal, and the storm or a third side may bring that about. */
    if (reaches_enemies(sim, search, NO_TRIBE) || sim_next_storm(sim) != NEVER ||
        (enemies & (enemies - 1)))
        return false;
    return (goal->kind == GOAL_CONQUER && !reaches_enemies(sim, search, goal->tribe)) ||
           (goal->kind == GOAL_SETTLE && search->touched_count < goal->amount) ||
           (goal->kind == GOAL_RAISE && goal->at != NO_VERTEX &&
            search->ticks[goal->at] == FAR_AWAY) ||
           !reaches_places(search, goal);
}

bool sim_goal_is_hopeless(const Sim *sim, int objective)
{
    const Clause *goal = level_objective(sim->level, objective);
    ObjectiveProgress progress = sim_objective_progress(sim, objective);
    if (clause_is_vow(goal) || progress.status != GOAL_OPEN)
        return false;
    if (goal->kind == GOAL_ESCORT && cart_is_barred(sim, goal, progress))
        return true;
    if (help_may_come(sim))
        return false;
    Search search = search_create(sim->level);
    bool hopeless = is_out_of_reach(sim, &search, goal);
    search_free(&search);
    return hopeless;
}
