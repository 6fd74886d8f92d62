#ifndef SAGA_OFFER_H
#define SAGA_OFFER_H

#include "saga/run.h"

/* Returns the keepsakes that a win at this stop offers. None is carried already. */
KeepsakeList saga_offer(const SagaRun *run, const SagaStop *stop);

#endif
