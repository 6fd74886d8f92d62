#ifndef STORE_LEVEL_VERSION_H
#define STORE_LEVEL_VERSION_H

#include "level/level.h"

/* Returns a hash of all in a level that affects how a match of it goes. New words, ids, colours,
 * landscape, lessons and stars leave it as it was, and so does what a player brings on a mission.
 * Players' files hold these numbers, so the same level must give the same one for ever. */
uint64_t level_version(const Level *level);

#endif
