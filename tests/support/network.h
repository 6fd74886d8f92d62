#ifndef SUPPORT_NETWORK_H
#define SUPPORT_NETWORK_H

/* A server and its lines in memory, on a made-up clock. */

#include "base/random.h"
#include "net/client.h"
#include "net/server.h"

typedef struct {
    double arrives;
    char *text;
} Parcel;

typedef LIST(Parcel) Parcels;

/* The carrier of one connection. */
typedef struct {
    Line *ends[2];      /* The client's is first. */
    Parcels parcels[2]; /* These have left that end. */
    double busy_until;  /* The server's last message takes until then to go. */
    int64_t bytes_to_client;
} Cable;

typedef struct Network Network;

/* One machine's way to the server. A test may change any of it at any time. */
typedef struct {
    Network *network;
    double delay, jitter;    /* A message takes the first, and up to the second more, in seconds. */
    double bytes_per_second; /* This limits what comes from the server, unless it is 0. */
    const char *address;     /* NULL is the server's own. */
    LIST(Cable) cables;
} Uplink;

enum { MOST_UPLINKS = 32 };

struct Network {
    Server *server; /* While it is NULL, every line that is dialled is cut. */
    double now;
    double clock_creep; /* The server's clock gains this much whenever it is read. */
    Random random;
    Uplink uplinks[MOST_UPLINKS];
    Bytes log;
};

Network *network_create(uint64_t seed);

/* Free the clients first. */
void network_free(Network *network);

/* Makes a new server, where there is none. */
void network_start_server(Network *network);
void network_stop_server(Network *network);

/* Lets time pass, moves the messages that are due and updates the server. */
void network_advance(Network *network, double seconds);

Dialler uplink_dialler(Uplink *uplink);

/* Cuts its lines, and loses what was on its way. */
void uplink_cut(Uplink *uplink);

#endif
