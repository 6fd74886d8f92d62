#ifndef SCREENS_HELP_PAGES_H
#define SCREENS_HELP_PAGES_H

/* What the instructions say. Every number and key comes from the game's own tables. */

#include "screens/help/scripts.h"
#include "ui/ui.h"

const char *lesson_title(Lesson lesson);
void lesson_draw(Canvas *canvas, Rect box, Lesson lesson, const Rules *rules);
void controls_draw(Ui *ui, Rect box);

#endif
