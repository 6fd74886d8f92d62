#include "saga/meetings.h"

#include <limits.h>
#include <stddef.h>

#include "base/random.h"

#define NAME(id, name) name,

const char *const MEETING_NAMES[] = {MEETING_ROWS(NAME) NULL};

/* clang-format off */
const MeetingOption MEETING_RULES[MEETING_COUNT][MEETING_OPTIONS] = {
    [MEETING_RAFTSMEN] = {
        {.sure = {.own_boost = 30}},
        {.chance = 60, .won = {.wares = 1}, .lost = {.own_boost = -20}},
        {.sure = {.rewinds = 1}}},
    [MEETING_RUSALKA] = {
        {.sure = {.lives = -1, .wares = 2}},
        {.sure = {.takes_pledge = true, .lives = 1}},
        {.sure = {.glory = 50}}},
    [MEETING_TRADER] = {
        {.sure = {.takes_pledge = true, .wares = 1, .rewinds = 1}},
        {.sure = {.glory = -150, .wares = 1}},
        {.sure = {.glory = 100}}},
    [MEETING_LESHY] = {
        {.sure = {.wares = 1, .own_boost = -30}},
        {.sure = {.rewinds = -1, .foe_boost = -40}},
        {.sure = {.rewinds = 1}}},
    [MEETING_BEES] = {
        {.sure = {.lives = 1, .glory = -200}},
        {.sure = {.foe_boost = -25}},
        {.sure = {.glory = 150}}},
    [MEETING_OAK] = {
        {.sure = {.wares = 1, .glory = 100, .foe_boost = 40}},
        {.chance = 70, .won = {.wares = 1}, .lost = {.lives = -1}},
        {.sure = {.own_boost = 20}}},
    [MEETING_HERD] = {
        {.sure = {.lives = -1, .wares = 1, .rewinds = 2}},
        {.sure = {.takes_pledge = true, .lives = 1, .glory = 50}},
        {.chance = 50, .won = {.own_boost = 60}, .lost = {.foe_boost = 20}}},
    [MEETING_SPINNER] = {
        {.sure = {.rewinds = -2, .lives = 1}},
        {.sure = {.lives = -1, .rewinds = 4}},
        {.sure = {.rewinds = 1}}},
    [MEETING_SMITHY] = {
        {.sure = {.twins_pledge = true, .own_boost = -25}},
        {.sure = {.takes_pledge = true, .wares = 2, .rewinds = -2}},
        {.sure = {.own_boost = 25}}},
    [MEETING_EFFIGY] = {
        {.sure = {.lives = 1, .foe_boost = 50}},
        {.sure = {.foe_boost = -40, .glory = -50}},
        {.sure = {.wares = 1, .rewinds = -1, .glory = -50}}},
    [MEETING_CALM] = {
        {.chance = 50, .won = {.foe_boost = -50, .glory = 100}, .lost = {.own_boost = -20}},
        {.sure = {.rewinds = 2, .foe_boost = 25}},
        {.sure = {.glory = 100}}},
    [MEETING_TOLL] = {
        {.sure = {.takes_pledge = true, .rewinds = 2, .foe_boost = -30}},
        {.sure = {.glory = 200, .foe_boost = 25}},
        {.chance = 50, .won = {.wares = 1}, .lost = {.glory = -100}}},
    [MEETING_DICE] = {
        {.chance = 50, .won = {.wares = 2}, .lost = {.takes_pledge = true}},
        {.chance = 50, .won = {.glory = 400}, .lost = {.glory = -150}},
        {.sure = {.foe_boost = -20}}},
    [MEETING_SPEARS] = {
        {.sure = {.takes_pledge = true, .own_boost = 100}},
        {.sure = {.glory = -100, .own_boost = 50}},
        {.sure = {.wares = 1, .foe_boost = 35}}},
    [MEETING_FEAST] = {
        {.sure = {.lives = 1, .own_boost = -40}},
        {.chance = 50, .won = {.wares = 1, .glory = 50}, .lost = {.own_boost = -20}},
        {.sure = {.foe_boost = -20}}},
    [MEETING_MIDSUMMER] = {
        {.chance = 25, .won = {.wares = 2, .glory = 200}, .lost = {.own_boost = -10}},
        {.chance = 75, .won = {.own_boost = 40}, .lost = {.own_boost = -20}},
        {.sure = {.rewinds = 1}}},
};
/* clang-format on */

/* Draws a keepsake that is neither carried nor among those already named. */
static Keepsake draw_ware(Random *random, bool named[KEEPSAKE_COUNT])
{
    Keepsake left[KEEPSAKE_COUNT] = {KEEPSAKE_NONE};
    int count = 0;
    for (int keepsake = FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++)
        if (!named[keepsake])
            left[count++] = (Keepsake)keepsake;
    Keepsake ware = left[random_below(random, count)];
    named[ware] = true;
    return ware;
}

_Static_assert(KEEPSAKE_COUNT - FIRST_KEEPSAKE >= MOST_KEEPSAKES + MEETING_OPTIONS * MOST_WARES,
               "There is always another ware to draw.");

Encounter meeting_encounter(Meeting meeting, const Baggage *baggage, uint64_t seed)
{
    const KeepsakeList *carried = &baggage->keepsakes;
    bool named[KEEPSAKE_COUNT] = {false};
    for (int i = 0; i < carried->count; i++)
        named[carried->items[i]] = true;
    Random random = random_stream(seed, meeting);
    Encounter encounter = {.meeting = meeting};
    for (int option = 0; option < MEETING_OPTIONS; option++) {
        Bargain *bargain = &encounter.bargains[option];
        bargain->rule = &MEETING_RULES[meeting][option];
        bargain->lucky = random_below(&random, 100) < bargain->rule->chance;
        int pledge = random_below(&random, carried->count);
        bargain->pledge = carried->count > 0 ? carried->items[pledge] : KEEPSAKE_NONE;
        for (int i = 0; i < MOST_WARES; i++)
            bargain->wares[i] = draw_ware(&random, named);
    }
    return encounter;
}

Terms option_terms(const MeetingOption *rule, bool lucky)
{
    Terms a = rule->sure;
    Terms b = lucky ? rule->won : rule->lost;
    return (Terms){.lives = a.lives + b.lives,
                   .rewinds = a.rewinds + b.rewinds,
                   .glory = a.glory + b.glory,
                   .own_boost = a.own_boost + b.own_boost,
                   .foe_boost = a.foe_boost + b.foe_boost,
                   .wares = a.wares + b.wares,
                   .takes_pledge = a.takes_pledge || b.takes_pledge,
                   .twins_pledge = a.twins_pledge || b.twins_pledge};
}

static int keepsakes_gained(Terms terms)
{
    return terms.wares + terms.twins_pledge - terms.takes_pledge;
}

static Lack terms_lack(Terms terms, const Baggage *baggage)
{
    if (baggage->lives + terms.lives < 1)
        return LACKS_LIFE;
    if ((terms.takes_pledge || terms.twins_pledge) && baggage->keepsakes.count == 0)
        return LACKS_KEEPSAKE;
    if (baggage->rewinds + terms.rewinds < 0)
        return LACKS_REWINDS;
    return baggage->keepsakes.count + keepsakes_gained(terms) > MOST_KEEPSAKES ? LACKS_ROOM
                                                                               : LACKS_NOTHING;
}

Lack bargain_lack(const Bargain *bargain, const Baggage *baggage)
{
    Lack lack = terms_lack(option_terms(bargain->rule, false), baggage);
    return lack != LACKS_NOTHING ? lack : terms_lack(option_terms(bargain->rule, true), baggage);
}

Terms bargain_outcome(const Bargain *bargain)
{
    return option_terms(bargain->rule, bargain->lucky);
}

bool encounter_allows(const Encounter *encounter, const Baggage *baggage, int option)
{
    return option >= 0 && option < MEETING_OPTIONS &&
           bargain_lack(&encounter->bargains[option], baggage) == LACKS_NOTHING;
}

/* Of one that is carried twice, the other stays. */
static void give_up(KeepsakeList *carried, Keepsake keepsake)
{
    int count = keepsake_list_count(carried, keepsake);
    keepsake_list_remove(carried, keepsake);
    while (--count > 0)
        keepsake_list_add(carried, keepsake);
}

bool encounter_settle(const Encounter *encounter, Baggage *baggage, int option)
{
    const Bargain *bargain = &encounter->bargains[option];
    Terms terms = bargain_outcome(bargain);
    baggage->lives += terms.lives;
    baggage->rewinds += terms.rewinds;
    baggage->glory += terms.glory;
    baggage->own_boost += terms.own_boost;
    baggage->foe_boost += terms.foe_boost;
    if (terms.takes_pledge)
        give_up(&baggage->keepsakes, bargain->pledge);
    if (terms.twins_pledge)
        keepsake_list_add(&baggage->keepsakes, bargain->pledge);
    for (int i = 0; i < terms.wares; i++)
        keepsake_list_add(&baggage->keepsakes, bargain->wares[i]);
    return bargain->lucky;
}

/* A life or a rewind is worth more to one who has few. */
static int baggage_worth(int lives, int rewinds)
{
    enum { FIRST_LIFE = 360, FIRST_REWIND = 60 };
    int worth = 0;
    for (int i = 1; i <= lives; i++)
        worth += FIRST_LIFE / i;
    for (int i = 1; i <= rewinds; i++)
        worth += 2 * FIRST_REWIND / (i + 1);
    return worth;
}

static int terms_worth(Terms terms, const Baggage *baggage)
{
    enum { KEEPSAKE_WORTH = 110, GLORY_FOR_ONE = 3 };
    return baggage_worth(baggage->lives + terms.lives, baggage->rewinds + terms.rewinds) +
           KEEPSAKE_WORTH * keepsakes_gained(terms) + 3 * terms.own_boost / 2 -
           2 * terms.foe_boost + terms.glory / GLORY_FOR_ONE;
}

int encounter_stand_in(const Encounter *encounter, const Baggage *baggage)
{
    int best = 0;
    int most = INT_MIN;
    for (int option = 0; option < MEETING_OPTIONS; option++) {
        const MeetingOption *rule = encounter->bargains[option].rule;
        int worth = rule->chance * terms_worth(option_terms(rule, true), baggage) +
                    (100 - rule->chance) * terms_worth(option_terms(rule, false), baggage);
        if (worth > most && encounter_allows(encounter, baggage, option)) {
            best = option;
            most = worth;
        }
    }
    return best;
}
