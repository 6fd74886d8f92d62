/* For a tribe with no patron, this file chooses the spell that gains most warriors for its mana. */

#include "ai/ally.h"
#include "ai/planner_state.h"

enum {
    TENURE_HARVESTS = 15, /* A conquest is expected to pay for this long. */
    HOARD_THRIFT = 25,
    FREEZE_PATIENCE = 70, /* A lost harvest counts for less than warriors slain now. */
    USUAL_COST = 100,     /* AiStyle.spell_scale is for a spell of this much mana. */
    HOARD_MANA = 500,     /* With this much, a tribe has mana for any spell. */
    HASTE_SURPRISE = 12,  /* An attack saves this share by outrunning the enemy's help. */
};

typedef struct {
    int target;
    int64_t gain; /* This is counted in warriors. */
} SpellChoice;

/* Returns what it is worth, in warriors, to hold a vertex in place of its present owner. */
static int64_t conquest_gain(const Planner *planner, int vertex, Allegiance holder)
{
    int64_t gain = planner->assessed[vertex].worth * TENURE_HARVESTS / WARRIOR_WORTH;
    return holder == HELD_BY_ENEMY ? 2 * gain : gain;
}

/* Whether an assault that is about to fail succeeds once the garrison has lost this many. */
static bool tips_assault(const Planner *planner, int vertex, int64_t losses)
{
    const Projection *projection = &planner->projection;
    const TimelineEntry *next = projection_next(projection, projection_at(projection, vertex, 0));
    return next && next->friends > 0 && allegiance_of(planner, next->owner) != HELD_BY_FRIEND &&
           next->garrison < losses;
}

/* Wild warriors are worth killing only where the tribe would otherwise pay for them. */
static int64_t strike_gain(const Planner *planner, Spell spell, int vertex)
{
    const Vertex *struck = &planner->sim->vertices[vertex];
    const Assessment *place = &planner->assessed[vertex];
    Allegiance holder = allegiance_of(planner, struck->owner);
    int64_t losses = sim_spell_losses(spell, struck->garrison);
    if (holder == HELD_BY_WILD &&
        (place->allegiance == HELD_BY_ENEMY || !is_within_reach(planner, vertex) ||
         (place->objective_worth < WORTH_ANY_PRICE &&
          struck->garrison - losses > planner->own.warriors)))
        losses = 0;
    if (SPELL_RULES[spell].action != ACTION_CONVERT)
        return losses +
               tips_assault(planner, vertex, losses) * conquest_gain(planner, vertex, holder);

    int64_t converts = struck->garrison - sim_spell_losses(spell, struck->garrison);
    int64_t gain = converts + (holder == HELD_BY_ENEMY ? struck->garrison : losses);
    bool keeps = place->allegiance != HELD_BY_FRIEND && converts >= place->threat;
    return gain + keeps * conquest_gain(planner, vertex, holder);
}

/* Returns what a vertex would have yielded while frozen, in warriors. */
static int64_t harvest_at_stake(const Planner *planner, Spell spell, int vertex)
{
    const Sim *sim = planner->sim;
    const Vertex *state = &sim->vertices[vertex];
    int64_t harvests = SPELL_RULES[spell].ticks / sim->level->rules.harvest_ticks;
    bool idle = sim_yield(sim, vertex) == YIELD_NOTHING && sim_power(sim, vertex) != POWER_ARCHERS;
    if (idle || sim_is_frozen(sim, vertex) || planner->assessed[vertex].allegiance != HELD_BY_ENEMY)
        return 0;
    if (sim_yield(sim, vertex) == YIELD_WARRIORS)
        return sim_growth(sim, vertex, state->garrison, harvests);
    return planner->kind_worth[sim_kind(sim, vertex)] * state->level * harvests / WARRIOR_WORTH;
}

/* An attack that has far to go gains by surprise, and by spending half as long under arrows. */
static int64_t haste_gain(const Planner *planner)
{
    const Sim *sim = planner->sim;
    int64_t gain = 0;
    for (int a = 0; !sim_is_hastened(sim, planner->tribe) && a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        if (army->owner == planner->tribe && army->arrives - sim->tick > planner->road_ticks / 2 &&
            allegiance_of(planner, sim->vertices[army->to].owner) == HELD_BY_ENEMY)
            gain += share(army->size, HASTE_SURPRISE) +
                    MIN(army->size, planner->hazards.of_edge[army->edge].arrows / HASTE_SPEED);
    }
    return gain;
}

/* Returns what a spell gains at one vertex that it strikes. A spell with no target ignores the
 * vertex. */
static int64_t action_gain(const Planner *planner, Spell spell, int vertex)
{
    SpellAction action = SPELL_RULES[spell].action;
    if (action == ACTION_HASTEN)
        return haste_gain(planner);
    return action == ACTION_FREEZE ? harvest_at_stake(planner, spell, vertex)
                                   : strike_gain(planner, spell, vertex);
}

/* `tribe_gain` sums the owner's vertices so far, so a whole tribe is best struck at its last. */
static int64_t area_gain(const Planner *planner, Spell spell, int target, int64_t *tribe_gain)
{
    const Sim *sim = planner->sim;
    int64_t gain = action_gain(planner, spell, target);
    switch (SPELL_RULES[spell].area) {
    case AREA_TARGET:
    case AREA_NONE:
        break;
    case AREA_NEIGHBOURS:
        FOR_EACH_LINK (link, sim->level, target)
            if (sim->vertices[link->to].owner == sim->vertices[target].owner)
                gain += action_gain(planner, spell, link->to);
        break;
    case AREA_WHOLE_TRIBE:
        gain = *tribe_gain += gain;
        break;
    }
    return SPELL_RULES[spell].action == ACTION_FREEZE ? share(gain, FREEZE_PATIENCE) : gain;
}

static SpellChoice best_target(const Planner *planner, Spell spell)
{
    if (!spell_has_target(spell))
        return (SpellChoice){.gain = action_gain(planner, spell, 0)};
    const Sim *sim = planner->sim;
    bool strikes_everywhere = SPELL_RULES[spell].area == AREA_WHOLE_TRIBE;
    int64_t by_owner[1 + MAX_TRIBES] = {0};
    SpellChoice best = {.target = NO_VERTEX};
    int64_t best_rank = 0;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        if (!(strikes_everywhere || planner->attention.heeds[v]) || is_friendly(planner, v) ||
            ally_must_spare(sim, planner->tribe, v))
            continue;
        int64_t gain = area_gain(planner, spell, v, &by_owner[1 + sim->vertices[v].owner]);
        /* Among equal gains, the one that opens a way is best. */
        int64_t rank = 2 * gain + (gain >= best.gain && is_within_reach(planner, v));
        if (gain > 0 && rank > best_rank &&
            sim_check_aim(sim, order_cast(planner->tribe, spell, v)) == ACCEPTED) {
            best = (SpellChoice){.target = v, .gain = gain};
            best_rank = rank;
        }
    }
    return best;
}

/* Returns the least gain that is worth a spell's mana. A small tribe settles for less, and so does
 * one with more mana than it can use. */
static int64_t least_gain(const Planner *planner, Spell spell)
{
    const AiStyle *style = planner->style;
    int32_t mana = planner->sim->tribes[planner->tribe].mana;
    int cost = sim_spell_cost(planner->sim, planner->tribe, spell);
    int64_t scaled = share(planner->own.warriors, style->spell_scale) * cost / USUAL_COST;
    if (mana >= HOARD_MANA)
        scaled = MIN(scaled, share(planner->own.warriors, style->hoard_scale));
    bool hoarding = mana >= HOARD_MANA + cost / 2;
    return MIN(share(cost, hoarding ? HOARD_THRIFT : style->spell_thrift), scaled);
}

static bool can_afford_a_spell(const Sim *sim, int tribe)
{
    const SpellList *spells = sim_spells(sim, tribe);
    for (int i = 0; i < spells->count; i++)
        if (sim_spell_cost(sim, tribe, spells->items[i]) <= sim->tribes[tribe].mana)
            return true;
    return false;
}

bool cast_best_spell(Planner *planner)
{
    int64_t mana = planner->sim->tribes[planner->tribe].mana;
    if (!can_afford_a_spell(planner->sim, planner->tribe) ||
        binding_objective(planner, VOW_NO_SPELLS))
        return false;
    int64_t mana_soon = mana + planner->own.income[YIELD_MANA] * planner->style->spell_patience;
    Order best = {0};
    int64_t best_yield = 0;
    const SpellList *spells = sim_spells(planner->sim, planner->tribe);
    for (int i = 0; i < spells->count; i++) {
        Spell spell = spells->items[i];
        int cost = sim_spell_cost(planner->sim, planner->tribe, spell);
        if (cost > mana_soon)
            continue;
        SpellChoice casting = best_target(planner, spell);
        int64_t yield = casting.gain * PERCENT / cost;
        if (yield > best_yield && casting.gain >= least_gain(planner, spell)) {
            best = order_cast(planner->tribe, spell, casting.target);
            best_yield = yield;
        }
    }
    return best_yield > 0 && planner_order(planner, best);
}
