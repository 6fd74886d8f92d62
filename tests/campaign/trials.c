/* Measures the campaign's missions, or remakes their winning records. See levels/README.md. */

#include <stdio.h>
#include <string.h>

#include "base/os.h"
#include "campaign/habit.h"
#include "campaign/idea.h"
#include "sim/objectives.h"
#include "store/level_file.h"
#include "store/record_file.h"

/* No mission was tuned on the seeds that measure it. */
enum { FIRST_SEED = 900000, SEEDS = 200, HABIT_MATCHES = 4 * HABIT_VARIANTS, MOST_ATTEMPTS = 1500 };

typedef struct {
    const char *heading;
    StandIn stand_in;
    bool timed; /* The median length of its wins is printed too. */
} Column;

static const Column COLUMNS[] = {
    {"`easy`", {.player = CONTROL_EASY, .difficulty = DIFFICULTY_FAIR}, false},
    {"Slow", {.player = CONTROL_NORMAL, .difficulty = DIFFICULTY_FAIR, .is_slow = true}, false},
    {"`normal`", {.player = CONTROL_NORMAL, .difficulty = DIFFICULTY_FAIR}, true},
    {"`hard`", {.player = CONTROL_HARD, .difficulty = DIFFICULTY_FAIR}, false},
    {"Gentle", {.player = CONTROL_NORMAL, .difficulty = DIFFICULTY_GENTLE, .is_slow = true}, false},
    {"Fierce", {.player = CONTROL_HARD, .difficulty = DIFFICULTY_FIERCE}, false},
};

static const Player SOLVERS[] = {CONTROL_NORMAL, CONTROL_HARD, CONTROL_MASTER};

static Phrase clock_of(int32_t ticks)
{
    return phrase("%d:%02d", ticks / MINUTE_TICKS, ticks % MINUTE_TICKS / TICKS_PER_SECOND);
}

static int compare_ticks(const void *first, const void *second)
{
    return COMPARE(*(const int32_t *)first, *(const int32_t *)second);
}

static void print_cell(const Level *level, const Column *column)
{
    int32_t lengths[SEEDS];
    int wins = 0;
    StandIn stand_in = column->stand_in;
    for (stand_in.seed = FIRST_SEED; stand_in.seed < FIRST_SEED + SEEDS; stand_in.seed++) {
        MatchRunner *match = stand_in_play(level, stand_in);
        if (stand_in_has_won(match))
            lengths[wins++] = match->sim->tick;
        match_free(match);
    }
    qsort(lengths, (size_t)wins, sizeof *lengths, compare_ticks);
    printf(" %d", 100 * wins / SEEDS);
    if (column->timed && wins > 0)
        printf(" in %s", clock_of(lengths[wins / 2]).text);
    printf(" |");
}

/* It is rounded up, so that 0 means that no variant ever won. */
static int habit_percent(const Level *level)
{
    int wins = 0;
    for (int seed = 0; seed < HABIT_MATCHES; seed++) {
        MatchRunner *match = habit_play(level, seed, 2 * LONGEST_MISSION_TICKS);
        wins += stand_in_has_won(match);
        match_free(match);
    }
    return (100 * wins + HABIT_MATCHES - 1) / HABIT_MATCHES;
}

static void print_headings(void)
{
    printf("| Mission |");
    for (int c = 0; c < COUNT_OF(COLUMNS); c++)
        printf(" %s |", COLUMNS[c].heading);
    printf(" Habit | No idea | Par |\n|---|---|---|---|");
    for (int c = 0; c < COUNT_OF(COLUMNS); c++)
        printf("---|");
    printf("\n");
}

static void print_row(const Level *level, const char *file_name, Error *error)
{
    Phrase name = phrase("%.*s", (int)strcspn(file_name, "."), file_name);
    WithoutIdea without = idea_remove_from_mission(level, name.text, error);
    if (!without.level)
        return;
    printf("| %.2s %s |", name.text, level->title);
    for (int c = 0; c < COUNT_OF(COLUMNS); c++)
        print_cell(level, &COLUMNS[c]);
    printf(" %d |", habit_percent(level));
    print_cell(without.level, &(Column){.stand_in = {.player = CONTROL_NORMAL,
                                                     .difficulty = DIFFICULTY_FAIR,
                                                     .flaw = without.flaw}});
    printf(" %s |\n", clock_of(level->par_ticks).text);
    level_free(without.level);
}

static bool earns_mark(const MatchRunner *match, bool challenge)
{
    const Sim *sim = match->sim;
    if (challenge)
        return sim_challenge_met(sim);
    return stand_in_has_won(match) && sim->tick >= SHORTEST_MISSION_TICKS &&
           sim->tick <= sim->level->par_ticks;
}

/* Returns the match if it earns the mark, and otherwise frees it. */
static MatchRunner *if_earned(MatchRunner *match, bool challenge)
{
    if (earns_mark(match, challenge))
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
        return error_set(error, "%s: none of %d matches earned the mark", path.text, MOST_ATTEMPTS);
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
