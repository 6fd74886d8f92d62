#ifndef STORE_PLAYER_SAGAS_H
#define STORE_PLAYER_SAGAS_H

/* The player's runs of the Saga, their battles and their chronicle. A battle is never among the
 * saves, where it could be played twice. */

#include "match/match.h"
#include "saga/chronicle.h"
#include "store/player/profile.h"
#include "store/player/summary.h"

/* The Saga of the day has a place of its own, so that it never disturbs the other run. */
typedef enum { SAGA_OWN, SAGA_DAILY, SAGA_SLOT_COUNT } SagaSlot;

static inline SagaSlot saga_slot_of(const SagaRun *run)
{
    return run->day ? SAGA_DAILY : SAGA_OWN;
}

/* Returns the day that was so many ago, by the player's clock. */
int saga_day_before_today(int days);

/* Returns the latest run, which may be over, or NULL. Change a copy, and give it to sagas_keep. */
const SagaRun *sagas_run(const Profile *profile, SagaSlot slot);

/* When this slot's run or its battle was last kept, as os_now gives it, or 0. */
int64_t sagas_kept_at(const Profile *profile, SagaSlot slot);

const Chronicle *sagas_chronicle(const Profile *profile);

/* Keeps a run that has just been started, and sets its `started` and `practice`. A run that was
 * going on in its slot is noted as lost, so ask the player first. */
void sagas_begin(Profile *profile, SagaRun *run);

/* Call it after every change. It notes the run in the chronicle, and drops its battle once that is
 * settled. */
void sagas_keep(Profile *profile, const SagaRun *run);

/* Copies the battle that this slot's run is in. It stays, even once it is over, until it is
 * settled. */
void sagas_keep_battle(Profile *profile, SagaSlot slot, MatchRunner *match, PlaySettings play);

/* Spends a rewind, and in the same write keeps an earlier moment of the battle in its place. */
void sagas_rewind(Profile *profile, SagaSlot slot, MatchRunner *earlier);

/* Returns the battle that this slot's run is in: as it was kept, in which case `play` is set, or
 * else from its start. */
MatchRunner *sagas_open_battle(Profile *profile, SagaSlot slot, PlaySettings *play);

#endif
