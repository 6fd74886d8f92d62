#ifndef TESTS_APP_VOYAGES_H
#define TESTS_APP_VOYAGES_H

/* Opens the Saga's screens on a run that has come some way, with no battle played. */

#include "saga/vows.h"
#include "screens/saga/embarking.h"
#include "support/matches.h"
#include "support/sagas.h"

typedef enum {
    VOYAGE_AT_SPRINGS,
    VOYAGE_AT_MEETING,
    VOYAGE_AT_PRIZE,
    VOYAGE_BEFORE_LAST_FOE,
    VOYAGE_IN_BATTLE,
    VOYAGE_AFTER_VICTORY,
    VOYAGE_AFTER_DEFEAT,
    VOYAGE_AT_SEA,
    VOYAGE_SUNK,
    VOYAGE_COUNT,
} Voyage;

/* Takes the first thing that is open, and wins every battle. */
static inline void voyage_step(SagaRun *run)
{
    enum { BATTLE_TICKS = 4000 };
    int steps = run->steps;
    if (run->phase == SAGA_ON_RIVER)
        go_to_first_open(run);
    for (int i = 0; run->steps == steps && i < MEETING_OPTIONS; i++)
        saga_meet(run, i);
    if (run->steps == steps)
        saga_settle(run, true, BATTLE_TICKS);
    if (run->steps == steps)
        saga_take(run, run->offer.items[0]);
}

/* Stores a run that has come to a phase, with this many rows behind it or more. */
static inline void voyage_keep(Profile *profile, SagaRun run, int rows, SagaPhase phase)
{
    sagas_begin(profile, &run);
    while (!saga_is_over(&run) && (run.visit_count < rows || run.phase != phase)) {
        voyage_step(&run);
        if (phase == SAGA_LOST && run.visit_count >= rows)
            saga_abandon(&run);
    }
    sagas_keep(profile, &run);
}

/* Stores a run that is at this meeting, where that option, if it is a gamble, will fall so. */
static inline void voyage_keep_at(Profile *profile, Meeting meeting, int option, bool lucky)
{
    for (int seed = 0;; seed++) {
        SagaRun run = saga_start(seed, PATRON_PERUN, 0);
        while (run.phase != SAGA_AT_MEETING)
            voyage_step(&run);
        Encounter encounter = saga_encounter(&run);
        const Bargain *bargain = &encounter.bargains[option];
        if (encounter.meeting == meeting && (!bargain->rule->chance || bargain->lucky == lucky)) {
            voyage_keep(profile, saga_start(seed, PATRON_PERUN, 0), 0, SAGA_AT_MEETING);
            return;
        }
    }
}

/* Stores so many runs that are over, and the Sagas of the last few days. Every third is won. */
static inline void voyage_fill_chronicle(Profile *profile, int runs, int days)
{
    for (int i = 0; i < runs + days; i++) {
        SagaRun run =
            i < runs ? saga_start(i, (Patron)(FIRST_PATRON + i % (GOD_COUNT - 1)), i / GOD_COUNT)
                     : saga_start_daily(saga_day_before_today(runs + days - 1 - i));
        voyage_keep(profile, run, i % 3 ? 2 + i % 8 : SAGA_ROWS, i % 3 ? SAGA_LOST : SAGA_WON);
    }
}

static inline void voyage_open(Game *game, SagaRun start, Voyage voyage)
{
    static const struct {
        int rows;
        SagaPhase phase;
    } STAGES[VOYAGE_COUNT] = {
        [VOYAGE_AT_SPRINGS] = {0, SAGA_ON_RIVER},
        [VOYAGE_AT_MEETING] = {1, SAGA_AT_MEETING},
        [VOYAGE_AT_PRIZE] = {4, SAGA_AT_PRIZE},
        [VOYAGE_BEFORE_LAST_FOE] = {SAGA_ROWS - 1, SAGA_ON_RIVER},
        [VOYAGE_IN_BATTLE] = {1, SAGA_IN_BATTLE},
        [VOYAGE_AFTER_VICTORY] = {1, SAGA_IN_BATTLE},
        [VOYAGE_AFTER_DEFEAT] = {1, SAGA_IN_BATTLE},
        [VOYAGE_AT_SEA] = {SAGA_ROWS, SAGA_WON},
        [VOYAGE_SUNK] = {6, SAGA_LOST},
    };
    SagaSlot slot = saga_slot_of(&start);
    voyage_keep(game->profile, start, STAGES[voyage].rows, STAGES[voyage].phase);
    if (voyage == VOYAGE_AFTER_VICTORY || voyage == VOYAGE_AFTER_DEFEAT) {
        PlaySettings play = {0};
        MatchRunner *match = sagas_open_battle(game->profile, slot, &play);
        make_winner(match, voyage == VOYAGE_AFTER_DEFEAT);
        sagas_keep_battle(game->profile, slot, match, play);
        match_free(match);
    }
    saga_resume(game, slot);
}

#endif
