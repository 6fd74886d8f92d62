#ifndef UI_TOOLTIP_H
#define UI_TOOLTIP_H

#include "ui/ui.h"

/* Asks for a tooltip beside a box. It appears, over everything, once it has been asked for in
 * every frame for a moment. `body` may be NULL, and `key` KEY_NONE. */
void tooltip_show(Ui *ui, Rect anchor, const char *title, const char *body, Key key);

void tooltip_finish_frame(Ui *ui);

/* Draws a key's label as a key cap whose right edge is at a point. Returns its width. */
float ui_key_cap(Ui *ui, vec2s right, const char *label);

#endif
