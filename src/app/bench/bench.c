#include "app/bench/bench.h"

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

Match *bench_match(const Bench *bench, int vertices, int tribes, Control control, int32_t ticks)
{
    Level *level = bench_level(bench, vertices, tribes, control);
    level->rules.storm_tick = 0;
    Match *match = match_start(record_create(level));
    while (match->sim->tick < ticks && !match->sim->finished)
        match_step(match);
    return match;
}
