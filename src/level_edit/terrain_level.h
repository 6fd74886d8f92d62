#ifndef LEVEL_EDIT_TERRAIN_LEVEL_H
#define LEVEL_EDIT_TERRAIN_LEVEL_H

/* The land cannot be grown from an unfinished level, so it is grown from a tidied copy. */

#include "level/level.h"

/* Returns a copy for level_free. It has at least one vertex and no edge without length, and of the
 * script it keeps only the creatures that have no problem. */
Level *terrain_level_of(const Level *level);

/* Returns a key that is equal for two copies that give the same land, creatures and barriers. */
uint64_t terrain_level_key(const Level *source);

#endif
