#include "level/clause.h"

#include <string.h>

#include "level/level.h"

const SectionForm SECTION_FORMS[SECTION_COUNT] = {
    [SECTION_CREATURES] = {.key = "creatures",
                           .first_kind = CREATURE_LESHY,
                           .last_kind = CREATURE_DRAGON,
                           .most = MAX_CREATURES},
    [SECTION_OBJECTIVES] = {.key = "objectives",
                            .first_kind = GOAL_CONQUER,
                            .last_kind = VOW_FEW_SENDS,
                            .most = MAX_OBJECTIVES},
    [SECTION_CHALLENGE] = {.key = "challenge",
                           .first_kind = GOAL_CONQUER,
                           .last_kind = VOW_FEW_SENDS,
                           .most = 1},
    [SECTION_RACE] = {.key = "race", .first_kind = RACE_HOLD, .last_kind = RACE_SLAY, .most = 1},
    [SECTION_TRIGGERS] = {.key = "triggers",
                          .first_kind = TRIGGER_MESSAGE,
                          .last_kind = TRIGGER_BETRAY,
                          .most = MAX_TRIGGERS},
    [SECTION_LESSONS] = {.key = "lessons",
                         .first_kind = LESSON_READ,
                         .last_kind = LESSON_SELECT_ALL,
                         .most = MAX_LESSONS},
    [SECTION_OPENING] = {.key = "opening",
                         .first_kind = SPOKEN_LINE,
                         .last_kind = SPOKEN_LINE,
                         .most = MAX_LINES},
    [SECTION_CLOSING] = {.key = "closing",
                         .first_kind = SPOKEN_LINE,
                         .last_kind = SPOKEN_LINE,
                         .most = MAX_LINES},
    [SECTION_DEFEAT] = {.key = "defeat",
                        .first_kind = SPOKEN_LINE,
                        .last_kind = SPOKEN_LINE,
                        .most = MAX_LINES},
};

enum { OPTIONAL, REQUIRED };

_Static_assert(sizeof(Voice) == 2 * sizeof(int), "a voice's members are read and written as ints");

/* clang-format off */
#define FIELD(name, what, ...)   {.key = (name), .type = FIELD_##what, __VA_ARGS__}
#define IN(member)               .offset = offsetof(Clause, member)
#define RANGE(low, high, value)  .least = (low), .most = (high), .usual = (value)

#define NUMBER(key, member, least, most, usual) FIELD(key, NUMBER, IN(member), RANGE(least, most, usual))
#define TICKS(key, member, least, usual) FIELD(key, TICKS, IN(member), RANGE(least, MAX_SCRIPT_TICKS, usual))
#define TRIBE(key, member, need)  FIELD(key, TRIBE, IN(member), .required = (need), .usual = NO_TRIBE)
#define VERTEX(key, member, need) FIELD(key, VERTEX, IN(member), .required = (need), .usual = NO_VERTEX)
#define VERTICES(key, need)       FIELD(key, VERTICES, .required = (need))
#define PATH                      FIELD("through", PATH, .required = true)
#define SPELL                     FIELD("spell", SPELL, IN(spell), RANGE(0, SPELL_COUNT - 1, SPELL_THUNDERBOLT))
#define TEXT(need)                FIELD("text", TEXT, .required = (need))
#define SAID(need)                FIELD("speaker", SPEAKER, IN(voice.speaker), .most = CHARACTER_COUNT - 1), \
                                  FIELD("mood", MOOD, IN(voice.mood), .most = MOOD_COUNT - 1), TEXT(need)

#define WANDERS(stay) TICKS("first", first, 0, 0), TICKS("every", every, TICKS_PER_SECOND, stay)
#define TOLL(usual)   NUMBER("toll", amount, 1, 100, usual)
#define GOAL          TICKS("within", within, 0, 0), TEXT(OPTIONAL)
#define WHEN          VERTEX("captured", captured, OPTIONAL), TRIBE("by", by, OPTIONAL), \
                      TICKS("tick", first, 0, 0), TICKS("every", every, 0, 0), \
                      NUMBER("times", times, 0, MAX_SCRIPT_TICKS, 0)
#define MARCH         VERTEX("from", from, OPTIONAL), VERTEX("to", at, OPTIONAL)

const ClauseForm CLAUSE_FORMS[CLAUSE_KIND_COUNT] = {
    [CREATURE_LESHY]   = {"leshy",   {PATH, WANDERS(400)}},
    [CREATURE_RUSALKA] = {"rusalka", {PATH, TOLL(25), WANDERS(600)}},
    [CREATURE_DRAGON]  = {"dragon",  {VERTEX("lair", at, REQUIRED), VERTICES("bait", OPTIONAL),
                                      TOLL(50), TICKS("first", first, 1, 600),
                                      TICKS("every", every, 2 * DRAGON_FLIGHT_TICKS, 600)}},

    [GOAL_CONQUER] = {"conquer", {TRIBE("tribe", tribe, OPTIONAL), GOAL}},
    [GOAL_TAKE]    = {"take",    {VERTICES("at", REQUIRED), GOAL}},
    [GOAL_HOLD]    = {"hold",    {VERTICES("at", REQUIRED), TICKS("ticks", ticks, 1, 1200), GOAL}},
    [GOAL_SURVIVE] = {"survive", {TICKS("ticks", ticks, 1, 3600), TEXT(OPTIONAL)}},
    [GOAL_GATHER]  = {"gather",  {NUMBER("honey", amount, 1, MAX_START_AMOUNT, 300), GOAL}},
    [GOAL_ESCORT]  = {"escort",  {PATH, GOAL}},
    [GOAL_SLAY]    = {"slay",    {GOAL}},
    [GOAL_RAISE]   = {"raise",   {VERTEX("at", at, OPTIONAL),
                                  NUMBER("level", amount, 2, MAX_VERTEX_LEVEL, MAX_VERTEX_LEVEL), GOAL}},
    [GOAL_SETTLE]  = {"settle",  {NUMBER("count", amount, 1, MAX_VERTICES, 10), GOAL}},

    [VOW_PROTECT]     = {"protect",     {TRIBE("tribe", tribe, REQUIRED), TEXT(OPTIONAL)}},
    [VOW_KEEP]        = {"keep",        {VERTICES("at", OPTIONAL), TEXT(OPTIONAL)}},
    [VOW_NO_SPELLS]   = {"no_spells",   {TEXT(OPTIONAL)}},
    [VOW_NO_UPGRADES] = {"no_upgrades", {TEXT(OPTIONAL)}},
    [VOW_FEW_SENDS]   = {"few_sends",   {NUMBER("count", amount, 1, MAX_START_AMOUNT, 20), TEXT(OPTIONAL)}},

    [RACE_HOLD] = {"hold", {VERTICES("at", REQUIRED), TICKS("ticks", ticks, 1, 2400), TEXT(OPTIONAL)}},
    [RACE_SLAY] = {"slay", {NUMBER("count", amount, 1, MAX_BAITS, 3), TEXT(OPTIONAL)}},

    [TRIGGER_MESSAGE]   = {"message",   {WHEN, SAID(REQUIRED)}},
    [TRIGGER_REINFORCE] = {"reinforce", {WHEN, TRIBE("tribe", tribe, REQUIRED),
                                         NUMBER("size", amount, 1, MAX_START_AMOUNT, 30),
                                         VERTEX("from", from, OPTIONAL), VERTEX("to", at, REQUIRED),
                                         SAID(OPTIONAL)}},
    [TRIGGER_OPEN]      = {"open",      {WHEN, PATH, SAID(OPTIONAL)}},
    [TRIGGER_SHUT]      = {"shut",      {WHEN, PATH, SAID(OPTIONAL)}},
    [TRIGGER_GIVE]      = {"give",      {WHEN, TRIBE("tribe", tribe, REQUIRED),
                                         NUMBER("honey", honey, 0, MAX_START_AMOUNT, 0),
                                         NUMBER("mana", mana, 0, MAX_START_AMOUNT, 0), SAID(OPTIONAL)}},
    [TRIGGER_BETRAY]    = {"betray",    {WHEN, TRIBE("tribe", tribe, REQUIRED), SAID(OPTIONAL)}},

    [LESSON_READ]       = {"read",       {VERTEX("at", at, OPTIONAL), SAID(REQUIRED)}},
    [LESSON_SEND]       = {"send",       {MARCH, SAID(REQUIRED)}},
    [LESSON_SHARE]      = {"share",      {NUMBER("percent", amount, 1, 100, 100), SAID(REQUIRED)}},
    [LESSON_CAPTURE]    = {"capture",    {VERTEX("at", at, REQUIRED), SAID(REQUIRED)}},
    [LESSON_UPGRADE]    = {"upgrade",    {VERTEX("at", at, OPTIONAL), SAID(REQUIRED)}},
    [LESSON_CAST]       = {"cast",       {SPELL, VERTEX("at", at, OPTIONAL), SAID(REQUIRED)}},
    [LESSON_SUPPLY]     = {"supply",     {MARCH, SAID(REQUIRED)}},
    [LESSON_SELECT_ALL] = {"select_all", {SAID(REQUIRED)}},

    [SPOKEN_LINE] = {"line", {SAID(REQUIRED)}},
};
/* clang-format on */

Clause clause_create(ClauseKind kind)
{
    Clause clause = {.kind = kind,
                     .at = NO_VERTEX,
                     .from = NO_VERTEX,
                     .captured = NO_VERTEX,
                     .tribe = NO_TRIBE,
                     .by = NO_TRIBE};
    FOR_EACH_FIELD (field, kind)
        if (field_is_int(field))
            clause_set_number(&clause, field, field->usual);
    return clause;
}

Clause clause_copy(const Clause *clause)
{
    Clause copy = *clause;
    copy.text = text_copy(clause->text);
    LIST_DETACH(&copy.places);
    return copy;
}

void clause_free(Clause *clause)
{
    free(clause->text);
    clause->text = NULL;
    LIST_FREE(&clause->places);
}

bool field_is_int(const Field *field)
{
    return field->type <= FIELD_VERTEX;
}

int clause_number(const Clause *clause, const Field *field)
{
    int value = 0;
    memcpy(&value, (const char *)clause + field->offset, sizeof value);
    return value;
}

void clause_set_number(Clause *clause, const Field *field, int value)
{
    memcpy((char *)clause + field->offset, &value, sizeof value);
}

bool clause_has(const Clause *clause, const Field *field)
{
    if (field_is_int(field))
        return clause_number(clause, field) != field->usual;
    return field->type == FIELD_TEXT ? clause->text != NULL : clause->places.count > 0;
}
