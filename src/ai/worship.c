/* This file decides when a tribe calls on its patron, and how it gets out of the way of the
 * spells that others have announced. */

#include "ai/planner_state.h"
#include "level/waves.h"

enum {
    TRIAL_ROADS = 130,    /* A trial runs for at least this share of an average road. */
    USUAL_WARRIORS = 150, /* Devotion.thrift is for a tribe of this size. */
    LEAST_THRIFT = 15,    /* Mana keeps this share of its price, however much is hoarded. */
    LEAST_LOSS_TO_FLEE = 8,
    MOST_FLIGHTS_TRIED = 12,
};

bool worships(const Sim *sim, int tribe)
{
    const SpellList *spells = sim_spells(sim, tribe);
    for (int i = 0; i < spells->count; i++)
        if (SPELL_RULES[spells->items[i]].offer == OFFER_WHEN_LISTED)
            return true;
    return sim_patron(sim, tribe) != PATRON_NONE;
}

static int32_t trial_ticks(const Planner *planner, int32_t delay, Spell spell)
{
    const SpellRule *rule = &SPELL_RULES[spell];
    int32_t least = (int32_t)share(planner->road_ticks, TRIAL_ROADS);
    /* What buys time is judged while it still holds. */
    bool buys_time = rule->action == ACTION_HOLD || rule->action == ACTION_CLOSE;
    if (rule->action == ACTION_HASTEN)
        return least;
    return delay + (buys_time ? MIN(rule->ticks - 1, least) : MAX(rule->ticks, least));
}

/* A trial has no new orders in it, so it cannot show how haste outruns the enemy's help. */
static int64_t unseen_gain(const Planner *planner, Spell spell)
{
    const Sim *sim = planner->sim;
    if (SPELL_RULES[spell].action != ACTION_HASTEN || sim_is_hastened(sim, planner->tribe))
        return 0;
    int64_t gain = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        gain += share(planner->traffic[v].friends, planner->style->devotion.haste_worth) *
                (is_friendly(planner, v) ? 1 : 2);
    return gain;
}

typedef struct {
    Order order;
    int64_t gain; /* This is counted in warriors. */
} TriedOrder;

/* A war camp's guard is so great that to loose it would end the match. */
static bool looses_camp(const Planner *planner, Order cast)
{
    SpellAction action = SPELL_RULES[cast.spell].action;
    if (action != ACTION_CARRY && action != ACTION_EXPEL)
        return false;
    int camp = level_war_camp(planner->sim->level);
    return camp != NO_VERTEX &&
           (spell_has_source(cast.spell) ? cast.from == camp : is_own(planner, camp));
}

static TriedOrder best_cast_of(Planner *planner, Spell spell)
{
    Aims aims = aims_for(planner, spell);
    TriedOrder best = {0};
    if (aims.count == 0)
        return best;
    int32_t ticks =
        trial_ticks(planner, sim_spell_delay(planner->sim, planner->tribe, spell), spell);
    int64_t without = trial_value(planner, NULL, ticks) - unseen_gain(planner, spell);
    for (int i = 0; i < aims.count; i++) {
        if (looses_camp(planner, aims.items[i].cast))
            continue;
        int64_t gain = trial_value(planner, &aims.items[i].cast, ticks) - without;
        if (gain > best.gain)
            best = (TriedOrder){.order = aims.items[i].cast, .gain = gain};
    }
    best.gain = share(best.gain, planner->style->devotion.trust[spell]);
    return best;
}

static int dearest_cost(const Sim *sim, int tribe)
{
    const SpellList *spells = sim_spells(sim, tribe);
    int dearest = 1;
    for (int i = 0; i < spells->count; i++)
        dearest = MAX(dearest, sim_spell_cost(sim, tribe, spells->items[i]));
    return dearest;
}

/* Returns the warriors that a spell must gain. Mana is cheap to a small tribe and to one with more
 * than its dearest spell needs, and dear to one that is saving for that spell. */
static int64_t least_gain(const Planner *planner, int cost)
{
    const Devotion *devotion = &planner->style->devotion;
    int64_t mana = planner->sim->tribes[planner->tribe].mana;
    int64_t warriors = planner->own.warriors;
    int dearest = dearest_cost(planner->sim, planner->tribe);
    int64_t price = devotion->thrift * 2 * warriors / (warriors + USUAL_WARRIORS);
    price =
        share(price, CLAMP(PERCENT - PERCENT * (mana - dearest) / dearest, LEAST_THRIFT, PERCENT));
    if (devotion->saving && cost < dearest && mana < dearest + cost)
        price = share(price, devotion->saving_thrift);
    return share(cost, price);
}

bool call_on_patron(Planner *planner)
{
    const Sim *sim = planner->sim;
    const SpellList *spells = sim_spells(sim, planner->tribe);
    const AiStyle *style = planner->style;
    if (sim->tick % style->devotion.think_ticks >= style->think_ticks ||
        binding_objective(planner, VOW_NO_SPELLS))
        return false;
    count_traffic(planner->traffic, sim, planner->tribe);
    trial_weigh_tribes(planner);
    TriedOrder best = {0};
    for (int i = 0; i < spells->count; i++) {
        int cost = sim_spell_cost(sim, planner->tribe, spells->items[i]);
        if (cost > sim->tribes[planner->tribe].mana)
            continue;
        TriedOrder cast = best_cast_of(planner, spells->items[i]);
        cast.gain -= least_gain(planner, cost);
        if (cast.gain > best.gain)
            best = cast;
    }
    return best.gain > 0 && planner_order(planner, best.order);
}

/* Returns the best way to empty a vertex before a spell strikes it. */
static TriedOrder best_flight(Planner *planner, const Casting *casting, int vertex, int *tries_left)
{
    int32_t ticks = trial_ticks(planner, casting->next_strike - planner->sim->tick, casting->spell);
    int64_t staying = trial_value(planner, NULL, ticks);
    TriedOrder best = {0};
    FOR_EACH_LINK (link, planner->sim->level, vertex) {
        if (*tries_left <= 0 || sim_closure(planner->sim, link->edge))
            continue;
        --*tries_left;
        Order flight = order_send(planner->tribe, vertex, link->to, PERCENT);
        int64_t gain = trial_value(planner, &flight, ticks) - staying;
        if (gain > best.gain)
            best = (TriedOrder){.order = flight, .gain = gain};
    }
    return best;
}

bool flee_spells(Planner *planner)
{
    const Sim *sim = planner->sim;
    int flights_left = planner->style->defends ? planner->style->most_marches : 0;
    int tries_left = MOST_FLIGHTS_TRIED;
    bool fled = false;
    for (int i = 0; i < sim->castings.count; i++) {
        const Casting *casting = &sim->castings.items[i];
        if (casting->next_strike == NEVER ||
            allegiance_of(planner, casting->tribe) != HELD_BY_ENEMY)
            continue;
        trial_weigh_tribes(planner);
        int camp = level_war_camp(sim->level);
        for (int v = 0; v < sim->level->vertices.count && flights_left > 0 && tries_left > 0; v++) {
            if (v == camp || !is_own(planner, v) || !sim_casting_reaches(sim, casting, v) ||
                sim_spell_losses(casting->spell, sim->vertices[v].garrison) < LEAST_LOSS_TO_FLEE)
                continue;
            TriedOrder flight = best_flight(planner, casting, v, &tries_left);
            if (flight.gain > 0 && planner_order(planner, flight.order)) {
                flights_left--;
                fled = true;
            }
        }
    }
    return fled;
}

void keep_warriors_for_spells(Planner *planner)
{
    const Sim *sim = planner->sim;
    for (int i = 0; i < sim->castings.count; i++) {
        const Casting *casting = &sim->castings.items[i];
        if (casting->tribe != planner->tribe || SPELL_RULES[casting->spell].action != ACTION_CARRY)
            continue;
        for (int v = 0; v < sim->level->vertices.count; v++)
            if (sim_casting_reaches(sim, casting, v))
                planner->assessed[v].fixed_guard = MAX_AMOUNT;
    }
}
