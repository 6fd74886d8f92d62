#include "app/bench/bench.h"
#include "base/random.h"
#include "platform/window.h"

enum { VERTICES = 30, ARMIES = 16, TICKS = 500000, COPIES = 1000000 };

typedef struct {
    Sim *start, *sim;
    Random random;
} Skirmish;

/* Tops the roads up with an order from a random vertex to anywhere, which may be refused. */
static void run_ticks(void *context)
{
    Skirmish *skirmish = context;
    Sim *sim = skirmish->sim;
    int count = sim->level->vertices.count;
    for (int tick = 0; tick < TICKS; tick++) {
        if (sim->finished)
            sim_copy(sim, skirmish->start);
        if (sim->armies.count < ARMIES) {
            int from = random_below(&skirmish->random, count);
            int to = random_below(&skirmish->random, count);
            sim_apply(sim, order_send(sim->vertices[from].owner, from, to, 50), NULL);
        }
        sim_step(sim, NULL);
    }
}

static void run_copies(void *context)
{
    Skirmish *skirmish = context;
    for (int copy = 0; copy < COPIES; copy++)
        sim_copy(skirmish->start, skirmish->sim);
}

void bench_rules(Bench *bench)
{
    Level *level = bench_level(bench, VERTICES, 2, CONTROL_HUMAN);
    level->rules.storm_tick = 0;
    for (int v = 0; v < level->vertices.count; v++)
        level->vertices.items[v].owner = level->vertices.items[v].at.x > 0;
    Skirmish skirmish = {sim_create(level), sim_create(level),
                         random_stream((uint64_t)bench->seed, 0)};
    bench_report(bench, "rules.ticks", TICKS / bench_best_ms(run_ticks, &skirmish) / 1000, "M/s");
    bench_report(bench, "rules.copies", COPIES / bench_best_ms(run_copies, &skirmish) / 1000,
                 "M/s");
    sim_free(skirmish.start);
    sim_free(skirmish.sim);
    level_free(level);
}

/* Each tick is timed in two identical matches and the quicker kept, to leave out interruptions. */
void bench_opponents(Bench *bench)
{
    enum { MAP_VERTICES = 200, MASTERS = 5, MATCH_TICKS = 3 * TICKS_PER_MINUTE };
    MatchRunner *twins[2];
    for (int i = 0; i < COUNT_OF(twins); i++)
        twins[i] = bench_match(bench, MAP_VERTICES, MASTERS, CONTROL_MASTER, 0);
    double worst = 0;
    double total = 0;
    while (twins[0]->sim->tick < MATCH_TICKS && !twins[0]->sim->finished) {
        double seconds = HUGE_VAL;
        for (int i = 0; i < COUNT_OF(twins); i++) {
            double start = clock_seconds();
            match_step(twins[i]);
            seconds = fmin(seconds, clock_seconds() - start);
        }
        worst = fmax(worst, seconds);
        total += seconds;
    }
    bench_report(bench, "opponents.mean_tick", 1000 * total / twins[0]->sim->tick, "ms");
    bench_report(bench, "opponents.worst_tick", 1000 * worst, "ms");
    for (int i = 0; i < COUNT_OF(twins); i++)
        match_free(twins[i]);
}
