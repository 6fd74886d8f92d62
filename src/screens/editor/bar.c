#include "base/os.h"
#include "gfx/text_layout.h"
#include "screens/editor/editor.h"
#include "screens/words/words.h"
#include "ui/form.h"

enum { ICON_WIDTH = 38, GAP = 4, GROUP_GAP = 14, SYMMETRY_WIDTH = 214, WORD_WIDTH = 104 };
enum { FAIRNESS_WIDTH = 132, TEXT_SIZE = 17, TITLE_HEIGHT = 19 };

static const char *const SYMMETRY_TITLES[SYMMETRY_COUNT] = {
    TR_LATER("No symmetry"),    TR_LATER("Mirror left–right"), TR_LATER("Mirror top–bottom"),
    TR_LATER("Two mirrors"),    TR_LATER("2-way rotation"),    TR_LATER("3-way rotation"),
    TR_LATER("4-way rotation"), TR_LATER("5-way rotation"),    TR_LATER("6-way rotation"),
};

static Rect next_place(Rect *row, float width)
{
    Rect box = rect_cut_left(row, width);
    rect_cut_left(row, GAP);
    return box;
}

static bool icon_button(Ui *ui, Rect *row, const char *icon, const char *tip, Key key, bool usable)
{
    return ui_button(ui, next_place(row, ICON_WIDTH),
                     (Button){.icon = icon, .tip = tip, .key = key, .disabled = !usable});
}

static void title_button(Editor *editor, Rect box)
{
    Ui *ui = &editor->game->ui;
    Canvas *canvas = ui->canvas;
    Interaction touch = ui_button_interact(ui, box, (Button){.tip = tr("Title and story")});
    if (touch.clicked)
        editor_show_tab(editor, TAB_STORY);
    const char *path = editor->file.path;
    bool saved = document_is_saved(editor->document);
    Phrase state = !saved              ? phrase("%s", tr("Unsaved changes"))
                   : editor->file_time ? phrase_printable(os_file_name(path))
                                       : phrase("%s", tr("Not saved yet"));
    text_draw_line(canvas, rect_cut_top(&box, TITLE_HEIGHT),
                   words_for_title(editor->document->level->title).text,
                   BOLD(TEXT_SIZE, touch.focused ? COLOUR_GOLD : COLOUR_LINEN, ALIGN_LEFT));
    text_draw_line(canvas, box, state.text,
                   PLAIN(13, saved ? COLOUR_MUTED : COLOUR_GOLD, ALIGN_LEFT));
}

static void editing_buttons(Editor *editor, Rect *row)
{
    Ui *ui = &editor->game->ui;
    const Document *document = editor->document;
    if (icon_button(ui, row, "undo", tr("Undo"), KEY_UNDO, document_can_undo(document)))
        editor_undo(editor);
    if (icon_button(ui, row, "redo", tr("Redo"), KEY_REDO, document_can_redo(document)))
        editor_redo(editor);
    rect_cut_left(row, GROUP_GAP - GAP);
    ThingKind selected = document->selection.kind;
    if (icon_button(ui, row, "copy", tr("Copy"), KEY_COPY, selected == THING_VERTEX))
        editor_copy(editor);
    if (icon_button(ui, row, "paste", tr("Paste"), KEY_PASTE, true))
        editor_paste(editor);
    if (icon_button(ui, row, "trash", tr("Delete"), KEY_DELETE, selected != THING_NONE))
        editor_delete(editor);
    rect_cut_left(row, GROUP_GAP - GAP);
}

static void aids(Editor *editor, Rect *row)
{
    Ui *ui = &editor->game->ui;
    Document *document = editor->document;
    Button snap = {
        .icon = "grid", .chosen = editor->snaps, .key = KEY_SNAP, .tip = tr("Snap to the grid")};
    editor->snaps ^= ui_button(ui, next_place(row, ICON_WIDTH), snap);
    Dial symmetry = {(int)document->symmetry,
                     0,
                     SYMMETRY_COUNT - 1,
                     tr(SYMMETRY_TITLES[document->symmetry]),
                     .tip = tr("Symmetry"),
                     .tip_body = tr("What you do on one side is done on the others too, which "
                                    "makes a map fair.")};
    Symmetry chosen = (Symmetry)ui_stepper(ui, next_place(row, SYMMETRY_WIDTH), symmetry);
    if (chosen != document->symmetry)
        editor_settle(editor);
    document->symmetry = chosen;
    rect_cut_left(row, GROUP_GAP - GAP);
}

static void view_buttons(Editor *editor, Rect *row)
{
    Ui *ui = &editor->game->ui;
    Viewport *viewport = &editor->board.viewport;
    Button out = {.icon = "minus", .tip = tr("Zoom out"), .key_shown = KEY_ZOOM_OUT};
    Button in = {.icon = "plus", .tip = tr("Zoom in"), .key_shown = KEY_ZOOM_IN};
    int steps = -ui_button(ui, next_place(row, ICON_WIDTH), out);
    steps += ui_button(ui, next_place(row, ICON_WIDTH), in);
    if (steps != 0)
        viewport_zoom(viewport, (float)steps, rect_centre(viewport_clear_part(viewport)));
    if (icon_button(ui, row, "fit", tr("Show the whole level"), KEY_FIT, true))
        board_frame_all(&editor->board);
    rect_cut_left(row, GROUP_GAP - GAP);
}

static void level_buttons(Editor *editor, Rect *row)
{
    Ui *ui = &editor->game->ui;
    Button fairness = {tr("Fairness"), "scales", .text_size = TEXT_SIZE, .tip = tr("Is it fair?"),
                       tr("The opponents play it a hundred times, and you see who wins.")};
    if (ui_button(ui, next_place(row, FAIRNESS_WIDTH), fairness))
        editor_try_fairness(editor);
    Button save = {tr("Save"), "save", .text_size = TEXT_SIZE, .key = KEY_SAVE,
                   .tip = tr("Save the level")};
    if (ui_button(ui, next_place(row, WORD_WIDTH), save))
        editor_save(editor);
    Button play = {tr("Play"),
                   "play",
                   .text_size = TEXT_SIZE,
                   .primary = true,
                   .key = KEY_PLAY,
                   .tip = tr("Play the level"),
                   tr("The same key comes back.")};
    if (ui_button(ui, next_place(row, WORD_WIDTH), play))
        editor_play(editor);
}

void bar_frame(Editor *editor, Rect box)
{
    enum { ICONS = 9, GROUPS = 4, OTHER_CONTROLS = 4 };
    enum { WIDE = SYMMETRY_WIDTH + FAIRNESS_WIDTH + 2 * WORD_WIDTH };
    enum { GAPS = (ICONS + OTHER_CONTROLS - GROUPS - 1) * GAP + GROUPS * GROUP_GAP };
    if (icon_button(&editor->game->ui, &box, "left", tr("Leave the editor"), KEY_NONE, true))
        editor_leave(editor, false);
    Rect row = rect_cut_right(&box, ICONS * ICON_WIDTH + WIDE + GAPS);
    title_button(editor, rect_inset(box, FRAME_GAP, 0));
    editing_buttons(editor, &row);
    aids(editor, &row);
    view_buttons(editor, &row);
    level_buttons(editor, &row);
}
