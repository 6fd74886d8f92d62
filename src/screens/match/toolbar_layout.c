#include "screens/match/toolbar_layout.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "level/means.h"
#include "screens/hud/top_bar.h"
#include "screens/words/words.h"

enum { MARGIN = 14, SHARES_WIDTH = 208, SHARES_TOP = 12, SHARE_HEIGHT = 34, SHARE_GAP = 4 };
enum { LEAST_BUTTON_WIDTH = 70, LABEL_GAP = 10, BUTTON_RISE = 10 };
enum { DIVIDER = 12, DIVIDER_HEIGHT = 48 };
enum { RADIUS = 25, RAIL_RADIUS = 19, RAIL_ROWS = 6, RAIL_MARGIN = 5, COMMANDS = 3 };

static float room_for(Canvas *canvas, const char *label)
{
    float width = text_width(canvas, label, BOLD(TOOLBAR_TEXT_SIZE, 0, ALIGN_CENTRE));
    return fmaxf(LEAST_BUTTON_WIDTH, ceilf(width) + LABEL_GAP);
}

typedef struct {
    Key key;
    float width;
} ToolbarSlot;

/* The commands come first, and then the spells. Upgrade is the last command, if it is there. */
typedef struct {
    int commands;
    SpellList spells;
} Offer;

static ToolbarSlot slot_at(Canvas *canvas, const Offer *offer, int index)
{
    if (index == 0)
        return (ToolbarSlot){.key = KEY_SELECT_ALL, .width = room_for(canvas, tr("Select all"))};
    if (index == 1)
        return (ToolbarSlot){
            .key = KEY_SUPPLY,
            .width = fmaxf(room_for(canvas, tr("Supply")), room_for(canvas, tr("End supply")))};
    if (index < offer->commands)
        return (ToolbarSlot){.key = KEY_UPGRADE, .width = room_for(canvas, tr("Upgrade"))};
    Spell spell = offer->spells.items[index - offer->commands];
    return (ToolbarSlot){.key = spell_key(&offer->spells, spell),
                         .width = room_for(canvas, spell_title(spell))};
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

static ToolbarLayout layout_from(Canvas *canvas, const Offer *offer, float left)
{
    ToolbarLayout layout = {.radius = RADIUS};
    Rect bar = {left + MARGIN, canvas->bounds.h - TOOLBAR_HEIGHT, 0, TOOLBAR_HEIGHT};
    layout.shares_caption = rect_cut_left(&bar, SHARES_WIDTH);
    rect_cut_top(&layout.shares_caption, SHARES_TOP);
    Rect row = rect_cut_top(&layout.shares_caption, SHARE_HEIGHT);
    for (int i = 0; i < SHARES; i++)
        layout.boxes[KEY_SHARE_25 + i] = rect_column(row, i, SHARES, SHARE_GAP);
    rect_cut_left(&bar, SHARE_GAP);
    layout.dividers[0] = next_divider(&bar);
    for (int i = 0; i < offer->commands + offer->spells.count; i++) {
        if (i == offer->commands)
            layout.dividers[1] = next_divider(&bar);
        ToolbarSlot slot = slot_at(canvas, offer, i);
        layout.boxes[slot.key] = next_button(&bar, slot.width);
    }
    layout.panel = (Rect){left, bar.y, bar.x + MARGIN - left, TOOLBAR_HEIGHT};
    return layout;
}

/* The shares stand two by two, which leaves the objectives room above them. */
static void lay_shares_rail(ToolbarLayout *layout, Rect window)
{
    float side = 2 * (THUMB_POINTS + RAIL_MARGIN) + SHARE_GAP;
    Rect left = rect_cut_left(&window, side + 2 * SHARE_GAP);
    layout->shares_panel = rect_cut_bottom(&left, side);
    Rect room = rect_inset(layout->shares_panel, RAIL_MARGIN, RAIL_MARGIN);
    Rect upper = rect_cut_top(&room, THUMB_POINTS);
    Rect lower = rect_cut_bottom(&room, THUMB_POINTS);
    for (int i = 0; i < SHARES; i++)
        layout->boxes[KEY_SHARE_25 + i] = rect_column(i < 2 ? upper : lower, i % 2, 2, SHARE_GAP);
}

/* The right rail fills from the corner, and has a second column if one is not enough. */
static ToolbarLayout rails(Canvas *canvas, const Offer *offer)
{
    ToolbarLayout layout = {.radius = RAIL_RADIUS};
    Rect window = canvas->bounds;
    lay_shares_rail(&layout, window);
    int count = offer->commands + offer->spells.count;
    int columns = (count + RAIL_ROWS - 1) / RAIL_ROWS;
    int rows = (count + columns - 1) / columns;
    float width = 0;
    for (int i = 0; i < count; i++)
        width = fmaxf(width, slot_at(canvas, offer, i).width);
    float height = floorf((float)(COMPACT_POINTS_HIGH - TOP_BAR_HEIGHT - RAIL_MARGIN) / RAIL_ROWS);
    Rect right = rect_cut_right(&window, (float)columns * width + RAIL_MARGIN);
    layout.panel = rect_cut_bottom(&right, (float)rows * height + RAIL_MARGIN);
    for (int i = 0; i < count; i++) {
        int column = i / rows;
        layout.boxes[slot_at(canvas, offer, i).key] =
            (Rect){layout.panel.x + RAIL_MARGIN + (float)column * width,
                   layout.panel.y + 2 + (float)(i % rows) * height, width, height};
    }
    return layout;
}

ToolbarLayout toolbar_layout(Canvas *canvas, const Level *level, int tribe)
{
    if (tribe == NO_TRIBE)
        return (ToolbarLayout){0};
    Offer offer = {.commands = level_shows_honey(level, tribe) ? COMMANDS : COMMANDS - 1,
                   .spells = level_tribe_rules(level, tribe).spells};
    if (canvas->compact)
        return rails(canvas, &offer);
    float width = layout_from(canvas, &offer, 0).panel.w;
    return layout_from(canvas, &offer, roundf((canvas->bounds.w - width) / 2));
}

Rect toolbar_room_left(const ToolbarLayout *layout, Rect window, float reach)
{
    if (layout->shares_panel.w > 0) {
        rect_cut_left(&window, layout->shares_panel.w);
        rect_cut_right(&window, layout->panel.w);
    } else if (layout->panel.x < reach) {
        rect_cut_bottom(&window, layout->panel.h);
    }
    return window;
}
