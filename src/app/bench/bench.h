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

/* The milliseconds of the quickest of a few calls, which is the least disturbed by other work. */
double bench_best_ms(void (*work)(void *context), void *context);

/* A generated level in which every tribe has the same control. */
Level *bench_level(const Bench *bench, int vertices, int tribes, Control control);

/* A match on such a level, played until it ends or the counter reads `ticks`. */
Match *bench_match(const Bench *bench, int vertices, int tribes, Control control, int32_t ticks);

void bench_rules(Bench *bench);
void bench_opponents(Bench *bench);
void bench_records(Bench *bench);
void bench_scaling(Bench *bench);
void bench_drawing(Bench *bench);

#endif
