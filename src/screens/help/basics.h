#ifndef SCREENS_HELP_BASICS_H
#define SCREENS_HELP_BASICS_H

/* The first pages of How to play, which are about what every level has. */

#include "ui/ui.h"
#include "view/presentation/help_page.h"

typedef enum {
    BASIC_SENDING,
    BASIC_FIGHTS,
    BASIC_PLACES,
    BASIC_SPELLS,
    BASIC_MANY,
    BASIC_DEFENCE,
    BASIC_WINNING,
    BASIC_MARKS,
    BASIC_COUNT,
} Basic;

/* Only its title, icon and demo are given. */
HelpPage basic_page(Basic basic);
void basic_draw(Ui *ui, Rect box, Basic basic, const Rules *rules);

/* Draws a heading and a paragraph beside an icon, and takes them off the top of a column. */
void topic_draw(Canvas *canvas, Rect *column, const char *icon, const char *heading,
                const char *text);

#endif
