#ifndef UI_LIST_ROW_H
#define UI_LIST_ROW_H

#include "ui/button.h"

/* A button in a list of pages: its icon keeps its colours, and its label starts at the left. */
Interaction ui_list_row(Ui *ui, Rect box, Button button);

#endif
