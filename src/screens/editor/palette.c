#include "screens/editor/palette.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/editor/tile.h"
#include "screens/editor/wording.h"

enum { TILE_HEIGHT = 58, BUILDING_TILE_HEIGHT = 72, TILE_GAP = 4, COLUMNS = 2 };
enum { HEADING_HEIGHT = 27, LABEL_SIZE = 15 };

typedef struct {
    Ui *ui;
    Tool *tool;
    PalettePress pressed;
    Rect column, row;
    int tiles; /* This counts them since the last heading. */
} PaletteLayout;

static void heading(PaletteLayout *palette, const char *text)
{
    text_draw_line(palette->ui->canvas, rect_cut_top(&palette->column, HEADING_HEIGHT), text,
                   BOLD(LABEL_SIZE, COLOUR_GOLD, ALIGN_CENTRE));
    palette->tiles = 0;
}

static Rect next_tile(PaletteLayout *palette, float height)
{
    if (palette->tiles % COLUMNS == 0) {
        palette->row = rect_cut_top(&palette->column, height);
        rect_cut_top(&palette->column, TILE_GAP);
    }
    return rect_column(palette->row, palette->tiles++ % COLUMNS, COLUMNS, TILE_GAP);
}

static void take_up(PaletteLayout *palette, ToolKind kind)
{
    palette->tool->kind = kind;
    palette->pressed = PALETTE_TOOL;
}

static void tool_tile(PaletteLayout *palette, ToolKind kind, Key key)
{
    Button button = topic_button(TOOL_TOPICS[kind]);
    button.chosen = palette->tool->kind == kind;
    button.key = key;
    if (tile_button(palette->ui, next_tile(palette, TILE_HEIGHT), button, 0))
        take_up(palette, kind);
}

/* Shows a tile for each building or each way, and returns the one to use. Their key takes up the
 * last one used, and then goes round them. */
static int variant_tiles(PaletteLayout *palette, ToolKind kind, int present)
{
    bool builds = kind == TOOL_BUILD;
    bool in_hand = palette->tool->kind == kind;
    Key key = builds ? KEY_TOOL_BUILD : KEY_TOOL_JOIN;
    int count = builds ? KIND_COUNT : EDGE_KIND_COUNT;
    int wanted = ui_key(palette->ui, key) ? (present + in_hand) % count : -1;
    for (int i = 0; i < count; i++) {
        Button button =
            topic_button(builds ? building_presentation((VertexKind)i)->topic : WAY_TOPICS[i]);
        button.chosen = in_hand && present == i;
        button.key_shown = key;
        button.icon = builds ? NULL : button.icon;
        Rect box = next_tile(palette, builds ? BUILDING_TILE_HEIGHT : TILE_HEIGHT);
        wanted = tile_button(palette->ui, box, button, (VertexKind)i) ? i : wanted;
    }
    if (wanted < 0)
        return present;
    take_up(palette, kind);
    return wanted;
}

PalettePress palette_frame(Ui *ui, Rect *column, Tool *tool)
{
    PaletteLayout palette = {.ui = ui, .tool = tool, .column = *column};
    tool_tile(&palette, TOOL_SELECT, KEY_TOOL_SELECT);
    tool_tile(&palette, TOOL_ERASE, KEY_TOOL_ERASE);
    heading(&palette, tr("Places"));
    tool->building = (VertexKind)variant_tiles(&palette, TOOL_BUILD, (int)tool->building);
    heading(&palette, tr("Ways"));
    tool->way = (EdgeKind)variant_tiles(&palette, TOOL_JOIN, (int)tool->way);
    heading(&palette, tr("Land"));
    tool_tile(&palette, TOOL_LAKE, KEY_NONE);
    tool_tile(&palette, TOOL_RIVER, KEY_NONE);
    tool_tile(&palette, TOOL_RIDGE, KEY_NONE);

    /* Creatures are made in the sidebar, but here is where an author looks for them. */
    Button creatures = topic_button(SECTION_TOPICS[SECTION_CREATURES]);
    bool pressed = tile_button(ui, next_tile(&palette, TILE_HEIGHT), creatures, 0);
    *column = palette.column;
    return pressed ? PALETTE_CREATURES : palette.pressed;
}
