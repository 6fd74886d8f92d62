#ifndef NET_CLIENT_STATE_H
#define NET_CLIENT_STATE_H

/* What client.c, which keeps the line and asks, shares with client_news.c, which reads the answers.
 * Private to this folder. */

#include "match/mirror.h"
#include "net/client.h"
#include "net/wire.h"

struct Client {
    ClientOptions options; /* Its name is the one below. */
    uint64_t rules;
    ClientStatus status;
    char name[MOST_NAME_BYTES + 1];

    Line *line;
    double woke; /* The game last stood still until then, which says nothing of the line. */
    double now, heard, dialled, next_dial, next_beat, next_pointer;
    int failures; /* This many lines in a row have come to nothing. */
    bool greeted; /* The room has answered on this line. */
    bool has_clock;

    Roster roster;
    Record *offered;
    int me, offers_seen;
    char *offer_text; /* This offer is sent on each new line until the room has made one. */
    int wanted_tribe; /* It is asked for after that offer. */

    MatchRunner *match;
    int round, tribe; /* The match was made for these. */
    bool match_taken;
    bool caught_up; /* The last ticks that came reached the room's present. */
    int mismatches; /* This many tries in a row have parted from the room's checksum. */

    LIST(Signal) signals;
    Signal pointer;
    bool pointer_moved;
};

/* Acts on a message. One that is wrong parts the client from its room. */
void client_hear(Client *client, const char *text);

/* Hangs up, and has client_update dial again soon. */
void client_drop_line(Client *client);

/* Lets the match go on as an ordinary one. */
void client_drop_match(Client *client);

void client_part(Client *client, Parting parting);

#endif
