#include "net/room.h"

#include <stdarg.h>
#include <stdio.h>

/* These are in seconds. */
static const double POOR_SILENCE = 2.5, POOR_ROUND_TRIP = 0.7;
static const double ABSENT_AFTER_CUT = 4, ABSENT_AFTER_SILENCE = 15, LONGEST_SILENCE = 30;
static const double SEAT_KEPT_IN_LOBBY = 120, EMPTY_ROOM_KEPT = 1800, EMPTY_LOBBY_KEPT = 600;
static const double IDLE_UPDATE = 0.25, READING_UPDATE = 0.002;

enum { MOST_MESSAGES_AT_ONCE = 32 };

/* The log names a room by the start of its name, which is not enough to join it. */
enum { LOGGED_LETTERS = 6 };

static void log_after(const Venue *venue, const char *start, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void log_after(const Venue *venue, const char *start, const char *format, va_list arguments)
{
    if (!venue->options.log)
        return;
    Phrase rest;
    vsnprintf(rest.text, sizeof rest.text, format, arguments);
    venue->options.log(venue->options.context,
                       phrase_printable(phrase("%s%s", start, rest.text).text).text);
}

void venue_log(const Venue *venue, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_after(venue, "", format, arguments);
    va_end(arguments);
}

void room_log(const Room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_after(room->venue, phrase("room %.*s: ", LOGGED_LETTERS, room->name.text).text, format,
              arguments);
    va_end(arguments);
}

Room *room_create(Venue *venue, const Hello *hello)
{
    Room *room = NEW(Room);
    room->venue = venue;
    room->name = hello->room;
    room->starts_itself = hello->starts_itself;
    room->roster = (Roster){.shared_tribe = NO_TRIBE, .speed = NORMAL_SPEED, .haste = hello->haste};
    room->updated = room->last_visited = room->kept = venue->now;
    return room;
}

void room_free(Room *room)
{
    for (int i = 0; i < room->roster.member_count; i++)
        room_hang_up(room, i, room->closing);
    match_free(room->match);
    record_free(room->offer);
    free(room->offer_news);
    free(room);
}

void room_changed(Room *room)
{
    for (int i = 0; i < room->roster.member_count; i++)
        room->guests[i].owed_roster = true;
}

void room_hang_up(Room *room, int member, Parting parting)
{
    Guest *guest = &room->guests[member];
    if (parting == PARTING_NONE)
        line_hang_up(guest->line);
    else
        wire_part(guest->line, parting);
    guest->line = NULL;
    reading_drop(guest->reading);
    guest->reading = NULL;
    LIST_FREE(&guest->wishes);
}

void room_remove(Room *room, int member, Parting parting)
{
    Roster *roster = &room->roster;
    room_hang_up(room, member, parting);
    for (int i = member; i + 1 < roster->member_count; i++) {
        roster->members[i] = roster->members[i + 1];
        room->guests[i] = room->guests[i + 1];
    }
    roster->member_count--;
    room_changed(room);
}

int room_lines(const Room *room)
{
    int lines = 0;
    for (int i = 0; i < room->roster.member_count; i++)
        lines += room->guests[i].line != NULL;
    return lines;
}

int room_free_tribe(const Room *room)
{
    for (int t = 0; t < room->roster.tribe_count; t++)
        if (roster_free_seats(&room->roster, t) > 0)
            return t;
    return NO_TRIBE;
}

static int member_with_secret(const Room *room, const Token *secret)
{
    int member = 0;
    while (member < room->roster.member_count && !token_equal(&room->guests[member].secret, secret))
        member++;
    return member;
}

void room_admit(Room *room, Line *line, const Hello *hello)
{
    Roster *roster = &room->roster;
    int member = member_with_secret(room, &hello->secret);
    bool is_new = member == roster->member_count;
    if (member == MOST_MEMBERS) {
        room_log(room, "refused a member, as it is full");
        wire_part(line, PARTING_ROOM_FULL);
        return;
    }
    if (is_new) {
        roster->members[member] =
            (Member){.id = ++room->last_id,
                     .tribe = hello->watches ? NO_TRIBE : room_free_tribe(room),
                     .pauses_left = PAUSES_EACH};
        roster->member_count++;
        room->guests[member] = (Guest){.allowance = MOST_ALLOWANCE};
        wire_copy_name(roster->members[member].name, hello->name);
    }
    room_hang_up(room, member, PARTING_REPLACED);
    room->guests[member] = (Guest){.secret = hello->secret,
                                   .line = line,
                                   .heard = room->venue->now,
                                   .allowance = room->guests[member].allowance,
                                   .watches = hello->watches,
                                   .owed_offer = true,
                                   .progress_is_claimed = true,
                                   .progress = hello->progress};
    room_changed(room);
    room_log(room, "member %d, \"%s\", %s", roster->members[member].id,
             roster->members[member].name, is_new ? "joined" : "returned");
}

static void refuse(Room *room, int member, const char *why)
{
    room_log(room, "refused member %d: %s", room->roster.members[member].id, why);
    room_hang_up(room, member, PARTING_BAD_CLIENT);
    room->guests[member].has_left = true;
}

static void start_reading(Room *room, int member)
{
    Guest *guest = &room->guests[member];
    const char *text = queue_peek(&guest->line->incoming);
    if (!text)
        return;
    guest->heard = room->venue->now;
    double cost = 1 / MAX(room->roster.haste, 1) + (double)strlen(text) / BYTES_PER_COST;
    if (cost > guest->allowance) {
        refuse(room, member, "it sends too much");
    } else if ((guest->reading = reading_start(&room->venue->readers, text))) {
        guest->allowance -= cost;
        queue_take(&guest->line->incoming);
    }
}

/* Returns whether it has acted on a message. */
static bool hear_next(Room *room, int member)
{
    Guest *guest = &room->guests[member];
    if (guest->line && !guest->reading)
        start_reading(room, member);
    Reading *reading = guest->reading;
    if (!reading || !reading_is_done(reading))
        return false;
    guest->reading = NULL;
    room_hear(room, member, reading);
    if (error_is_set(&reading->error))
        refuse(room, member, reading->error.message);
    reading_drop(reading);
    return true;
}

/* Returns whether more is waiting. */
static bool listen_to(Room *room, int member)
{
    const Guest *guest = &room->guests[member];
    for (int i = 0; i < MOST_MESSAGES_AT_ONCE; i++)
        if (!hear_next(room, member))
            break;
    if (!guest->line)
        return false;
    if (guest->reading || queue_peek(&guest->line->incoming))
        return true;
    if (guest->line->cut || room->venue->now - guest->heard > LONGEST_SILENCE) {
        room_log(room, "member %d lost the line", room->roster.members[member].id);
        room_hang_up(room, member, PARTING_NONE);
    }
    return false;
}

static Presence presence_of(const Guest *guest, double now)
{
    double silence = now - guest->heard;
    if (guest->has_left || silence > (guest->line ? ABSENT_AFTER_SILENCE : ABSENT_AFTER_CUT))
        return PRESENCE_ABSENT;
    bool poor = !guest->line || silence > POOR_SILENCE || guest->round_trip > POOR_ROUND_TRIP;
    return poor ? PRESENCE_POOR : PRESENCE_HERE;
}

/* A host who has only lost the line is kept, as they may be in another tab, passing the link on. */
static bool is_forgotten(const Room *room, int member)
{
    const Guest *guest = &room->guests[member];
    const Member *known = &room->roster.members[member];
    bool plays = known->tribe != NO_TRIBE;
    bool in_match = room->roster.phase == ROOM_STARTING || room->roster.phase == ROOM_PLAYING;
    if (known->presence != PRESENCE_ABSENT || guest->line || (plays && in_match))
        return false;
    return guest->has_left ||
           (member > 0 && (!plays || room->venue->now - guest->heard > SEAT_KEPT_IN_LOBBY));
}

static void watch_members(Room *room)
{
    Roster *roster = &room->roster;
    double now = room->venue->now;
    for (int i = roster->member_count - 1; i >= 0; i--) {
        Guest *guest = &room->guests[i];
        guest->allowance += (now - room->updated) * ALLOWANCE_PER_SECOND;
        guest->allowance = MIN(guest->allowance, MOST_ALLOWANCE);
        Presence presence = presence_of(guest, now);
        if (presence != roster->members[i].presence)
            room_changed(room);
        roster->members[i].presence = presence;
        if (is_forgotten(room, i))
            room_remove(room, i, PARTING_NONE);
    }
    if (room_lines(room) > 0)
        room->last_visited = now;
    double kept = roster->phase == ROOM_PLAYING || roster->phase == ROOM_STARTING
                      ? EMPTY_ROOM_KEPT
                      : EMPTY_LOBBY_KEPT;
    if (roster->member_count == 0 || now - room->last_visited > kept)
        room->closing = PARTING_NO_ROOM;
}

double room_update(Room *room)
{
    double now = room->venue->now;
    bool more_to_hear = false;
    for (int i = 0; i < room->roster.member_count; i++)
        more_to_hear |= listen_to(room, i);
    watch_members(room);
    double due = room->closing ? now : room_play(room);
    for (int i = 0; i < room->roster.member_count; i++)
        due = room_tell_news(room, i) ? now : due;
    room->updated = now;
    return MIN(due, now + (more_to_hear ? READING_UPDATE : IDLE_UPDATE));
}
