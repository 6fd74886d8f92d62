#ifndef SAGA_TAUNTS_H
#define SAGA_TAUNTS_H

/* What the enemies say before and after their battles, and what the beekeeper adds. */

#include "level/level.h"

enum { TAUNT_OPENINGS = 3 };

/* Adds the opening, closing and defeat lines, and the ending. Any number chooses among a foe's
 * openings. A chief who is no great foe has only an ending. */
void taunts_add(Level *level, Character foe, int variant);

#endif
