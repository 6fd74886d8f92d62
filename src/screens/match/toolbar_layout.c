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

Key key_of_spell(Spell spell)
{
    _Static_assert(KEY_FROST - KEY_THUNDERBOLT == SPELL_COUNT - 1,
                   "each spell has a key, in order");
    return (Key)(KEY_THUNDERBOLT + spell);
}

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

static ToolbarLayout layout_from(Canvas *canvas, const Level *level, float left)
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
    for (int spell = 0; spell < SPELL_COUNT; spell++) {
        if (!level_allows_spell(level, (Spell)spell))
            continue;
        if (layout.dividers[1].w == 0)
            layout.dividers[1] = next_divider(&bar);
        layout.boxes[key_of_spell((Spell)spell)] =
            next_button(&bar, room_for(canvas, tr(SPELL_WORDS[spell].title)));
    }
    layout.panel = (Rect){left, bar.y, bar.x + MARGIN - left, TOOLBAR_HEIGHT};
    return layout;
}

ToolbarLayout toolbar_layout(Canvas *canvas, const Level *level, int tribe)
{
    if (tribe == NO_TRIBE)
        return (ToolbarLayout){0};
    float width = layout_from(canvas, level, 0).panel.w;
    return layout_from(canvas, level, roundf((canvas->bounds.w - width) / 2));
}

float toolbar_height_over(const ToolbarLayout *layout, float distance)
{
    return layout->panel.x < distance ? layout->panel.h : 0;
}
