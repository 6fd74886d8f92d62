#include "view/presentation/spell_words.h"

#include "view/heraldry.h"
#include "view/numerals.h"
#include "view/presentation/spells.h"

Phrase words_for_spell_in_full(Spell spell, const TribeRules *rules)
{
    Phrase text =
        phrase(tr("%s It costs %d mana."), words_for_spell_under(spell, rules->patron).text,
               rules->spell_costs[spell]);
    int seconds = rules->spell_delays[spell] / TICKS_PER_SECOND;
    if (seconds == 0)
        return text;
    return phrase(tr_count("%s Everyone sees it coming for %d second.",
                           "%s Everyone sees it coming for %d seconds.", seconds),
                  text.text, seconds);
}

/* Returns what a cast does apart from killing, or an empty phrase. */
static Phrase deed_of(const SpellRule *rule, const CastForecast *forecast)
{
    Phrase moved = short_amount(forecast->moved);
    int places = forecast->places;
    switch (rule->action) {
    case ACTION_FREEZE:
        return phrase(tr_count("stops %d place", "stops %d places", places), places);
    case ACTION_BURN:
        return phrase(tr_count("burns %d place", "burns %d places", places), places);
    case ACTION_RAISE:
        return phrase(tr_count("raises %d place", "raises %d places", places), places);
    case ACTION_YIELD:
        /* TRANSLATORS: Both are numbers. The first is of warriors. */
        return phrase(tr("gathers %s here, honey +%s"), short_amount(forecast->raised).text,
                      short_amount(forecast->honey).text);
    case ACTION_WALL:
        return phrase(tr("defenders count for %d%% more"), rule->percent);
    case ACTION_CARRY:
        /* TRANSLATORS: In this and the next four, it is a number of warriors. */
        return phrase(tr("carries %s here"), moved.text);
    case ACTION_EXPEL:
        return phrase(tr("blows %s out"), moved.text);
    case ACTION_EMBOLDEN:
        return phrase(tr("heartens %s"), moved.text);
    case ACTION_TURN_BACK:
        return phrase(tr("turns %s back"), moved.text);
    case ACTION_HOLD:
        return phrase(tr("holds %s"), moved.text);
    case ACTION_CLOSE:
        return phrase("%s", tr("closes the road"));
    case ACTION_KILL:
    case ACTION_CONVERT:
    case ACTION_HASTEN:
        break;
    }
    return (Phrase){""};
}

Phrase words_for_cast(Spell spell, const CastForecast *forecast)
{
    const char *title = spell_title(spell);
    Phrase deed = deed_of(&SPELL_RULES[spell], forecast);
    Phrase killed = short_amount(forecast->kills);
    if (SPELL_RULES[spell].action == ACTION_CONVERT)
        return phrase(tr("%s: kills %s, and the rest are yours"), title, killed.text);
    if (!deed.text[0])
        return phrase(tr("%s: kills %s"), title, killed.text);
    if (forecast->kills == 0)
        return phrase("%s: %s", title, deed.text);
    /* TRANSLATORS: The second is what else it does, such as "burns 3 places". */
    return phrase(tr("%s: %s, and kills %s"), title, deed.text, killed.text);
}

/* A spell that is meant to turn a fight also says so when the place changes hands regardless. */
static bool bears_on_a_fight(const Sim *sim, Order cast, const CastForecast *forecast)
{
    SpellAction action = SPELL_RULES[cast.spell].action;
    bool moves_the_odds = action == ACTION_EMBOLDEN || action == ACTION_WALL ||
                          action == ACTION_CARRY || action == ACTION_EXPEL;
    PlaceForecast with = forecast->target;
    PlaceForecast without = forecast->target_without;
    bool is_felt = with.garrison != without.garrison || with.owner != sim->vertices[cast.to].owner;
    return forecast->ticks > 0 && (with.owner != without.owner || (moves_the_odds && is_felt));
}

Phrase words_for_cast_outcome(const Sim *sim, Order cast, const CastForecast *forecast)
{
    int owner = forecast->target.owner;
    Phrase garrison = short_amount(forecast->target.garrison);
    if (!bears_on_a_fight(sim, cast, forecast))
        return (Phrase){""};
    if (owner == cast.tribe)
        return phrase(tr("Then you hold the place with %s"), garrison.text);
    if (owner == WILD)
        return phrase(tr("Then the place is wild, with %s"), garrison.text);
    return phrase(tr("Then the %s hold the place with %s"), owner_name(sim->level, owner).text,
                  garrison.text);
}
