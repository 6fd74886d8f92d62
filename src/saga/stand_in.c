#include "saga/stand_in.h"

#include <limits.h>

#include "saga/battle.h"
#include "saga/luck.h"
#include "saga/scout.h"
#include "saga/trial.h"

/* A battle that is not won by then is given up. */
enum { PATIENCE_TICKS = 15 * TICKS_PER_MINUTE };

BattleEnd stand_in_fight(StandIn stand_in, const SagaRun *run)
{
    MatchRunner *trial = trial_start(saga_battle_record(run), stand_in.control);
    BattleEnd end = {.won = trial_play_until(trial, PATIENCE_TICKS) == OUTCOME_VICTORY};
    end.ticks = trial->sim->tick;
    match_free(trial);
    return end;
}

/* A meeting counts as an even threat. */
static int choose_lane(StandIn stand_in, const SagaRun *run)
{
    enum { WHIMS = 1000 };
    Random random = luck_stream(run->seed, LUCK_STAND_IN, run->visit_count);
    const SagaRow *row = &run->river.rows[saga_next_row(run)];
    int best = 0;
    int least = INT_MAX;
    for (int lane = 0; lane < row->count; lane++) {
        const SagaStop *stop = &row->stops[lane];
        Threat threat = stop->kind == STOP_MEETING ? THREAT_EVEN : stop->threat;
        int fault = stand_in.seeks * abs((int)threat - (int)stand_in.threat) * WHIMS +
                    random_below(&random, WHIMS);
        if (saga_is_open(run, lane) && fault < least) {
            least = fault;
            best = lane;
        }
    }
    return best;
}

static Keepsake rarest(const KeepsakeList *offer)
{
    Keepsake best = KEEPSAKE_NONE;
    for (int i = 0; i < offer->count; i++)
        if (i == 0 || KEEPSAKE_RULES[offer->items[i]].rarity > KEEPSAKE_RULES[best].rarity)
            best = offer->items[i];
    return best;
}

void stand_in_step(StandIn stand_in, SagaRun *run)
{
    switch (run->phase) {
    case SAGA_ON_RIVER: {
        int lane = choose_lane(stand_in, run);
        saga_go(run, lane, saga_find_draft(run, lane));
        break;
    }
    case SAGA_IN_BATTLE: {
        BattleEnd end = stand_in_fight(stand_in, run);
        saga_settle(run, end.won, end.ticks);
        break;
    }
    case SAGA_AT_MEETING: {
        Encounter encounter = saga_encounter(run);
        saga_meet(run, encounter_stand_in(&encounter, &run->baggage));
        break;
    }
    case SAGA_AT_PRIZE:
        saga_take(run, rarest(&run->offer));
        break;
    case SAGA_WON:
    case SAGA_LOST:
        break;
    }
}
