#ifndef SCREENS_MATCH_TOOLBAR_H
#define SCREENS_MATCH_TOOLBAR_H

#include "screens/match/order_input.h"
#include "screens/match/toolbar_layout.h"

/* Draws the buttons along the bottom of a match, and passes their presses to the input. */
void toolbar_frame(Ui *ui, const ToolbarLayout *layout, OrderInput *input);

#endif
