#ifndef SAGA_BATTLE_H
#define SAGA_BATTLE_H

/* Makes the level of a stop, for the run as it now stands. */

#include "match/record.h"
#include "saga/run.h"

enum { PLAYER_TRIBE, CHIEF_TRIBE };

/* The search ends here, where the player starts with thousands of warriors. */
enum { SAGA_LAST_DRAFT = 32 };

/* The enemy as the player will meet it, with its skill and all its keepsakes. */
SagaEnemy saga_enemy(const SagaRun *run, const SagaStop *stop);

/* Returns one of the maps that a stop might have, for level_free. Later drafts are easier. */
Level *saga_draft_level(const SagaRun *run, const SagaStop *stop, int draft);

/* Returns the record of the battle that the run is in, yet to start, for match_start. */
Record *saga_battle_record(const SagaRun *run);

#endif
