#ifndef UI_TEXT_AREA_H
#define UI_TEXT_AREA_H

/* A text area is a text field of several lines, which are wrapped at spaces. */

#include "ui/text_field.h"

/* Returns the height that shows all of the text over a spare line, and at least `least_lines`. */
float text_area_height(Canvas *canvas, const TextField *field, float width, int least_lines);

/* `hint` is shown while it is empty. */
Typing ui_text_area(Ui *ui, Rect box, TextField *field, const char *hint);

#endif
