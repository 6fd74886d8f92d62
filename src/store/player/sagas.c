#include "store/player/sagas.h"

#include "base/number.h"
#include "base/os.h"
#include "saga/battle.h"
#include "store/player/profile_internal.h"

/* It counts from noon, so that a change of the clocks cannot skip a day. */
int saga_day_before_today(int days)
{
    time_t now = time(NULL);
    struct tm date = *localtime(&now);
    date.tm_mday -= days;
    date.tm_hour = 12;
    (void)mktime(&date);
    return saga_day_of(&date);
}

const SagaRun *sagas_run(const Profile *profile, SagaSlot slot)
{
    const KeptRun *kept = &profile->sagas.slots[slot];
    return kept->exists ? &kept->run : NULL;
}

int64_t sagas_kept_at(const Profile *profile, SagaSlot slot)
{
    return profile->sagas.slots[slot].kept_at;
}

const Chronicle *sagas_chronicle(const Profile *profile)
{
    return &profile->sagas.chronicle;
}

static void drop_battle(KeptRun *kept)
{
    record_free(kept->battle);
    kept->battle = NULL;
}

void sagas_begin(Profile *profile, SagaRun *run)
{
    KeptRun *kept = &profile->sagas.slots[saga_slot_of(run)];
    if (kept->exists) {
        saga_abandon(&kept->run);
        chronicle_note(&profile->sagas.chronicle, &kept->run);
    }
    int64_t now = os_now();
    run->started = MAX(now, kept->run.started + 1);
    run->practice = chronicle_day(&profile->sagas.chronicle, run->day) != NULL;
    sagas_keep(profile, run);
}

void sagas_keep(Profile *profile, const SagaRun *run)
{
    KeptRun *kept = &profile->sagas.slots[saga_slot_of(run)];
    if (run->phase != SAGA_IN_BATTLE || run->visit_count != kept->run.visit_count)
        drop_battle(kept);
    kept->exists = true;
    kept->run = *run;
    kept->kept_at = os_now();
    chronicle_note(&profile->sagas.chronicle, run);
    profile_save_sagas(profile);
}

void sagas_keep_battle(Profile *profile, SagaSlot slot, MatchRunner *match, PlaySettings play)
{
    KeptRun *kept = &profile->sagas.slots[slot];
    if (kept->run.phase != SAGA_IN_BATTLE)
        return;
    drop_battle(kept);
    kept->battle = record_copy(match_record(match));
    kept->play = play;
    kept->battle_keeps++;
    kept->kept_at = os_now();
    profile_save_sagas(profile);
}

void sagas_rewind(Profile *profile, SagaSlot slot, MatchRunner *earlier)
{
    KeptRun *kept = &profile->sagas.slots[slot];
    if (saga_spend_rewind(&kept->run))
        sagas_keep_battle(profile, slot, earlier, kept->play);
}

MatchRunner *sagas_open_battle(Profile *profile, SagaSlot slot, PlaySettings *play)
{
    const KeptRun *kept = &profile->sagas.slots[slot];
    if (kept->battle) {
        Error error = {0};
        MatchRunner *match = match_resume(record_copy(kept->battle), MAX_TICK, &error);
        if (match) {
            *play = kept->play;
            return match;
        }
        error_prefix(&error, tr("The Saga's battle was damaged, and starts again"));
        notices_post(profile->notices, "", &error);
    }
    return match_start(saga_battle_record(&kept->run));
}
