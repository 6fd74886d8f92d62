#include "match/record.h"

Record *record_create(Level *level)
{
    Record *record = NEW(Record);
    record->level = level;
    record->strongest_wins = true;
    record->difficulty = record->gentlest = DIFFICULTY_FAIR;
    for (int t = 0; t < level->tribe_count; t++)
        record->controls[t] = level->tribes[t].control;
    record_rewind(record);
    return record;
}

Record *record_copy(const Record *record)
{
    Record *copy = memory_copy(record, 1, sizeof *record);
    copy->level = level_copy(record->level);
    copy->mission = text_copy(record->mission);
    LIST_DETACH(&copy->orders);
    LIST_DETACH(&copy->checksums);
    return copy;
}

void record_free(Record *record)
{
    if (!record)
        return;
    level_free(record->level);
    free(record->mission);
    LIST_FREE(&record->orders);
    LIST_FREE(&record->checksums);
    free(record);
}

void record_cut(Record *record, const Sim *sim)
{
    TimedOrderList *orders = &record->orders;
    while (orders->count > 0 && orders->items[orders->count - 1].tick >= sim->tick)
        orders->count--;
    record->checksums.count = sim->tick / CHECKSUM_PERIOD_TICKS;
    record->last_tick = sim->tick;
    record->last_checksum = sim_checksum(sim);
}

void record_rewind(Record *record)
{
    Sim *start = sim_create(record->level);
    record_cut(record, start);
    sim_free(start);
}

bool record_check_work(const Sim *sim, Error *error)
{
    return !sim_is_overworked(sim) ||
           error_set(error, "too heavy: at tick %d the match passes the limit on work", sim->tick);
}

int record_player(const Record *record)
{
    for (int t = 0; t < record->level->tribe_count; t++)
        if (record->controls[t] == CONTROL_HUMAN)
            return t;
    return NO_TRIBE;
}
