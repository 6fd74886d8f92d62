#include "screens/words/words.h"

#include "base/language.h"
#include "mapgen/mapgen.h"
#include "screens/words/prospects.h"
#include "sim/features.h"
#include "sim/race.h"
#include "sim/standing.h"
#include "view/heraldry.h"

const char *const SEASON_TITLES[SEASON_COUNT] = {TR_LATER("Spring"), TR_LATER("Summer"),
                                                 TR_LATER("Autumn"), TR_LATER("Winter")};

const char *const TIME_OF_DAY_TITLES[TIME_OF_DAY_COUNT] = {TR_LATER("Day"), TR_LATER("Dusk"),
                                                           TR_LATER("Night"), TR_LATER("Dawn")};
const char *const WEATHER_TITLES[WEATHER_COUNT] = {TR_LATER("Fine"), TR_LATER("Mist"),
                                                   TR_LATER("Rain"), TR_LATER("Snowfall")};

const char *const REGION_TITLES[REGION_COUNT] = {
    [REGION_MEADOWS] = TR_LATER("Meadows"),
    [REGION_OLD_FOREST] = TR_LATER("Old forest"),
    [REGION_MOUNTAINS] = TR_LATER("High mountains"),
    [REGION_GORGE] = TR_LATER("Limestone gorge"),
    [REGION_MARSH] = TR_LATER("Marsh"),
    [REGION_DUNES] = TR_LATER("Dunes"),
    [REGION_AMBER_COAST] = TR_LATER("Amber coast"),
    [REGION_LAKELAND] = TR_LATER("Lakeland"),
    [REGION_LOESS] = TR_LATER("Loess fields"),
    [REGION_BURNT_LAND] = TR_LATER("Burnt land"),
};

/* clang-format off */
const Topic WAY_TOPICS[EDGE_KIND_COUNT] = {
    [EDGE_ROAD] = {.title = TR_LATER("Road"), .icon = "road",
        .about = TR_LATER("The plain way between two places.")},
    [EDGE_FORD] = {.title = TR_LATER("Ford"), .icon = "ford",
        .about = TR_LATER("Slower than a road, and closed while it floods.")},
    [EDGE_RIVER] = {.title = TR_LATER("River way"), .icon = "river",
        .about = TR_LATER("Armies go by boat, and are quick downstream.")},
};
/* clang-format on */

const DifficultyWords DIFFICULTY_WORDS[DIFFICULTY_COUNT] = {
    [DIFFICULTY_GENTLE] =
        {.title = TR_LATER("Gentle"),
         .effect =
             TR_LATER("Your enemies are slower, and every second harvest of yours is doubled.")},
    [DIFFICULTY_FAIR] = {.title = TR_LATER("Fair"),
                         .effect =
                             TR_LATER("Your enemies play as the mission was meant to be met.")},
    [DIFFICULTY_FIERCE] = {.title = TR_LATER("Fierce"),
                           .effect = TR_LATER("Your enemies are quicker and plan further ahead.")},
};

void words_add_line(Phrase *text, Phrase line)
{
    *text = phrase("%s\n%s", text->text, line.text);
}

Phrase words_for_title(const char *title)
{
    const char *whole = tr_story(title);
    const char *place = mapgen_place_in_title(title);
    if (whole != title || !place)
        return phrase("%s", whole);
    Phrase lands = phrase("%.*s", (int)(place - title) - 1, title);
    return phrase("%s %s", tr_story(lands.text), place);
}

Phrase words_for_team(int team)
{
    return team == NO_TEAM ? phrase("%s", tr("No team")) : phrase(tr("Team %d"), team);
}

static Phrase words_for_power(const Sim *sim, int vertex)
{
    int strength = sim_strength(sim, vertex);
    switch (sim_power(sim, vertex)) {
    case POWER_WALLS:
        return phrase(tr("Each defender counts for %s warriors."),
                      tr_decimal((double)strength / PLAIN_MIGHT).text);
    case POWER_ARMS:
        return phrase(tr("Its holder's attacks on places are %d%% stronger."), strength);
    case POWER_ARCHERS:
        return phrase(tr_count("While a tribe mans it, it kills %d warrior of a passing enemy %s.",
                               "While a tribe mans it, it kills %d warriors of a passing enemy %s.",
                               strength),
                      strength, words_for_period(VOLLEY_TICKS).text);
    case POWER_NONE:
        break;
    }
    return (Phrase){""};
}

static Phrase words_for_yield(const Sim *sim, int vertex, int player)
{
    int owner = sim->vertices[vertex].owner;
    int level = sim->vertices[vertex].level;
    bool to_take = owner == WILD || (player != NO_TRIBE && !sim_friends(sim, player, owner));
    const TribeRules *rules = sim_rules(sim, to_take && player != NO_TRIBE ? player : owner);
    Rate rate =
        sim_rate(sim, to_take ? player : owner, rules->yields[sim_yield(sim, vertex)] * level);
    Phrase period = words_for_period(rate.ticks);
    int yield = rate.amount;
    int32_t cap = rules->garrison_cap * level;
    switch (sim_yield(sim, vertex)) {
    case YIELD_MANA:
        return phrase(to_take ? tr("Once taken, it gives %d mana %s.") : tr("Gives %d mana %s."),
                      yield, period.text);
    case YIELD_HONEY:
        return phrase(to_take ? tr("Once taken, it gives %d honey %s.") : tr("Gives %d honey %s."),
                      yield, period.text);
    case YIELD_WARRIORS:
        if (!to_take && sim->vertices[vertex].garrison >= cap)
            return phrase(tr("Full: it raises no warriors above %d."), cap);
        return phrase(to_take ? tr_count("Once taken, it gives %d warrior %s, up to %d.",
                                         "Once taken, it gives %d warriors %s, up to %d.", yield)
                              : tr_count("Gives %d warrior %s, up to %d.",
                                         "Gives %d warriors %s, up to %d.", yield),
                      yield, period.text, cap);
    case YIELD_NOTHING:
    case YIELD_COUNT:
        break;
    }
    return (Phrase){""};
}

bool is_ally(const Sim *sim, int player, int owner)
{
    return player != NO_TRIBE && owner != player && sim_friends(sim, player, owner);
}

static Phrase words_for_goal(const Clause *race)
{
    return phrase("%s", race->kind == RACE_HOLD
                            ? tr("It is holy. The side with the most such places nears victory.")
                            : tr("Hold it when the dragon wakes, and he takes your bait."));
}

Phrase words_for_vertex(const Sim *sim, int vertex, int player)
{
    const Vertex *state = &sim->vertices[vertex];
    bool own = player != NO_TRIBE && state->owner == player;
    bool allied = is_ally(sim, player, state->owner);
    Phrase text = phrase(allied ? tr_count("%s, your allies: %d warrior",
                                           "%s, your allies: %d warriors", state->garrison)
                                : tr_count("%s: %d warrior", "%s: %d warriors", state->garrison),
                         owner_name(sim->level, state->owner).text, state->garrison);
    if (sim_yield(sim, vertex) != YIELD_NOTHING)
        words_add_line(&text, words_for_yield(sim, vertex, player));
    if (sim_power(sim, vertex) != POWER_NONE)
        words_add_line(&text, words_for_power(sim, vertex));
    Phrase reward = words_for_reward(sim, vertex, player);
    if (reward.text[0])
        words_add_line(&text, reward);
    if (sim_is_frozen(sim, vertex))
        words_add_line(&text, phrase(tr("Frozen: it gives nothing and shoots nothing for %s."),
                                     words_for_wait(state->frozen_until - sim->tick).text));
    if (sim_spell_walls(sim, vertex) > 0)
        words_add_line(&text, phrase(tr("A spell makes its defenders count for %d%% more."),
                                     sim_spell_walls(sim, vertex)));
    if (sim->level->vertices.items[vertex].warded)
        words_add_line(&text, phrase("%s", tr("No spell can harm it.")));
    if (sim_races_for(sim, vertex))
        words_add_line(&text, words_for_goal(level_race(sim->level)));
    else if (sim_is_bait(sim, vertex))
        words_add_line(&text, phrase("%s", tr("It has part of the dragon's bait.")));
    if (own && state->level < MAX_VERTEX_LEVEL)
        words_add_line(&text, phrase(tr("Level %d costs %d honey."), state->level + 1,
                                     sim_upgrade_cost(sim, vertex)));
    if (own && state->supply_to != NO_VERTEX)
        words_add_line(&text,
                       phrase(tr("Its supply route forwards all above %d."), state->supply_keeps));
    return text;
}

Phrase words_for_refusal(const Sim *sim, Order order, Refusal refusal)
{
    static const char *const REASONS[REFUSAL_COUNT] = {
        [REFUSED_TRIBE_OUT] = TR_LATER("Your tribe is out of the fight"),
        [REFUSED_NOT_OWN] = TR_LATER("That place is not yours"),
        [REFUSED_TOO_FEW] = TR_LATER("No one to send: one warrior always stays"),
        [REFUSED_SAME_VERTEX] = TR_LATER("They are already there"),
        [REFUSED_NO_ROUTE] = TR_LATER("No way through: take the places between first"),
        [REFUSED_TOO_MANY_ARMIES] = TR_LATER("Too many armies are on the roads already"),
        [REFUSED_TOP_LEVEL] = TR_LATER("It is already at the highest level"),
        [REFUSED_FRIENDLY_TARGET] = TR_LATER("The gods will not strike your own side"),
        [REFUSED_WAY_CLOSED] = TR_LATER("The way is closed for now"),
        [REFUSED_SPELL_BANNED] = TR_LATER("That god does not answer here"),
        [REFUSED_WILD_TARGET] = TR_LATER("This spell must be aimed at an enemy's place"),
        [REFUSED_TOO_FAR] = TR_LATER("The spell does not reach that far"),
        [REFUSED_NOTHING_TO_STRIKE] = TR_LATER("The spell would do nothing there"),
        [REFUSED_TOO_MANY_CASTINGS] = TR_LATER("Too many of your spells are at work already"),
        [REFUSED_NO_SUPPLY] = TR_LATER("It has no supply route"),
    };
    const Tribe *tribe = &sim->tribes[order.tribe];
    if (refusal == REFUSED_NO_HONEY)
        return phrase(tr("That needs %d more honey"),
                      sim_upgrade_cost(sim, order.to) - tribe->honey);
    if (refusal == REFUSED_NO_MANA)
        return phrase(tr("%s needs %d more mana"), spell_title(order.spell),
                      sim_spell_cost(sim, order.tribe, order.spell) - tribe->mana);
    return phrase("%s", tr(REASONS[refusal]));
}

Phrase words_for_storm(void)
{
    return phrase(tr("Perun tires of long wars. Every %d seconds his storm empties some places of "
                     "whoever holds the fewest, and more each time."),
                  STORM_PERIOD_TICKS / TICKS_PER_SECOND);
}
