#ifndef TRANSPORT_DESKTOP_ANNOUNCEMENT_H
#define TRANSPORT_DESKTOP_ANNOUNCEMENT_H

/* The datagram in which a host tells the local network of a room. It goes to USUAL_PORT. Private to
 * this folder. */

#include "transport/finder.h"

Phrase announcement_write(int port, const Token *room, const char *title);

/* The link leads to whoever sent it, so nobody can announce another machine. */
bool announcement_read(const char *text, const char *sender, FoundRoom *room);

#endif
