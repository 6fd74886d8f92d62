#ifndef STORE_PLAYER_NOTICES_H
#define STORE_PLAYER_NOTICES_H

/* What the player has yet to be told about their files. Any thread may call these.
 * Private to this folder. */

#include "base/error.h"

typedef struct Notices Notices;

Notices *notices_create(void);
void notices_free(Notices *notices);

/* Queues a notice about a file, unless it is the last that was posted about it: a save that
 * fails every few seconds is reported once. */
void notices_post(Notices *notices, const char *path, const Error *notice);

/* Forgets the last notice about a file, so that the same trouble is told again. */
void notices_forget(Notices *notices, const char *path);

bool notices_take(Notices *notices, Error *notice);

#endif
