#include "screens/words/verdict.h"

#include "base/language.h"
#include "level/waves.h"
#include "screens/words/race.h"
#include "screens/words/words.h"
#include "sim/objectives.h"
#include "sim/standing.h"
#include "view/heraldry.h"

/* Returns an empty phrase if no objective has failed. */
static Phrase reason_for_failure(const Sim *sim)
{
    for (int i = 0; i < sim->level->objectives.count; i++) {
        const Clause *clause = level_objective(sim->level, i);
        if (sim_objective_progress(sim, i).status != GOAL_FAILED)
            continue;
        Phrase words = words_for_objective(sim->level, clause);
        Phrase time = words_for_time(sim->tick);
        if (clause->within > 0 && sim->tick >= clause->within)
            return phrase(tr("Time ran out for this objective: %s"), words.text);
        if (clause->kind == GOAL_ESCORT &&
            !sim_friends(sim, level_hero(sim->level), sim->vertices[sim_cart(sim, i).from].owner))
            return phrase(tr("The cart was caught in a place that was not yours, after %s."),
                          time.text);
        return phrase(tr("This objective failed after %s: %s"), time.text, words.text);
    }
    return (Phrase){""};
}

Phrase words_for_verdict(const Sim *sim, int player, Outcome outcome)
{
    const Level *level = sim->level;
    Phrase time = words_for_time(sim->tick);
    int winner = sim_winner(sim);
    Phrase failure = reason_for_failure(sim);
    if (failure.text[0])
        return failure;
    if (sim_race_winner(sim) != NO_TRIBE)
        return words_for_race_won(sim);
    int raiders = level_raiders(level);
    if (sim->fate == FATE_WON && raiders != NO_TRIBE && !sim_friends(sim, raiders, winner))
        return phrase(sim->tribes[raiders].out ? tr("The %s stormed the war camp after %s.")
                                               : tr("The %s held out against every wave, for %s."),
                      words_for_winners(sim, level_hero(level)).text, time.text);
    if (sim->fate == FATE_WON && level->objectives.count > 0)
        return phrase(tr("The %s did all that they set out to do, in %s."),
                      owner_name(level, level_hero(level)).text, time.text);
    if (outcome == OUTCOME_DEFEAT)
        return phrase(tr("The last hearth of the %s went cold after %s."),
                      owner_name(level, player).text, time.text);
    if (winner == NO_TRIBE)
        return phrase("%s", tr("No one is left to claim the land."));
    bool alone = true;
    for (int t = 0; t < level->tribe_count; t++)
        alone &= !is_ally(sim, winner, t);
    return phrase(alone ? tr("The land belongs to the %s, after %s.")
                        : tr("The land belongs to the %s and their allies, after %s."),
                  owner_name(level, winner).text, time.text);
}

static void add(Mistakes *mistakes, const char *icon, Phrase text)
{
    if (mistakes->count < MOST_MISTAKES)
        mistakes->items[mistakes->count++] = (Mistake){.icon = icon, .text = text};
}

static Phrase words_for_fall(const Sim *sim, const PostMortem *facts)
{
    enum { TIME_TO_RETAKE = 5 * TICKS_PER_SECOND };
    const Level *level = sim->level;
    const char *name = level->vertices.items[facts->fallen].name;
    Phrase time = words_for_time(facts->fall_tick);
    VertexKind kind = level->vertices.items[facts->fallen].kind;
    /* TRANSLATORS: The first is such as "Your village fell", and the second is a time. */
    Phrase text = phrase(tr("%s at %s, and you never won it back."),
                         tr(building_presentation(kind)->fell), time.text);
    if (name)
        text = phrase(tr("%s fell at %s, and you never won it back."), tr_story(name), time.text);
    if (sim->tick - facts->fall_tick < TIME_TO_RETAKE)
        text = name ? phrase(tr("%s fell at %s, for want of defenders."), tr_story(name), time.text)
                    : phrase(tr("%s at %s, for want of defenders."),
                             tr(building_presentation(kind)->fell), time.text);
    if (facts->thin_guard == 0)
        return text;
    Phrase guard = phrase(tr("Just before, its guard was %d, while %s stood in your other places."),
                          facts->thin_guard, short_amount(facts->stood_elsewhere).text);
    return phrase("%s %s", text.text, guard.text);
}

Mistakes words_for_mistakes(const Sim *sim, const PostMortem *facts)
{
    Mistakes mistakes = {0};
    if (facts->fallen != NO_VERTEX)
        add(&mistakes, "flag", words_for_fall(sim, facts));
    if (facts->never_marched)
        add(&mistakes, "warriors", phrase("%s", tr("Your warriors never left home.")));
    if (facts->idle_honey > 0)
        add(&mistakes, "honey",
            phrase(tr("%s honey lay idle. Upgrades would have put it to work."),
                   short_amount(facts->idle_honey).text));
    if (facts->idle_mana > 0)
        add(&mistakes, "mana",
            phrase(tr("%s mana went unused, though it would have paid for a spell."),
                   short_amount(facts->idle_mana).text));
    if (facts->full_places > 0)
        add(&mistakes, "house",
            phrase(tr_count("%d village stood full, and so raised no one.",
                            "%d villages stood full, and so raised no one.", facts->full_places),
                   facts->full_places));
    return mistakes;
}
