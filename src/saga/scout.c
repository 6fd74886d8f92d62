#include "saga/scout.h"

#include "match/match.h"
#include "saga/battle.h"
#include "saga/twist_plan.h"

enum { TICKS_IN_A_STEP = 100 };

/* The search for one stop's draft. */
typedef struct {
    const SagaRun *run;
    const SagaStop *stop;
    int draft;
    MatchRunner *trial; /* It is NULL between drafts. */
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
        Level *level = saga_draft_level(search->run, search->stop, search->draft);
        search->trial = match_start(record_create(level));
        match_set_control(search->trial, PLAYER_TRIBE, CONTROL_MASTER);
        return true;
    }
    for (int i = 0; i < TICKS_IN_A_STEP; i++)
        match_step(search->trial);
    Outcome outcome = match_outcome_for(search->trial, PLAYER_TRIBE);
    if (outcome == OUTCOME_UNDECIDED)
        return true;
    match_free(search->trial);
    search->trial = NULL;
    search->draft += outcome != OUTCOME_VICTORY;
    return outcome != OUTCOME_VICTORY;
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
