#include "match/arena.h"

#include <math.h>
#include <stdatomic.h>

#include "ai/ai.h"
#include "base/random.h"
#include "sim/standing.h"

/* A tick costs more on a larger level, so a job's step plays this many ticks times vertices. */
enum { WORK_IN_A_STEP = 8192 };

/* A worker plays one level at a time, in every rotation. */
typedef struct {
    Arena *arena;
    Job *job;
    int level_index, rotation;
    Level *level; /* It is NULL between levels. */
    Sim *sim;
    Ai *ai;
    Sparring *sparring;
    OrderList orders;
} ArenaWorker;

struct Arena {
    Series series;
    MatchTally *tallies; /* They go by level, then by rotation. */
    atomic_int next_level, played;
    ArenaWorker *workers;
    int worker_count;
};

const char *arena_player_name(Player player)
{
    static const char *const PARTNER_NAMES[PARTNER_COUNT] = {"rusher", "turtle", "careful"};
    return player < FIRST_PARTNER ? CONTROL_NAMES[player] : PARTNER_NAMES[player - FIRST_PARTNER];
}

static int player_in_seat(const Series *series, int seat, int rotation)
{
    return (seat + rotation) % series->player_count;
}

bool arena_lapses(const Sim *sim, int tribe, uint64_t seed, int percent)
{
    Random random = random_stream(seed, (uint64_t)sim->tick * MAX_TRIBES + (uint64_t)tribe);
    return random_below(&random, 100) < percent;
}

static void decide(ArenaWorker *worker)
{
    const Series *series = &worker->arena->series;
    uint64_t seed = (uint64_t)(series->first_seed + worker->level_index);
    worker->orders.count = 0;
    for (int t = 0; t < series->player_count; t++) {
        if (arena_lapses(worker->sim, t, seed, series->lapse_percent))
            continue;
        Player player = series->players[player_in_seat(series, t, worker->rotation)];
        if (player < FIRST_PARTNER)
            ai_decide(worker->ai, worker->sim, fair_opponent(t, (Control)player, seed),
                      &worker->orders);
        else
            sparring_decide(worker->sparring, worker->sim, t, (Partner)(player - FIRST_PARTNER),
                            &worker->orders);
    }
}

static void play_tick(ArenaWorker *worker, MatchTally *tally)
{
    decide(worker);
    for (int i = 0; i < worker->orders.count; i++) {
        Order order = worker->orders.items[i];
        tally->surrendered |= (unsigned)(order.kind == ORDER_SURRENDER) << order.tribe;
        if (order.kind == ORDER_SURRENDER && worker->arena->series.fight_to_the_end)
            continue;
        if (sim_apply(worker->sim, order, NULL) == ACCEPTED && order.kind == ORDER_CAST) {
            tally->casts[order.tribe]++;
            tally->was_cast[order.spell] = true;
        }
    }
    sim_step(worker->sim, NULL);
}

/* The opponents' copies of the match hold the tribes' rules, so they too are made afresh. */
static void start_match(ArenaWorker *worker)
{
    const Series *series = &worker->arena->series;
    if (series->prepare)
        series->prepare(series->context, worker->level, worker->level_index, worker->rotation);
    worker->sim = sim_create(worker->level);
    worker->ai = ai_create(worker->level);
    worker->sparring = sparring_create(worker->level);
}

static void leave_match(ArenaWorker *worker)
{
    sparring_free(worker->sparring);
    ai_free(worker->ai);
    sim_free(worker->sim);
}

static bool take_level(ArenaWorker *worker)
{
    const Series *series = &worker->arena->series;
    worker->level_index = atomic_fetch_add(&worker->arena->next_level, 1);
    if (worker->level_index >= series->levels)
        return false;
    worker->rotation = 0;
    worker->level = series->make_level(series->context, series->first_seed + worker->level_index);
    start_match(worker);
    return true;
}

static void leave_level(ArenaWorker *worker)
{
    if (!worker->level)
        return;
    LIST_FREE(&worker->orders);
    leave_match(worker);
    level_free(worker->level);
    worker->level = NULL;
}

static void end_match(ArenaWorker *worker, MatchTally *tally)
{
    int winner = sim_winner(worker->sim);
    for (int t = 0; winner != NO_TRIBE && t < worker->level->tribe_count; t++) {
        bool won = sim_friends(worker->sim, t, winner);
        tally->winners |= (unsigned)won << t;
        tally->cut_short |= !won && !worker->sim->tribes[t].out;
    }
    tally->ticks = worker->sim->tick;
    atomic_fetch_add(&worker->arena->played, 1);
    if (++worker->rotation == worker->arena->series.rotations) {
        leave_level(worker);
    } else {
        leave_match(worker);
        start_match(worker);
    }
}

static bool play_on(void *argument)
{
    ArenaWorker *worker = argument;
    if (!worker->level)
        return take_level(worker);
    const Series *series = &worker->arena->series;
    const Sim *sim = worker->sim;
    MatchTally *tally =
        &worker->arena->tallies[worker->level_index * series->rotations + worker->rotation];
    int32_t pause = sim->tick + WORK_IN_A_STEP / worker->level->vertices.count;
    while (!sim->finished && sim->tick < MIN(pause, series->most_ticks))
        play_tick(worker, tally);
    if (sim->finished || sim->tick >= series->most_ticks)
        end_match(worker, tally);
    return true;
}

Arena *arena_start(Series series, JobQueue *jobs)
{
    Arena *arena = NEW(Arena);
    arena->series = series;
    arena->tallies = NEW_ARRAY(MatchTally, series.levels * series.rotations);
    arena->worker_count = MIN(job_queue_width(jobs), series.levels);
    arena->workers = NEW_ARRAY(ArenaWorker, arena->worker_count);
    for (int i = 0; i < arena->worker_count; i++) {
        arena->workers[i].arena = arena;
        arena->workers[i].job = job_start(jobs, play_on, &arena->workers[i]);
    }
    return arena;
}

void arena_free(Arena *arena)
{
    for (int i = 0; i < arena->worker_count; i++) {
        job_free(arena->workers[i].job);
        leave_level(&arena->workers[i]);
    }
    free(arena->workers);
    free(arena->tallies);
    free(arena);
}

int arena_matches_played(const Arena *arena)
{
    return atomic_load(&arena->played);
}

bool arena_is_done(const Arena *arena)
{
    return arena_matches_played(arena) == arena->series.levels * arena->series.rotations;
}

static void add_tally(const Series *series, const MatchTally *tally, int rotation,
                      SeriesResult *result)
{
    result->draws += tally->winners == 0;
    result->cut_short += tally->cut_short;
    for (int seat = 0; seat < series->player_count; seat++) {
        bool won = tally->winners >> seat & 1U;
        bool surrendered = tally->surrendered >> seat & 1U;
        result->seat_wins[seat] += won;
        result->player_wins[player_in_seat(series, seat, rotation)] += won;
        result->surrenders += surrendered;
        result->comebacks += surrendered && won;
    }
}

static int compare_lengths(const void *first, const void *second)
{
    return COMPARE(((const MatchTally *)first)->ticks, ((const MatchTally *)second)->ticks);
}

SeriesResult arena_result(Arena *arena)
{
    const Series *series = &arena->series;
    for (int i = 0; i < arena->worker_count; i++)
        job_finish(arena->workers[i].job);
    SeriesResult result = {.matches = series->levels * series->rotations};
    MatchTally *tallies = memory_copy(arena->tallies, (size_t)result.matches, sizeof *tallies);
    for (int i = 0; i < result.matches; i++)
        add_tally(series, &tallies[i], i % series->rotations, &result);
    qsort(tallies, (size_t)result.matches, sizeof *tallies, compare_lengths);
    result.median_ticks = tallies[result.matches / 2].ticks;
    result.shortest_ticks = tallies[0].ticks;
    result.longest_ticks = tallies[result.matches - 1].ticks;
    free(tallies);
    return result;
}

const MatchTally *arena_tallies(const Arena *arena)
{
    return arena->tallies;
}

Interval arena_interval(int wins, int matches)
{
    const double z = 1.959964;
    double centre = wins + z * z / 2;
    double reach = z * sqrt((double)wins * (matches - wins) / matches + z * z / 4);
    double total = matches + z * z;
    return (Interval){.low = fmax((centre - reach) / total, 0),
                      .high = fmin((centre + reach) / total, 1)};
}
