#ifndef SCREENS_MATCH_TOOLBAR_LAYOUT_H
#define SCREENS_MATCH_TOOLBAR_LAYOUT_H

/* Lays out the toolbar, which is as wide as the player's spells and the language make it. */

#include "gfx/canvas.h"
#include "level/level.h"
#include "platform/keys.h"

enum { TOOLBAR_HEIGHT = 76, SHARES = 4, SHARE_STEP = 100 / SHARES, TOOLBAR_TEXT_SIZE = 13 };

typedef struct {
    Rect panel;
    Rect boxes[KEY_COUNT]; /* Each key's button. A key that has none has an empty box. */
    Rect shares_caption;
    Rect dividers[2];
} ToolbarLayout;

/* An onlooker, whose tribe is NO_TRIBE, has no toolbar and gets all zeros. */
ToolbarLayout toolbar_layout(Canvas *canvas, const Level *level, int tribe);

/* Returns how high the toolbar stands within this distance of the window's sides. */
float toolbar_height_over(const ToolbarLayout *layout, float distance);

#endif
