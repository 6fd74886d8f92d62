#ifndef SCREENS_MATCH_TOOLBAR_LAYOUT_H
#define SCREENS_MATCH_TOOLBAR_LAYOUT_H

/* Lays out the toolbar, which is as wide as the player's spells and the language make it. A compact
 * window has no height to spare, so there it is two rails, one under each thumb. */

#include "gfx/canvas.h"
#include "level/level.h"
#include "platform/keys.h"

enum { TOOLBAR_HEIGHT = 76, SHARES = 4, SHARE_STEP = 100 / SHARES, TOOLBAR_TEXT_SIZE = 13 };

typedef struct {
    Rect panel;
    Rect shares_panel;     /* With rails, this is the left one and `panel` the right. */
    Rect boxes[KEY_COUNT]; /* Each key's button. A key that has none has an empty box. */
    Rect shares_caption;
    Rect dividers[2];
    float radius; /* The round buttons have this. */
} ToolbarLayout;

/* An onlooker, whose tribe is NO_TRIBE, has no toolbar and gets all zeros. */
ToolbarLayout toolbar_layout(Canvas *canvas, const Level *level, int tribe);

/* Returns the part of the window that the toolbar leaves free. A bar along the bottom counts only
 * if it comes within `reach` of the window's sides. */
Rect toolbar_room_left(const ToolbarLayout *layout, Rect window, float reach);

#endif
