#ifndef TRANSPORT_TRANSPORT_H
#define TRANSPORT_TRANSPORT_H

/* A Transport carries clients' lines over WebSockets: libwebsockets' on a desktop, and the page's
 * own in a browser. Make one only when the player asks to play with others. */

#include "base/error.h"
#include "net/line.h"

typedef struct Transport Transport;

/* Returns NULL on failure. */
Transport *transport_create(Error *error);

/* Cuts every line, after a brief try at sending what is left. */
void transport_free(Transport *transport);

Dialler transport_dialler(Transport *transport);

/* Sends what is outgoing and delivers what has come. If nothing has, a desktop waits for up to this
 * many seconds. A frame calls it with 0, before and after client_update. */
void transport_pump(Transport *transport, double wait);

#endif
