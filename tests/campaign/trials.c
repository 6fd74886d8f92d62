/* Measures the campaign's missions, or remakes their winning records. See levels/README.md. */

#include <stdio.h>
#include <string.h>

#include "base/os.h"
#include "campaign/stand_in.h"
#include "sim/objectives.h"
#include "store/level_file.h"
#include "store/record_file.h"

enum { SEEDS = 40, MOST_ATTEMPTS = 1500 };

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
    {"`rusher`", {.player = FIRST_PARTNER + PARTNER_RUSHER, .difficulty = DIFFICULTY_FAIR}, true},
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
    for (stand_in.seed = 0; stand_in.seed < SEEDS; stand_in.seed++) {
        MatchRunner *match = stand_in_play(level, stand_in);
        if (match_outcome_for(match, record_player(match->record)) == OUTCOME_VICTORY)
            lengths[wins++] = match->sim->tick;
        match_free(match);
    }
    qsort(lengths, (size_t)wins, sizeof *lengths, compare_ticks);
    printf(" %d", 100 * wins / SEEDS);
    if (column->timed && wins > 0)
        printf(" in %s", clock_of(lengths[wins / 2]).text);
    printf(" |");
}

static void print_headings(void)
{
    printf("| Mission |");
    for (int c = 0; c < COUNT_OF(COLUMNS); c++)
        printf(" %s |", COLUMNS[c].heading);
    printf(" Par |\n|---|---|");
    for (int c = 0; c < COUNT_OF(COLUMNS); c++)
        printf("---|");
    printf("\n");
}

static void print_row(const Level *level, const char *name)
{
    printf("| %.2s %s |", name, level->title);
    for (int c = 0; c < COUNT_OF(COLUMNS); c++)
        print_cell(level, &COLUMNS[c]);
    printf(" %s |\n", clock_of(level->par_ticks).text);
}

static bool earns_mark(const MatchRunner *match, bool challenge)
{
    const Sim *sim = match->sim;
    if (challenge)
        return sim_challenge_met(sim);
    return match_outcome_for(match, record_player(match->record)) == OUTCOME_VICTORY &&
           sim->tick >= SHORTEST_MISSION_TICKS && sim->tick <= sim->level->par_ticks;
}

/* Writes the first match that is won within par, or else with the challenge met. */
static bool solve(const Level *level, const char *name, bool challenge, Error *error)
{
    Phrase path = phrase("%s/%s/%s", TESTS_FOLDER, challenge ? "challenges" : "solutions", name);
    for (int seed = 0; seed < MOST_ATTEMPTS; seed++) {
        MatchRunner *match =
            stand_in_play(level, (StandIn){.player = SOLVERS[seed % COUNT_OF(SOLVERS)],
                                           .difficulty = DIFFICULTY_FAIR,
                                           .seed = seed,
                                           .keeps_vow = challenge});
        bool earned = earns_mark(match, challenge);
        bool written = earned && record_file_write(path.text, match_record(match), error);
        match_free(match);
        if (earned)
            return written;
    }
    return error_set(error, "%s: none of %d matches earned the mark", path.text, MOST_ATTEMPTS);
}

static bool try_mission(const char *path, bool measuring)
{
    Error error = {0};
    Level *level = level_file_read(path, &error);
    const char *name = os_file_name(path);
    if (level && measuring)
        print_row(level, name);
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
