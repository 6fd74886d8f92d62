#include "saga/staging.h"

#include <limits.h>

#include "saga/battle.h"
#include "saga/ground.h"

enum { SECOND = TICKS_PER_SECOND };

static void add_objective(Level *level, ClauseKind kind, int place, const char *text)
{
    Clause objective = clause_create(kind);
    LIST_PUSH(&objective.places, place);
    objective.text = text_copy(text);
    LIST_PUSH(&level->objectives, objective);
}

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
    text_replace(&ally->name, TR_STORY_LATER("Wanda's riders"));
    ally->chief = CHARACTER_WANDA;
    ally->patron = level->tribes[PLAYER_TRIBE].patron;
}

void stage_tithe(Level *level)
{
    enum { HONEY = 600, TICKS = 5 * 60 * SECOND };
    Clause tithe = clause_create(GOAL_GATHER);
    tithe.amount = HONEY;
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

static void stake_hearths(Level *level, const char *seat_name, VertexLook look)
{
    int seat = ground_home(level, CHIEF_TRIBE);
    name_place(level, seat, seat_name, look);
    add_objective(level, GOAL_TAKE, seat, NULL);
    add_objective(level, VOW_KEEP, ground_home(level, PLAYER_TRIBE),
                  TR_STORY_LATER("Do not lose your home"));
}

void stage_seat(Level *level)
{
    stake_hearths(level, TR_STORY_LATER("The Chief's Hall"), LOOK_HALL);
}

/* Popiel's tower stands behind his home, so that it must be fought through to. */
void stage_mice(Level *level)
{
    enum { TOWER_LEVEL = 3, TOWER_GUARD = 40 };
    int place =
        furthest_wild(level, ground_home(level, PLAYER_TRIBE), ground_home(level, CHIEF_TRIBE));
    LevelVertex *tower = &level->vertices.items[place];
    tower->kind = building_with_power(POWER_WALLS);
    tower->level = TOWER_LEVEL;
    tower->garrison = TOWER_GUARD;
    tower->owner = CHIEF_TRIBE;
    name_place(level, place, TR_STORY_LATER("The Mouse Tower"), LOOK_MOUSE_TOWER);
    add_objective(level, GOAL_TAKE, place, NULL);
}

void stage_longships(Level *level)
{
    enum { FIRST = 60 * SECOND, EVERY = 45 * SECOND, LANDINGS = 5, CREW = 15, MORE_EACH_TIME = 8 };
    int home = ground_home(level, PLAYER_TRIBE);
    int shore = furthest_wild(level, ground_home(level, CHIEF_TRIBE), home);
    name_place(level, shore, TR_STORY_LATER("The Landing"), LOOK_LANDING);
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
    stake_hearths(level, TR_STORY_LATER("Ulf's Camp"), LOOK_CAMP);
}
