#include "app/bench/bench.h"
#include "match/turning_point.h"
#include "platform/window.h"

static void time_search(Bench *bench, JobQueue *jobs, const char *name, int vertices, int tribes)
{
    MatchRunner *match =
        match_start(record_create(bench_level(bench, vertices, tribes, CONTROL_HARD)));
    while (!match->sim->finished)
        match_step(match);
    double start = clock_seconds();
    TurningSearch *search = turning_search_start(match_record(match), match->sim, 0, jobs);
    while (!turning_search_answer(search))
        SDL_Delay(1);
    bench_report(bench, phrase("turning.%s", name).text, 1000 * (clock_seconds() - start), "ms");
    turning_search_free(search);
    match_free(match);
}

void bench_turning(Bench *bench)
{
    JobQueue *jobs = job_queue_for_game();
    time_search(bench, jobs, "small", 23, 2);
    time_search(bench, jobs, "large", 200, 4);
    job_queue_free(jobs);
}
