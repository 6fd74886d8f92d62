#include "match/record.h"

#include "sim/sim.h"

Record *record_create(Level *level)
{
    Record *record = NEW(Record);
    record->level = level;
    for (int t = 0; t < level->tribe_count; t++)
        record->controls[t] = level->tribes[t].control;
    Sim *start = sim_create(level);
    record->last_checksum = sim_checksum(start);
    sim_free(start);
    return record;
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

int record_player(const Record *record)
{
    for (int t = 0; t < record->level->tribe_count; t++)
        if (record->controls[t] == CONTROL_HUMAN)
            return t;
    return NO_TRIBE;
}
