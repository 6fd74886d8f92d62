#ifndef NET_CLIENT_H
#define NET_CLIENT_H

/* A Client is one person's place in a room. It knows no sockets and reads no clock. The functions
 * that ask for something only send a wish: the answer shows in a later roster, and a wish that the
 * room does not allow changes nothing. docs/network.md describes the whole. */

#include "match/match.h"
#include "net/line.h"
#include "net/link.h"
#include "net/parting.h"
#include "net/roster.h"
#include "net/signal.h"

typedef struct Client Client;

typedef struct {
    Dialler dialler;
    RoomLink link; /* To open a room, give a server's link a `room` from token_create. */
    Token secret;  /* The same secret gets the same seat back: see net/ticket.h. */
    const char *name;
    bool watches; /* Otherwise a newcomer takes the first free seat, if there is one. */

    bool opens;         /* It makes the room, and is its host. */
    bool starts_itself; /* That room starts its match as soon as every seat is taken. */
    double haste;       /* See Roster. 0 means 1. */
} ClientOptions;

Client *client_create(ClientOptions options);

/* Tells the room that this person has left. A seat in a running match is kept for them. */
void client_free(Client *client);

/* Reads what has come, sends what is due and redials a cut line. Call it in every frame, on every
 * screen, with the seconds of any steady clock. */
void client_update(Client *client, double now);

typedef enum {
    CLIENT_JOINING,
    CLIENT_JOINED,
    CLIENT_REJOINING, /* The line is lost. It is tried again for as long as the client lasts. */
    CLIENT_PARTED,
} ClientState;

typedef struct {
    ClientState state;
    Parting parting;
    double silence;    /* The room has said nothing for this many seconds. */
    double round_trip; /* This is in seconds too. */
    int resyncs;       /* The match has had to be fetched again this often. */
} ClientStatus;

ClientStatus client_status(const Client *client);
const RoomLink *client_link(const Client *client);

/* The roster is empty until the client has joined, and stays as it last was after that. */
const Roster *client_roster(const Client *client);

/* Returns NULL until the client has joined. */
const Member *client_me(const Client *client);
bool client_is_host(const Client *client);

/* The lobby */

/* Returns the level on offer and its mission, as a record at tick 0, or NULL if there is none yet.
 * It lasts until client_offers_seen changes. */
const Record *client_offered(const Client *client);
int client_offers_seen(const Client *client);

/* The host offers a level, a mission or a saved match, and gives up the record. Its `human` tribes
 * are the seats. In co-op the first of them has two. This may be called before the client has
 * joined, and after a match it takes everyone back to the lobby. Fails if the record is too large
 * for a room. */
bool client_offer(Client *client, Record *record, bool co_op, Error *error);

/* The host sets any tribe. A player sets the team and the patron of their own. */
void client_set_tribe(Client *client, int tribe, TribeSetting setting);

/* Takes a free seat, or with NO_TRIBE watches. During a match only a watcher may, and
 * client_take_match then has the match anew. */
void client_sit(Client *client, int tribe);

void client_rename(Client *client, const char *name);

/* After a match this asks for a rematch, which starts once every player who is present has. */
void client_set_ready(Client *client, bool ready);

/* These two are the host's. See roster_can_start. */
void client_start(Client *client);
void client_remove(Client *client, int member);

/* The match */

/* Returns each match once, as soon as it has caught up with the room, and otherwise NULL. The
 * caller drives it like any other, and calls match_free before or after client_free. Its `mirror`
 * is set, and match/mirror.h says what that changes. In its record only this person's tribe is
 * `human`. When the client is freed or moves on to another match, it becomes an ordinary match at
 * the last confirmed tick, with opponents in the others' seats. That is how to play on alone. */
MatchRunner *client_take_match(Client *client);

/* Opens a room at another link, and offers it the match as last confirmed, with the same seats.
 * Fails if there is no match, or it is too large. */
bool client_host_again(Client *client, RoomLink link, Token secret, Error *error);

/* A pointer may be sent in every frame, as the client passes on only a few each second. */
void client_signal(Client *client, Signal signal);

/* Takes the oldest signal that has come. One's own pings and sayings come back too. */
bool client_next_signal(Client *client, Signal *signal);

#endif
