#include "app/commands/patron_report.h"

#include "app/command.h"
#include "match/patron_duels.h"

enum { NAME_WIDTH = 9, SPELL_WIDTH = 14 };

static void print_line(Phrase line, Error *error)
{
    if (!error_is_set(error))
        command_print_line(text_copy(line.text), error);
}

static double percent_of(int part, int whole)
{
    return 100.0 * part / whole;
}

static Phrase with_interval(WinCount count)
{
    Interval interval = arena_interval(count.wins, count.matches);
    return phrase("%5.1f%% %5.1f to %5.1f", percent_of(count.wins, count.matches),
                  100 * interval.low, 100 * interval.high);
}

static void print_pairings(const PatronTable *table, Error *error)
{
    Phrase line = phrase("%-*s", NAME_WIDTH, "won, %");
    for (int rival = FIRST_PATRON; rival < PATRON_COUNT; rival++)
        line = phrase("%s %8s", line.text, PATRON_NAMES[rival]);
    print_line(phrase("%s %7s %14s", line.text, "all", "95% interval"), error);
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++) {
        line = phrase("%-*s", NAME_WIDTH, PATRON_NAMES[patron]);
        for (int rival = FIRST_PATRON; rival < PATRON_COUNT; rival++) {
            WinCount count = table->pairings[patron][rival];
            line = rival == patron
                       ? phrase("%s %8s", line.text, "-")
                       : phrase("%s %8.1f", line.text, percent_of(count.wins, count.matches));
        }
        print_line(phrase("%s  %s", line.text, with_interval(table->against_all[patron]).text),
                   error);
    }
}

static void print_spells(const PatronTable *table, Error *error)
{
    print_line(phrase("%-*s %5s  %s", NAME_WIDTH, "", "casts",
                      "share of its duels in which it cast each spell"),
               error);
    for (Patron patron = (Patron)FIRST_PATRON; patron < PATRON_COUNT; patron++) {
        Phrase line =
            phrase("%-*s %5d", NAME_WIDTH, PATRON_NAMES[patron], table->median_casts[patron]);
        SpellList spells = spells_of_patron(patron);
        for (int i = 0; i < spells.count; i++)
            line = phrase("%s  %-*s %3.0f%%", line.text, SPELL_WIDTH, SPELL_NAMES[spells.items[i]],
                          percent_of(table->duels_with_cast[spells.items[i]],
                                     table->against_all[patron].matches));
        print_line(line, error);
    }
}

void print_patron_report(Series duels, JobQueue *jobs, Error *error)
{
    const char *player = arena_player_name(duels.players[0]);
    print_line(phrase("%s v %s: %d matches for each pairing\n", player, player, 2 * duels.levels),
               error);
    if (error_is_set(error))
        return;
    PatronTable table = patron_table(duels, jobs);
    print_pairings(&table, error);
    print_line(phrase("%s", ""), error);
    print_spells(&table, error);

    int seconds = table.median_ticks / TICKS_PER_SECOND;
    print_line(phrase("\ncasts by a side, median: %d", table.median_casts[PATRON_NONE]), error);
    print_line(phrase("length, median: %d:%02d", seconds / 60, seconds % 60), error);
    print_line(phrase("draws: %d", table.draws), error);
    SeriesResult silent = patron_duels_without_spells(duels, jobs);
    print_line(
        phrase("a side that never casts won %d of %d: %s", silent.player_wins[0], silent.matches,
               with_interval((WinCount){.wins = silent.player_wins[0], .matches = silent.matches})
                   .text),
        error);
}
