#include "screens/words/words.h"

#include "base/language.h"
#include "mapgen/mapgen.h"
#include "sim/pieces.h"
#include "view/heraldry.h"

const char *const SEASON_TITLES[SEASON_COUNT] = {TR_LATER("Spring"), TR_LATER("Summer"),
                                                 TR_LATER("Autumn"), TR_LATER("Winter")};

/* clang-format off */
const Topic BUILDING_TOPICS[KIND_COUNT] = {
    [KIND_VILLAGE] = {TR_LATER("Village"), "village", TR_LATER("Raises warriors.")},
    [KIND_SHRINE] = {TR_LATER("Shrine"), "mana", TR_LATER("Makes mana for spells.")},
    [KIND_APIARY] = {TR_LATER("Apiary"), "honey", TR_LATER("Makes honey for upgrades.")},
    [KIND_GORD] = {TR_LATER("Gord"), "gord", TR_LATER("A stronghold, whose defenders count for more.")},
    [KIND_WATCHTOWER] = {TR_LATER("Watchtower"), "watchtower", TR_LATER("Shoots at enemy armies that pass near it.")},
    [KIND_FORGE] = {TR_LATER("Forge"), "forge", TR_LATER("Strengthens every assault of its tribe.")},
};

const Topic WAY_TOPICS[EDGE_KIND_COUNT] = {
    [EDGE_ROAD] = {TR_LATER("Road"), "road", TR_LATER("The plain way between two places.")},
    [EDGE_FORD] = {TR_LATER("Ford"), "ford", TR_LATER("Slower than a road, and closed while it floods.")},
    [EDGE_RIVER] = {TR_LATER("River way"), "river", TR_LATER("Armies go by boat, and are quick downstream.")},
};
/* clang-format on */

const DifficultyWords DIFFICULTY_WORDS[DIFFICULTY_COUNT] = {
    [DIFFICULTY_GENTLE] =
        {TR_LATER("Gentle"),
         TR_LATER("Your enemies are slower, and every second harvest of yours is doubled.")},
    [DIFFICULTY_FAIR] = {TR_LATER("Fair"),
                         TR_LATER("Your enemies play as the mission was meant to be met.")},
    [DIFFICULTY_FIERCE] = {TR_LATER("Fierce"),
                           TR_LATER("Your enemies are quicker and plan further ahead.")},
};

const SpellWords SPELL_WORDS[SPELL_COUNT] = {
    [SPELL_THUNDERBOLT] = {TR_LATER("Thunderbolt"), TR_LATER("Perun"),
                           TR_LATER("Perun's thunderbolt")},
    [SPELL_EARTHQUAKE] = {TR_LATER("Earthquake"), TR_LATER("Veles"),
                          TR_LATER("Veles's earthquake")},
    [SPELL_TAKEOVER] = {TR_LATER("Takeover"), TR_LATER("Mokosh"), TR_LATER("Mokosh's takeover")},
    [SPELL_WIND] = {TR_LATER("Wind"), TR_LATER("Stribog"), TR_LATER("Stribog's wind")},
    [SPELL_FROST] = {TR_LATER("Frost"), TR_LATER("Marzanna"), TR_LATER("Marzanna's frost")},
};

Phrase words_for_spell(Spell spell)
{
    int damage = SPELL_RULES[spell].kills;
    if (spell == SPELL_THUNDERBOLT)
        return phrase(tr_count("Kills up to %d warrior in one place. One always survives.",
                               "Kills up to %d warriors in one place. One always survives.",
                               damage),
                      damage);
    if (spell == SPELL_EARTHQUAKE)
        return phrase(
            tr_count("Kills up to %d warrior in every place that the target's owner holds.",
                     "Kills up to %d warriors in every place that the target's owner holds.",
                     damage),
            damage);
    int seconds = SPELL_RULES[spell].ticks / TICKS_PER_SECOND;
    if (spell == SPELL_WIND)
        return phrase(tr("For %d seconds, all your armies march %d%% faster."), seconds,
                      (HASTE_SPEED - 1) * 100);
    if (spell == SPELL_FROST)
        return phrase(tr("For %d seconds, an enemy place and its owner's places next to it give "
                         "nothing and shoot nothing."),
                      seconds);
    return phrase("%s", tr("Makes a place yours at once, with half of its warriors."));
}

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

Phrase words_for_period(int ticks)
{
    if (ticks == TICKS_PER_SECOND)
        /* TRANSLATORS: How often, as in "Gives 2 honey a second." */
        return phrase("%s", tr("a second"));
    /* TRANSLATORS: How often, as in "Gives 2 honey every 2.5 seconds." */
    return phrase(tr("every %s seconds"), tr_decimal((double)ticks / TICKS_PER_SECOND).text);
}

static Phrase words_for_stronghold(VertexKind kind, int level)
{
    if (kind == KIND_GORD)
        return phrase(tr("Each defender counts for %s warriors."),
                      tr_decimal((double)building_strength(KIND_GORD, level) / PLAIN_MIGHT).text);
    if (kind == KIND_FORGE)
        return phrase(tr("Its holder's attacks on places are %d%% stronger."),
                      building_strength(KIND_FORGE, level));
    return phrase(tr_count("While a tribe mans it, it kills %d warrior of a passing enemy %s.",
                           "While a tribe mans it, it kills %d warriors of a passing enemy %s.",
                           level),
                  level, words_for_period(VOLLEY_TICKS).text);
}

static Phrase words_for_yield(const Sim *sim, int vertex)
{
    const Vertex *state = &sim->vertices[vertex];
    Phrase period = words_for_period(sim->level->rules.harvest_ticks);
    bool wild = state->owner == WILD;
    int yield = state->level;
    if (sim_kind(sim, vertex) >= KIND_GORD)
        return words_for_stronghold(sim_kind(sim, vertex), state->level);
    if (sim_kind(sim, vertex) == KIND_SHRINE)
        return phrase(wild ? tr("Once taken, it gives %d mana %s.") : tr("Gives %d mana %s."),
                      yield, period.text);
    if (sim_kind(sim, vertex) == KIND_APIARY)
        return phrase(wild ? tr("Once taken, it gives %d honey %s.") : tr("Gives %d honey %s."),
                      yield, period.text);
    int32_t cap = sim_garrison_cap(sim, vertex);
    if (!wild && state->garrison >= cap)
        return phrase(tr("Full: it raises no warriors above %d."), cap);
    return phrase(
        wild ? tr_count("Once taken, it gives %d warrior %s, up to %d.",
                        "Once taken, it gives %d warriors %s, up to %d.", yield)
             : tr_count("Gives %d warrior %s, up to %d.", "Gives %d warriors %s, up to %d.", yield),
        yield, period.text, cap);
}

bool is_ally(const Sim *sim, int player, int owner)
{
    return player != NO_TRIBE && owner != player && sim_friends(sim, player, owner);
}

static bool is_bait(const Level *level, int vertex)
{
    for (int c = 0; c < level->creatures.count; c++) {
        const Clause *creature = &level->creatures.items[c];
        for (int i = 0; creature->kind == CREATURE_DRAGON && i < creature->places.count; i++)
            if (creature->places.items[i] == vertex)
                return true;
    }
    return false;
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
    words_add_line(&text, words_for_yield(sim, vertex));
    if (sim_is_frozen(sim, vertex))
        words_add_line(&text, phrase(tr("Frozen: it gives nothing and shoots nothing for %s."),
                                     words_for_wait(state->frozen_until - sim->tick).text));
    if (is_bait(sim->level, vertex))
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
        [REFUSED_WILD_TARGET] = TR_LATER("A wild place has no harvest to freeze"),
        [REFUSED_NO_SUPPLY] = TR_LATER("It has no supply route"),
    };
    const Tribe *tribe = &sim->tribes[order.tribe];
    if (refusal == REFUSED_NO_HONEY)
        return phrase(tr("That needs %d more honey"),
                      sim_upgrade_cost(sim, order.to) - tribe->honey);
    if (refusal == REFUSED_NO_MANA)
        return phrase(tr("%s needs %d more mana"), tr(SPELL_WORDS[order.spell].title),
                      sim_spell_cost(sim, order.tribe, order.spell) - tribe->mana);
    return phrase("%s", tr(REASONS[refusal]));
}

Phrase words_for_storm(void)
{
    return phrase(tr("Perun tires of long wars. Every %d seconds his storm empties some places of "
                     "whoever holds the fewest, and more each time."),
                  STORM_PERIOD_TICKS / TICKS_PER_SECOND);
}
