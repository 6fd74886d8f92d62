#include "support/sagas.h"

enum { BATTLE_TICKS = 200 * TICKS_PER_SECOND };

void go_to_first_open(SagaRun *run)
{
    int lane = 0;
    while (!saga_is_open(run, lane))
        assert_true(++lane < SAGA_LANES);
    saga_go(run, lane, 0);
}

void win_down_to(SagaRun *run, int row)
{
    while (!saga_is_over(run) && saga_next_row(run) < row) {
        go_to_first_open(run);
        if (run->phase == SAGA_AT_MEETING) {
            Encounter encounter = saga_encounter(run);
            saga_meet(run, encounter_stand_in(&encounter, &run->baggage));
        } else {
            saga_settle(run, true, BATTLE_TICKS);
            saga_take(run, run->offer.items[0]);
        }
    }
}
