/* This file writes the ways to win other than conquest into a level. */

#include "base/language.h"
#include "base/number.h"
#include "mapgen/steps.h"

enum { SECOND = TICKS_PER_SECOND };

typedef struct {
    int lead_ticks;
    int baits, dragon_first, dragon_every;
    int waves, wave_first, wave_every;
} Timetable;

static const Timetable USUAL = {.lead_ticks = 90 * SECOND,
                                .baits = 3,
                                .dragon_first = 90 * SECOND,
                                .dragon_every = 30 * SECOND,
                                .waves = 7,
                                .wave_first = 45 * SECOND,
                                .wave_every = 45 * SECOND};
static const Timetable BRIEF = {.lead_ticks = 60 * SECOND,
                                .baits = 3,
                                .dragon_first = 70 * SECOND,
                                .dragon_every = 20 * SECOND,
                                .waves = 5,
                                .wave_first = 35 * SECOND,
                                .wave_every = 35 * SECOND};

static void name_vertex(LevelVertex *vertex, const char *name, VertexLook look)
{
    vertex->name = text_copy(name);
    vertex->look = look;
}

static void add_holy_places(Draft *draft, const Timetable *times)
{
    Level *level = draft->level;
    const MapSketch *sketch = draft->sketch;
    Clause race = clause_create(RACE_HOLD);
    race.ticks = times->lead_ticks;
    LIST_PUSH(&race.places, draft->vertex_of[sketch->hub]);
    for (int seat = 0; sketch->border != NO_SITE && seat < sketch->seats; seat++)
        LIST_PUSH(&race.places, draft_vertex(draft, sketch->border, seat));
    for (int i = 0; i < race.places.count; i++)
        name_vertex(&level->vertices.items[race.places.items[i]],
                    i == 0 ? TR_STORY_LATER("The Holy Summit") : TR_STORY_LATER("Holy Grove"),
                    i == 0 ? LOOK_SUMMIT : LOOK_USUAL);
    LIST_PUSH(&level->race, race);
    level->briefing = text_copy(TR_STORY_LATER(
        "The gods will give this land to those who keep their holy places. Your clock counts down "
        "while you hold more of them than any other side. Bring it to zero first, and you win."));
}

/* The dragon reaches any place as soon as another, so his lair favours nobody. It is at the rim,
 * where the land has room for his crags, and in the north, where they hide nothing. */
static int lair_of(const Draft *draft)
{
    const MapSketch *sketch = draft->sketch;
    int lair = sketch->hub;
    for (int s = 0; s < sketch->sites.count; s++)
        if (sketch_is_vertex(sketch, s) && sketch_site(sketch, s)->depth > 0 &&
            sketch_site(sketch, s)->at.y < sketch_site(sketch, lair)->at.y)
            lair = s;
    return draft->vertex_of[lair];
}

static void add_dragon_hunt(Draft *draft, const Timetable *times)
{
    Level *level = draft->level;
    int fold = draft->vertex_of[draft->sketch->hub];
    name_vertex(&level->vertices.items[fold], TR_STORY_LATER("The Sheepfold"), LOOK_SHEEPFOLD);
    Clause dragon = clause_create(CREATURE_DRAGON);
    dragon.at = lair_of(draft);
    dragon.first = times->dragon_first;
    dragon.every = times->dragon_every;
    LIST_PUSH(&dragon.places, fold);
    LIST_PUSH(&level->creatures, dragon);
    Clause race = clause_create(RACE_SLAY);
    race.amount = times->baits;
    LIST_PUSH(&level->race, race);
    level->briefing = text_copy(TR_STORY_LATER(
        "A dragon preys on the fullest village in the land. Whoever holds the sheepfold as he "
        "wakes feeds him a ram stuffed with sulphur. The first side to feed him three kills him, "
        "and wins."));
}

static const char *herald_of(int wave, int waves)
{
    if (wave == 1)
        return TR_STORY_LATER("Horns sound. The first wave is on the road.");
    if (wave == waves - 1)
        return TR_STORY_LATER("Only one more wave will follow this one.");
    return wave == waves ? TR_STORY_LATER("The last wave, and the greatest! Hold on!") : NULL;
}

/* Returns the places that each defender can hope to take in the time. */
static int share_of_land(const Draft *draft)
{
    enum { MOST_SHARE = 24 };
    return MIN(draft->level->vertices.count / draft->sketch->seats, MOST_SHARE);
}

/* Waves keep pace with what a defender can raise, which grows faster and faster, and is more on a
 * larger map. Allies have the camp in their midst, and so less warning, but more of them can
 * help. */
static int wave_size(const Draft *draft, int64_t tick)
{
    static const int PERCENTS[CONTROL_COUNT] = {[CONTROL_CLASSIC] = 100,
                                                [CONTROL_EASY] = 70,
                                                [CONTROL_NORMAL] = 100,
                                                [CONTROL_HARD] = 120,
                                                [CONTROL_MASTER] = 140};
    enum { HEAD_START = 45 * SECOND, TICKS_PER_WARRIOR = 25 * SECOND };
    enum { DOUBLING_TICK = 150 * SECOND, ALLIES_PERCENT = 55, PERCENT_PER_ALLY = 10 };
    const Level *level = draft->level;
    int64_t size = share_of_land(draft) * (HEAD_START + tick) / TICKS_PER_WARRIOR;
    size += size * tick * tick / DOUBLING_TICK / DOUBLING_TICK;
    if (level->tribe_count > MIN_TRIBES)
        size = size * (ALLIES_PERCENT + PERCENT_PER_ALLY * draft->sketch->seats) / 100;
    return (int)(size * PERCENTS[level->tribes[level->tribe_count - 1].control] / 100);
}

/* Each wave has a column for each defender. */
static void add_waves(Draft *draft, const Timetable *times, int camp, const Clause *homes)
{
    Level *level = draft->level;
    for (int wave = 1; wave <= times->waves; wave++) {
        for (int i = 0; i < homes->places.count; i++) {
            Clause column = clause_create(TRIGGER_REINFORCE);
            column.tribe = level->tribe_count - 1;
            column.first = times->wave_first + (wave - 1) * times->wave_every;
            column.amount = wave_size(draft, column.first);
            column.from = camp;
            column.at = homes->places.items[i];
            column.text = i == 0 ? text_copy(herald_of(wave, times->waves)) : NULL;
            LIST_PUSH(&level->triggers, column);
        }
    }
}

/* Returns the ticks that a march takes by the way with the fewest roads. */
static int march_ticks(const Level *level, int from, int to)
{
    int *towards = level_unreached(level);
    level_spread(level, to, towards);
    int ticks = 0;
    for (int v = from; v != to; v = towards[v])
        ticks += level_link(level, v, towards[v])->ticks;
    free(towards);
    return ticks;
}

static void add_siege(Draft *draft, const Timetable *times)
{
    enum { GUARDS_PER_PLACE = 100, LAST_STAND_TICKS = 20 * SECOND, ROUND_TICKS = 15 * SECOND };
    Level *level = draft->level;
    Clause homes = clause_create(VOW_KEEP);
    int camp = NO_VERTEX;
    for (int v = 0; v < level->vertices.count; v++) {
        int owner = level->vertices.items[v].owner;
        if (owner == level->tribe_count - 1)
            camp = v;
        else if (owner != WILD)
            LIST_PUSH(&homes.places, v);
    }
    LevelVertex *walls = &level->vertices.items[camp];
    name_vertex(walls, TR_STORY_LATER("The War Camp"), LOOK_CAMP);
    walls->kind = building_with_power(POWER_WALLS);
    walls->warded = true; /* One spell could otherwise end the match. */
    walls->level = MAX_VERTEX_LEVEL;
    walls->garrison = GUARDS_PER_PLACE * share_of_land(draft) * homes.places.count;
    add_waves(draft, times, camp, &homes);

    level_derive(level);
    int ends = times->wave_first + (times->waves - 1) * times->wave_every + LAST_STAND_TICKS +
               march_ticks(level, camp, homes.places.items[0]);
    Clause survival = clause_create(GOAL_SURVIVE);
    survival.ticks = (ends + ROUND_TICKS - 1) / ROUND_TICKS * ROUND_TICKS;
    survival.text = text_copy(TR_STORY_LATER("Outlast the waves"));
    homes.text = text_copy(homes.places.count == 1 ? TR_STORY_LATER("Do not lose your home")
                                                   : TR_STORY_LATER("Let no ally's home fall"));
    LIST_PUSH(&level->objectives, survival);
    LIST_PUSH(&level->objectives, homes);
    level->rules.storm_tick = 0;
    level->briefing = text_copy(TR_STORY_LATER(
        "A host has made camp in your land. It will come in waves, each greater than the one "
        "before. Take what you can while there is time, and keep your home until the last wave "
        "has broken."));
}

void add_quest(Draft *draft, const MapRecipe *recipe)
{
    const Timetable *times = recipe->brief ? &BRIEF : &USUAL;
    switch (recipe->way_to_win) {
    case WIN_BY_HOLY_PLACES:
        add_holy_places(draft, times);
        break;
    case WIN_BY_DRAGON:
        add_dragon_hunt(draft, times);
        break;
    case WIN_BY_HOLDING_OUT:
        add_siege(draft, times);
        break;
    case WIN_BY_CONQUEST:
    case WAY_TO_WIN_COUNT:
        break;
    }
}
