#include "app/commands/census_report.h"

#include <math.h>

#include "base/number.h"
#include "match/arena.h"

enum { NAME_WIDTH = 18 };

static const char *const RARITY_NAMES[RARITY_COUNT] = {"common", "uncommon", "rare"};

static void add_row(char **table, const char *name, CensusCount count)
{
    if (count.played == 0)
        return;
    Interval interval = arena_interval(count.won, count.played);
    int seconds = (int)(count.winning_ticks / MAX(count.won, 1) / TICKS_PER_SECOND);
    text_append(table, "%-*s %6d %6.1f%% %5.1f to %5.1f %4d:%02d\n", NAME_WIDTH, name, count.played,
                100.0 * count.won / count.played, 100 * interval.low, 100 * interval.high,
                seconds / 60, seconds % 60);
}

char *census_table(const Census *census)
{
    char *table = text_format("%-*s %6s %7s %14s %7s\n", NAME_WIDTH, "", "played", "won",
                              "95% interval", "a win");
    add_row(&table, "runs", census->runs);
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        add_row(&table, phrase("  %s", PATRON_NAMES[patron]).text, census->patrons[patron]);
    add_row(&table, "battles", census->battles);
    for (int reach = 0; reach < SAGA_REACHES; reach++)
        for (int threat = 0; threat < THREAT_COUNT; threat++)
            add_row(&table, phrase("  reach %d, %s", reach + 1, THREAT_NAMES[threat]).text,
                    census->threats[reach][threat]);
    for (int twist = 0; twist < TWIST_COUNT; twist++)
        add_row(&table, phrase("  %s", TWIST_NAMES[twist]).text, census->twists[twist]);
    text_append(&table, "mean score: %d\n", (int)(census->score / census->runs.played));
    text_append(&table, "battles drawn again: %d, at most %d times", census->redrawn,
                census->latest_draft);
    return table;
}

/* The error is that of a mean of paired differences, each of which is 1, 0 or -1. */
char *census_worth_table(const Census *census)
{
    char *table = text_format("%-*s %-9s %7s %6s %7s %6s %6s", NAME_WIDTH, "", "rarity", "battles",
                              "saved", "spoiled", "worth", "error");
    for (int keepsake = FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++) {
        KeepsakeWorth worth = census->keepsakes[keepsake];
        double battles = MAX(worth.battles, 1);
        double mean = (worth.saved - worth.spoiled) / battles;
        double variance = (worth.saved + worth.spoiled) / battles - mean * mean;
        text_append(&table, "\n%-*s %-9s %7d %6d %7d %+6.1f %6.1f", NAME_WIDTH,
                    KEEPSAKE_NAMES[keepsake], RARITY_NAMES[KEEPSAKE_RULES[keepsake].rarity],
                    worth.battles, worth.saved, worth.spoiled, 100 * mean,
                    100 * sqrt(variance / battles));
    }
    return table;
}
