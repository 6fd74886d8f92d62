#ifndef NET_SERVER_H
#define NET_SERVER_H

/* A Server runs rooms. It is given lines and a clock, and knows no sockets. Nothing that comes on a
 * line is trusted: docs/network.md lists the limits. */

#include "match/match.h"
#include "net/line.h"
#include "net/link.h"

enum { MOST_ROOMS = 4000, MOST_ROOMS_PER_ADDRESS = 8, MOST_LINES_PER_ADDRESS = 48 };

typedef struct {
    double (*clock)(void *context);               /* It gives the seconds of any steady clock. */
    void (*log)(void *context, const char *line); /* It may be NULL. */
    void *context;
    bool has_thread; /* Threads read long messages and write rooms. Otherwise server_update does. */
    bool private_rooms; /* Only lines from the server's own address may open rooms. */
} ServerOptions;

typedef struct {
    uint64_t rules; /* This is its rules_version. */
    int rooms, people;
    int64_t ticks, late_ticks; /* A late one is played more than 25 ms after it was due. */
} ServerTotals;

typedef struct Server Server;

Server *server_create(ServerOptions options);

/* Hangs up every line. Unless the rooms have been kept, their members are told that the host has
 * left. */
void server_free(Server *server);

/* The server becomes the user of a line that has just opened. */
void server_accept(Server *server, Line *line);

/* Reads what has come, plays the ticks that are due and sends the news. Returns the seconds until
 * it next has something to do, if nothing comes meanwhile. */
double server_update(Server *server);

ServerTotals server_totals(const Server *server);

/* Returns a room's match, or NULL. */
MatchRunner *server_match(const Server *server, const Token *room);

/* Writes each room to a file in a folder, and deletes the files of rooms that have closed. */
bool server_keep(Server *server, const char *folder, Error *error);

/* Opens the rooms that were kept in a folder. One that cannot be read is logged, and its file is
 * set aside. From then on, rooms are written there as they run. Call it once at most. */
void server_restore(Server *server, const char *folder);

#endif
