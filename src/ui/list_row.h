#ifndef UI_LIST_ROW_H
#define UI_LIST_ROW_H

#include "ui/button.h"

/* Runs a button of a list, whose icon keeps its colours and whose label starts at the left. */
Interaction ui_list_row(Ui *ui, Rect box, Button button);

#endif
