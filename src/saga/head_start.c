#include "saga/head_start.h"

#include <limits.h>

#include "base/number.h"
#include "saga/ground.h"

enum {
    WARRIORS_FOR_A_PLACE = 30,
    SETTLERS = 10,
    FURTHEST_SETTLEMENT = 3,
    WARRIORS_FOR_A_PERCENT = 5
};

static int boosted(int warriors, int percent)
{
    return MAX(warriors * (100 + percent) / 100, 1);
}

static bool borders_stranger(const Level *level, int place, int tribe)
{
    FOR_EACH_LINK (link, level, place) {
        int owner = level->vertices.items[link->to].owner;
        if (owner != WILD && owner != tribe)
            return true;
    }
    return false;
}

/* Returns the nearest and weakest wild place, or NO_VERTEX. One with a name is there to be won. */
static int place_to_settle(const Level *level, int tribe, int home)
{
    int best = NO_VERTEX;
    int least = INT_MAX;
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *place = &level->vertices.items[v];
        if (place->owner != WILD || place->name || borders_stranger(level, v, tribe))
            continue;
        int hops = ground_hops(level, home, v);
        int cost = hops * WARRIORS_FOR_A_PLACE + place->garrison;
        if (hops <= FURTHEST_SETTLEMENT && cost < least) {
            least = cost;
            best = v;
        }
    }
    return best;
}

/* Returns the warriors that are left over. */
static int settle(Level *level, int tribe, int home, int lead)
{
    for (; lead >= WARRIORS_FOR_A_PLACE; lead -= WARRIORS_FOR_A_PLACE) {
        int place = place_to_settle(level, tribe, home);
        if (place == NO_VERTEX)
            break;
        level->vertices.items[place].owner = tribe;
        level->vertices.items[place].garrison = SETTLERS;
    }
    return lead;
}

static void swell_waves(Level *level, int tribe, int percent)
{
    for (int i = 0; i < level->triggers.count; i++) {
        Clause *wave = &level->triggers.items[i];
        if (wave->tribe == tribe)
            wave->amount = boosted(wave->amount, percent);
    }
}

void head_start_give(Level *level, int tribe, int home, HeadStart start)
{
    level->tribes[tribe].honey += start.honey;
    level->tribes[tribe].mana += start.mana;
    LevelVertex *vertices = level->vertices.items;
    int settlers = start.places * WARRIORS_FOR_A_PLACE;
    if (vertices[home].kind != building_with_yield(YIELD_WARRIORS)) {
        swell_waves(level, tribe,
                    (start.lead + settlers + start.warriors) / WARRIORS_FOR_A_PERCENT +
                        start.boost / 2);
        return;
    }
    vertices[home].garrison +=
        start.warriors + settle(level, tribe, home, MAX(start.lead, 0) + settlers);
    for (int v = 0; v < level->vertices.count; v++)
        if (vertices[v].owner == tribe)
            vertices[v].garrison = boosted(vertices[v].garrison, start.boost);
}
