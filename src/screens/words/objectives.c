#include <string.h>

#include "base/language.h"
#include "screens/words/words.h"
#include "view/heraldry.h"

enum { MOST_NAMES = 3 };

/* Returns a vertex's name as it reads within a sentence, or nothing if it has none. */
static Phrase name_of(const Level *level, int vertex)
{
    const char *name = vertex == NO_VERTEX ? NULL : level->vertices.items[vertex].name;
    Phrase words = phrase("%s", name ? tr_story(name) : "");
    if (strncmp(words.text, "The ", strlen("The ")) == 0)
        words.text[0] = 't';
    return words;
}

/* Lists a clause's places by name, or returns nothing unless they are few and all have names. */
static Phrase names_of(const Level *level, const Clause *clause)
{
    Phrase names[MOST_NAMES] = {0};
    int count = clause->places.count;
    if (count > MOST_NAMES)
        return (Phrase){""};
    for (int i = 0; i < count; i++) {
        names[i] = name_of(level, clause->places.items[i]);
        if (!names[i].text[0])
            return names[i];
    }
    if (count < 2)
        return names[0];
    return count == 2 ? phrase(tr("%s and %s"), names[0].text, names[1].text)
                      : phrase(tr("%s, %s and %s"), names[0].text, names[1].text, names[2].text);
}

static Phrase words_for_taking(const Level *level, const Clause *goal)
{
    Phrase names = names_of(level, goal);
    int count = goal->places.count;
    if (names.text[0])
        /* TRANSLATORS: In objectives, names of places and tribes come in the nominative. */
        return phrase(tr_count("Take %s", "Take %s", count), names.text);
    if (count == 1)
        return phrase("%s", tr("Take the marked place"));
    return phrase(tr_count("Take %d marked place", "Take the %d marked places", count), count);
}

static Phrase words_for_holding(const Level *level, const Clause *goal)
{
    Phrase names = names_of(level, goal);
    Phrase time = words_for_time(goal->ticks);
    if (names.text[0])
        return phrase(tr_count("Hold %s for %s", "Hold %s for %s", goal->places.count), names.text,
                      time.text);
    return phrase(goal->places.count == 1 ? tr("Hold the marked place for %s")
                                          : tr("Hold all the marked places for %s"),
                  time.text);
}

static Phrase words_for_keeping(const Level *level, const Clause *vow)
{
    Phrase names = names_of(level, vow);
    if (names.text[0])
        return phrase(tr_count("Do not lose %s", "Do not lose %s", vow->places.count), names.text);
    return phrase("%s", vow->places.count == 0   ? tr("Do not lose any place")
                        : vow->places.count == 1 ? tr("Do not lose the marked place")
                                                 : tr("Do not lose any marked place"));
}

static Phrase words_for_escort(const Level *level, const Clause *goal)
{
    int count = goal->places.count;
    Phrase end = name_of(level, count > 0 ? goal->places.items[count - 1] : NO_VERTEX);
    return end.text[0] ? phrase(tr("Bring the cart to %s"), end.text)
                       : phrase("%s", tr("Bring the cart to the marked place"));
}

static Phrase words_for_raising(const Level *level, const Clause *goal)
{
    Phrase name = name_of(level, goal->at);
    if (name.text[0])
        return phrase(tr("Raise %s to level %d"), name.text, goal->amount);
    return phrase(goal->at == NO_VERTEX ? tr("Raise any place to level %d")
                                        : tr("Raise the marked place to level %d"),
                  goal->amount);
}

Phrase words_for_objective(const Level *level, const Clause *clause)
{
    int amount = clause->amount;
    if (clause->text)
        return phrase("%s", tr_story(clause->text));
    switch (clause->kind) {
    case GOAL_TAKE:
        return words_for_taking(level, clause);
    case GOAL_HOLD:
        return words_for_holding(level, clause);
    case GOAL_SURVIVE:
        return phrase(tr("Survive for %s"), words_for_time(clause->ticks).text);
    case GOAL_GATHER:
        return phrase(tr("Have %d honey in store"), amount);
    case GOAL_ESCORT:
        return words_for_escort(level, clause);
    case GOAL_SLAY:
        return phrase("%s", tr("Rid the land of the dragon"));
    case GOAL_RAISE:
        return words_for_raising(level, clause);
    case GOAL_SETTLE:
        return phrase(tr_count("Hold %d place at once", "Hold %d places at once", amount), amount);
    case VOW_PROTECT:
        return phrase(tr("The %s must survive"), owner_name(level, clause->tribe).text);
    case VOW_KEEP:
        return words_for_keeping(level, clause);
    case VOW_NO_SPELLS:
        return phrase("%s", tr("Cast no spells"));
    case VOW_NO_UPGRADES:
        return phrase("%s", tr("Make no upgrades"));
    case VOW_FEW_SENDS:
        return phrase(
            tr_count("Send warriors at most %d time", "Send warriors at most %d times", amount),
            amount);
    case RACE_HOLD:
        return phrase(tr_count("Hold the holy place for %s", "Hold the most holy places for %s",
                               clause->places.count),
                      words_for_time(clause->ticks).text);
    case RACE_SLAY:
        return phrase(tr_count("Be the first to bait the dragon %d time",
                               "Be the first to bait the dragon %d times", amount),
                      amount);
    case GOAL_CONQUER:
        return clause->tribe == NO_TRIBE
                   ? phrase("%s", tr("Defeat every enemy"))
                   : phrase(tr("Defeat the %s"), owner_name(level, clause->tribe).text);
    /* clang-format off */
    case CREATURE_LESHY: case CREATURE_RUSALKA: case CREATURE_DRAGON: case TRIGGER_MESSAGE:
    case TRIGGER_REINFORCE: case TRIGGER_OPEN: case TRIGGER_SHUT: case TRIGGER_GIVE:
    case TRIGGER_BETRAY: case LESSON_READ: case LESSON_SEND: case LESSON_SHARE: case LESSON_CAPTURE:
    case LESSON_UPGRADE: case LESSON_CAST: case LESSON_SUPPLY: case LESSON_SELECT_ALL:
    case SPOKEN_LINE: case CLAUSE_KIND_COUNT:
        break;
        /* clang-format on */
    }
    return (Phrase){""};
}

Phrase words_for_objective_in_full(const Level *level, const Clause *clause)
{
    Phrase words = words_for_objective(level, clause);
    if (clause->within == 0)
        return words;
    /* TRANSLATORS: An objective, and the time allowed for it. */
    return phrase(tr("%s (within %s)"), words.text, words_for_time(clause->within).text);
}

Phrase words_for_par(const Level *level)
{
    return phrase(tr("Win within %s"), words_for_time(level->par_ticks).text);
}
