#include "saga/chronicle.h"

#include "base/number.h"
#include "saga/score.h"
#include "saga/vows.h"

void chronicle_free(Chronicle *chronicle)
{
    LIST_FREE(&chronicle->runs);
    LIST_FREE(&chronicle->days);
}

SagaSummary saga_summary(const SagaRun *run)
{
    SagaSummary summary = {.seed = run->seed,
                           .started = run->started,
                           .patron = run->patron,
                           .vow = run->vow,
                           .day = run->day,
                           .won = run->phase == SAGA_WON,
                           .score = saga_score(run).total,
                           .keepsakes = run->baggage.keepsakes};
    for (int i = 0; i < run->visit_count; i++) {
        SagaVisit visit = run->visits[i];
        bool met = run->river.rows[visit.row].stops[visit.lane].kind == STOP_MEETING;
        summary.rows[visit.row] = met ? ROW_MET : visit.won ? ROW_WON : ROW_LOST;
        summary.battles_won += visit.won;
        summary.battles_lost += !met && !visit.won;
        summary.ticks += visit.ticks;
    }
    return summary;
}

static bool has_run(const Chronicle *chronicle, int64_t seed, int64_t started)
{
    for (int i = 0; i < chronicle->runs.count; i++)
        if (chronicle->runs.items[i].seed == seed && chronicle->runs.items[i].started == started)
            return true;
    return false;
}

bool chronicle_has_run(const Chronicle *chronicle, const SagaRun *run)
{
    return has_run(chronicle, run->seed, run->started);
}

const DailyResult *chronicle_day(const Chronicle *chronicle, int day)
{
    for (int i = 0; i < chronicle->days.count; i++)
        if (chronicle->days.items[i].day == day)
            return &chronicle->days.items[i];
    return NULL;
}

static int compare_runs(const void *first, const void *second)
{
    const SagaSummary *a = first;
    const SagaSummary *b = second;
    return a->started != b->started ? COMPARE(b->started, a->started) : COMPARE(b->seed, a->seed);
}

static int compare_days(const void *first, const void *second)
{
    return COMPARE(((const DailyResult *)second)->day, ((const DailyResult *)first)->day);
}

static void add_run(Chronicle *chronicle, const SagaSummary *summary)
{
    if (!has_run(chronicle, summary->seed, summary->started))
        LIST_PUSH(&chronicle->runs, *summary);
}

static void add_day(Chronicle *chronicle, DailyResult result)
{
    if (!chronicle_day(chronicle, result.day))
        LIST_PUSH(&chronicle->days, result);
}

static void put_in_order(Chronicle *chronicle)
{
    LIST_SORT(&chronicle->runs, compare_runs);
    chronicle->runs.count = MIN(chronicle->runs.count, CHRONICLE_MOST_RUNS);
    LIST_SORT(&chronicle->days, compare_days);
}

static void note_result(Chronicle *chronicle, const SagaSummary *summary)
{
    PatronTally *tally = &chronicle->patrons[summary->patron];
    tally->runs++;
    tally->best_score = MAX(tally->best_score, summary->score);
    if (summary->won) {
        tally->wins++;
        tally->open_vow = CLAMP(summary->vow + 1, tally->open_vow, SAGA_VOWS);
        tally->kept_every_vow |= summary->vow == SAGA_VOWS;
    }
    add_run(chronicle, summary);
    if (summary->day)
        add_day(chronicle,
                (DailyResult){.day = summary->day, .score = summary->score, .won = summary->won});
    put_in_order(chronicle);
}

void chronicle_note(Chronicle *chronicle, const SagaRun *run)
{
    for (int i = 0; i < run->baggage.keepsakes.count; i++)
        chronicle->found[run->baggage.keepsakes.items[i]] = true;
    const SagaStop *stop = saga_stop(run);
    if (stop && stop->kind == STOP_MEETING)
        chronicle->met[stop->meeting] = true;
    if (stop && run->visits[run->visit_count - 1].won)
        chronicle->beaten[stop->enemy.chief] = true;
    if (saga_is_over(run) && stop && !run->practice && !chronicle_has_run(chronicle, run)) {
        SagaSummary summary = saga_summary(run);
        note_result(chronicle, &summary);
    }
}

static void merge_tally(Chronicle *chronicle, const Chronicle *other, Patron patron)
{
    PatronTally *tally = &chronicle->patrons[patron];
    PatronTally theirs = other->patrons[patron];
    /* Neither count is whole if both copies have played, but the runs that are kept show more. */
    int runs = 0;
    int wins = 0;
    for (int i = 0; i < chronicle->runs.count; i++) {
        runs += chronicle->runs.items[i].patron == patron;
        wins += chronicle->runs.items[i].patron == patron && chronicle->runs.items[i].won;
    }
    tally->runs = MAX(MAX(tally->runs, theirs.runs), runs);
    tally->wins = MAX(MAX(tally->wins, theirs.wins), wins);
    tally->best_score = MAX(tally->best_score, theirs.best_score);
    tally->open_vow = MAX(tally->open_vow, theirs.open_vow);
    tally->kept_every_vow |= theirs.kept_every_vow;
}

void chronicle_merge(Chronicle *chronicle, const Chronicle *other)
{
    for (int i = 0; i < other->runs.count; i++)
        add_run(chronicle, &other->runs.items[i]);
    for (int i = 0; i < other->days.count; i++)
        add_day(chronicle, other->days.items[i]);
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        merge_tally(chronicle, other, (Patron)patron);
    for (int keepsake = 0; keepsake < KEEPSAKE_COUNT; keepsake++)
        chronicle->found[keepsake] |= other->found[keepsake];
    for (int meeting = 0; meeting < MEETING_COUNT; meeting++)
        chronicle->met[meeting] |= other->met[meeting];
    for (int chief = 0; chief < CHARACTER_COUNT; chief++)
        chronicle->beaten[chief] |= other->beaten[chief];
    put_in_order(chronicle);
}

/* Counts days from a fixed one long ago. Its years begin in March, so that a leap day is last. */
static int day_number(int day)
{
    int month = (day / 100 % 100 + 9) % 12;
    int year = day / 10000 - month / 10;
    return 365 * year + year / 4 - year / 100 + year / 400 + (month * 306 + 5) / 10 + day % 100;
}

int chronicle_streak(const Chronicle *chronicle, int today)
{
    int last = day_number(today) - !chronicle_day(chronicle, today);
    int streak = 0;
    for (int i = 0; i < chronicle->days.count; i++)
        streak += day_number(chronicle->days.items[i].day) == last - streak;
    return streak;
}

int chronicle_longest_streak(const Chronicle *chronicle)
{
    const DailyResult *days = chronicle->days.items;
    int longest = 0;
    int streak = 0;
    for (int i = 0; i < chronicle->days.count; i++) {
        bool goes_on = i > 0 && day_number(days[i].day) == day_number(days[i - 1].day) - 1;
        streak = goes_on ? streak + 1 : 1;
        longest = MAX(longest, streak);
    }
    return longest;
}
