#ifndef TRANSPORT_HOST_H
#define TRANSPORT_HOST_H

/* A Host is a server of rooms that listens on a port. It runs on a thread of its own, so a slow
 * frame in the game that started it delays nobody. A browser cannot be one. */

#include "net/link.h"

typedef struct Host Host;

typedef struct {
    const char *address; /* NULL is loopback, and EVERY_ADDRESS lets other machines in. */
    int port;            /* 0 picks a free one. */
    const char *site;    /* This folder holds the browser's build. It may be NULL or missing. */
    const char *keep_in; /* Rooms are kept in this folder for the next start, or NULL. */
    bool private_rooms;  /* Only this machine may open rooms. */
    bool logs;           /* It writes a line for each event to standard error. */
} HostOptions;

#define EVERY_ADDRESS "0.0.0.0"

/* This is false in a browser, where host_start and finder_create fail. */
bool host_is_possible(void);

/* Returns NULL on failure, such as a port that is in use. */
Host *host_start(HostOptions options, Error *error);

/* Stops listening and frees the host. Rooms are kept if `keep_in` was given, and this fails if one
 * could not be. Otherwise their members are told that the host has left. */
bool host_stop(Host *host, Error *error);

/* Returns the server's address, with no room. On EVERY_ADDRESS it is this machine's on the local
 * network, so the host's own client can use the link that it passes on. */
RoomLink host_link(const Host *host);

/* Tells the local network of a room, once a second, until this is called with NULL. */
void host_announce(Host *host, const Token *room, const char *title);

/* Returns the folder of the browser's build that goes with the game's data, for the caller to
 * free, or NULL if there is none. */
char *host_find_site(const char *data_folder);

#endif
