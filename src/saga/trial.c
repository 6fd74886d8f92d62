#include "saga/trial.h"

#include "saga/battle.h"

MatchRunner *trial_start(Record *record, Control control)
{
    MatchRunner *trial = match_start(record);
    match_set_control(trial, PLAYER_TRIBE, control);
    return trial;
}

Outcome trial_play_until(MatchRunner *trial, int32_t tick)
{
    while (match_outcome_for(trial, PLAYER_TRIBE) == OUTCOME_UNDECIDED && trial->sim->tick < tick)
        match_step(trial);
    return match_outcome_for(trial, PLAYER_TRIBE);
}
