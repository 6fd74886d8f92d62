#include "screens/match/toolbar_layout.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/words/words.h"

enum { MARGIN = 14, SHARES_WIDTH = 208, SHARES_TOP = 12, SHARE_HEIGHT = 34, SHARE_GAP = 4 };
enum {
    LEAST_BUTTON_WIDTH = 70,
    LABEL_GAP = 10,
    BUTTON_RISE = 10,
    DIVIDER = 12,
    DIVIDER_HEIGHT = 48
};

static float room_for(Canvas *canvas, const char *label)
{
    float width = text_width(canvas, label, BOLD(TOOLBAR_TEXT_SIZE, 0, ALIGN_CENTRE));
    return fmaxf(LEAST_BUTTON_WIDTH, ceilf(width) + LABEL_GAP);
}

static Rect next_button(Rect *bar, float width)
{
    Rect slot = rect_cut_left(bar, width);
    return (Rect){slot.x, slot.y - BUTTON_RISE, slot.w, slot.h + BUTTON_RISE};
}

static Rect next_divider(Rect *bar)
{
    return rect_around(rect_centre(rect_cut_left(bar, DIVIDER)), 1, DIVIDER_HEIGHT);
}

static ToolbarLayout layout_from(Canvas *canvas, const SpellList *spells, float left)
{
    ToolbarLayout layout = {0};
    Rect bar = {left + MARGIN, canvas->bounds.h - TOOLBAR_HEIGHT, 0, TOOLBAR_HEIGHT};
    layout.shares_caption = rect_cut_left(&bar, SHARES_WIDTH);
    rect_cut_top(&layout.shares_caption, SHARES_TOP);
    Rect row = rect_cut_top(&layout.shares_caption, SHARE_HEIGHT);
    for (int i = 0; i < SHARES; i++)
        layout.boxes[KEY_SHARE_25 + i] = rect_column(row, i, SHARES, SHARE_GAP);
    rect_cut_left(&bar, SHARE_GAP);
    layout.dividers[0] = next_divider(&bar);
    layout.boxes[KEY_SELECT_ALL] = next_button(&bar, room_for(canvas, tr("Select all")));
    layout.boxes[KEY_SUPPLY] = next_button(
        &bar, fmaxf(room_for(canvas, tr("Supply")), room_for(canvas, tr("End supply"))));
    layout.boxes[KEY_UPGRADE] = next_button(&bar, room_for(canvas, tr("Upgrade")));
    if (spells->count > 0)
        layout.dividers[1] = next_divider(&bar);
    for (int i = 0; i < spells->count; i++)
        layout.boxes[spell_key(spells, spells->items[i])] =
            next_button(&bar, room_for(canvas, spell_title(spells->items[i])));
    layout.panel = (Rect){left, bar.y, bar.x + MARGIN - left, TOOLBAR_HEIGHT};
    return layout;
}

ToolbarLayout toolbar_layout(Canvas *canvas, const Level *level, int tribe)
{
    if (tribe == NO_TRIBE)
        return (ToolbarLayout){0};
    SpellList spells = level_tribe_rules(level, tribe).spells;
    float width = layout_from(canvas, &spells, 0).panel.w;
    return layout_from(canvas, &spells, roundf((canvas->bounds.w - width) / 2));
}

float toolbar_height_over(const ToolbarLayout *layout, float distance)
{
    return layout->panel.x < distance ? layout->panel.h : 0;
}
