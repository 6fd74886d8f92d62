#ifndef SCREENS_MATCH_TOOLBAR_LAYOUT_H
#define SCREENS_MATCH_TOOLBAR_LAYOUT_H

/* Where the toolbar's parts go. It is as wide as the level's spells and the language make it. */

#include "screens/match/match_screen_state.h"

enum { SHARES = 4, TOOLBAR_TEXT_SIZE = 13 };

typedef struct {
    Rect panel;
    Rect boxes[KEY_COUNT];
    Rect shares_caption;
    Rect dividers[2];
} ToolbarLayout;

ToolbarLayout toolbar_layout(const MatchScreen *self);

#endif
