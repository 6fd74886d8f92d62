#ifndef STORE_PLAYER_SKIRMISH_SETTINGS_H
#define STORE_PLAYER_SKIRMISH_SETTINGS_H

/* The part of the settings that says how the player last set up a skirmish. It leaves out the seed
 * and the scenery that comes with one. A recipe with no tribes stands for none. */

#include "mapgen/mapgen.h"
#include "store/node.h"

/* The node may be missing. */
MapRecipe skirmish_settings_from_json(Node node);

/* Returns NULL for none. */
json_t *skirmish_settings_to_json(const MapRecipe *recipe);

#endif
