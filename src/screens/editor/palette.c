#include "gfx/text_layout.h"
#include "screens/editor/editor.h"
#include "screens/editor/wording.h"

enum {
    TILE_HEIGHT = 58,
    BUILDING_TILE_HEIGHT = 72,
    TILE_GAP = 4,
    HEADING_HEIGHT = 27,
    LABEL_SIZE = 15,
    COLUMNS = 2
};

typedef struct {
    Editor *editor;
    Rect column, row;
    int tiles; /* Since the last heading. */
} Palette;

static void heading(Palette *palette, const char *text)
{
    text_draw_line(palette->editor->game->ui.canvas, rect_cut_top(&palette->column, HEADING_HEIGHT),
                   text, BOLD(LABEL_SIZE, COLOUR_GOLD, ALIGN_CENTRE));
    palette->tiles = 0;
}

static Rect next_tile(Palette *palette, float height)
{
    if (palette->tiles % COLUMNS == 0) {
        palette->row = rect_cut_top(&palette->column, height);
        rect_cut_top(&palette->column, TILE_GAP);
    }
    return rect_column(palette->row, palette->tiles++ % COLUMNS, COLUMNS, TILE_GAP);
}

static void take_up(Editor *editor, Tool tool)
{
    editor_settle(editor);
    editor->tool = tool;
    /* A selected river would be lengthened by the next click. */
    if (tool == TOOL_RIVER)
        selection_clear(&editor->document->selection);
}

static Button button_for(Topic topic, bool chosen, Key key)
{
    return (Button){tr(topic.title),        topic.icon,     .chosen = chosen, .key_shown = key,
                    .tip = tr(topic.title), tr(topic.about)};
}

static void tool_tile(Palette *palette, Tool tool, Topic topic, Key key)
{
    Editor *editor = palette->editor;
    Button button = button_for(topic, editor->tool == tool, key);
    button.key = key;
    if (tile_button(&editor->game->ui, next_tile(palette, TILE_HEIGHT), button, 0))
        take_up(editor, tool);
}

/* A key for several tiles takes up the last one used, and then goes round them. */
static int variant_wanted(const Editor *editor, Tool tool, Key key, int present, int count)
{
    return ui_key(&editor->game->ui, key) ? (present + (editor->tool == tool)) % count : -1;
}

static void building_tiles(Palette *palette)
{
    Editor *editor = palette->editor;
    int wanted = variant_wanted(editor, TOOL_BUILD, KEY_TOOL_BUILD, editor->building, KIND_COUNT);
    for (VertexKind kind = 0; kind < KIND_COUNT; kind++) {
        bool chosen = editor->tool == TOOL_BUILD && editor->building == kind;
        Button button = button_for(BUILDING_TOPICS[kind], chosen, KEY_TOOL_BUILD);
        button.icon = NULL;
        if (tile_button(&editor->game->ui, next_tile(palette, BUILDING_TILE_HEIGHT), button, kind))
            wanted = (int)kind;
    }
    if (wanted >= 0) {
        take_up(editor, TOOL_BUILD);
        editor->building = (VertexKind)wanted;
    }
}

static void way_tiles(Palette *palette)
{
    Editor *editor = palette->editor;
    int wanted = variant_wanted(editor, TOOL_JOIN, KEY_TOOL_JOIN, editor->way, EDGE_KIND_COUNT);
    for (EdgeKind kind = 0; kind < EDGE_KIND_COUNT; kind++) {
        bool chosen = editor->tool == TOOL_JOIN && editor->way == kind;
        if (tile_button(&editor->game->ui, next_tile(palette, TILE_HEIGHT),
                        button_for(WAY_TOPICS[kind], chosen, KEY_TOOL_JOIN), 0))
            wanted = (int)kind;
    }
    if (wanted >= 0) {
        take_up(editor, TOOL_JOIN);
        editor->way = (EdgeKind)wanted;
    }
}

/* Creatures are made in the panel, but here is where an author looks for them. */
static void creatures_button(Editor *editor, Rect box)
{
    Button button = button_for(SECTION_TOPICS[SECTION_CREATURES], false, KEY_NONE);
    button.icon = CLAUSE_TOPICS[CREATURE_DRAGON].icon;
    button.text_size = LABEL_SIZE;
    if (!ui_button(&editor->game->ui, box, button))
        return;
    editor_settle(editor);
    editor_show_tab(editor, TAB_EVENTS);
    editor->open_clause.index = -1;
    editor->scroll.offset = 0;
    editor->adding = SECTION_CREATURES;
}

void palette_frame(Editor *editor, Rect box)
{
    static const Topic SELECT = {TR_LATER("Select"), "pointer",
                                 TR_LATER("Picks things, and moves them.")};
    static const Topic ERASE = {TR_LATER("Erase"), "eraser",
                                TR_LATER("Removes whatever you click on.")};
    static const Topic LAKE = {TR_LATER("Lake"), "lake",
                               TR_LATER("Only scenery. It gives way to places and roads.")};
    static const Topic RIVER = {TR_LATER("River"), "stream",
                                TR_LATER("Only scenery. Roads cross it by bridges.")};
    Palette palette = {editor, .column = box};
    tool_tile(&palette, TOOL_SELECT, SELECT, KEY_TOOL_SELECT);
    tool_tile(&palette, TOOL_ERASE, ERASE, KEY_TOOL_ERASE);
    heading(&palette, tr("Places"));
    building_tiles(&palette);
    heading(&palette, tr("Ways"));
    way_tiles(&palette);
    heading(&palette, tr("Water"));
    tool_tile(&palette, TOOL_LAKE, LAKE, KEY_NONE);
    tool_tile(&palette, TOOL_RIVER, RIVER, KEY_NONE);
    rect_cut_top(&palette.column, FRAME_GAP);
    creatures_button(editor, rect_cut_top(&palette.column, BUTTON_HEIGHT));
}
