#include "sim/internal.h"

static int lane_of(const Army *army)
{
    return 2 * army->edge + (army->from > army->to);
}

static int compare_walkers(const void *first, const void *second)
{
    const Walker *a = first;
    const Walker *b = second;
    if (a->lane != b->lane)
        return COMPARE(a->lane, b->lane);
    return a->progress != b->progress ? COMPARE(b->progress, a->progress)
                                      : COMPARE(a->army, b->army);
}

static int64_t progress_of(const Sim *sim, const Army *army)
{
    RoadPoint at = road_point_of(sim, army);
    return ((int64_t)at.walked << 32) / at.ticks;
}

/* Whether an army may overtake another, or be overtaken, so that their order holds for one tick
 * only. */
static bool paces_differ(const Sim *sim)
{
    const Walker *walkers = sim->workspace->walkers.items;
    for (int i = 0; i < sim->workspace->walkers.count; i++) {
        const Army *army = &sim->armies.items[walkers[i].army];
        if (army->hastened || sim_is_held(sim, army))
            return true;
        if (i == 0 || walkers[i - 1].lane != walkers[i].lane)
            continue;
        const Army *ahead = &sim->armies.items[walkers[i - 1].army];
        if (army->arrives - army->departed != ahead->arrives - ahead->departed)
            return true;
    }
    return false;
}

/* Lists the armies that have an enemy coming the other way: by lane, the furthest along first,
 * and of those level with each other the one ordered first. */
static void list_walkers(Sim *sim)
{
    Workspace *work = sim->workspace;
    uint8_t *sides_in_lane = work->sides_in_lane;
    const Army *armies = sim->armies.items;
    int count = sim->armies.count;
    unsigned two_way_traffic = 0;
    for (int a = 0; a < count; a++) {
        int lane = lane_of(&armies[a]);
        unsigned side = 1U << sim_side(sim, armies[a].owner);
        sides_in_lane[lane] |= (uint8_t)side;
        two_way_traffic |= sides_in_lane[lane ^ 1] & ~side;
    }
    work->walkers.count = 0;
    for (int a = 0; two_way_traffic && a < count; a++) {
        int lane = lane_of(&armies[a]);
        if (!(sides_in_lane[lane ^ 1] & ~(1U << sim_side(sim, armies[a].owner))))
            continue;
        LIST_PUSH(&work->walkers,
                  (Walker){.lane = lane, .army = a, .progress = progress_of(sim, &armies[a])});
    }
    memset(sides_in_lane, 0, 2 * (size_t)sim->level->edges.count);
    LIST_SORT(&work->walkers, compare_walkers);
    if (paces_differ(sim))
        sim->next_road_fight = sim->tick;
    work->effort += count + HEAVY_STEP * work->walkers.count;
}

/* Two armies meet at the first tick when the fractions of the edge that they have walked make 1.
 * While either is held, the answer says only whether they meet in the tick under way. */
static int32_t meeting_tick(const Sim *sim, const Army *a, const Army *b)
{
    int64_t a_ticks = a->arrives - a->departed;
    int64_t b_ticks = b->arrives - b->departed;
    int64_t both = a_ticks + b_ticks;
    if (!sim_is_held(sim, a) && !sim_is_held(sim, b))
        return (int32_t)((a->arrives * b_ticks + b->departed * a_ticks + both - 1) / both);
    int32_t now = sim->tick + 1;
    return now +
           (army_walked(a, now) * b_ticks + army_walked(b, now) * a_ticks < a_ticks * b_ticks);
}

static void fight(Sim *sim, Army *a, Army *b, EventList *events)
{
    charms_before_road_fight(sim, a, b, events);
    int32_t losses = MIN(a->size, b->size);
    a->size -= losses;
    b->size -= losses;
    EMIT(events, .kind = EVENT_ROAD_FIGHT, .tribe = a->owner, .rival = b->owner, .vertex = a->to,
         .amount = losses, .road = road_point_of(sim, a));
}

/* The rules order fights by how far each pair has walked. Only fights that share an army affect
 * each other, so it is enough that each army meets its furthest enemy first. */
static bool fight_along_edge(Sim *sim, const Walker *one_way, const Walker *other_way,
                             const Walker *end, EventList *events)
{
    Army *armies = sim->armies.items;
    int first_enemy[MAX_TRIBES] = {0}; /* A tribe's armies have no live enemy before this one. */
    bool fought = false;
    for (const Walker *walker = one_way; walker < other_way; walker++) {
        Army *army = &armies[walker->army];
        int *next = &first_enemy[army->owner];
        while (army->size > 0 && other_way + *next < end) {
            Army *enemy = &armies[other_way[*next].army];
            if (enemy->size == 0 || sim_friends(sim, army->owner, enemy->owner)) {
                ++*next;
            } else if (meeting_tick(sim, army, enemy) <= sim->tick + 1) {
                fight(sim, army, enemy, events);
                fought = true;
            } else {
                sim->next_road_fight = MIN(sim->next_road_fight, meeting_tick(sim, army, enemy));
                break;
            }
        }
    }
    return fought;
}

static const Walker *end_of_lane(const Walker *walker, const Walker *end)
{
    int lane = walker->lane;
    while (walker < end && walker->lane == lane)
        walker++;
    return walker;
}

void fight_on_roads(Sim *sim, EventList *events)
{
    sim->next_road_fight = NEVER;
    list_walkers(sim);
    if (sim->workspace->walkers.count == 0)
        return;

    /* A lane is listed only if its opposite is, so they come in pairs. */
    const Walker *one_way = sim->workspace->walkers.items;
    const Walker *last = one_way + sim->workspace->walkers.count;
    bool fought = false;
    while (one_way < last) {
        const Walker *other_way = end_of_lane(one_way, last);
        const Walker *end = end_of_lane(other_way, last);
        fought |= fight_along_edge(sim, one_way, other_way, end, events);
        one_way = end;
    }
    if (fought)
        armies_sweep(sim);
}
