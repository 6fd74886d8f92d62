/* Measures the campaign's missions, or remakes their winning records. See levels/README.md. */

#include <stdio.h>
#include <string.h>

#include "base/os.h"
#include "campaign/habit.h"
#include "campaign/idea.h"
#include "campaign/review.h"
#include "sim/objectives.h"
#include "store/level_file.h"
#include "store/record_file.h"

/* No mission was tuned on the seeds that measure it. */
enum { FIRST_SEED = 900000, SEEDS = 200, HABIT_MATCHES = 4 * HABIT_VARIANTS, MOST_ATTEMPTS = 1500 };

static const StandIn EASY_STAND_IN = {.player = CONTROL_EASY, .difficulty = DIFFICULTY_FAIR};
static const StandIn HARD_STAND_IN = {.player = CONTROL_HARD, .difficulty = DIFFICULTY_FAIR};
static const StandIn GENTLE_STAND_IN = {
    .player = CONTROL_NORMAL, .difficulty = DIFFICULTY_GENTLE, .is_slow = true};
static const StandIn FIERCE_STAND_IN = {.player = CONTROL_HARD, .difficulty = DIFFICULTY_FIERCE};

static const Player SOLVERS[] = {CONTROL_NORMAL, CONTROL_HARD, CONTROL_MASTER};

/* What one stand-in made of a mission on all the seeds. */
typedef struct {
    int wins, wins_in_par;
    int32_t lengths[SEEDS], lulls[SEEDS]; /* One for each win, in order of size. */
} Tally;

static Phrase clock_of(int32_t ticks)
{
    return phrase("%d:%02d", ticks / TICKS_PER_MINUTE, ticks % TICKS_PER_MINUTE / TICKS_PER_SECOND);
}

static int compare_ticks(const void *first, const void *second)
{
    return COMPARE(*(const int32_t *)first, *(const int32_t *)second);
}

static Tally tally_of(const Level *level, StandIn stand_in)
{
    Tally tally = {0};
    for (stand_in.seed = FIRST_SEED; stand_in.seed < FIRST_SEED + SEEDS; stand_in.seed++) {
        MatchRunner *match = stand_in_play(level, stand_in);
        if (stand_in_has_won(match)) {
            tally.wins_in_par += match->sim->tick <= level->par_ticks;
            tally.lulls[tally.wins] = review_record(match_record(match)).longest_lull;
            tally.lengths[tally.wins++] = match->sim->tick;
        }
        match_free(match);
    }
    qsort(tally.lengths, (size_t)tally.wins, sizeof *tally.lengths, compare_ticks);
    qsort(tally.lulls, (size_t)tally.wins, sizeof *tally.lulls, compare_ticks);
    return tally;
}

static void print_wins(Tally tally)
{
    printf(" %d |", 100 * tally.wins / SEEDS);
}

static void print_wins_and_length(Tally tally)
{
    if (tally.wins == 0)
        print_wins(tally);
    else
        printf(" %d in %s |", 100 * tally.wins / SEEDS,
               clock_of(tally.lengths[tally.wins / 2]).text);
}

/* It is rounded up, so that 0 means that no variant ever won. */
static int habit_percent(const Level *level)
{
    int wins = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + HABIT_MATCHES; seed++) {
        MatchRunner *match = habit_play(level, seed, 2 * LONGEST_MISSION_TICKS);
        wins += stand_in_has_won(match);
        match_free(match);
    }
    return (100 * wins + HABIT_MATCHES - 1) / HABIT_MATCHES;
}

static void print_headings(void)
{
    puts("| Mission | `easy` | Slow | `normal` | `hard` | Gentle | Fierce | Habit | No idea | Lull "
         "| Par | In par |\n|---|---|---|---|---|---|---|---|---|---|---|---|");
}

static void print_row(const Level *level, const char *file_name, Error *error)
{
    Phrase name = phrase("%.*s", (int)strcspn(file_name, "."), file_name);
    WithoutIdea without = idea_remove_from_mission(level, name.text, error);
    if (!without.level)
        return;
    StandIn flawed = NORMAL_STAND_IN;
    flawed.flaw = without.flaw;
    Tally slow = tally_of(level, SLOW_STAND_IN);
    Tally normal = tally_of(level, NORMAL_STAND_IN);
    printf("| %.2s %s |", name.text, level->title);
    print_wins(tally_of(level, EASY_STAND_IN));
    print_wins(slow);
    print_wins_and_length(normal);
    print_wins(tally_of(level, HARD_STAND_IN));
    print_wins(tally_of(level, GENTLE_STAND_IN));
    print_wins(tally_of(level, FIERCE_STAND_IN));
    printf(" %d |", habit_percent(level));
    print_wins_and_length(tally_of(without.level, flawed));
    printf(" %s | %s | %d |\n", clock_of(normal.lulls[normal.wins / 2]).text,
           clock_of(level->par_ticks).text, 100 * slow.wins_in_par / MAX(slow.wins, 1));
    level_free(without.level);
}

static bool earns_star(MatchRunner *match, bool challenge)
{
    const Sim *sim = match->sim;
    if (challenge)
        return sim_challenge_met(sim);
    return stand_in_has_won(match) && sim->tick >= SHORTEST_MISSION_TICKS &&
           sim->tick <= sim->level->par_ticks &&
           review_record(match_record(match)).longest_lull < TICKS_PER_MINUTE;
}

/* Returns the match if it earns the star, and otherwise frees it. */
static MatchRunner *if_earned(MatchRunner *match, bool challenge)
{
    if (earns_star(match, challenge))
        return match;
    match_free(match);
    return NULL;
}

/* Writes the first match that is won within par, or else with the challenge met. The orders of
 * the present record come first, so that new words or scenery change nothing else in it. */
static bool solve(const Level *level, const char *name, bool challenge, Error *error)
{
    Phrase path = phrase("%s/%s/%s", TESTS_FOLDER, challenge ? "challenges" : "solutions", name);
    Record *earlier = record_file_read(path.text, &(bool){0}, &(Error){0});
    MatchRunner *match = earlier ? if_earned(stand_in_repeat(level, earlier), challenge) : NULL;
    record_free(earlier);
    for (int seed = 0; !match && seed < MOST_ATTEMPTS; seed++)
        match =
            if_earned(stand_in_play(level, (StandIn){.player = SOLVERS[seed % COUNT_OF(SOLVERS)],
                                                     .difficulty = DIFFICULTY_FAIR,
                                                     .seed = seed,
                                                     .keeps_vow = challenge}),
                      challenge);
    if (!match)
        return error_set(error, "%s: none of %d matches earned the star", path.text, MOST_ATTEMPTS);
    bool written = record_file_write(path.text, match_record(match), error);
    match_free(match);
    return written;
}

static bool try_mission(const char *path, bool measuring)
{
    Error error = {0};
    Level *level = level_file_read(path, &error);
    const char *name = os_file_name(path);
    if (level && measuring)
        print_row(level, name, &error);
    else if (level && solve(level, name, false, &error))
        solve(level, name, true, &error);
    level_free(level);
    if (error_is_set(&error))
        fprintf(stderr, "%s\n", error.message);
    return !error_is_set(&error);
}

int main(int count, char **words)
{
    bool measuring = count > 2 && strcmp(words[1], "measure") == 0;
    if (count <= 2 || (!measuring && strcmp(words[1], "solve") != 0)) {
        fprintf(stderr, "usage: tools/campaign measure|solve [MISSION.json]...\n");
        return EXIT_FAILURE;
    }
    if (measuring)
        print_headings();
    bool all_well = true;
    for (int i = 2; i < count; i++)
        all_well &= try_mission(words[i], measuring);
    return all_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
