#include "saga/river.h"

#include "base/number.h"
#include "saga/luck.h"

const char *const THREAT_NAMES[] = {"slight", "even", "grave", NULL};

const int PRIZE_AMOUNTS[PRIZE_COUNT] = {[PRIZE_LIFE] = 1,
                                        [PRIZE_REWIND] = 1,
                                        [PRIZE_WARRIORS] = 10,
                                        [PRIZE_HONEY] = 40,
                                        [PRIZE_MANA] = 80};

const SagaEnemy SAGA_ENEMIES[ENEMY_COUNT] = {
    {"golensizi", TR_STORY_LATER("Golensizi"), CHARACTER_GNIEWOSZ, TEMPERAMENT_RAIDER,
     .banner = BANNER_RED},
    {"lendians", TR_STORY_LATER("Lendians"), CHARACTER_LUBOMIR, TEMPERAMENT_BUILDER,
     .banner = BANNER_ORANGE},
    {"slezans", TR_STORY_LATER("Ślężans"), CHARACTER_BOGNA, TEMPERAMENT_MYSTIC,
     .banner = BANNER_PURPLE},
    {"opolans", TR_STORY_LATER("Opolans"), CHARACTER_SKARBEK, TEMPERAMENT_BUILDER,
     .banner = BANNER_ORANGE},
    {"robbers", TR_STORY_LATER("Robbers"), CHARACTER_SROKA, TEMPERAMENT_RAIDER,
     .banner = BANNER_BLACK},
    {"mazovians", TR_STORY_LATER("Mazovians"), CHARACTER_MASLAW, TEMPERAMENT_BALANCED,
     .banner = BANNER_RED},
    {"alemanni", TR_STORY_LATER("Alemanni"), CHARACTER_RYTYGIER, TEMPERAMENT_RAIDER,
     .banner = BANNER_BLACK},
    {"moravians", TR_STORY_LATER("Moravians"), CHARACTER_SVATOPLUK, TEMPERAMENT_BALANCED,
     .banner = BANNER_PURPLE},
    {"thralls", TR_STORY_LATER("Dragon's thralls"), CHARACTER_DRAGON, TEMPERAMENT_BALANCED,
     .banner = BANNER_RED},
    {"goplans", TR_STORY_LATER("Goplans"), CHARACTER_POPIEL, TEMPERAMENT_BUILDER,
     .banner = BANNER_PURPLE, .keepsakes = {.count = 2, .items = {KEEPSAKE_MOUSE, KEEPSAKE_MOUSE}}},
    {"raiders", TR_STORY_LATER("Sea raiders"), CHARACTER_ULF, TEMPERAMENT_RAIDER,
     .banner = BANNER_BLACK},
};

typedef enum { ALL_BATTLES, ALL_MEETINGS, ONE_MEETING, ONE_GREAT_FOE } RowKind;

typedef struct {
    RowKind kind;
    int reach;
    Region region;
    const char *titles[SAGA_LANES];
} RowPlan;

/* These follow the real river: the Beskids, Wawel, the uplands, Mazovia, Kuyavia and the delta. */
static const RowPlan PLANS[SAGA_ROWS] = {
    {ALL_BATTLES,
     0,
     REGION_MOUNTAINS,
     {TR_STORY_LATER("The Black Spring"), TR_STORY_LATER("The White Spring"),
      TR_STORY_LATER("The Ram's Mountain")}},
    {ONE_MEETING,
     0,
     REGION_OLD_FOREST,
     {TR_STORY_LATER("The Bison Wood"), TR_STORY_LATER("The Beech Slopes"),
      TR_STORY_LATER("The Charcoal Path")}},
    {ALL_BATTLES,
     0,
     REGION_MEADOWS,
     {TR_STORY_LATER("The Frog Country"), TR_STORY_LATER("The Skawa's Mouth"),
      TR_STORY_LATER("The Carp Ponds")}},
    {ONE_GREAT_FOE, 0, REGION_GORGE, {TR_STORY_LATER("The Den under Wawel")}},
    {ALL_MEETINGS, 1, REGION_LOESS, {NULL}},
    {ALL_BATTLES,
     1,
     REGION_LOESS,
     {TR_STORY_LATER("The Pepper Hills"), TR_STORY_LATER("The San's Mouth"),
      TR_STORY_LATER("The Sunken Lanes")}},
    {ONE_MEETING,
     1,
     REGION_DUNES,
     {TR_STORY_LATER("The Mazovian Sands"), TR_STORY_LATER("The Narew's Mouth"),
      TR_STORY_LATER("The Elk Dunes")}},
    {ONE_GREAT_FOE, 1, REGION_LAKELAND, {TR_STORY_LATER("The Mouse Tower")}},
    {ALL_MEETINGS, 2, REGION_OLD_FOREST, {NULL}},
    {ALL_BATTLES,
     2,
     REGION_MARSH,
     {TR_STORY_LATER("The Nogat's Fork"), TR_STORY_LATER("The Drowned Meadows"),
      TR_STORY_LATER("The Reeds of Truso")}},
    {ONE_GREAT_FOE, 2, REGION_AMBER_COAST, {TR_STORY_LATER("Sails off the Amber Coast")}},
};

static const Season SEASONS[SAGA_REACHES] = {SEASON_SPRING, SEASON_SUMMER, SEASON_AUTUMN};

/* Each is drawn evenly from its threat's list, so only a grave threat can give a life. */
static const Prize PRIZES[THREAT_COUNT][5] = {
    {PRIZE_NONE, PRIZE_NONE, PRIZE_NONE, PRIZE_REWIND, PRIZE_REWIND},
    {PRIZE_REWIND, PRIZE_WARRIORS, PRIZE_HONEY, PRIZE_HONEY, PRIZE_MANA},
    {PRIZE_LIFE, PRIZE_LIFE, PRIZE_WARRIORS, PRIZE_WARRIORS, PRIZE_MANA},
};

/* Dealing from decks keeps a river from repeating itself. */
typedef struct {
    Random random;
    Deck twists, enemies, patrons, meetings, threats;
} Dealer;

int saga_reach_of(int row)
{
    return PLANS[row].reach;
}

static void deal_battle(SagaStop *stop, Dealer *dealer)
{
    Random *random = &dealer->random;
    int reach = saga_reach_of(stop->row);
    stop->title = PLANS[stop->row].titles[stop->lane];
    if (stop->kind == STOP_GREAT_FOE) {
        stop->enemy = SAGA_ENEMIES[COMMON_ENEMIES + reach];
        stop->threat = THREAT_GRAVE;
        stop->twist = (Twist)(COMMON_TWISTS + reach);
        stop->prize = stop->row < SAGA_ROWS - 1 ? PRIZE_REWIND : PRIZE_NONE;
    } else {
        stop->enemy = SAGA_ENEMIES[deck_deal(&dealer->enemies, random)];
        stop->threat = (Threat)deck_deal(&dealer->threats, random);
        stop->twist = (Twist)deck_deal(&dealer->twists, random);
        stop->prize = PRIZES[stop->threat][random_below(random, COUNT_OF(PRIZES[0]))];
    }
    stop->enemy.patron = (Patron)(FIRST_PATRON + deck_deal(&dealer->patrons, random));
}

static void deal_row(SagaRow *row, int index, Dealer *dealer)
{
    RowPlan plan = PLANS[index];
    row->count = plan.kind == ONE_GREAT_FOE ? 1 : plan.kind == ALL_MEETINGS ? 2 : SAGA_LANES;
    int meeting_lane = plan.kind == ONE_MEETING ? random_below(&dealer->random, row->count) : -1;
    dealer->threats = (Deck){.size = THREAT_COUNT};
    for (int lane = 0; lane < row->count; lane++) {
        SagaStop *stop = &row->stops[lane];
        *stop = (SagaStop){.kind = plan.kind == ONE_GREAT_FOE ? STOP_GREAT_FOE : STOP_BATTLE,
                           .row = index,
                           .lane = lane,
                           .region = plan.region,
                           .season = SEASONS[plan.reach]};
        if (plan.kind == ALL_MEETINGS || lane == meeting_lane) {
            stop->kind = STOP_MEETING;
            stop->meeting = (Meeting)deck_deal(&dealer->meetings, &dealer->random);
        } else {
            deal_battle(stop, dealer);
        }
    }
}

/* Walks down both rows at once from their first lanes, so that every stop is joined and no ways
 * cross. The walk never strays by more than a lane. */
static void join_rows(SagaRow *from, const SagaRow *to, Random *random)
{
    int a = 0;
    int b = 0;
    from->stops[a].ways = 1;
    while (a < from->count - 1 || b < to->count - 1) {
        bool forks = a == from->count - 1 || a > b ||
                     (a == b && (from->count < to->count || random_below(random, 2)));
        if (forks && b < to->count - 1)
            b++;
        else
            a++;
        from->stops[a].ways |= 1U << b;
    }
}

void saga_river_draw(SagaRiver *river, int64_t seed)
{
    *river = (SagaRiver){0};
    Dealer dealer = {.random = luck_stream(seed, LUCK_RIVER, 0),
                     .twists.size = COMMON_TWISTS,
                     .enemies.size = COMMON_ENEMIES,
                     .patrons.size = GOD_COUNT,
                     .meetings.size = MEETING_COUNT};
    for (int row = 0; row < SAGA_ROWS; row++)
        deal_row(&river->rows[row], row, &dealer);
    for (int row = 1; row < SAGA_ROWS; row++)
        join_rows(&river->rows[row - 1], &river->rows[row], &dealer.random);
}
