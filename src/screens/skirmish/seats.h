#ifndef SCREENS_SKIRMISH_SEATS_H
#define SCREENS_SKIRMISH_SEATS_H

/* Each tribe has a row, which says who plays it, with which patron and on which team. */

#include "mapgen/mapgen.h"
#include "ui/ui.h"

/* `level` gives the names. It may have fewer tribes than the recipe. Returns the tribe whose patron
 * the player wants to choose, which the level has, or NO_TRIBE. */
int seats_frame(Ui *ui, Rect *column, MapRecipe *recipe, const Level *level);

bool seats_include_player(const MapRecipe *recipe);

/* The editor uses these parts of a row for its tribes too. */
Control seat_stepper(Ui *ui, Rect box, Control control);
const char *seat_title(Control control);

/* A room's lobby uses these. In the first, a person's seat is anyone's and not the player's. */
Control shared_seat_stepper(Ui *ui, Rect box, Control control);
void team_stepper(Ui *ui, Rect box, int *team);
bool add_tribe_button(Ui *ui, Rect box);

/* Where there are waves, only an opponent can send them, and nobody chooses a team. */
Control raiders_stepper(Ui *ui, Rect box, Control control);
void draw_part_in_siege(Canvas *canvas, Rect box, bool raids);

#endif
