#include "net/roster.h"

#include "match/pacer.h"

const Member *roster_member(const Roster *roster, int id)
{
    for (int i = 0; i < roster->member_count; i++)
        if (roster->members[i].id == id)
            return &roster->members[i];
    return NULL;
}

int roster_free_seats(const Roster *roster, int tribe)
{
    if (tribe < 0 || tribe >= roster->tribe_count)
        return 0;
    int seats = tribe == roster->shared_tribe ? 2 : 1;
    seats *= roster->tribes[tribe].control == CONTROL_HUMAN;
    for (int i = 0; i < roster->member_count; i++)
        seats -= roster->members[i].tribe == tribe;
    return seats;
}

static bool are_allies(const Roster *roster, int a, int b)
{
    int team = roster->tribes[a].team;
    return a == b || (team != NO_TEAM && team == roster->tribes[b].team);
}

bool roster_is_cooperative(const Roster *roster)
{
    int first = NO_TRIBE;
    for (int i = 0; i < roster->member_count; i++) {
        int tribe = roster->members[i].tribe;
        first = first == NO_TRIBE ? tribe : first;
        if (tribe != NO_TRIBE && !are_allies(roster, first, tribe))
            return false;
    }
    return true;
}

bool roster_can_start(const Roster *roster)
{
    bool has_enemies = roster->teams_fixed;
    for (int t = 1; t < roster->tribe_count; t++)
        has_enemies |= !are_allies(roster, 0, t);
    int players = 0;
    for (int i = 0; i < roster->member_count; i++) {
        const Member *member = &roster->members[i];
        if (member->tribe == NO_TRIBE || member->presence == PRESENCE_ABSENT)
            continue;
        if (i > 0 && !member->ready)
            return false;
        players++;
    }
    return roster->phase == ROOM_GATHERING && has_enemies && players > 0;
}

double roster_tick_rate(const Roster *roster)
{
    bool runs = roster->phase >= ROOM_PLAYING && roster->paused_by == NOBODY;
    return runs ? (double)SPEEDS[roster->speed] * TICKS_PER_SECOND * roster->haste : 0;
}

Record *roster_make_record(const Roster *roster, const Record *offer)
{
    Record *record = record_copy(offer);
    record->seed = roster->round;
    record->difficulty = roster->difficulty;
    record->gentlest = roster->gentlest;
    for (int t = 0; t < roster->tribe_count; t++) {
        record->controls[t] = roster->tribes[t].control;
        if (!roster->teams_fixed)
            record->level->tribes[t].team = roster->tribes[t].team;
        if (!roster->patrons_fixed)
            record->level->tribes[t].patron = roster->tribes[t].patron;
    }
    return record;
}
