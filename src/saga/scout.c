#include "saga/scout.h"

#include "base/number.h"
#include "saga/battle.h"
#include "saga/trial.h"

/* A draft that takes longer than this to win would be a slog. */
enum { LONGEST_TRIAL = 8 * TICKS_PER_MINUTE, TICKS_IN_A_STEP = 100 };

/* A win by either shows that a draft can be won. The first is much the quicker. */
static const Control CHAMPIONS[] = {CONTROL_HARD, CONTROL_MASTER};

/* The search for one stop's draft. */
typedef struct {
    const SagaRun *run;
    const SagaStop *stop;
    int draft, champion;
    MatchRunner *trial; /* It is NULL between trials. */
    Job *job;
} DraftSearch;

struct SagaScout {
    SagaRun run;
    DraftSearch searches[SAGA_LANES];
};

static DraftSearch search_begin(const SagaRun *run, int lane)
{
    DraftSearch search = {.run = run};
    if (saga_is_open(run, lane))
        search.stop = &run->river.rows[saga_next_row(run)].stops[lane];
    return search;
}

static bool search_on(void *context)
{
    DraftSearch *search = context;
    if (!search->stop || search->stop->kind == STOP_MEETING || search->draft == SAGA_LAST_DRAFT)
        return false;
    if (!search->trial) {
        Record *record = record_create(saga_draft_level(search->run, search->stop, search->draft));
        record->seed++; /* Otherwise a stand-in could play the very match that was won here. */
        search->trial = trial_start(record, CHAMPIONS[search->champion]);
        return true;
    }
    Outcome outcome = trial_play_until(search->trial, search->trial->sim->tick + TICKS_IN_A_STEP);
    if (outcome == OUTCOME_UNDECIDED && search->trial->sim->tick < LONGEST_TRIAL)
        return true;
    match_free(search->trial);
    search->trial = NULL;
    if (outcome == OUTCOME_VICTORY)
        return false;
    search->champion = (search->champion + 1) % COUNT_OF(CHAMPIONS);
    search->draft += search->champion == 0;
    return true;
}

SagaScout *saga_scout_start(const SagaRun *run, JobQueue *jobs)
{
    SagaScout *scout = NEW(SagaScout);
    scout->run = *run;
    for (int lane = 0; lane < SAGA_LANES; lane++) {
        DraftSearch *search = &scout->searches[lane];
        *search = search_begin(&scout->run, lane);
        search->job = job_start(jobs, search_on, search);
    }
    return scout;
}

void saga_scout_free(SagaScout *scout)
{
    for (int lane = 0; scout && lane < SAGA_LANES; lane++) {
        job_free(scout->searches[lane].job);
        match_free(scout->searches[lane].trial);
    }
    free(scout);
}

bool saga_scout_is_done(const SagaScout *scout, int lane)
{
    return job_is_idle(scout->searches[lane].job);
}

int saga_scout_draft(SagaScout *scout, int lane)
{
    job_finish(scout->searches[lane].job);
    return scout->searches[lane].draft;
}

int saga_find_draft(const SagaRun *run, int lane)
{
    DraftSearch search = search_begin(run, lane);
    while (search_on(&search))
        continue;
    return search.draft;
}
