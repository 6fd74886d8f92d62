#include "screens/editor/wording.h"

#include <string.h>

#include "base/language.h"
#include "screens/editor/tool.h"
#include "view/heraldry.h"

/* clang-format off */
const Topic TOOL_TOPICS[] = {
    [TOOL_SELECT] = {.title = TR_LATER("Select"), .icon = "pointer", .about = TR_LATER("Picks things, and moves them.")},
    [TOOL_ERASE] = {.title = TR_LATER("Erase"), .icon = "eraser", .about = TR_LATER("Removes whatever you click on.")},
    [TOOL_LAKE] = {.title = TR_LATER("Lake"), .icon = "lake", .about = TR_LATER("Only scenery. It gives way to places and roads.")},
    [TOOL_RIVER] = {.title = TR_LATER("River"), .icon = "stream", .about = TR_LATER("Only scenery. Roads cross it by bridges.")},
    [TOOL_RIDGE] = {.title = TR_LATER("Ridge"), .icon = "ridge", .about = TR_LATER("Only scenery. It gives way to roads and water.")},
};

const Topic SECTION_TOPICS[SECTION_COUNT] = {
    [SECTION_CREATURES] = {.title = TR_LATER("Creatures"), .icon = "dragon", .about = TR_LATER("They belong to no tribe, and trouble all of them.")},
    [SECTION_OBJECTIVES] = {.title = TR_LATER("Objectives"), .icon = "flag", .about = TR_LATER("With none, the player wins by defeating every enemy.")},
    [SECTION_CHALLENGE] = {.title = TR_LATER("Challenge"), .icon = "star", .about = TR_LATER("It earns a star, and does not decide the match.")},
    [SECTION_RACE] = {.title = TR_LATER("Race"), .icon = "victory", .about = TR_LATER("A way to win that is open to every side, in place of objectives.")},
    [SECTION_TRIGGERS] = {.title = TR_LATER("Events"), .icon = "hourglass", .about = TR_LATER("Things that happen at a set time, or when a place is taken.")},
    [SECTION_LESSONS] = {.title = TR_LATER("Lessons"), .icon = "book", .about = TR_LATER("Steps that teach the game, shown one after another.")},
    [SECTION_OPENING] = {.title = TR_LATER("Opening words"), .icon = "speech", .about = TR_LATER("An exchange before the match.")},
    [SECTION_CLOSING] = {.title = TR_LATER("Closing words"), .icon = "speech", .about = TR_LATER("Said after a victory.")},
    [SECTION_DEFEAT] = {.title = TR_LATER("Words for a defeat"), .icon = "speech", .about = TR_LATER("Said after a defeat.")},
};

const Topic CLAUSE_TOPICS[CLAUSE_KIND_COUNT] = {
    [CREATURE_LESHY] = {.title = TR_LATER("Leshy"), .icon = "leshy", .about = TR_LATER("Walks a path, and closes one of its roads at a time.")},
    [CREATURE_RUSALKA] = {.title = TR_LATER("Rusalka"), .icon = "rusalka", .about = TR_LATER("Takes a share of every army that passes her.")},
    [CREATURE_DRAGON] = {.title = TR_LATER("Dragon"), .icon = "dragon", .about = SAY_DRAGON_ABOUT},

    [GOAL_CONQUER] = {.title = TR_LATER("Conquer"), .icon = "swords", .about = TR_LATER("Defeat one tribe, or every enemy.")},
    [GOAL_TAKE] = {.title = TR_LATER("Take places"), .icon = "flag", .about = TR_LATER("Hold all of some places at once.")},
    [GOAL_HOLD] = {.title = TR_LATER("Hold places"), .icon = "palisade", .about = TR_LATER("Hold all of some places for a time.")},
    [GOAL_SURVIVE] = {.title = TR_LATER("Survive"), .icon = "hourglass", .about = TR_LATER("Stay in the match until a set time.")},
    [GOAL_GATHER] = {.title = TR_LATER("Gather honey"), .icon = "honey", .about = TR_LATER("Have this much honey in store.")},
    [GOAL_ESCORT] = {.title = TR_LATER("Escort a cart"), .icon = "cart", .about = TR_LATER("Bring a cart along a path, by taking each place ahead of it.")},
    [GOAL_SLAY] = {.title = TR_LATER("Slay the dragon"), .icon = "dragon", .about = TR_LATER("Hold all of a dragon's bait when it comes to feed.")},
    [GOAL_RAISE] = {.title = TR_LATER("Raise a place"), .icon = "upgrade", .about = TR_LATER("Hold a place of this level.")},
    [GOAL_SETTLE] = {.title = TR_LATER("Settle the land"), .icon = "house", .about = TR_LATER("Hold this many places at once.")},
    [VOW_PROTECT] = {.title = TR_LATER("Protect an ally"), .icon = "allies", .about = TR_LATER("Fails if that tribe is defeated.")},
    [VOW_KEEP] = {.title = TR_LATER("Keep places"), .icon = "shield", .about = TR_LATER("Fails if one of the places is lost.")},
    [VOW_NO_SPELLS] = {.title = TR_LATER("No spells"), .icon = "mana", .about = TR_LATER("Fails if the player casts a spell.")},
    [VOW_NO_UPGRADES] = {.title = TR_LATER("No upgrades"), .icon = "lock", .about = TR_LATER("Fails if the player upgrades a place.")},
    [VOW_FEW_SENDS] = {.title = TR_LATER("Few orders"), .icon = "supply", .about = TR_LATER("Fails if the player sends warriors more often than this.")},

    [RACE_HOLD] = {.title = TR_LATER("Holy places"), .icon = "sun", .about = TR_LATER("A side wins by holding more of these than any other side, for this long in all.")},
    [RACE_SLAY] = {.title = TR_LATER("Dragon hunt"), .icon = "dragon", .about = TR_LATER("A side wins once the dragon has taken its bait this many times.")},

    [TRIGGER_MESSAGE] = {.title = TR_LATER("Message"), .icon = "book", .about = TR_LATER("Shows some words to the player.")},
    [TRIGGER_REINFORCE] = {.title = TR_LATER("Reinforcements"), .icon = "warriors", .about = TR_LATER("Warriors appear at a place, or march on it from another.")},
    [TRIGGER_OPEN] = {.title = TR_LATER("Open roads"), .icon = "road", .about = TR_LATER("Opens the shut roads along a path.")},
    [TRIGGER_SHUT] = {.title = TR_LATER("Shut roads"), .icon = "barrier", .about = TR_LATER("Shuts the roads along a path.")},
    [TRIGGER_GIVE] = {.title = TR_LATER("Gift"), .icon = "honey", .about = TR_LATER("Gives a tribe honey and mana.")},
    [TRIGGER_BETRAY] = {.title = TR_LATER("Betrayal"), .icon = "swords", .about = TR_LATER("A tribe leaves its team.")},

    [LESSON_READ] = {.title = TR_LATER("Read"), .icon = "book", .about = TR_LATER("Waits until the player has read it.")},
    [LESSON_SEND] = {.title = TR_LATER("Send warriors"), .icon = "warriors", .about = TR_LATER("Waits until the player sends warriors.")},
    [LESSON_SHARE] = {.title = TR_LATER("Choose a share"), .icon = "sliders", .about = TR_LATER("Waits until the player chooses this share to send.")},
    [LESSON_CAPTURE] = {.title = TR_LATER("Take a place"), .icon = "flag", .about = TR_LATER("Waits until the player takes the place.")},
    [LESSON_UPGRADE] = {.title = TR_LATER("Upgrade a place"), .icon = "upgrade", .about = TR_LATER("Waits until the player upgrades a place.")},
    [LESSON_CAST] = {.title = TR_LATER("Cast a spell"), .icon = "lightning", .about = TR_LATER("Waits until the player casts the spell.")},
    [LESSON_SUPPLY] = {.title = TR_LATER("Supply route"), .icon = "supply", .about = TR_LATER("Waits until the player sets a supply route.")},
    [LESSON_SELECT_ALL] = {.title = TR_LATER("Select all"), .icon = "select-all", .about = TR_LATER("Waits until the player selects every place.")},
    [SPOKEN_LINE] = {.title = TR_LATER("Line"), .icon = "speech", .about = TR_LATER("One thing that somebody says.")},
};

static const FieldWords FIELD_WORDS[] = {
    {.key = "at", .label = TR_LATER("Where"), .when_unset = TR_LATER("Anywhere")},
    {.key = "bait", .label = TR_LATER("Bait"), .tip = TR_LATER("The dragon bursts if one side holds all of these when it comes to feed."), .when_unset = TR_LATER("No bait")},
    {.key = "by", .label = TR_LATER("Taken by"), .when_unset = TR_LATER("Anyone")},
    {.key = "captured", .label = TR_LATER("Once taken"), .tip = TR_LATER("The delay is counted from when this place is first taken."), .when_unset = TR_LATER("From the start")},
    {.key = "count", .label = TR_LATER("How many")},
    {.key = "every", .label = TR_LATER("Again every"), .when_unset = TR_LATER("Only once")},
    {.key = "first", .label = TR_LATER("First at")},
    {.key = "from", .label = TR_LATER("From"), .when_unset = TR_LATER("Not chosen")},
    {.key = "honey", .label = TR_LATER("Honey")},
    {.key = "lair", .label = TR_LATER("Lair")},
    {.key = "level", .label = TR_LATER("Level")},
    {.key = "mana", .label = TR_LATER("Mana")},
    {.key = "mood", .label = TR_LATER("Mood")},
    {.key = "percent", .label = TR_LATER("Share, in %")},
    {.key = "size", .label = TR_LATER("Warriors")},
    {.key = "speaker", .label = TR_LATER("Speaker")},
    {.key = "spell", .label = TR_LATER("Spell")},
    {.key = "text", .label = TR_LATER("What the player reads"), .when_unset = TR_LATER("May be left empty")},
    {.key = "through", .label = TR_LATER("Path")},
    {.key = "tick", .label = TR_LATER("Delay")},
    {.key = "ticks", .label = TR_LATER("How long")},
    {.key = "times", .label = TR_LATER("Times in all"), .when_unset = TR_LATER("No limit")},
    {.key = "to", .label = TR_LATER("To"), .when_unset = TR_LATER("Anywhere")},
    {.key = "toll", .label = TR_LATER("Toll, in %"), .tip = TR_LATER("The share of the warriors that it takes.")},
    {.key = "tribe", .label = TR_LATER("Tribe"), .when_unset = TR_LATER("Every enemy")},
    {.key = "within", .label = TR_LATER("Deadline"), .tip = TR_LATER("The objective fails if it is not met by then."), .when_unset = TR_LATER("No limit")},
};
/* clang-format on */

const FieldWords *field_words(const Field *field)
{
    for (int i = 0; i < COUNT_OF(FIELD_WORDS); i++)
        if (strcmp(FIELD_WORDS[i].key, field->key) == 0)
            return &FIELD_WORDS[i];
    return NULL;
}

const char *vertex_words(const Level *level, int vertex)
{
    const LevelVertex *named = &level->vertices.items[vertex];
    return named->name ? named->name : named->id;
}

Phrase problem_words(const Level *level, const Problem *problem)
{
    bool names_vertices = problem->a != NO_VERTEX;
    const char *a = names_vertices ? vertex_words(level, problem->a) : "";
    const char *b = names_vertices ? vertex_words(level, problem->b) : "";
    switch (problem->kind) {
    case PROBLEM_LOOP:
        return phrase(tr("A road joins “%s” to itself."), a);
    case PROBLEM_EDGE_TWICE:
        return phrase(tr("Two different roads join “%s” and “%s”."), a, b);
    case PROBLEM_MANY_EDGES:
        return phrase(tr("There are too many roads: the limit is %d."), MAX_EDGES);
    case PROBLEM_MANY_TOWERS:
        return say_too_many_towers();
    case PROBLEM_CROWDED:
        return phrase(tr("“%s” is too close to “%s”. Move them apart."), a, b);
    case PROBLEM_CUT_OFF:
        return phrase(tr("“%s” is cut off. Join it to the rest with a road."),
                      vertex_words(level, problem->index));
    case PROBLEM_LANDLESS:
        return phrase(tr("The tribe “%s” has no place of its own."),
                      owner_name(level, problem->index).text);
    case PROBLEM_NO_ENEMY:
        return phrase("%s", tr("All are on one team, so there is no one to fight"));
    case PROBLEM_MISSING:
        return phrase(tr("“%s” is not filled in."), tr(field_words(problem->field)->label));
    case PROBLEM_BROKEN_PATH:
        return phrase(tr("The path is broken: no road joins “%s” to “%s”."), a, b);
    case PROBLEM_LISTED_TWICE:
        return phrase(tr("“%s” is listed twice."), a);
    case PROBLEM_SHORT_PATH:
        return phrase("%s", tr("A path needs at least two places."));
    case PROBLEM_NONSENSE:
        break;
    }
    return phrase("%s", tr(problem->nonsense.in_editor));
}

Phrase problem_words_in_full(const Level *level, const Problem *problem)
{
    Phrase words = problem_words(level, problem);
    if (problem->site != SITE_CLAUSE)
        return words;
    ClauseKind kind = level->script[problem->section].items[problem->index].kind;
    return phrase("%.60s: %.250s", tr(CLAUSE_TOPICS[kind].title), words.text);
}
