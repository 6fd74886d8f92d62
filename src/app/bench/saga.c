#include "app/bench/studio.h"
#include "saga/scout.h"

enum { FRAMES_AT_EACH_STEP = 40 };

typedef LIST(double) Timings;

/* Returns the milliseconds until every open stop has its map, and goes to the last of them. */
static double scout_and_go(SagaRun *run, JobQueue *jobs)
{
    double start = clock_seconds();
    SagaScout *scout = saga_scout_start(run, jobs);
    int chosen = 0;
    int draft = 0;
    for (int lane = 0; lane < SAGA_LANES; lane++) {
        if (saga_is_open(run, lane)) {
            chosen = lane;
            draft = saga_scout_draft(scout, lane);
        }
    }
    double ms = 1000 * (clock_seconds() - start);
    saga_scout_free(scout);
    saga_go(run, chosen, draft);
    return ms;
}

/* Wins every battle, and leaves every prize. */
static void take_step(SagaRun *run, JobQueue *jobs, Timings *checks)
{
    if (run->phase == SAGA_ON_RIVER) {
        LIST_PUSH(checks, scout_and_go(run, jobs));
    } else if (run->phase == SAGA_AT_MEETING) {
        Encounter encounter = saga_encounter(run);
        saga_meet(run, encounter_stand_in(&encounter, &run->baggage));
    } else {
        saga_take(run, KEEPSAKE_NONE);
    }
    saga_settle(run, true, TICKS_PER_MINUTE);
}

/* The river opens the dialog that the run's phase calls for. */
static void time_screens(Studio *studio, const SagaRun *run, Timings *openings, Timings *frames)
{
    Game *game = studio->offscreen.game;
    sagas_keep(studio->profile, run);
    double start = clock_seconds();
    game_replace_all(game, river_screen(game, SAGA_OWN));
    double making = 1000 * (clock_seconds() - start);
    LIST_PUSH(openings, making + studio_frame(studio));
    for (int frame = 0; frame < FRAMES_AT_EACH_STEP; frame++)
        LIST_PUSH(frames, studio_frame(studio));
}

static void report(Bench *bench, const char *name, Timings *timings)
{
    bench_report_frames(bench, name, timings->items, timings->count);
    LIST_FREE(timings);
}

void bench_saga(Bench *bench)
{
    Studio studio;
    if (studio_open(&studio, bench)) {
        Timings checks = {0};
        Timings openings = {0};
        Timings frames = {0};
        SagaRun run = saga_start(bench->seed, (Patron)FIRST_PATRON, 0);
        sagas_begin(studio.profile, &run);
        time_screens(&studio, &run, &openings, &frames);
        do {
            take_step(&run, studio.jobs, &checks);
            time_screens(&studio, &run, &openings, &frames);
        } while (!saga_is_over(&run));
        report(bench, "saga.check", &checks);
        report(bench, "saga.opening", &openings);
        report(bench, "saga.frame", &frames);
    }
    studio_close(&studio);
}
