#include "app/bench/bench.h"

#include "base/os.h"
#include "mapgen/mapgen.h"
#include "platform/window.h"

void bench_report(Bench *bench, const char *name, double value, const char *unit)
{
    LIST_PUSH(&bench->figures, (Figure){phrase("%s", name), value, unit});
}

double bench_best_ms(void (*work)(void *context), void *context)
{
    enum { CALLS = 5 };
    double best = HUGE_VAL;
    for (int call = 0; call < CALLS; call++) {
        double start = clock_seconds();
        work(context);
        best = fmin(best, clock_seconds() - start);
    }
    return 1000 * best;
}

Level *bench_level(const Bench *bench, int vertices, int tribes, Control control)
{
    MapRecipe recipe = mapgen_recipe(bench->seed);
    recipe.vertices = vertices;
    recipe.tribes = tribes;
    for (int t = 0; t < tribes; t++)
        recipe.controls[t] = control;
    return mapgen_generate(&recipe);
}

static MatchRunner *played(Level *level, int32_t ticks)
{
    level->rules.storm_tick = 0;
    MatchRunner *match = match_start(record_create(level));
    while (match->sim->tick < ticks && !match->sim->finished)
        match_step(match);
    return match;
}

MatchRunner *bench_match(const Bench *bench, int vertices, int tribes, Control control,
                         int32_t ticks)
{
    return played(bench_level(bench, vertices, tribes, control), ticks);
}

MatchRunner *bench_long_match(const Bench *bench)
{
    enum { VERTICES = 30, TRIBES = 4, MINUTES = 15 };
    Level *level = bench_level(bench, VERTICES, TRIBES, CONTROL_CLASSIC);
    level->tribes[0].control = CONTROL_HUMAN;
    level->spells.count = 0;
    for (int v = 0; v < level->vertices.count; v++)
        if (level->vertices.items[v].owner == 0)
            level->vertices.items[v].garrison = MAX_START_AMOUNT;
    return played(level, MINUTES * TICKS_PER_MINUTE);
}

double bench_mebibytes(void)
{
    return (double)os_resident_bytes() / (1 << 20);
}

static int compare_doubles(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

void bench_report_frames(Bench *bench, const char *name, double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_doubles);
    bench_report(bench, phrase("%s_median", name).text, times[count / 2], "ms");
    bench_report(bench, phrase("%s_p99", name).text, times[count * 99 / 100], "ms");
}
