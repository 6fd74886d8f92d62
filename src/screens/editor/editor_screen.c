/* The editor lays out its parts, and carries out what each asks of the others. */

#include "base/language.h"
#include "base/os.h"
#include "gfx/vector.h"
#include "level_edit/clipboard.h"
#include "level_edit/tribes.h"
#include "level_edit/vertices.h"
#include "screens/editor/bar.h"
#include "screens/editor/fairness_dialog.h"
#include "screens/editor/file_dialogs.h"
#include "screens/editor/hint.h"
#include "screens/editor/map/overlay.h"
#include "screens/editor/palette.h"
#include "screens/editor/sidebar/sidebar.h"
#include "screens/editor/system_clipboard.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/screens.h"
#include "ui/panel.h"

enum { FRAME_GAP = 8, PADDING = 10 };
enum { BAR_HEIGHT = 54, PALETTE_WIDTH = 156, SIDEBAR_WIDTH = 340, HINT_HEIGHT = 54 };

typedef struct {
    Screen screen;
    Game *game;
    EditorFile file;
    Document *document; /* This is the file's. */
    Tool tool;
    MapView map;
    MapInput input;
    Scroll palette;
    Sidebar sidebar;
    int earlier_focus;
} Editor;

static bool is_dragging(const Editor *editor)
{
    return editor->input.drag.kind != DRAG_NONE;
}

static void refuse(Editor *editor, const char *why)
{
    ui_sound(&editor->game->ui, SOUND_REFUSE);
    toast_news(&editor->game->toast, why, COLOUR_BAD);
}

/* Ends whatever is half done, since the indices that it holds may be about to change. */
static void settle(Editor *editor)
{
    map_input_cancel(&editor->input);
    sidebar_settle(&editor->sidebar);
}

static void leave(Editor *editor, bool quitting)
{
    settle(editor);
    leave_or_ask(editor->game, &editor->file, quitting);
}

static void copy(Editor *editor)
{
    Level *copied = edit_copy(editor->document);
    int count = copied->vertices.count;
    clipboard_put_level(copied);
    level_free(copied);
    toast_news(&editor->game->toast,
               phrase(tr_count("%d place copied", "%d places copied", count), count).text,
               COLOUR_GOOD);
}

static void paste(Editor *editor)
{
    const Viewport *viewport = &editor->map.viewport;
    vec2s middle = rect_centre(viewport_clear_part(viewport));
    vec2s at =
        viewport_to_map(viewport, editor->input.over_map ? editor->game->ui.pointer : middle);
    settle(editor);
    Level *pasted = clipboard_get_level();
    if (!pasted) {
        refuse(editor, tr("There is nothing to paste. Select some places and copy them"));
    } else if (edit_paste(editor->document, pasted, (Point){at.x, at.y})) {
        editor->tool.kind = TOOL_SELECT;
        sidebar_show_tab(&editor->sidebar, TAB_SELECTION);
    } else {
        refuse(editor, tr("There is no room to paste that here"));
    }
    level_free(pasted);
}

static void delete_selection(Editor *editor)
{
    settle(editor);
    edit_delete(editor->document);
    ui_sound(&editor->game->ui, SOUND_CLICK);
}

static void start_playtest(Game *game, Level *level)
{
    game->screens_under_playtest = game->screens.count;
    game_go(game, (Destination){.to = SCREEN_MATCH, .match = match_start(record_create(level))});
    Phrase way_back =
        phrase(tr("%s goes back to the editor"), ui_key_name(&game->ui, KEY_PLAY).text);
    if (ui_device(&game->ui) != DEVICE_PAD)
        toast_news(&game->toast, way_back.text, COLOUR_GOLD);
}

static void play(Editor *editor, bool for_fairness)
{
    Game *game = editor->game;
    settle(editor);
    Level *level = level_copy(editor->document->level);
    if (!level_finish(level, &(Error){0})) {
        level_free(level);
        refuse(editor, tr("The level cannot be played until its problems are mended"));
        sidebar_show_tab(&editor->sidebar, TAB_PROBLEMS);
    } else if (for_fairness) {
        game_push(game, fairness_screen(editor->document, level, game->ui.canvas->jobs));
    } else {
        start_playtest(game, level);
    }
}

/* During a drag, Undo takes back only the drag. */
static void step_through_history(Editor *editor, bool forwards)
{
    bool was_dragging = is_dragging(editor);
    settle(editor);
    if (forwards)
        document_redo(editor->document);
    else if (!was_dragging)
        document_undo(editor->document);
}

static void run_command(Editor *editor, BarCommand command)
{
    Viewport *viewport = &editor->map.viewport;
    switch (command) {
    case BAR_NOTHING:
        break;
    case BAR_LEAVE:
        leave(editor, false);
        break;
    case BAR_TITLE:
        sidebar_show_tab(&editor->sidebar, TAB_STORY);
        break;
    case BAR_UNDO:
    case BAR_REDO:
        step_through_history(editor, command == BAR_REDO);
        break;
    case BAR_COPY:
        copy(editor);
        break;
    case BAR_PASTE:
        paste(editor);
        break;
    case BAR_DELETE:
        delete_selection(editor);
        break;
    case BAR_SNAP:
        editor->tool.snaps = !editor->tool.snaps;
        break;
    case BAR_ZOOM_OUT:
    case BAR_ZOOM_IN:
        viewport_zoom(viewport, command == BAR_ZOOM_IN ? 1 : -1,
                      rect_centre(viewport_clear_part(viewport)));
        break;
    case BAR_FIT:
        map_view_frame_all(&editor->map);
        break;
    case BAR_SAVE:
        map_input_cancel(&editor->input);
        form_entry_show_stored(&editor->sidebar.entry);
        save_or_ask(editor->game, &editor->file);
        break;
    case BAR_FAIRNESS:
    case BAR_PLAY:
        play(editor, command == BAR_FAIRNESS);
        break;
    }
}

static void run_bar(Editor *editor, Rect box)
{
    Symmetry symmetry = editor->document->symmetry;
    run_command(editor,
                bar_frame(&editor->game->ui, box, &editor->file, editor->tool.snaps, &symmetry));
    if (symmetry != editor->document->symmetry)
        settle(editor);
    editor->document->symmetry = symmetry;
}

static void run_palette(Editor *editor, Rect box)
{
    Ui *ui = &editor->game->ui;
    bool scrolls = ui->canvas->compact;
    box.w += scrolls ? PADDING + FRAME_GAP / 2 : 0; /* The bar stands in the margin. */
    Rect column = scrolls ? ui_scroll_begin(ui, &editor->palette, box) : box;
    PalettePress pressed = palette_frame(ui, &column, &editor->tool);
    if (scrolls)
        ui_scroll_end(ui, &editor->palette, column);
    if (pressed != PALETTE_NOTHING)
        settle(editor);
    /* A selected river or ridge would be lengthened by the next click. */
    if (pressed == PALETTE_TOOL && tool_course(&editor->tool) != THING_NONE)
        selection_clear(&editor->document->selection);
    if (pressed == PALETTE_CREATURES)
        sidebar_show_clause(&editor->sidebar, (ClauseAt){SECTION_CREATURES, -1});
}

static void show_problem(Editor *editor, Problem problem)
{
    Document *document = editor->document;
    bool is_vertex = problem.site == SITE_VERTEX;
    settle(editor);
    if (is_vertex || problem.site == SITE_EDGE) {
        selection_set(&document->selection, is_vertex ? THING_VERTEX : THING_EDGE, problem.index);
        int vertex = is_vertex ? problem.index : problem.a;
        map_view_bring_into_view(&editor->map, document->level->vertices.items[vertex].at);
    } else if (problem.site == SITE_CLAUSE) {
        sidebar_show_clause(&editor->sidebar, (ClauseAt){problem.section, problem.index});
    } else if (problem.kind == PROBLEM_LANDLESS) {
        editor->tool.kind = TOOL_BUILD;
        editor->tool.building = building_with_yield(YIELD_WARRIORS);
    } else if (problem.kind == PROBLEM_NO_ENEMY) {
        sidebar_show_tab(&editor->sidebar, TAB_TRIBES);
    }
}

static void set_patron(Game *game, void *document, int tribe, Patron patron)
{
    (void)game;
    edit_set_patron(document, tribe, patron);
}

static void run_sidebar(Editor *editor, Rect box)
{
    SidebarRequest request = sidebar_frame(&editor->sidebar, &editor->game->ui, box,
                                           editor->document, editor->file.own.path);
    if (request.problem)
        show_problem(editor, *request.problem);
    if (request.save_as_new)
        save_as_new(editor->game, &editor->file);
    if (request.choose_patron)
        game_push(editor->game,
                  patron_chooser_for(editor->document->level, editor->sidebar.unfolded_tribe,
                                     set_patron, editor->document));
}

/* All that is typed into one field is one step to undo, and so is a drag or a key held down. */
static void end_step_if_due(Editor *editor)
{
    const Ui *ui = &editor->game->ui;
    const struct InputFrame *now = &ui->input->now;
    bool fresh_key = now->key && !now->key_repeats && !ui->typing;
    if (!is_dragging(editor) && (now->pressed || fresh_key || ui->focus != editor->earlier_focus))
        document_end_step(editor->document);
    editor->earlier_focus = ui->focus;
}

static void run_map(Editor *editor)
{
    Ui *ui = &editor->game->ui;
    ScriptTabs *script = &editor->sidebar.script;
    MapOutcome outcome = map_input_update(&editor->input, script->picking);
    if (editor->input.over_map && ui->input->now.pressed)
        form_entry_clear(&editor->sidebar.entry);
    if (outcome.selected)
        sidebar_show_tab(&editor->sidebar, TAB_SELECTION);
    if (outcome.refusal)
        refuse(editor, outcome.refusal);
    if (outcome.picked == NO_VERTEX)
        return;
    if (script_tabs_pick(script, editor->document, outcome.picked))
        ui_sound(ui, SOUND_SELECT);
    else
        refuse(editor, tr("No road leads there, or the list is full"));
}

/* Each press backs out of one thing, the innermost first. */
static void back_out(Editor *editor)
{
    Ui *ui = &editor->game->ui;
    if (map_input_cancel(&editor->input))
        return;
    if (ui->typing)
        ui->focus = MAP_CONTROL;
    else if (editor->sidebar.script.picking)
        sidebar_settle(&editor->sidebar);
    else if (editor->document->selection.kind != THING_NONE)
        selection_clear(&editor->document->selection);
    else
        leave(editor, false);
}

/* These keys have no button. */
static void take_keys(Editor *editor)
{
    const Ui *ui = &editor->game->ui;
    if (ui_key(ui, KEY_BACK))
        back_out(editor);
    if (ui_key(ui, KEY_CUT) && editor->document->selection.kind == THING_VERTEX) {
        copy(editor);
        delete_selection(editor);
    }
    if (ui_key(ui, KEY_SELECT_ALL) && !is_dragging(editor)) {
        edit_select_all(editor->document);
        sidebar_show_tab(&editor->sidebar, TAB_SELECTION);
    }
}

static void follow_document(Editor *editor, float seconds)
{
    if (editor->map.revision != editor->document->revision)
        editor->input.pointed = (Thing){0};
    if (map_view_follow(&editor->map, editor->document, seconds, is_dragging(editor)))
        ui_wake_in(&editor->game->ui, 0);
}

static void draw_map(Editor *editor)
{
    if (editor->game->ui.canvas->unseen)
        return;
    const Clause *unfolded = sidebar_clause(&editor->sidebar, editor->document->level);
    map_view_draw_land(&editor->map);
    overlay_draw_ground(&editor->map, &editor->input, unfolded);
    map_view_draw_places(&editor->map);
    overlay_draw_air(&editor->input, unfolded);
}

/* Without this, scraps of the map would show between the panels. */
static void draw_surround(Canvas *canvas, Margins margins)
{
    Rect window = canvas->bounds;
    canvas_fill(canvas, rect_cut_top(&window, margins.top), COLOUR_INK);
    canvas_fill(canvas, rect_cut_bottom(&window, margins.bottom), COLOUR_INK);
    canvas_fill(canvas, rect_cut_left(&window, margins.left), COLOUR_INK);
    canvas_fill(canvas, rect_cut_right(&window, margins.right), COLOUR_INK);
    vector_outline(canvas, rect_inset(window, -1, -1), 2, 1, COLOUR_RULE);
}

static Rect cut_panel(Ui *ui, Rect *window, Rect (*cut)(Rect *box, float size), float size)
{
    Rect box = cut(window, size);
    cut(window, FRAME_GAP);
    ui_panel(ui, box);
    return rect_inset(box, PADDING, PADDING);
}

static void frame(Screen *screen, Game *game)
{
    Editor *editor = (Editor *)screen;
    Ui *ui = &game->ui;
    ui_fit(ui, LEAST_POINTS_WIDE, 1);
    game->watches_file = editor->file.own.path != NULL;
    if (!is_dragging(editor) && editor_file_reread(&editor->file))
        settle(editor);
    follow_document(editor, 0);
    end_step_if_due(editor);
    run_map(editor);
    take_keys(editor);
    follow_document(editor, ui->delta);
    draw_map(editor);
    draw_surround(ui->canvas, editor->map.viewport.margins);

    Rect window = rect_inset(ui->canvas->bounds, FRAME_GAP, FRAME_GAP);
    Rect bar = cut_panel(ui, &window, rect_cut_top, BAR_HEIGHT);
    Rect palette = cut_panel(ui, &window, rect_cut_left, PALETTE_WIDTH);
    Rect sidebar = cut_panel(ui, &window, rect_cut_right, SIDEBAR_WIDTH);
    hint_draw(ui->canvas, cut_panel(ui, &window, rect_cut_bottom, HINT_HEIGHT), &editor->input,
              editor->sidebar.script.picking, editor->sidebar.tab == TAB_SELECTION);
    run_bar(editor, bar);
    run_palette(editor, palette);
    run_sidebar(editor, sidebar);

    if (!is_dragging(editor))
        editor_file_keep_draft(&editor->file);
    if (ui->input->now.quit && !os_asked_to_end() && editor_file_has_unsaved_work(&editor->file)) {
        game->defers_quit = true;
        leave(editor, true);
    }
}

static void backdrop(Screen *screen, Game *game)
{
    Editor *editor = (Editor *)screen;
    ui_fit(&game->ui, LEAST_POINTS_WIDE, 1);
    editor->input.over_map = false;
    follow_document(editor, 0);
    draw_map(editor);
    ui_dim(&game->ui);
}

static void shown(Screen *screen, Game *game)
{
    Editor *editor = (Editor *)screen;
    editor->input.view = (MapControl){0};
    if (game->screens_under_playtest > 0)
        toast_dismiss_news(&game->toast);
    game->screens_under_playtest = 0;
    if (editor->file.greeting)
        toast_news(&game->toast, editor->file.greeting, COLOUR_GOLD);
    editor->file.greeting = NULL;
    game_play_music(game, MUSIC_MENU);
}

static void close_editor(Screen *screen, Game *game)
{
    (void)game;
    Editor *editor = (Editor *)screen;
    settle(editor);
    map_view_release(&editor->map);
    editor_file_close(&editor->file);
}

Screen *editor_screen(Game *game, OwnLevel own)
{
    static const ScreenType TYPE = {.title = TR_LATER("Editor"),
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .shown = shown,
                                    .close = close_editor};
    const Margins margins = {.left = PALETTE_WIDTH + 2 * FRAME_GAP,
                             .top = BAR_HEIGHT + 2 * FRAME_GAP,
                             .right = SIDEBAR_WIDTH + 2 * FRAME_GAP,
                             .bottom = HINT_HEIGHT + 2 * FRAME_GAP};
    Canvas *canvas = game->ui.canvas;
    EditorFile file = editor_file_open(own, game->profile, &game->toast, canvas->folder);
    bool empty = file.document->level->vertices.count == 0;
    Editor *editor = NEW(Editor);
    *editor = (Editor){.screen.type = &TYPE,
                       .game = game,
                       .file = file,
                       .document = file.document,
                       .tool = {.kind = empty ? TOOL_BUILD : TOOL_SELECT, .snaps = true},
                       .map = map_view_create(canvas, file.document, margins),
                       .input = {.ui = &game->ui,
                                 .document = file.document,
                                 .map = &editor->map,
                                 .tool = &editor->tool},
                       .sidebar = sidebar_create()};
    return &editor->screen;
}

bool screen_is_editor(const Screen *screen)
{
    return screen->type->frame == frame;
}

const Stage *editor_screen_stage(const Screen *screen)
{
    return &((const Editor *)screen)->map.stage;
}
