#ifndef APP_BENCH_BENCH_H
#define APP_BENCH_BENCH_H

/* The benchmarks, which time the game's own code paths. docs/performance.md has the method. */

#include "base/error.h"
#include "base/list.h"
#include "match/match.h"

typedef struct {
    Phrase name;
    double value;
    const char *unit;
} Figure;

typedef struct {
    int64_t seed; /* Of every map and order, so that a run can be given fresh ones. */
    LIST(Figure) figures;
    Error error;
} Bench;

void bench_report(Bench *bench, const char *name, double value, const char *unit);

/* Reports the median and the 99th percentile of some milliseconds, which it sorts. */
void bench_report_frames(Bench *bench, const char *name, double *times, int count);

/* The milliseconds of the quickest of a few calls, which is the least disturbed by other work. */
double bench_best_ms(void (*work)(void *context), void *context);

/* A generated level in which every tribe has the same control. */
Level *bench_level(const Bench *bench, int vertices, int tribes, Control control);

/* A match on such a level, played until it ends or the counter reads `ticks`. */
MatchRunner *bench_match(const Bench *bench, int vertices, int tribes, Control control,
                         int32_t ticks);

/* Fifteen minutes of war between opponents on 30 vertices, round a player too strong to fall. */
MatchRunner *bench_long_match(const Bench *bench);

/* The memory that the program now holds. */
double bench_mebibytes(void);

void bench_rules(Bench *bench);
void bench_opponents(Bench *bench);
void bench_records(Bench *bench);
void bench_endurance(Bench *bench);
void bench_drawing(Bench *bench);
void bench_editor(Bench *bench);
void bench_saga(Bench *bench);
void bench_turning(Bench *bench);

#endif
