#ifndef SUPPORT_SAGAS_H
#define SUPPORT_SAGAS_H

/* These move a run of the Saga down its river without playing its battles. */

#include "saga/run.h"
#include "support/support.h"

void go_to_first_open(SagaRun *run);

/* Wins every battle and takes a keepsake for each, until the run chooses in this row or is over. */
void win_down_to(SagaRun *run, int row);

#endif
