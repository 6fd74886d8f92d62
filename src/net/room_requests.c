/* What a member may ask of a room. A request that has merely come too late is ignored. */

#include <limits.h>

#include "match/mirror.h"
#include "net/room.h"
#include "store/packed_orders.h"

static const double SECONDS_BETWEEN_SIGNALS = 0.4;

typedef struct {
    Room *room;
    Member *member;
    Guest *guest;
    bool from_host;
    Reading *reading;
    const Node *message;
} Request;

static Node field(const Request *request, const char *key)
{
    return node_field(request->message, key);
}

static bool is_gathering(const Request *request)
{
    return node_ok(request->message) && request->room->roster.phase == ROOM_GATHERING;
}

/* Nobody stays ready for a match other than the one that they agreed to. */
static void unready_all(Room *room)
{
    for (int i = 0; i < room->roster.member_count; i++)
        room->roster.members[i].ready = false;
    room_changed(room);
}

/* Those whose seats have gone, and those who wait for one, take any that are free. */
static void reseat(Room *room)
{
    Roster *roster = &room->roster;
    for (int i = roster->member_count - 1; i >= 0; i--) {
        int tribe = roster->members[i].tribe;
        if (tribe >= roster->tribe_count || roster_free_seats(roster, tribe) < 0)
            roster->members[i].tribe = NO_TRIBE;
    }
    for (int i = 0; i < roster->member_count; i++)
        if (roster->members[i].tribe == NO_TRIBE && !room->guests[i].watches)
            roster->members[i].tribe = room_free_tribe(room);
}

static void take_offer(Room *room, Reading *reading)
{
    record_free(room->offer);
    free(room->offer_news);
    room->offer = reading->offer;
    room->offer_news = reading->offer_news;
    reading->offer = NULL;
    reading->offer_news = NULL;
    for (int i = 0; i < room->roster.member_count; i++)
        room->guests[i].owed_offer = true;
}

static void gather(Room *room, bool co_op)
{
    const Record *offer = room->offer;
    Roster *roster = &room->roster;
    const Level *level = offer->level;
    match_free(room->match);
    room->match = NULL;
    room->resuming = false;
    roster->phase = ROOM_GATHERING;
    roster->tribe_count = level->tribe_count;
    roster->shared_tribe = co_op ? record_player(offer) : NO_TRIBE;
    roster->patrons_fixed = offer->last_tick > 0 || offer->mission || level->lessons.count > 0;
    roster->teams_fixed =
        roster->patrons_fixed || level->objectives.count > 0 || level->triggers.count > 0;
    roster->difficulty = offer->difficulty;
    roster->gentlest = offer->gentlest;
    for (int t = 0; t < level->tribe_count; t++)
        roster->tribes[t] = (TribeSetting){.control = offer->controls[t],
                                           .team = level->tribes[t].team,
                                           .patron = level->tribes[t].patron};
    reseat(room);
    unready_all(room);
    room_log(room, "offers \"%s\"", level->title ? level->title : "");
}

static void hear_offer(const Request *request)
{
    Room *room = request->room;
    bool is_open = room->roster.phase == ROOM_GATHERING || room->roster.phase == ROOM_OVER;
    if (!request->from_host || !is_open)
        return;
    if (!request->reading->offer_news) {
        room->closing = PARTING_TOO_LARGE;
        return;
    }
    take_offer(room, request->reading);
    gather(room, node_flag(field(request, "co_op")));
}

static void hear_tribe(const Request *request)
{
    Roster *roster = &request->room->roster;
    int tribe = node_int(field(request, "tribe"), 0, MAX_TRIBES - 1);
    TribeSetting wanted = wire_setting(field(request, "setting"));
    if (!is_gathering(request) || tribe >= roster->tribe_count ||
        (!request->from_host && tribe != request->member->tribe))
        return;
    TribeSetting *setting = &roster->tribes[tribe];
    TribeSetting old = *setting;
    if (request->from_host)
        setting->control = wanted.control;
    if (!roster->teams_fixed)
        setting->team = wanted.team;
    if (!roster->patrons_fixed)
        setting->patron = wanted.patron;
    reseat(request->room);
    if (setting->control != old.control || setting->team != old.team)
        unready_all(request->room);
    room_changed(request->room);
}

static void hear_sit(const Request *request)
{
    Room *room = request->room;
    int tribe = node_int(field(request, "tribe"), NO_TRIBE, MAX_TRIBES - 1);
    bool may_move = room->roster.phase == ROOM_GATHERING || request->member->tribe == NO_TRIBE;
    if (!node_ok(request->message) || !may_move ||
        (tribe != NO_TRIBE && roster_free_seats(&room->roster, tribe) <= 0))
        return;
    request->member->tribe = tribe;
    request->member->ready = false;
    request->guest->watches = tribe == NO_TRIBE;
    room_changed(room);
}

static void hear_name(const Request *request)
{
    wire_copy_name(request->member->name, node_text(field(request, "name"), MOST_NAME_BYTES));
    room_changed(request->room);
}

static void hear_ready(const Request *request)
{
    RoomPhase phase = request->room->roster.phase;
    request->member->ready =
        node_flag(field(request, "ready")) && (phase == ROOM_GATHERING || phase == ROOM_OVER);
    room_changed(request->room);
}

static void hear_start(const Request *request)
{
    if (request->from_host && roster_can_start(&request->room->roster))
        room_start_match(request->room);
}

static void hear_remove(const Request *request)
{
    Room *room = request->room;
    const Member *member =
        roster_member(&room->roster, node_int(field(request, "member"), 1, INT_MAX));
    if (!node_ok(request->message) || !request->from_host || !member || member == request->member)
        return;
    room_log(room, "member %d was removed by the host", member->id);
    room_remove(room, (int)(member - room->roster.members), PARTING_REMOVED);
}

static void hear_leave(const Request *request)
{
    Room *room = request->room;
    room_log(room, "member %d left", request->member->id);
    room_hang_up(room, (int)(request->guest - room->guests), PARTING_NONE);
    request->guest->has_left = true;
}

static void hear_orders(const Request *request)
{
    const Room *room = request->room;
    if (node_int(field(request, "round"), 1, INT_MAX) != room->roster.round || !room->match)
        return;
    TimedOrderList *wishes = &request->guest->wishes;
    int first = wishes->count;
    Node orders = field(request, "orders");
    packed_orders_from_json(&orders, room->match->record->level, wishes);
    int32_t latest = room->match->sim->tick + (int32_t)roster_tick_rate(&room->roster);
    for (int i = first; i < wishes->count; i++) {
        TimedOrder *wish = &wishes->items[i];
        wish->tick = MIN(wish->tick, latest);
        if (wish->order.tribe != request->member->tribe || order_is_games_own(wish->order))
            node_fail(&orders, "an order is not this seat's to give");
    }
    if (wishes->count > MOST_ORDERS_AT_ONCE)
        node_fail(&orders, "too many are waiting");
}

static void set_paused(const Request *request, bool paused, bool freely)
{
    Roster *roster = &request->room->roster;
    Member *member = request->member;
    if (paused && roster->paused_by == NOBODY && (freely || member->pauses_left > 0)) {
        member->pauses_left -= !freely;
        roster->paused_by = member->id;
        request->room->paused_at = request->room->venue->now;
    } else if (!paused && (freely || roster->paused_by == member->id)) {
        roster->paused_by = NOBODY;
    }
}

static void hear_time(const Request *request)
{
    Room *room = request->room;
    int paused = node_int(field(request, "paused"), NOT_ASKED, 1);
    int speed = node_int(field(request, "speed"), NOT_ASKED, SPEED_COUNT - 1);
    int difficulty = node_int(field(request, "difficulty"), NOT_ASKED, DIFFICULTY_COUNT - 1);
    if (!node_ok(request->message) || !room->match || request->member->tribe == NO_TRIBE)
        return;
    bool freely = roster_is_cooperative(&room->roster);
    if (paused != NOT_ASKED)
        set_paused(request, paused, freely);
    if (speed != NOT_ASKED && freely)
        room->roster.speed = speed;
    if (difficulty != NOT_ASKED && freely && !room->resuming) {
        match_set_difficulty(room->match, (Difficulty)difficulty);
        room->roster.difficulty = room->match->record->difficulty;
        room->roster.gentlest = room->match->record->gentlest;
    }
    room_changed(room);
}

static bool is_meant_for(const Request *request, SignalKind kind, const Member *hearer)
{
    const Member *sender = request->member;
    const MatchRunner *match = request->room->match;
    switch (kind) {
    case SIGNAL_SAYING:
        return true;
    case SIGNAL_POINTER:
        return hearer != sender && hearer->tribe == sender->tribe && sender->tribe != NO_TRIBE;
    case SIGNAL_PING:
        /* Watchers see every ping, and only watchers see theirs. */
        return match &&
               (hearer->tribe == NO_TRIBE || sim_friends(match->sim, hearer->tribe, sender->tribe));
    }
    return false;
}

static void hear_signal(const Request *request)
{
    Room *room = request->room;
    Signal signal = wire_signal(request->message);
    signal.from = request->member->id;
    double now = room->venue->now;
    if (!node_ok(request->message) ||
        (signal.kind != SIGNAL_POINTER && now < request->guest->hushed_until))
        return;
    if (signal.kind != SIGNAL_POINTER)
        request->guest->hushed_until = now + SECONDS_BETWEEN_SIGNALS;
    for (int i = 0; i < room->roster.member_count; i++)
        if (is_meant_for(request, signal.kind, &room->roster.members[i]) &&
            !guest_is_congested(&room->guests[i]))
            wire_send(room->guests[i].line, wire_from_signal(signal));
}

static void hear_beat(const Request *request)
{
    json_int_t at = node_int64(field(request, "at"), INT64_MIN, INT64_MAX);
    request->guest->round_trip =
        (double)node_int(field(request, "trip"), 0, INT_MAX) / MILLISECONDS;
    if (!guest_is_congested(request->guest))
        wire_send(request->guest->line, json_pack("{ss sI}", "is", "echo", "at", at));
}

void room_hear(Room *room, int member, Reading *reading)
{
    static const char *const NAMES[] = {"beat",   "orders", "signal", "time",  "offer",
                                        "tribe",  "sit",    "name",   "ready", "start",
                                        "remove", "leave",  NULL};
    static void (*const HEAR[])(const Request *) = {
        hear_beat, hear_orders, hear_signal, hear_time,  hear_offer,  hear_tribe,
        hear_sit,  hear_name,   hear_ready,  hear_start, hear_remove, hear_leave};
    _Static_assert(COUNT_OF(NAMES) == COUNT_OF(HEAR) + 1, "every request is heard");
    Node message = node_root(reading->message, &reading->error);
    int kind = node_choice(node_field(&message, "is"), NAMES);
    if (node_ok(&message))
        HEAR[kind](&(Request){.room = room,
                              .member = &room->roster.members[member],
                              .guest = &room->guests[member],
                              .from_host = member == 0,
                              .reading = reading,
                              .message = &message});
}
