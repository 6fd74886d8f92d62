#ifndef TRANSPORT_DESKTOP_SOCKETS_H
#define TRANSPORT_DESKTOP_SOCKETS_H

/* Sockets carries lines over one context of libwebsockets, for clients or for a host. Private to
 * this folder. */

#include <libwebsockets.h>

#include "net/line.h"

typedef struct {
    struct lws *connection; /* It is NULL once that has closed. */
    Line *line;
    Bytes arriving; /* A long message comes in pieces. */
    bool is_open, is_closing, awaits_close, is_waiting_to_write;
} Socket;

/* Make it the first member of whatever owns it, which is then the context's `user`. */
typedef struct {
    lws_sorted_usec_list_t alarm;
    struct lws_context *context;
    struct lws_protocols protocols[2];
    LIST(Socket *) sockets;
    int longest_message;
    Bytes leaving; /* The library needs room before what it sends. */
    bool was_busy;
    bool are_clients; /* They dial a server, and none listens. */
} Sockets;

/* Fills in what clients and hosts share, and makes the context. Returns false on failure. */
bool sockets_open(Sockets *sockets, struct lws_context_creation_info *info,
                  lws_callback_function *callback);

/* Sends what it can within a moment, and cuts every line. */
void sockets_close(Sockets *sockets);

/* Returns a socket that carries a line, with no connection. It lasts until a pump finds it so. */
Socket *sockets_add(Sockets *sockets, Line *line);

/* See transport_pump. */
void sockets_pump(Sockets *sockets, double wait);

/* Handles what befalls a connection whose opaque user data is its Socket. */
int sockets_callback(struct lws *connection, enum lws_callback_reasons reason, void *unused,
                     void *data, size_t size);

double sockets_clock(void);

#endif
