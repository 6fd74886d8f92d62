#ifndef SCREENS_SKIRMISH_REMEMBERED_H
#define SCREENS_SKIRMISH_REMEMBERED_H

/* The settings keep the player's choices for the next skirmish. A recipe's rules are its way to win
 * and its switches. */

#include "screens/screen.h"

void recipe_take_rules(MapRecipe *recipe, const MapRecipe *from);

/* Returns the last choices on a new map. */
MapRecipe remembered_skirmish(const Game *game);
void remember_skirmish(Game *game, const MapRecipe *recipe);

/* A room has its own size and seats, so these concern only the rules and the region. */
MapRecipe remembered_for_room(const Game *game);
void remember_for_room(Game *game, const MapRecipe *recipe);

#endif
