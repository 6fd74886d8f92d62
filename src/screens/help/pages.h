#ifndef SCREENS_HELP_PAGES_H
#define SCREENS_HELP_PAGES_H

/* The pages of How to play. Every number and key comes from the game's own tables. */

#include "screens/help/basics.h"
#include "screens/help/features.h"
#include "ui/scroll.h"

/* The basics come first, then the controls, then the features. */
enum { NO_PAGE = -1, CONTROLS_PAGE = BASIC_COUNT, FIRST_FEATURE_PAGE };

int page_count(void);
HelpPage page_at(int page);

/* Its kind is FEATURE_NONE before FIRST_FEATURE_PAGE. */
Feature page_feature(int page);

void feature_page_draw(Canvas *canvas, Rect *column, Feature feature);
void controls_frame(Ui *ui, Scroll *scroll, Rect room);

/* Returns the page that was chosen, or NO_PAGE. `focused_page` takes the focus, if it is one. */
int contents_frame(Ui *ui, Scroll *scroll, Rect box, int focused_page);

#endif
