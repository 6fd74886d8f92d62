#ifndef NET_KEEPER_H
#define NET_KEEPER_H

/* A Keeper holds a server's rooms in a folder, one file each. It writes on a thread of its own, so
 * a slow disk delays no tick. Private to this folder. */

#include "net/room.h"

typedef struct Keeper Keeper;

Keeper *keeper_create(const Venue *venue, const char *folder);

/* Waits for a file that is being written. The keeper may be NULL. */
void keeper_free(Keeper *keeper);

/* Begins to write a room if its file is old, and nothing else is being written. */
void keeper_tend(Keeper *keeper, Room *room);

/* Has the file of a room that has closed deleted. */
void keeper_forget(Keeper *keeper, const Room *room);

/* Logs a failure, and deletes what has been forgotten. */
void keeper_update(Keeper *keeper);

/* Returns where a room is kept, for the caller to free. */
char *kept_room_path(const char *folder, const Token *room);

#endif
