#include "saga/census.h"

#include <stdatomic.h>

#include "base/number.h"
#include "saga/score.h"

typedef struct {
    SagaRun run;
    KeepsakeWorth keepsakes[KEEPSAKE_COUNT];
} PlayedRun;

typedef struct {
    const CensusPlan *plan;
    PlayedRun *played;
    atomic_int next;
} CensusWork;

SagaRun census_run(const CensusPlan *plan, int index)
{
    int64_t seed = plan->first_seed + index;
    Patron turn = (Patron)(FIRST_PATRON + (uint64_t)seed % GOD_COUNT);
    return saga_start(seed, plan->patron == PATRON_NONE ? turn : plan->patron, plan->vow);
}

/* Fights a run's battle again with each keepsake that could have been offered to it. */
static void weigh_keepsakes(StandIn stand_in, const SagaRun *run, KeepsakeWorth *worths)
{
    const KeepsakeList *carried = &run->baggage.keepsakes;
    bool won = stand_in_fight(stand_in, run).won;
    for (Keepsake keepsake = (Keepsake)FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++) {
        if (carried->count == MOST_KEEPSAKES || keepsake_list_count(carried, keepsake) > 0)
            continue;
        SagaRun richer = *run;
        keepsake_list_add(&richer.baggage.keepsakes, keepsake);
        bool won_with_it = stand_in_fight(stand_in, &richer).won;
        worths[keepsake].battles++;
        worths[keepsake].saved += won_with_it && !won;
        worths[keepsake].spoiled += won && !won_with_it;
    }
}

static bool play_next_run(void *context)
{
    CensusWork *work = context;
    const CensusPlan *plan = work->plan;
    int index = atomic_fetch_add(&work->next, 1);
    if (index >= plan->runs)
        return false;
    PlayedRun *played = &work->played[index];
    played->run = census_run(plan, index);
    while (!saga_is_over(&played->run)) {
        if (plan->weighs_keepsakes && played->run.phase == SAGA_IN_BATTLE)
            weigh_keepsakes(plan->stand_in, &played->run, played->keepsakes);
        stand_in_step(plan->stand_in, &played->run);
    }
    return true;
}

static void add_count(CensusCount *count, bool won, int64_t ticks)
{
    count->played++;
    count->won += won;
    count->winning_ticks += won ? ticks : 0;
}

static void add_run(Census *census, const SagaRun *run)
{
    int64_t ticks = 0;
    for (int i = 0; i < run->visit_count; i++) {
        SagaVisit visit = run->visits[i];
        const SagaStop *stop = saga_visited(run, i);
        if (stop->kind == STOP_MEETING)
            continue;
        ticks += visit.ticks;
        add_count(&census->battles, visit.won, visit.ticks);
        add_count(&census->twists[stop->twist], visit.won, visit.ticks);
        if (stop->kind == STOP_BATTLE)
            add_count(&census->threats[saga_reach_of(visit.row)][stop->threat], visit.won,
                      visit.ticks);
        census->redrawn += visit.draft > 0;
        census->latest_draft = MAX(census->latest_draft, visit.draft);
    }
    add_count(&census->runs, run->phase == SAGA_WON, ticks);
    add_count(&census->patrons[run->patron], run->phase == SAGA_WON, ticks);
    census->score += saga_score(run).total;
}

static void add_worths(Census *census, const KeepsakeWorth *worths)
{
    for (int keepsake = FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++) {
        census->keepsakes[keepsake].battles += worths[keepsake].battles;
        census->keepsakes[keepsake].saved += worths[keepsake].saved;
        census->keepsakes[keepsake].spoiled += worths[keepsake].spoiled;
    }
}

Census census_take(const CensusPlan *plan, JobQueue *jobs)
{
    CensusWork work = {.plan = plan, .played = NEW_ARRAY(PlayedRun, plan->runs)};
    LIST(Job *) workers = {0};
    while (workers.count < job_queue_width(jobs))
        LIST_PUSH(&workers, job_start(jobs, play_next_run, &work));
    for (int i = 0; i < workers.count; i++) {
        job_finish(workers.items[i]);
        job_free(workers.items[i]);
    }
    LIST_FREE(&workers);

    Census census = {0};
    for (int i = 0; i < plan->runs; i++) {
        add_run(&census, &work.played[i].run);
        add_worths(&census, work.played[i].keepsakes);
    }
    free(work.played);
    return census;
}
