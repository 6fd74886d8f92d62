#ifndef SCREENS_TOGETHER_FIELDS_H
#define SCREENS_TOGETHER_FIELDS_H

/* The two settings for playing together that are typed. Each field starts as all zeros, and its
 * owner releases it with text_field_free. */

#include "screens/screen.h"
#include "ui/text_field.h"

/* Each takes a labelled row off the top of a column, and stores what is typed. */
void name_row(Game *game, Rect *column, TextField *field);

/* An address that cannot be read is explained on a line below, and not stored. Returns whether
 * Enter was pressed. */
bool server_row(Game *game, Rect *column, TextField *field);

/* Returns two sentences on how to get a server. */
const char *words_for_getting_a_server(void);

#endif
