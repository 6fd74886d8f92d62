#ifndef TRANSPORT_FINDER_H
#define TRANSPORT_FINDER_H

/* A Finder listens for the rooms that hosts announce on the local network. It sends nothing. */

#include "base/list.h"
#include "net/link.h"

enum { MOST_TITLE_BYTES = 64 };

typedef struct {
    RoomLink link;
    char title[MOST_TITLE_BYTES + 1]; /* It is printable. */
    double heard;
} FoundRoom;

typedef LIST(FoundRoom) FoundRooms;
typedef struct Finder Finder;

/* Returns NULL on failure. */
Finder *finder_create(Error *error);
void finder_free(Finder *finder);

/* Returns the rooms that were announced in the last few seconds, in the order of finding. */
const FoundRooms *finder_update(Finder *finder, double now);

#endif
