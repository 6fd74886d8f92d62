#include "saga/staging.h"

#include <limits.h>

#include "saga/battle.h"
#include "saga/ground.h"

enum { SECOND = TICKS_PER_SECOND, SEAT_SECONDS = 30, GREAT_FOE_SECONDS = 60 };

static void name_place(Level *level, int place, const char *name, VertexLook look)
{
    LevelVertex *vertex = &level->vertices.items[place];
    text_replace(&vertex->name, name);
    if (look_suits(look, vertex->kind))
        vertex->look = look;
}

/* Returns the wild place that is furthest from one home, and then nearest to the other. */
static int furthest_wild(const Level *level, int far_from, int near_to)
{
    int furthest = NO_VERTEX;
    int best = INT_MIN;
    for (int v = 0; v < level->vertices.count; v++) {
        int merit = ground_hops(level, v, far_from) * MAX_VERTICES - ground_hops(level, v, near_to);
        if (level->vertices.items[v].owner == WILD && merit > best) {
            best = merit;
            furthest = v;
        }
    }
    return furthest;
}

void stage_ally(Level *level)
{
    LevelTribe *ally = &level->tribes[level->tribe_count - 1];
    text_replace(&ally->name, TR_STORY_LATER("Wawel riders"));
    /* Her banner is the one most like the player's, so that she is never taken for an enemy. */
    for (int t = 0; t < level->tribe_count; t++)
        if (level->tribes[t].banner == BANNER_TEAL)
            level->tribes[t].banner = ally->banner;
    ally->banner = BANNER_TEAL;
    ally->chief = CHARACTER_WANDA;
    ally->patron = level->tribes[PLAYER_TRIBE].patron;
}

void stage_tithe(Level *level)
{
    enum { HONEY_FOR_A_PLACE = 25, TICKS = 7 * 60 * SECOND };
    Clause tithe = clause_create(GOAL_GATHER);
    tithe.amount = level->vertices.count * HONEY_FOR_A_PLACE;
    tithe.within = TICKS;
    LIST_PUSH(&level->objectives, tithe);
}

/* The cart's road leads towards the chief's home, and ends just out of its sight. */
void stage_cart(Level *level)
{
    enum { LEAST_HOPS_FROM_CHIEF = 2 };
    int home = ground_home(level, PLAYER_TRIBE);
    int seat = ground_home(level, CHIEF_TRIBE);
    int end = home;
    for (int v = 0; v < level->vertices.count; v++)
        if (ground_hops(level, v, seat) >= LEAST_HOPS_FROM_CHIEF &&
            ground_hops(level, home, v) > ground_hops(level, home, end))
            end = v;
    name_place(level, end, TR_STORY_LATER("The Landing"), LOOK_LANDING);

    Clause escort = clause_create(GOAL_ESCORT);
    int *towards = level_unreached(level);
    level_spread(level, end, towards);
    for (int v = home; v != end; v = towards[v])
        LIST_PUSH(&escort.places, v);
    LIST_PUSH(&escort.places, end);
    free(towards);
    LIST_PUSH(&level->objectives, escort);
}

/* The place must be held for a while, or one spell could end the battle. Its guard grows with the
 * map, from which the player raises the army to beat it. */
static void make_goal(Level *level, int place, int seconds)
{
    level->vertices.items[place].garrison += level->vertices.count;
    Clause goal = clause_create(GOAL_HOLD);
    goal.ticks = seconds * SECOND;
    LIST_PUSH(&goal.places, place);
    LIST_PUSH(&level->objectives, goal);
}

static void stake_home(Level *level)
{
    Clause vow = clause_create(VOW_KEEP);
    vow.text = text_copy(TR_STORY_LATER("Do not lose your home"));
    LIST_PUSH(&vow.places, ground_home(level, PLAYER_TRIBE));
    LIST_PUSH(&level->objectives, vow);
}

void stage_seat(Level *level)
{
    int seat = ground_home(level, CHIEF_TRIBE);
    name_place(level, seat, TR_STORY_LATER("The Chief's Hall"), LOOK_HALL);
    make_goal(level, seat, SEAT_SECONDS);
    stake_home(level);
}

/* A great foe takes more feeding than a skirmish's dragon. */
void stage_dragon(Level *level)
{
    enum { BAITS = 5 };
    level->race.items[0].amount = BAITS;
}

/* Popiel's tower stands behind his home, so that it must be fought through to. */
void stage_mice(Level *level)
{
    enum { TOWER_LEVEL = 3 };
    int place =
        furthest_wild(level, ground_home(level, PLAYER_TRIBE), ground_home(level, CHIEF_TRIBE));
    LevelVertex *tower = &level->vertices.items[place];
    tower->kind = building_with_power(POWER_WALLS);
    tower->level = TOWER_LEVEL;
    tower->owner = CHIEF_TRIBE;
    name_place(level, place, TR_STORY_LATER("The Mouse Tower"), LOOK_MOUSE_TOWER);
    make_goal(level, place, GREAT_FOE_SECONDS);
}

static SeaSide nearest_side(const Level *level, int vertex)
{
    Point low, high, at = level->vertices.items[vertex].at;
    level_extent(level, &low, &high);
    const double gaps[SEA_COUNT] = {[SEA_NORTH] = at.y - low.y,
                                    [SEA_EAST] = high.x - at.x,
                                    [SEA_SOUTH] = high.y - at.y,
                                    [SEA_WEST] = at.x - low.x};
    SeaSide nearest = SEA_NORTH;
    for (SeaSide side = SEA_NORTH; side < SEA_COUNT; side++)
        if (gaps[side] < gaps[nearest])
            nearest = side;
    return nearest;
}

void stage_longships(Level *level)
{
    enum { FIRST = 60 * SECOND, EVERY = 45 * SECOND, LANDINGS = 5, CREW = 15, MORE_EACH_TIME = 8 };
    int home = ground_home(level, PLAYER_TRIBE);
    int camp = ground_home(level, CHIEF_TRIBE);
    int shore = furthest_wild(level, camp, home);
    name_place(level, shore, TR_STORY_LATER("The Landing"), LOOK_LANDING);
    level->land.sea = nearest_side(level, shore);
    for (int i = 0; i < LANDINGS; i++) {
        Clause landing = clause_create(TRIGGER_REINFORCE);
        landing.tribe = CHIEF_TRIBE;
        landing.first = FIRST + i * EVERY;
        landing.amount = CREW + i * MORE_EACH_TIME;
        landing.from = shore;
        landing.at = home;
        landing.text =
            text_copy(i < LANDINGS - 1 ? TR_STORY_LATER("A longship has landed!")
                                       : TR_STORY_LATER("The last longship has landed!"));
        LIST_PUSH(&level->triggers, landing);
    }
    name_place(level, camp, TR_STORY_LATER("Ulf's Camp"), LOOK_CAMP);
    make_goal(level, camp, GREAT_FOE_SECONDS);
    stake_home(level);
}
