#include "screens/words/race.h"

#include "base/language.h"
#include "screens/words/words.h"
#include "view/heraldry.h"

static bool has_allies(const Sim *sim, int tribe)
{
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (is_ally(sim, tribe, t))
            return true;
    return false;
}

static bool is_for_holy_places(const Sim *sim)
{
    return level_race(sim->level)->kind == RACE_HOLD;
}

Phrase words_for_side(const Sim *sim, int side)
{
    return has_allies(sim, side) ? words_for_team(sim->level->tribes[side].team)
                                 : owner_name(sim->level, side);
}

Phrase words_for_winners(const Sim *sim, int side)
{
    Phrase name = owner_name(sim->level, side);
    return has_allies(sim, side) ? phrase(tr("%s and their allies"), name.text) : name;
}

Phrase words_for_lead(const Sim *sim, int player)
{
    int leader = sim_race_leader(sim);
    if (leader == NO_TRIBE)
        return phrase("%s", tr("Nobody leads"));
    if (sim_friends(sim, player, leader))
        return phrase("%s", tr("You lead"));
    return phrase(has_allies(sim, leader) ? tr("%s leads") : tr("The %s lead"),
                  words_for_side(sim, leader).text);
}

Phrase words_for_gaining(const Sim *sim, int player, int side)
{
    bool holy = is_for_holy_places(sim);
    if (side == NO_TRIBE)
        return phrase("%s", holy ? tr("No side holds the most holy places, so every clock stands")
                                 : tr("Nobody holds the dragon's bait"));
    if (sim_friends(sim, player, side))
        return phrase("%s", holy ? tr("You hold the most holy places, and your clock is running")
                                 : tr("You hold the bait. Keep it until the dragon wakes"));
    return phrase(holy ? tr("The clock is running for the %s")
                       : tr("The %s hold the dragon's bait"),
                  owner_name(sim->level, side).text);
}

Phrase words_for_bait(const Sim *sim, int player, int side, int wanted)
{
    if (sim_friends(sim, player, side))
        return phrase(tr("The dragon takes your bait. You need %d more"), wanted);
    return phrase(tr("The %s feed the dragon, and need %d more"), owner_name(sim->level, side).text,
                  wanted);
}

Phrase words_for_last_seconds(const Sim *sim, int player, int side)
{
    RaceProgress progress = sim_race_progress(sim, side);
    Phrase wait = words_for_wait(progress.total - progress.done);
    if (sim_friends(sim, player, side))
        return phrase(tr("Hold on! You win in %s"), wait.text);
    return phrase(tr("The %s win in %s, unless they lose a holy place"),
                  owner_name(sim->level, side).text, wait.text);
}

Phrase words_for_race_won(const Sim *sim)
{
    int side = sim_race_winner(sim);
    if (side == NO_TRIBE)
        return (Phrase){""};
    Phrase name = words_for_winners(sim, side);
    return phrase(is_for_holy_places(sim)
                      ? tr("The %s kept the holy places, and the gods gave them the land after %s.")
                      : tr("The %s rid the land of the dragon, and won it after %s."),
                  name.text, words_for_time(sim->tick).text);
}

Colour colour_of_news(const Sim *sim, int player, int side)
{
    if (player == NO_TRIBE || side == NO_TRIBE)
        return COLOUR_GOLD;
    return sim_friends(sim, player, side) ? COLOUR_GOOD : COLOUR_BAD;
}
