#ifndef NET_ROOM_H
#define NET_ROOM_H

/* A Room is a lobby and then a match, and the lines of its members. Rooms share nothing but their
 * Venue. Private to this folder. */

#include "base/random.h"
#include "net/reading.h"
#include "net/server.h"

typedef struct {
    ServerOptions options;
    ServerTotals totals;
    Readers readers;
    Random random;
    double now; /* The present update began then. */
} Venue;

/* A message costs one, or less in a hastened room, and one more for each BYTES_PER_COST. */
enum { MOST_ALLOWANCE = 3000, ALLOWANCE_PER_SECOND = 200, BYTES_PER_COST = 256 };

/* How much of a match a member has been told. */
typedef struct {
    int round, orders;
    int32_t tick;
} Progress;

/* What the room knows of a member, and the others do not. */
typedef struct {
    Token secret;
    Line *line;       /* It is NULL while the member is away. */
    Reading *reading; /* Its later messages wait for this one. */
    double heard;     /* Something last came then, or the line was cut. */
    double round_trip;
    double allowance;    /* Messages spend this, and time restores it. */
    double hushed_until; /* Its pings and sayings are dropped until then. */
    bool watches;        /* It has chosen to, so it is not given a seat that falls free. */
    bool has_left;

    bool owed_offer, owed_roster, owed_ticks;
    bool progress_is_claimed; /* The client named it, and it has not been checked. */
    Progress progress;
    double told; /* Ticks were last sent then. */

    TimedOrderList wishes;
    int settled; /* The member has yet to hear that this many wishes were settled. */
} Guest;

typedef struct {
    Venue *venue;
    Token name;
    char address[MOST_ADDRESS_BYTES]; /* It was opened from here. */
    Roster roster;
    Guest guests[MOST_MEMBERS]; /* They are in the members' order. */
    int last_id;
    bool starts_itself;
    Parting closing; /* Once this is set, the server frees the room. */

    Record *offer;
    char *offer_news; /* See wire_offer_news. */
    MatchRunner *match;
    bool resuming; /* The match is being replayed up to its record's end. */
    bool stands;   /* No tick is due until time runs again. */
    double next_tick, paused_at;
    double countdown; /* These seconds are left of ROOM_STARTING. */
    double strain;    /* Its match has taken this many seconds more than its share. */
    double updated, last_visited;
    double kept; /* It was last written to its file then, or was opened. */
} Room;

typedef struct {
    Token room, secret;
    char name[MOST_NAME_BYTES + 1];
    bool watches, opens, starts_itself;
    double haste;
    Progress progress;
} Hello;

/* room.c: members and their lines */

void venue_log(const Venue *venue, const char *format, ...) PRINTF_LIKE(2, 3);
void room_log(const Room *room, const char *format, ...) PRINTF_LIKE(2, 3);

Room *room_create(Venue *venue, const Hello *hello);

/* Members are told why it closes, if `closing` is set. */
void room_free(Room *room);

/* Takes the line, as that of a new member or of the one with the same secret. */
void room_admit(Room *room, Line *line, const Hello *hello);

/* Returns when it next has something to do. */
double room_update(Room *room);

/* Has the roster sent to everyone. */
void room_changed(Room *room);

/* Both take a member's index. With PARTING_NONE nothing is said, and the client will redial. */
void room_hang_up(Room *room, int member, Parting parting);
void room_remove(Room *room, int member, Parting parting);

int room_lines(const Room *room);

/* Returns the first tribe with a free seat, or NO_TRIBE. */
int room_free_tribe(const Room *room);

/* room_requests.c: what members ask */

/* Acts on a message. One that is wrong, or is not this member's to send, sets its error. */
void room_hear(Room *room, int member, Reading *reading);

/* room_match.c: time */

void room_start_match(Room *room);

/* Takes the record of the room's match. */
void room_open_match(Room *room, Record *record);

/* Plays what is due, for a short slice of time at most. Returns when more will be. */
double room_play(Room *room);

/* room_news.c: what members are told */

/* Whether so much waits on a line that nothing should be added. */
bool guest_is_congested(const Guest *guest);

/* Returns whether there is more to tell at once. */
bool room_tell_news(Room *room, int member);

/* room_file.c: a room between two runs of its server */

json_t *room_to_json(Room *room);

/* Returns NULL after a complaint. */
Room *room_from_json(Venue *venue, const Node *root);

#endif
