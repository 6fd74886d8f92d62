#include "match/patron_duels.h"

enum { DUELLISTS = 2 };

/* It stands between the arena and the series that the caller gave. */
typedef struct {
    const Series *given;
    Patron patrons[DUELLISTS]; /* Each player has one. */
} Duels;

typedef LIST(int) Counts;
typedef void Preparation(const void *context, Level *level, int index, int rotation);

static Level *make_level(const void *context, int64_t seed)
{
    const Series *given = ((const Duels *)context)->given;
    return given->make_level(given->context, seed);
}

static int seat_of(int player, int rotation)
{
    return (player + rotation) % DUELLISTS;
}

static void seat_pairing(const void *context, Level *level, int index, int rotation)
{
    (void)index;
    for (int player = 0; player < DUELLISTS; player++) {
        LevelTribe *tribe = &level->tribes[seat_of(player, rotation)];
        tribe->patron = ((const Duels *)context)->patrons[player];
        tribe->lists_spells = false;
    }
}

static void seat_one_without_spells(const void *context, Level *level, int index, int rotation)
{
    (void)context;
    for (int player = 0; player < DUELLISTS; player++) {
        LevelTribe *tribe = &level->tribes[seat_of(player, rotation)];
        tribe->patron = (Patron)(FIRST_PATRON + index % GOD_COUNT);
        tribe->lists_spells = player == 0;
        tribe->spells = (SpellList){0};
    }
}

static void seat_mixed(const void *context, Level *level, int index, int rotation)
{
    (void)context;
    (void)rotation;
    level->tribes[0].patron = (Patron)(FIRST_PATRON + index % GOD_COUNT);
    level->tribes[1].patron = (Patron)(FIRST_PATRON + index / GOD_COUNT % GOD_COUNT);
}

static Arena *start(const Duels *duels, Preparation *prepare, JobQueue *jobs)
{
    Series series = *duels->given;
    series.rotations = DUELLISTS;
    series.make_level = make_level;
    series.prepare = prepare;
    series.context = duels;
    return arena_start(series, jobs);
}

static SeriesResult play(const Series *given, Preparation *prepare, JobQueue *jobs)
{
    Duels duels = {.given = given};
    Arena *arena = start(&duels, prepare, jobs);
    SeriesResult result = arena_result(arena);
    arena_free(arena);
    return result;
}

SeriesResult patron_duels_without_spells(Series duels, JobQueue *jobs)
{
    return play(&duels, seat_one_without_spells, jobs);
}

SeriesResult patron_duels_mixed(Series duels, JobQueue *jobs)
{
    return play(&duels, seat_mixed, jobs);
}

static int compare_counts(const void *first, const void *second)
{
    return COMPARE(*(const int *)first, *(const int *)second);
}

/* Frees the list. */
static int take_median(Counts *counts)
{
    LIST_SORT(counts, compare_counts);
    int median = counts->count > 0 ? counts->items[counts->count / 2] : 0;
    LIST_FREE(counts);
    return median;
}

typedef struct {
    PatronTable table;
    Counts casts[PATRON_COUNT], lengths;
} Scoring;

static void add_win(WinCount *count, bool won)
{
    count->wins += won;
    count->matches++;
}

static void score_match(Scoring *scoring, const Duels *duels, const MatchTally *tally, int rotation)
{
    PatronTable *table = &scoring->table;
    LIST_PUSH(&scoring->lengths, tally->ticks);
    table->draws += tally->winners == 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        table->duels_with_cast[spell] += tally->was_cast[spell];
    for (int player = 0; player < DUELLISTS; player++) {
        int seat = seat_of(player, rotation);
        Patron patron = duels->patrons[player];
        bool won = tally->winners >> seat & 1U;
        add_win(&table->pairings[patron][duels->patrons[1 - player]], won);
        add_win(&table->against_all[patron], won);
        LIST_PUSH(&scoring->casts[patron], tally->casts[seat]);
        LIST_PUSH(&scoring->casts[PATRON_NONE], tally->casts[seat]);
    }
}

PatronTable patron_table(Series series, JobQueue *jobs)
{
    Scoring scoring = {0};
    for (Patron first = (Patron)FIRST_PATRON; first < PATRON_COUNT; first++) {
        for (Patron second = first + 1; second < PATRON_COUNT; second++) {
            Duels duels = {.given = &series, .patrons = {first, second}};
            Arena *arena = start(&duels, seat_pairing, jobs);
            int matches = arena_result(arena).matches;
            for (int i = 0; i < matches; i++)
                score_match(&scoring, &duels, &arena_tallies(arena)[i], i % DUELLISTS);
            arena_free(arena);
            series.first_seed += series.levels;
        }
    }
    for (Patron patron = 0; patron < PATRON_COUNT; patron++)
        scoring.table.median_casts[patron] = take_median(&scoring.casts[patron]);
    scoring.table.median_ticks = take_median(&scoring.lengths);
    return scoring.table;
}
