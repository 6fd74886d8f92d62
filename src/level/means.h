#ifndef LEVEL_MEANS_H
#define LEVEL_MEANS_H

/* Says whether honey and mana are worth showing to a tribe's player. The rules never read this. */

#include "level/level.h"

/* Only a level with lessons hides honey that cannot be had. Others keep their controls in place. */
bool level_shows_honey(const Level *level, int tribe);

bool level_shows_mana(const Level *level, int tribe);

#endif
