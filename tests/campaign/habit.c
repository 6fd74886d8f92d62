#include "campaign/habit.h"

#include "sim/features.h"

typedef enum {
    AIM_TOGETHER,    /* Every place sends at the weakest of all the tribe's neighbours. */
    AIM_WHEN_ENOUGH, /* They do so only when together they outnumber it. */
    AIM_WHEN_HOME,   /* They also wait for the last armies to land. */
    AIM_EACH,        /* Each place sends at its own weakest neighbour, and inner ones join in. */
    AIM_BORDER,      /* Each does the same, but inner ones stay at home. */
    AIM_COUNT,
} Aim;

static const int PERIOD_SECONDS[] = {2, 3, 4, 5, 7, 10};

_Static_assert(HABIT_VARIANTS == AIM_COUNT * COUNT_OF(PERIOD_SECONDS) * 2, "Count every variant.");

typedef struct {
    Aim aim;
    int period_ticks;
    bool sees_closures; /* It passes over a neighbour whose road is closed. */
    int hero;
} Habit;

static int weaker_of(const Sim *sim, int first, int second)
{
    if (first == NO_VERTEX || second == NO_VERTEX)
        return MAX(first, second);
    return sim->vertices[second].garrison < sim->vertices[first].garrison ? second : first;
}

static int weakest_neighbour(const Sim *sim, Habit habit, int vertex)
{
    int weakest = NO_VERTEX;
    FOR_EACH_LINK (link, sim->level, vertex)
        if (!sim_friends(sim, habit.hero, sim->vertices[link->to].owner) &&
            !(habit.sees_closures && sim_closure(sim, link->edge)))
            weakest = weaker_of(sim, weakest, link->to);
    return weakest;
}

static void send_everything(MatchRunner *match, Habit habit)
{
    const Sim *sim = match->sim;
    int weakest = NO_VERTEX;
    int64_t warriors = 0;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        if (sim->vertices[v].owner != habit.hero)
            continue;
        weakest = weaker_of(sim, weakest, weakest_neighbour(sim, habit, v));
        warriors += order_army_size(sim->vertices[v].garrison, 100);
    }
    bool counts = habit.aim == AIM_WHEN_ENOUGH || habit.aim == AIM_WHEN_HOME;
    if (weakest == NO_VERTEX || (counts && warriors <= sim->vertices[weakest].garrison) ||
        (habit.aim == AIM_WHEN_HOME && sim->tribes[habit.hero].army_count > 0))
        return;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int target = habit.aim >= AIM_EACH ? weakest_neighbour(sim, habit, v) : weakest;
        if (target == NO_VERTEX && habit.aim == AIM_BORDER)
            continue;
        Order order = order_send(habit.hero, v, target == NO_VERTEX ? weakest : target, 100);
        if (sim_check(sim, order) == ACCEPTED)
            match_order(match, order);
    }
}

MatchRunner *habit_play(const Level *level, int seed, int32_t last_tick)
{
    int manner = seed / AIM_COUNT;
    Habit habit = {.aim = (Aim)(seed % AIM_COUNT),
                   .period_ticks =
                       PERIOD_SECONDS[manner % COUNT_OF(PERIOD_SECONDS)] * TICKS_PER_SECOND,
                   .sees_closures = manner / COUNT_OF(PERIOD_SECONDS) % 2 == 0,
                   .hero = level_hero(level)};
    /* Later rounds of the variants start a little later, so that each is a different match. */
    int delay = seed / HABIT_VARIANTS * (TICKS_PER_SECOND / 2) % habit.period_ticks;
    Record *record = record_create(level_copy(level));
    record->seed = seed;
    MatchRunner *match = match_start(record);
    while (match_outcome_for(match, habit.hero) == OUTCOME_UNDECIDED &&
           match->sim->tick < last_tick) {
        if (match->sim->tick % habit.period_ticks == delay)
            send_everything(match, habit);
        match_step(match);
    }
    return match;
}
