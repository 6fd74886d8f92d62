#include "view/presentation/spell_descriptions.h"

#include "base/language.h"
#include "level/level.h"

Phrase describe_bolt(const SpellRule *rule)
{
    return phrase(tr_count("Kills up to %d warrior in one place. One always survives.",
                           "Kills up to %d warriors in one place. One always survives.",
                           rule->kills),
                  rule->kills);
}

Phrase describe_shaking(const SpellRule *rule)
{
    return phrase(tr_count("Kills up to %d warrior in every place that the target's owner holds.",
                           "Kills up to %d warriors in every place that the target's owner holds.",
                           rule->kills),
                  rule->kills);
}

Phrase describe_conversion(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s", tr("Makes a place yours without a fight, with half of its warriors."));
}

Phrase describe_haste(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, all your armies march %d%% faster."),
                  rule->ticks / TICKS_PER_SECOND, (HASTE_SPEED - 1) * 100);
}

Phrase describe_gust(const SpellRule *rule)
{
    return phrase(tr("For %d seconds you march %d%% faster. Your attacks that it catches count for "
                     "%d%% more, but it hurries enemies on the roads too."),
                  rule->ticks / TICKS_PER_SECOND, (HASTE_SPEED - 1) * 100, GUST_COURAGE);
}

Phrase describe_freeze(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, an enemy place and its owner's places next to it give "
                     "nothing and shoot nothing."),
                  rule->ticks / TICKS_PER_SECOND);
}

Phrase describe_war_cry(const SpellRule *rule)
{
    return phrase(
        tr("Your armies on the roads into a place count for %d%% more in the battle there."),
        rule->percent);
}

Phrase describe_tempest(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, lightning strikes a place and its roads. Enemies there lose "
                     "%d%% a second."),
                  rule->ticks / TICKS_PER_SECOND, rule->kills_percent);
}

Phrase describe_briars(const SpellRule *rule)
{
    return phrase(tr("Closes a road for %d seconds. Enemies caught on it lose %d%%."),
                  rule->ticks / TICKS_PER_SECOND, rule->army_kills_percent);
}

Phrase describe_under_road(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s", tr("One of your garrisons goes under the earth, and comes up in any place "
                           "within two roads."));
}

Phrase describe_pulled_thread(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s",
                  tr("Every army on its way into a place turns back, whoever it belongs to."));
}

Phrase describe_plenty(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, a place and yours next to it bear extra warriors and honey. "
                     "The warriors all gather there, however full it is."),
                  rule->ticks / TICKS_PER_SECOND);
}

Phrase describe_gale(const SpellRule *rule)
{
    return phrase(tr("Blows %d%% of an enemy garrison out down the road that you choose, and kills "
                     "%d%% of those."),
                  rule->percent, rule->army_kills_percent);
}

Phrase describe_whirlwind(const SpellRule *rule)
{
    return phrase(tr("Lifts %d%% of each of your garrisons, and drops them all on any place."),
                  rule->percent);
}

Phrase describe_ice_grip(const SpellRule *rule)
{
    return phrase(tr("Enemy armies on a road stand frozen for %d seconds."),
                  rule->ticks / TICKS_PER_SECOND);
}

Phrase describe_long_winter(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, an enemy's places give nothing and shoot nothing, and its "
                     "armies dwindle on every road."),
                  rule->ticks / TICKS_PER_SECOND);
}

Phrase describe_hearth_wall(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, the defenders of one of your places count for %d%% more, and "
                     "no enemy spell can strike it."),
                  rule->ticks / TICKS_PER_SECOND, rule->percent);
}

Phrase describe_sun_hammer(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s", tr("Strikes one of your places. Each of yours next to it that is of a "
                           "lower level rises by one."));
}

Phrase describe_wildfire(const SpellRule *rule)
{
    return phrase(tr("An enemy place loses a level and %d%% of its warriors. The fire then leaps "
                     "to its fullest neighbour, until %d have burnt."),
                  rule->kills_percent, MOST_BURNT_PLACES);
}
