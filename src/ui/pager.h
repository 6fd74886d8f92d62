#ifndef UI_PAGER_H
#define UI_PAGER_H

#include "ui/ui.h"

/* An empty list has one page. */
int ui_page_count(int items, int per_page);

/* If there are several pages, puts this one's number and buttons to turn it at the right of a row.
 * The wheel, Page Up and Page Down turn it too. Returns whether it was turned. */
bool ui_pager(Ui *ui, Rect row, int *page, int pages);

#endif
