#ifndef SCREENS_SKIRMISH_WAYS_TO_WIN_H
#define SCREENS_SKIRMISH_WAYS_TO_WIN_H

#include "mapgen/mapgen.h"
#include "ui/ui.h"

/* Takes a button for each way to win off the top of a column, and a line that explains the chosen
 * one. */
void ways_to_win_frame(Ui *ui, Rect *column, MapRecipe *recipe);

#endif
