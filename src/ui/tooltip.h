#ifndef UI_TOOLTIP_H
#define UI_TOOLTIP_H

#include "ui/prompt.h"

/* Asks for a tooltip beside a box. It appears, over everything, once it has been asked for in
 * every frame for a moment. `body` may be NULL, and `key` KEY_NONE. */
void tooltip_show(Ui *ui, Rect anchor, const char *title, const char *body, Key key);

/* Call this when a finger comes down, so that it waits for a tooltip of its own. */
void tooltip_start_afresh(Ui *ui);

void tooltip_finish_frame(Ui *ui);

#endif
