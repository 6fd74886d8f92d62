#ifndef MATCH_ARENA_H
#define MATCH_ARENA_H

/* The arena plays many matches between opponents, in the background and with no records. */

#include "ai/sparring.h"
#include "base/jobs.h"
#include "sim/sim.h"

/* A player is a Control, or FIRST_PARTNER plus a Partner. */
typedef int Player;
enum { FIRST_PARTNER = CONTROL_COUNT, PLAYER_COUNT = FIRST_PARTNER + PARTNER_COUNT };

/* Matches on one level go alike unless its players miss this share of their decisions. */
enum { ARENA_LAPSE_PERCENT = 15 };

/* Whether a player who misses this share of decisions would miss one at this tick. */
bool arena_lapses(const Sim *sim, int tribe, uint64_t seed, int percent);

const char *arena_player_name(Player player);

/* A Series says who meets on a run of levels, and how. */
typedef struct {
    Player players[MAX_TRIBES];
    int player_count; /* Each level must have this many tribes. */
    int rotations;    /* Each level has so many matches. Everyone moves up a seat after each. */
    int levels;
    int64_t first_seed; /* The seed counts up with the levels, and also drives the opponents. */
    int32_t most_ticks;
    bool fight_to_the_end; /* Surrenders are noted but not carried out. */
    int lapse_percent; /* Players miss this share of decisions, so that no two matches go alike. */

    /* Returns a level for the arena to free. Several threads call it at once. */
    Level *(*make_level)(const void *context, int64_t seed);
    /* If given, it changes a level's tribes before each match. `index` counts the levels. */
    void (*prepare)(const void *context, Level *level, int index, int rotation);
    const void *context;
} Series;

typedef struct {
    int32_t ticks;
    unsigned winners, surrendered; /* These have a bit for each seat. */
    bool cut_short; /* It was won while an enemy was still in, by a race or by objectives. */
    int casts[MAX_TRIBES];
    bool was_cast[SPELL_COUNT];
} MatchTally;

/* Each of a winning team's tribes has won, even one that is out. */
typedef struct {
    int matches, draws, cut_short;
    int player_wins[MAX_TRIBES], seat_wins[MAX_TRIBES];
    int32_t median_ticks, shortest_ticks, longest_ticks;
    int surrenders, comebacks; /* So many tribes gave up, and so many of those then won. */
} SeriesResult;

typedef struct Arena Arena;

/* Begins to play a series on all of a queue's threads. The result is the same for any number. */
Arena *arena_start(Series series, JobQueue *jobs);

/* Cancels whatever has not been played. */
void arena_free(Arena *arena);

int arena_matches_played(const Arena *arena);
bool arena_is_done(const Arena *arena);

/* Waits for any matches that remain. */
SeriesResult arena_result(Arena *arena);

/* Returns every match, by level and then by rotation. Call arena_result first. */
const MatchTally *arena_tallies(const Arena *arena);

typedef struct {
    double low, high;
} Interval;

/* Returns Wilson's 95% interval for the chance of a win. */
Interval arena_interval(int wins, int matches);

#endif
