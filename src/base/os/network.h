#ifndef BASE_OS_NETWORK_H
#define BASE_OS_NETWORK_H

/* What a desktop's network play needs beside WebSockets. A browser has none of it. */

#include "base/bytes.h"
#include "base/error.h"
#include "base/list.h"

/* This machine's IPv4 address on its local network, or loopback's if it has none. */
Phrase os_local_address(void);

typedef LIST(Phrase) AddressList;

/* Adds the numeric addresses of a name, the best first. With the network down it takes seconds. */
void os_look_up(const char *name, AddressList *addresses);

/* Lets the process hold this many sockets, or as many as the system allows if that is fewer. */
void os_allow_sockets(int count);

/* The system's trusted authorities as PEM, for the caller to free. It is empty where the TLS
 * library finds them by itself. */
Bytes os_trusted_certificates(void);

/* A UDP socket that never waits. Several may share a port, and 0 is any port. */
typedef struct Datagrams Datagrams;

/* Returns NULL on failure. */
Datagrams *os_datagrams_open(int port);
void os_datagrams_close(Datagrams *datagrams);

/* Sends text to a port of every machine on the local network. */
void os_datagrams_broadcast(Datagrams *datagrams, int port, const char *text);

/* Takes one that has come, cut to fit, and its sender's address. Returns false if none has. */
bool os_datagrams_receive(Datagrams *datagrams, Phrase *text, Phrase *sender);

#endif
