#ifndef SAGA_STAGING_H
#define SAGA_STAGING_H

/* Writes the twists that the generator does not know into its level. Private to this folder. */

#include "level/level.h"

void stage_ally(Level *level);
void stage_tithe(Level *level);
void stage_cart(Level *level);
void stage_seat(Level *level);
void stage_dragon(Level *level);
void stage_mice(Level *level);
void stage_longships(Level *level);

#endif
