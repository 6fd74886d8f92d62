#include "screens/words.h"

#include <inttypes.h>

#include "view/heraldry.h"

const char *const KIND_TITLES[KIND_COUNT] = {"Village", "Shrine", "Apiary"};

const SpellWords SPELL_WORDS[SPELL_COUNT] = {
    [SPELL_THUNDERBOLT] = {"Thunderbolt", "Perun"},
    [SPELL_EARTHQUAKE] = {"Earthquake", "Veles"},
    [SPELL_TAKEOVER] = {"Takeover", "Mokosh"},
};

Phrase words_for_spell(Spell spell)
{
    int damage = SPELL_RULES[spell].damage;
    if (spell == SPELL_THUNDERBOLT)
        return phrase("Kills up to %d warriors in one place. One always survives.", damage);
    if (spell == SPELL_EARTHQUAKE)
        return phrase("Kills up to %d warriors in every place that the target's owner holds.",
                      damage);
    return phrase("Makes a place yours at once, with half of its warriors.");
}

Phrase words_for_time(int64_t ticks)
{
    int64_t seconds = ticks / TICKS_PER_SECOND;
    return phrase("%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
}

Phrase words_for_period(int ticks)
{
    return ticks == TICKS_PER_SECOND ? phrase("a second")
                                     : phrase("every %g seconds", (double)ticks / TICKS_PER_SECOND);
}

static Phrase words_for_yield(const Sim *sim, int vertex)
{
    const Vertex *state = &sim->vertices[vertex];
    Phrase period = words_for_period(sim->level->rules.harvest_ticks);
    const char *when = state->owner == WILD ? "Once taken, it gives" : "Gives";
    if (sim_kind(sim, vertex) != KIND_VILLAGE)
        return phrase("%s %d %s %s.", when, state->level,
                      sim_kind(sim, vertex) == KIND_SHRINE ? "mana" : "honey", period.text);
    int32_t cap = sim_village_cap(sim, vertex);
    if (state->owner != WILD && state->garrison >= cap)
        return phrase("Full: it raises no warriors above %d.", cap);
    return phrase("%s %d warrior%s %s, up to %d.", when, state->level, state->level == 1 ? "" : "s",
                  period.text, cap);
}

bool is_ally(const Sim *sim, int player, int owner)
{
    return player != NO_TRIBE && owner != player && sim_friends(sim, player, owner);
}

Phrase words_for_vertex(const Sim *sim, int vertex, int player)
{
    const Vertex *state = &sim->vertices[vertex];
    bool own = player != NO_TRIBE && state->owner == player;
    bool allied = is_ally(sim, player, state->owner);
    Phrase text = phrase("%s%s: %d warrior%s\n%s", owner_name(sim->level, state->owner).text,
                         allied ? ", your allies" : "", state->garrison,
                         state->garrison == 1 ? "" : "s", words_for_yield(sim, vertex).text);
    if (own && state->level < MAX_VERTEX_LEVEL)
        text = phrase("%s\nLevel %d costs %d honey.", text.text, state->level + 1,
                      sim_upgrade_cost(sim, vertex));
    if (own && state->supply_to != NO_VERTEX)
        text =
            phrase("%s\nIts supply route forwards all above %d.", text.text, state->supply_keeps);
    return text;
}

Phrase words_for_refusal(const Sim *sim, Order order, Refusal refusal)
{
    static const char *const REASONS[REFUSAL_COUNT] = {
        [REFUSED_TRIBE_OUT] = "Your tribe is out of the fight",
        [REFUSED_NOT_OWN] = "That place is not yours",
        [REFUSED_TOO_FEW] = "No one to send: one warrior always stays",
        [REFUSED_SAME_VERTEX] = "They are already there",
        [REFUSED_NO_ROUTE] = "No way through: take the places between first",
        [REFUSED_TOO_MANY_ARMIES] = "Too many armies are on the roads already",
        [REFUSED_TOP_LEVEL] = "It is already at the highest level",
        [REFUSED_FRIENDLY_TARGET] = "The gods will not strike your own side",
        [REFUSED_NO_SUPPLY] = "It has no supply route",
    };
    const Tribe *tribe = &sim->tribes[order.tribe];
    if (refusal == REFUSED_NO_HONEY)
        return phrase("That needs %d more honey", sim_upgrade_cost(sim, order.to) - tribe->honey);
    if (refusal == REFUSED_NO_MANA)
        return phrase("%s needs %d more mana", SPELL_WORDS[order.spell].title,
                      SPELL_RULES[order.spell].mana - tribe->mana);
    return phrase("%s", REASONS[refusal]);
}

Phrase words_for_storm(void)
{
    return phrase("Perun tires of long wars. Every %d seconds his storm empties some places of "
                  "whoever holds the fewest, and more each time.",
                  STORM_PERIOD_TICKS / TICKS_PER_SECOND);
}
