/* A trial gives one order in a copy of the match, plays on, and values what comes of it. That is
 * how an opponent judges the patrons' spells, whose worth lies in what follows from them. */

#include "ai/planner_state.h"

enum {
    BASE_STAKE = 4,  /* Any vertex is worth so many warriors, whatever it yields. */
    SMALL_FORCE = 8, /* Odds among fewer warriors than this mean little. */
    FAR_ENEMY = 50,  /* An enemy with no common border counts for this share. */
};

void count_traffic(Traffic *traffic, const Sim *sim, int tribe)
{
    memset(traffic, 0, (size_t)sim->level->vertices.count * sizeof *traffic);
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        Traffic *into = &traffic[army->to];
        *(sim_friends(sim, tribe, army->owner) ? &into->friends : &into->foes) += army->size;
    }
}

void trial_weigh_tribes(Planner *planner)
{
    const Sim *sim = planner->sim;
    bool has_border = false;
    for (int t = 0; t < sim->level->tribe_count; t++)
        planner->tribe_weights[t] =
            allegiance_of(planner, t) == HELD_BY_FRIEND ? PERCENT : -FAR_ENEMY;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int owner = sim->vertices[v].owner;
        if (allegiance_of(planner, owner) == HELD_BY_ENEMY && is_within_reach(planner, v)) {
            planner->tribe_weights[owner] = -PERCENT;
            has_border = true;
        }
    }
    for (int t = 0; !has_border && t < sim->level->tribe_count; t++)
        if (planner->tribe_weights[t] < 0)
            planner->tribe_weights[t] = -PERCENT;
}

/* Returns, from 0 to 100, how far the other side's warriors near a vertex outweigh its own. */
static int64_t risk_of(const Planner *planner, int vertex)
{
    const Sim *future = planner->trial;
    Allegiance holder = allegiance_of(planner, future->vertices[vertex].owner);
    Traffic traffic = planner->trial_traffic[vertex];
    int64_t attackers = holder == HELD_BY_FRIEND ? traffic.foes : traffic.friends;
    int64_t defenders =
        future->vertices[vertex].garrison + traffic.friends + traffic.foes - attackers;
    FOR_EACH_LINK (link, future->level, vertex) {
        const Vertex *next = &future->vertices[link->to];
        if (next->owner == WILD || sim_closure(future, link->edge))
            continue;
        if (allegiance_of(planner, next->owner) == holder)
            defenders += next->garrison / 2;
        else
            attackers += next->garrison;
    }
    defenders = share(defenders, sim_defence_might(future, vertex));
    return MAX(PERCENT * (attackers - defenders) / (attackers + defenders + SMALL_FORCE), 0);
}

/* Returns what a vertex is worth to the tribe at the trial's end, in hundredths of a warrior. */
static int64_t vertex_value(const Planner *planner, int vertex)
{
    const Devotion *devotion = &planner->style->devotion;
    const Vertex *state = &planner->trial->vertices[vertex];
    bool heeded = planner->attention.heeds[vertex];
    if (state->owner == WILD) {
        bool wanted = heeded && is_within_reach(planner, vertex) &&
                      state->garrison < 2 * planner->own.warriors;
        return -(int64_t)wanted * state->garrison * devotion->wild_kills;
    }
    int64_t stake = BASE_STAKE + planner->assessed[vertex].worth * devotion->tenure / WARRIOR_WORTH;
    if (heeded)
        stake -= share(2 * stake, share(risk_of(planner, vertex), devotion->exposure));
    int64_t built = (state->level - planner->sim->vertices[vertex].level) *
                    planner->kind_worth[sim_kind(planner->sim, vertex)] * devotion->level_tenure /
                    WARRIOR_WORTH;
    return (state->garrison + stake + built) * planner->tribe_weights[state->owner];
}

int64_t trial_value(Planner *planner, const Order *order, int32_t ticks)
{
    Sim *future = planner->trial;
    const Level *level = future->level;
    sim_copy(future, planner->sim);
    if (order)
        sim_apply(future, *order, NULL);
    sim_look_ahead(future, future->tick + ticks, NULL);
    count_traffic(planner->trial_traffic, future, planner->tribe);

    int64_t value = 0;
    for (int v = 0; v < level->vertices.count; v++)
        value += vertex_value(planner, v);
    for (int a = 0; a < future->armies.count; a++)
        value += (int64_t)future->armies.items[a].size *
                 planner->tribe_weights[future->armies.items[a].owner];
    int64_t honey_worth = planner->kind_worth[building_with_yield(YIELD_HONEY)];
    for (int t = 0; t < level->tribe_count; t++)
        value += future->tribes[t].honey * honey_worth * planner->tribe_weights[t] / WARRIOR_WORTH;
    return value / PERCENT;
}
