/* A room's time. Only the server's clock counts, and nobody is waited for. */

#include <limits.h>
#include <math.h>

#include "net/room.h"

/* These are in seconds. A room works for one slice, and then lets the others have their turn. */
static const double SLICE = 0.002, LATE = 0.025, MOST_BEHIND = 1;

/* A room closes once its ticks and orders have taken MOST_STRAIN more than the ticks' share. Each
 * counts for only so much, as the whole machine may have been held up. */
static const double TICK_SHARE = 0.002, MOST_STRAIN = 1, MOST_STRAIN_AT_ONCE = 0.2;

enum { MOST_WISHES_AT_ONCE = 64 };

static double read_clock(const Room *room)
{
    return room->venue->options.clock(room->venue->options.context);
}

void room_open_match(Room *room, Record *record)
{
    match_free(room->match);
    room->resuming = record->last_tick > 0 || record->orders.count > 0;
    room->match = match_start(record);
    room->strain = 0;
    room->stands = true;
    room->countdown = COUNTDOWN_SECONDS;
    room->paused_at = room->venue->now;
}

void room_start_match(Room *room)
{
    Roster *roster = &room->roster;
    if (roster->phase == ROOM_OVER || room->offer->last_tick == 0) {
        record_rewind(room->offer);
        roster->gentlest = roster->difficulty;
    }
    /* The number is random, so that no client takes a reopened room's match for one that it has. */
    roster->round = 1 + random_below(&room->venue->random, INT_MAX);
    roster->phase = ROOM_STARTING;
    roster->paused_by = NOBODY;
    roster->speed = NORMAL_SPEED;
    for (int i = 0; i < roster->member_count; i++) {
        roster->members[i].ready = false;
        roster->members[i].pauses_left = PAUSES_EACH;
        room->guests[i].wishes.count = 0;
    }
    room_open_match(room, roster_make_record(roster, room->offer));
    room->countdown /= fmax(roster->haste, 1);
    room_changed(room);
    room_log(room, "started a match");
}

static bool should_start(const Room *room)
{
    const Roster *roster = &room->roster;
    if (roster->phase == ROOM_GATHERING)
        return room->starts_itself && room->offer && room_free_tribe(room) == NO_TRIBE;
    int willing = 0;
    for (int i = 0; roster->phase == ROOM_OVER && i < roster->member_count; i++) {
        const Member *member = &roster->members[i];
        if (member->tribe == NO_TRIBE || member->presence == PRESENCE_ABSENT)
            continue;
        if (!member->ready)
            return false;
        willing++;
    }
    return willing > 0;
}

static Seat *seat_of(const MatchRunner *match, int tribe)
{
    for (int i = 0; i < match->seats.count; i++)
        if (match->seats.items[i]->tribe == tribe)
            return match->seats.items[i];
    return NULL;
}

/* A tribe gets its seat in the match when a person first takes it, and is minded while none of its
 * people is present. */
static void assign_tribes(Room *room)
{
    const Roster *roster = &room->roster;
    bool attended[MAX_TRIBES] = {0};
    for (int i = 0; i < roster->member_count; i++) {
        int tribe = roster->members[i].tribe;
        if (tribe == NO_TRIBE)
            continue;
        attended[tribe] |= roster->members[i].presence != PRESENCE_ABSENT;
        if (!seat_of(room->match, tribe))
            match_join(room->match, tribe);
    }
    for (int t = 0; t < roster->tribe_count; t++)
        if (roster->tribes[t].control == CONTROL_HUMAN)
            match_set_control(room->match, t, attended[t] ? CONTROL_HUMAN : MINDER);
}

/* Charges the room for work that began then, less its share. Returns the time now. */
static double charge(Room *room, double began, double share)
{
    double now = read_clock(room);
    room->strain = fmax(0, room->strain + fmin(now - began - share, MOST_STRAIN_AT_ONCE));
    if (room->strain > MOST_STRAIN || sim_is_overworked(room->match->sim))
        room->closing = PARTING_TOO_HEAVY;
    return now;
}

/* An order may search for a route, and a tick's first makes the opponents think. */
static void grant(Room *room, Order order)
{
    MatchRunner *match = room->match;
    double began = read_clock(room);
    if (!match->sim->finished)
        match_order_from(match, seat_of(match, order.tribe), order);
    charge(room, began, 0);
}

/* A wish waits for the tick at which its giver saw it happen. Returns whether more are due. */
static bool grant_wishes(Room *room)
{
    const MatchRunner *match = room->match;
    bool stands = roster_tick_rate(&room->roster) == 0 || match->sim->finished;
    bool more = false;
    for (int i = 0; i < room->roster.member_count; i++) {
        Guest *guest = &room->guests[i];
        TimedOrderList *wishes = &guest->wishes;
        int granted = 0;
        while (wishes->count > 0 && (stands || wishes->items[0].tick <= match->sim->tick)) {
            if (granted++ == MOST_WISHES_AT_ONCE) {
                more = true;
                break;
            }
            grant(room, wishes->items[0].order);
            LIST_REMOVE(wishes, 0);
            guest->settled++;
        }
    }
    return more;
}

static void resume_for_a_slice(Room *room)
{
    Error error = {0};
    double began = read_clock(room);
    for (double now = began; room->resuming && !room->closing && now - began < SLICE;) {
        room->resuming = match_resume_step(room->match, &error);
        now = charge(room, now, TICK_SHARE);
    }
    if (error_is_set(&error)) {
        room_log(room, "cannot resume its match: %s", error.message);
        room->closing = PARTING_BAD_CLIENT;
    }
}

static void step_for_a_slice(Room *room, double rate)
{
    Venue *venue = room->venue;
    MatchRunner *match = room->match;
    double began = read_clock(room);
    for (double now = began; room->next_tick <= venue->now && now - began < SLICE &&
                             !match->sim->finished && !room->closing;) {
        venue->totals.ticks++;
        venue->totals.late_ticks += now - room->next_tick > LATE;
        match_step(match);
        room->next_tick = fmax(room->next_tick + 1 / rate, now - MOST_BEHIND);
        charge(room, now, TICK_SHARE);
        grant_wishes(room);
        now = read_clock(room);
    }
}

static void set_phase(Room *room, RoomPhase phase)
{
    room->roster.phase = phase;
    room_changed(room);
}

/* Rivals play at the usual speed, even if one chose another before the others sat down. */
static void keep_time_fair(Room *room)
{
    Roster *roster = &room->roster;
    bool pause_is_over =
        roster->paused_by != NOBODY && room->venue->now - room->paused_at >= LONGEST_PAUSE_SECONDS;
    if ((!pause_is_over && roster->speed == NORMAL_SPEED) || roster_is_cooperative(roster))
        return;
    roster->paused_by = pause_is_over ? NOBODY : roster->paused_by;
    roster->speed = NORMAL_SPEED;
    room_changed(room);
}

double room_play(Room *room)
{
    double now = room->venue->now;
    if (should_start(room))
        room_start_match(room);
    MatchRunner *match = room->match;
    if (room->resuming) {
        resume_for_a_slice(room);
        return now;
    }
    /* Time stands while nobody is there. */
    if (!match || room_lines(room) == 0) {
        room->stands = true;
        return INFINITY;
    }
    assign_tribes(room);
    keep_time_fair(room);
    if (room->roster.phase == ROOM_STARTING) {
        room->countdown -= now - room->updated;
        if (room->countdown <= 0)
            set_phase(room, ROOM_PLAYING);
    }
    bool more = grant_wishes(room);
    double rate = match->sim->finished ? 0 : roster_tick_rate(&room->roster);
    if (rate > 0 && room->stands)
        room->next_tick = now + 1 / rate;
    room->stands = rate == 0;
    if (rate > 0 && room->next_tick <= now)
        step_for_a_slice(room, rate);
    if (match->record->orders.count > MOST_ROOM_ORDERS)
        room->closing = PARTING_TOO_HEAVY;
    for (int i = 0; i < match->seats.count; i++)
        match_collect_events(match->seats.items[i]);
    if (room->roster.phase == ROOM_PLAYING && match_is_over(match)) {
        set_phase(room, ROOM_OVER);
        room_log(room, "its match was decided at tick %d", match->sim->tick);
    }
    if (room->roster.phase == ROOM_STARTING)
        return now + room->countdown;
    return more ? now : room->stands ? INFINITY : room->next_tick;
}
