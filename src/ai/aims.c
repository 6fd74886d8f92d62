/* There is time to try only a few aims for each spell. This file picks them by rules of thumb. */

#include "ai/ally.h"
#include "ai/planner_state.h"

enum {
    LEAST_WORK = 4000, /* Work is counted in the links that are looked at. */
    WORK_PER_VERTEX = 10,
    WORTH_PER_WARRIOR = 8, /* This turns a vertex's worth into warriors, roughly. */
    LEAST_MOVED = 8,       /* No smaller garrison is worth moving by a spell. */
};

static int64_t stake_at(const Planner *planner, int vertex)
{
    return 1 + planner->assessed[vertex].worth / WORTH_PER_WARRIOR;
}

static bool is_enemys(const Planner *planner, int vertex)
{
    return allegiance_of(planner, planner->sim->vertices[vertex].owner) == HELD_BY_ENEMY;
}

static int64_t blow_promise(const Planner *planner, const Casting *casting)
{
    int target = casting->to;
    int64_t garrison = is_friendly(planner, target) ? 0 : planner->sim->vertices[target].garrison;
    int64_t promise = garrison + MIN(garrison, planner->traffic[target].friends);
    if (!is_enemys(planner, target))
        promise = is_within_reach(planner, target) ? promise / 3 : 0;
    else if (SPELL_RULES[casting->spell].action != ACTION_KILL)
        promise += stake_at(planner, target);
    if (SPELL_RULES[casting->spell].armies != ARMIES_NONE)
        promise += planner->traffic[target].foes;
    return promise;
}

static int64_t area_promise(const Planner *planner, const Casting *casting)
{
    const Sim *sim = planner->sim;
    int64_t promise =
        sim_casting_reaches(sim, casting, casting->to) ? stake_at(planner, casting->to) : 0;
    FOR_EACH_LINK (link, sim->level, casting->to)
        if (sim_casting_reaches(sim, casting, link->to))
            promise += stake_at(planner, link->to);
    return promise;
}

/* Warriors are best set down where they win, with weak enemies all round. */
static int64_t landing_promise(const Planner *planner, const Casting *casting)
{
    const Sim *sim = planner->sim;
    const Assessment *place = &planner->assessed[casting->to];
    int64_t source = casting->from == NO_VERTEX ? planner->own.warriors / 2
                                                : sim->vertices[casting->from].garrison;
    int64_t left = share(source, SPELL_RULES[casting->spell].percent) - place->cost;
    if (place->allegiance == HELD_BY_FRIEND || left <= 0)
        return 0;
    int64_t promise =
        left / 4 + stake_at(planner, casting->to) * (place->allegiance == HELD_BY_ENEMY ? 2 : 1);
    FOR_EACH_WAY (link, planner, casting->to)
        if (is_enemys(planner, link->to) && planner->assessed[link->to].cost < left)
            promise += stake_at(planner, link->to) / 2;
    return promise;
}

static int64_t expulsion_promise(const Planner *planner, const Casting *casting)
{
    int64_t blown = planner->sim->vertices[casting->from].garrison;
    int64_t met = planner->sim->vertices[casting->to].garrison;
    bool fights = planner->sim->vertices[casting->to].owner != casting->victim;
    return blown / 2 + MIN(blown, planner->traffic[casting->from].friends) +
           (fights && met >= blown / 2 ? blown / 2 : 0) +
           (is_within_reach(planner, casting->from) ? blown / 2 : 0);
}

/* A wall also keeps off the spells that enemies have announced. */
static int64_t shelter_promise(const Planner *planner, int vertex)
{
    const Sim *sim = planner->sim;
    for (int i = 0; i < sim->castings.count; i++) {
        const Casting *coming = &sim->castings.items[i];
        if (coming->next_strike != NEVER &&
            allegiance_of(planner, coming->tribe) == HELD_BY_ENEMY &&
            sim_casting_reaches(sim, coming, vertex))
            return sim->vertices[vertex].garrison + stake_at(planner, vertex);
    }
    return 0;
}

static int64_t promise_of(const Planner *planner, const Casting *casting)
{
    const Traffic *traffic = &planner->traffic[casting->to];
    switch (SPELL_RULES[casting->spell].action) {
    case ACTION_KILL:
    case ACTION_CONVERT:
    case ACTION_BURN:
        return blow_promise(planner, casting);
    case ACTION_FREEZE:
    case ACTION_YIELD:
    case ACTION_RAISE:
        return area_promise(planner, casting);
    case ACTION_CARRY:
        return landing_promise(planner, casting);
    case ACTION_EXPEL:
        return expulsion_promise(planner, casting);
    case ACTION_EMBOLDEN:
        return traffic->friends;
    case ACTION_WALL:
        return traffic->foes + shelter_promise(planner, casting->to);
    case ACTION_TURN_BACK:
    case ACTION_HOLD:
    case ACTION_CLOSE:
        return traffic->foes;
    case ACTION_HASTEN:
        break;
    }
    return 0;
}

static bool are_alike(const Sim *sim, Order a, Order b)
{
    if (SPELL_RULES[a.spell].area == AREA_WHOLE_TRIBE)
        return sim->vertices[a.to].owner == sim->vertices[b.to].owner;
    return a.from == b.from && a.to == b.to;
}

/* Keeps an aim if it is among the most promising so far. */
static void offer(const Planner *planner, Aims *aims, Order cast)
{
    const int *first_link = planner->sim->level->first_link + cast.to;
    if (aims->work_left <= 0)
        return;
    aims->work_left -= 1 + first_link[1] - first_link[0];
    Casting casting = sim_casting_of(planner->sim, cast);
    int64_t promise = promise_of(planner, &casting);
    int slot = aims->count;
    while (slot > 0 && aims->items[slot - 1].promise < promise)
        slot--;
    if (promise <= 0 || slot == MOST_AIMS || ally_must_spare(planner->sim, planner->tribe, cast.to))
        return;
    for (int i = 0; i < aims->count; i++)
        if (are_alike(planner->sim, aims->items[i].cast, cast))
            return;
    if (sim_check_aim(planner->sim, cast) != ACCEPTED)
        return;
    aims->count = MIN(aims->count + 1, MOST_AIMS);
    for (int i = aims->count - 1; i > slot; i--)
        aims->items[i] = aims->items[i - 1];
    aims->items[slot] = (SpellAim){.cast = cast, .promise = promise};
}

static void offer_from(const Planner *planner, Aims *aims, Spell spell, int from)
{
    const Level *level = planner->sim->level;
    bool goes_far = SPELL_RULES[spell].target == TARGET_NEAR_OWN;
    if (planner->sim->vertices[from].garrison < LEAST_MOVED ||
        !(goes_far ? is_own(planner, from) : is_enemys(planner, from)))
        return;
    FOR_EACH_LINK (link, level, from) {
        offer(planner, aims, order_cast_between(planner->tribe, spell, from, link->to));
        if (!goes_far)
            continue;
        FOR_EACH_LINK (next, level, link->to)
            if (aims->work_left > 0 && next->to != from)
                offer(planner, aims, order_cast_between(planner->tribe, spell, from, next->to));
    }
}

Aims aims_for(const Planner *planner, Spell spell)
{
    const Sim *sim = planner->sim;
    int count = sim->level->vertices.count;
    Aims aims = {.work_left = LEAST_WORK + WORK_PER_VERTEX * count};
    if (!spell_has_target(spell))
        return (Aims){.count = 1, .items = {{.cast = order_cast(planner->tribe, spell, 0)}}};
    if (SPELL_RULES[spell].target == TARGET_ROAD) {
        for (int a = 0; a < sim->armies.count; a++) {
            const Army *army = &sim->armies.items[a];
            if (allegiance_of(planner, army->owner) == HELD_BY_ENEMY)
                offer(planner, &aims,
                      order_cast_between(planner->tribe, spell, army->from, army->to));
        }
        return aims;
    }
    /* The start moves on, so that no vertex is always last when the work runs out. */
    for (int i = 0; i < count && aims.work_left > 0; i++) {
        int v = (sim->tick + i) % count;
        if (spell_has_source(spell))
            offer_from(planner, &aims, spell, v);
        else
            offer(planner, &aims, order_cast(planner->tribe, spell, v));
    }
    return aims;
}
