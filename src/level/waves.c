#include "level/waves.h"

#include "base/number.h"

static bool marches_once_from(const Clause *trigger, int camp)
{
    return trigger->kind == TRIGGER_REINFORCE && trigger->from == camp && camp != NO_VERTEX &&
           trigger->captured == NO_VERTEX && trigger->every == 0;
}

static bool is_only_a_camp(const Level *level, int tribe, int camp)
{
    if (BUILDING_RULES[level->vertices.items[camp].kind].yield != YIELD_NOTHING)
        return false;
    for (int v = 0; v < level->vertices.count; v++)
        if ((level->vertices.items[v].owner == tribe) != (v == camp))
            return false;
    return true;
}

int level_war_camp(const Level *level)
{
    for (int t = 0; t < level->triggers.count; t++) {
        const Clause *trigger = &level->triggers.items[t];
        if (marches_once_from(trigger, trigger->from) &&
            is_only_a_camp(level, trigger->tribe, trigger->from))
            return trigger->from;
    }
    return NO_VERTEX;
}

int level_raiders(const Level *level)
{
    int camp = level_war_camp(level);
    return camp == NO_VERTEX ? NO_TRIBE : level->vertices.items[camp].owner;
}

/* Columns that set out together are one wave. With none left, it has no warriors. */
static Wave wave_after(const Level *level, int camp, int32_t tick)
{
    Wave wave = {.since = MAX(tick, 0), .tick = INT32_MAX};
    for (int t = 0; t < level->triggers.count; t++) {
        const Clause *column = &level->triggers.items[t];
        if (!marches_once_from(column, camp) || column->first <= tick || column->first > wave.tick)
            continue;
        wave.warriors = column->amount + (column->first == wave.tick ? wave.warriors : 0);
        wave.tick = column->first;
    }
    return wave;
}

Wave level_next_wave(const Level *level, int camp, int32_t tick)
{
    Wave next = {0};
    int count = 0;
    for (Wave wave = wave_after(level, camp, -1); wave.warriors > 0;
         wave = wave_after(level, camp, wave.tick)) {
        wave.number = ++count;
        if (next.number == 0 && wave.tick > tick)
            next = wave;
    }
    next.number = next.number > 0 ? next.number : count + 1;
    next.count = count;
    return next;
}
