#ifndef SAGA_STAND_IN_H
#define SAGA_STAND_IN_H

/* Plays a run in a person's place. It never rewinds. */

#include "saga/run.h"

typedef struct {
    Control control; /* This opponent fights its battles. */
    bool seeks;      /* It goes to the stops nearest to `threat`, and otherwise by chance. */
    Threat threat;
} StandIn;

typedef struct {
    bool won;
    int32_t ticks;
} BattleEnd;

/* Fights the battle that a run is in. */
BattleEnd stand_in_fight(StandIn stand_in, const SagaRun *run);

/* Makes a run's next choice, or fights its battle. */
void stand_in_step(StandIn stand_in, SagaRun *run);

#endif
