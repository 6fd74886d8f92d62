#ifndef STORE_PLAYER_RUN_FILE_H
#define STORE_PLAYER_RUN_FILE_H

/* A run of the Saga as JSON. Its river is drawn again from its seed. Private to this folder. */

#include "saga/run.h"
#include "store/node.h"

/* No count in a run or a chronicle is greater, so that their sums cannot overflow. */
enum { MOST_SAGA_COUNT = 1000000, LAST_SAGA_DAY = 99991231 };

json_t *run_to_json(const SagaRun *run);
SagaRun run_from_json(Node object);

/* These read what a run and its summary both have. */
Patron run_patron_from_json(const Node *object);
int64_t run_started_from_json(const Node *object);
int run_count_from_json(const Node *object, const char *key);

#endif
