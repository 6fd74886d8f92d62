#ifndef UI_SCROLL_H
#define UI_SCROLL_H

/* A column that is taller than its box scrolls with the wheel, a finger, its bar and the focus.
 * One of text alone scrolls with the keys that zoom a map. */

#include "ui/ui.h"

/* A Scroll of all zeros is scrolled to the top. */
typedef struct {
    float offset, height;
    int followed; /* It last brought this control into view. */
    bool dragged; /* A finger is dragging it, and was last at `finger_y`. */
    float finger_y;

    Rect box;
    int first_control, first_cover, first_draw;
    bool pointer_present; /* The content is told otherwise while it is outside the box. */
} Scroll;

/* Returns the column, to be used from its top. ui_scroll_end clips what was drawn. */
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect box);

/* `rest` is what is left of the column. */
void ui_scroll_end(Ui *ui, Scroll *scroll, Rect rest);

#endif
