#ifndef SCREENS_TOGETHER_OFFERS_H
#define SCREENS_TOGETHER_OFFERS_H

/* What the host puts before the room to be played. Each offer takes everyone to the lobby. One that
 * the room cannot take is explained to the player, and returns false. With `co_op`, two people lead
 * the first tribe. */

#include "screens/screen.h"

/* Returns the last skirmish map that was offered, as the lobby has since seated it, or else a new
 * one for two people. */
MapRecipe offered_recipe(const Game *game);

/* Opens a room as visit_host does, with a new skirmish map on offer. */
bool offer_new_room(Game *game);

/* Takes the record, whose `human` tribes are the seats. */
bool offer_record(Game *game, Record *record, bool co_op);

bool offer_recipe(Game *game, MapRecipe recipe, bool co_op);
bool offer_level(Game *game, const Level *level, bool co_op);
bool offer_mission(Game *game, const Mission *mission);

/* People stand together against waves, so this adds a tribe to send them if need be. Offering a
 * recipe does it too. */
void offer_seat_defenders(const Game *game, MapRecipe *recipe, bool co_op);

/* Offers what was just played, seated as it was. */
void offer_again(Game *game);

/* Allies settle side by side, and waves are as great as whoever sends them, so a skirmish map is
 * made anew when either changes. */
void offer_follow_seats(Game *game);

#endif
