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
    BASIC_DEFENCE,
    BASIC_MANY,
    BASIC_WINNING,
    BASIC_STARS,
    BASIC_SAGA,
    BASIC_COUNT,
} Basic;

/* So many are enough to start playing. Every page after them is for reference. */
enum { FIRST_STEPS = BASIC_DEFENCE + 1 };

/* Only its title, icon and demo are given. */
HelpPage basic_page(Basic basic);
void basic_draw(Ui *ui, Rect *column, Basic basic, const Rules *rules);

/* Draws a heading and a paragraph on linen, beside an icon, and takes them off the top of a
 * column. */
void topic_draw(Canvas *canvas, Rect *column, const char *icon, const char *heading,
                const char *text);

#endif
