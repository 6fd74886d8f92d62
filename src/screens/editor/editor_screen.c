#include "base/os.h"
#include "gfx/vector.h"
#include "level_edit/tribes.h"
#include "level_edit/vertices.h"
#include "screens/editor/editor.h"
#include "screens/skirmish/map_choices.h"
#include "ui/panel.h"
#include "ui/steering.h"

enum { MAP_CONTROL }; /* The first control, which holds the focus while the map is worked on. */

void editor_show_tab(Editor *editor, Tab tab)
{
    if (editor->tab == tab)
        return;
    editor->tab = tab;
    editor->scroll.offset = 0;
    editor->picking = NULL;
    form_entry_clear(&editor->typed);
}

void editor_refuse(Editor *editor, const char *why)
{
    ui_sound(&editor->game->ui, SOUND_REFUSE);
    toast_news(&editor->game->toast, why, COLOUR_BAD);
}

void editor_settle(Editor *editor)
{
    gesture_cancel(editor);
    editor->pointed = (Thing){0};
    editor->picking = NULL;
    form_entry_clear(&editor->typed);
}

/* Each press backs out of one thing, the innermost first. */
static void back_out(Editor *editor)
{
    Ui *ui = &editor->game->ui;
    if (gesture_cancel(editor))
        return;
    if (ui->typing)
        ui->focus = MAP_CONTROL;
    else if (editor->picking)
        editor->picking = NULL;
    else if (editor->document->selection.kind != THING_NONE)
        selection_clear(&editor->document->selection);
    else
        editor_leave(editor, false);
}

/* All that is typed into one field is one step, and so is a drag or a key that is held down. */
static void part_steps(Editor *editor)
{
    const Ui *ui = &editor->game->ui;
    const struct InputFrame *now = &ui->input->now;
    bool fresh_key = now->key && !now->key_repeats && !ui->typing;
    if (editor->gesture.kind == GESTURE_NONE &&
        (now->pressed || fresh_key || ui->focus != editor->focus))
        document_end_step(editor->document);
    editor->focus = ui->focus;
}

/* A drag that leaves the clear part of the map draws the view after it. */
static void pan_past_edge(Ui *ui, Viewport *viewport)
{
    const float pull_a_second = 6;
    Rect inside = rect_kept_in(rect_around(ui->pointer, 0, 0), viewport_clear_part(viewport));
    vec2s beyond = glms_vec2_sub(ui->pointer, rect_centre(inside));
    if (beyond.x == 0 && beyond.y == 0)
        return;
    viewport_pan(viewport, glms_vec2_scale(beyond, pull_a_second * ui->delta));
    ui_wake_in(ui, 0);
}

static void take_input(Editor *editor)
{
    Ui *ui = &editor->game->ui;
    const struct InputFrame *now = &ui->input->now;
    ui_steer_pointer(ui);
    editor->over_map = ui_points_at(ui, viewport_clear_part(&editor->board.viewport)) &&
                       !ui_covers(ui, ui->pointer) && ui->held <= MAP_CONTROL;
    editor->pointed = editor->over_map
                          ? board_thing_at(&editor->board, ui->pointer, tool_shows_waters(editor))
                          : (Thing){0};
    if (editor->over_map && (now->pressed || (now->pointer_moved && !ui->typing)))
        ui->focus = MAP_CONTROL;
    if (editor->over_map && now->pressed)
        form_entry_clear(&editor->typed);
    part_steps(editor);
    ui_interact(ui, rect_around(rect_centre(viewport_clear_part(&editor->board.viewport)), 0, 0));
    gesture_update(editor);
    /* No control may change the level under a drag. */
    if (editor->gesture.kind != GESTURE_NONE)
        ui->focus = ui->held = MAP_CONTROL;
    if (editor->gesture.kind > GESTURE_PRESS)
        pan_past_edge(ui, &editor->board.viewport);
    if (editor->over_map || now->wheel == 0)
        map_control_update(&editor->map, ui, &editor->board.viewport,
                           editor->gesture.kind == GESTURE_NONE);
    if (ui_key(ui, KEY_BACK))
        back_out(editor);
    if (ui_key(ui, KEY_CUT) && editor->document->selection.kind == THING_VERTEX) {
        editor_copy(editor);
        editor_delete(editor);
    }
    if (ui_key(ui, KEY_SELECT_ALL) && editor->gesture.kind == GESTURE_NONE) {
        edit_select_all(editor->document);
        editor_show_tab(editor, TAB_SELECTION);
    }
}

static void follow_document(Editor *editor, float seconds)
{
    Board *board = &editor->board;
    if (board->revision != editor->document->revision)
        editor->pointed = (Thing){0};
    if (board_follow(board, editor->document, seconds, editor->gesture.kind != GESTURE_NONE))
        ui_wake_in(&editor->game->ui, 0);
}

static void draw_map(Editor *editor)
{
    if (editor->game->ui.canvas->unseen)
        return;
    board_draw_land(&editor->board);
    overlay_draw_ground(editor);
    board_draw_places(&editor->board);
    overlay_draw_air(editor);
}

/* Or scraps of the map would show between the panels. */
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
    editor_watch_file(editor);
    follow_document(editor, 0);
    take_input(editor);
    follow_document(editor, ui->delta);
    draw_map(editor);
    draw_surround(ui->canvas, editor->board.viewport.margins);

    Rect window = rect_inset(ui->canvas->bounds, FRAME_GAP, FRAME_GAP);
    Rect bar = cut_panel(ui, &window, rect_cut_top, BAR_HEIGHT);
    Rect palette = cut_panel(ui, &window, rect_cut_left, PALETTE_WIDTH);
    Rect sidebar = cut_panel(ui, &window, rect_cut_right, SIDEBAR_WIDTH);
    hint_draw(editor, cut_panel(ui, &window, rect_cut_bottom, HINT_HEIGHT));
    bar_frame(editor, bar);
    palette_frame(editor, palette);
    sidebar_frame(editor, sidebar);

    if (editor->gesture.kind == GESTURE_NONE)
        editor_keep_draft(editor);
    if (ui->input->now.quit && !os_asked_to_end() && editor_would_lose_work(editor)) {
        game->defers_quit = true;
        editor_leave(editor, true);
    }
}

static void backdrop(Screen *screen, Game *game)
{
    Editor *editor = (Editor *)screen;
    editor->over_map = false;
    follow_document(editor, 0);
    draw_map(editor);
    ui_dim(&game->ui);
}

static void shown(Screen *screen, Game *game)
{
    Editor *editor = (Editor *)screen;
    editor->map = (MapControl){0};
    if (game->screens_under_playtest > 0)
        toast_dismiss_news(&game->toast);
    game->screens_under_playtest = 0;
    if (editor->greeting)
        toast_news(&game->toast, editor->greeting, COLOUR_GOLD);
    editor->greeting = NULL;
    game_play_music(game, MUSIC_MENU);
}

static void close_editor(Screen *screen, Game *game)
{
    Editor *editor = (Editor *)screen;
    gesture_cancel(editor);
    editor_keep_draft(editor);
    if (editor->leaving && !document_is_saved(editor->document))
        own_level_drop_draft(game->profile, &editor->file);
    else if (!document_is_saved(editor->document))
        toast_news(&game->toast, tr("Your unsaved level is waiting in My levels"), COLOUR_GOLD);
    form_entry_clear(&editor->typed);
    board_release(&editor->board);
    document_free(editor->document);
    own_level_release(game->profile, &editor->file);
    own_level_free(&editor->file);
}

/* Recovered work is a step after the saved level, so Undo leads back to that. */
static Document *document_of(OwnLevel *own)
{
    Document *document =
        document_create(own->saved ? own->saved : blank_level(tr("New level"), rolled_seed()));
    if (own->unsaved)
        document_replace(document, own->unsaved);
    own->saved = own->unsaved = NULL;
    return document;
}

static const char *greeting_for(const OwnLevel *own, bool alone)
{
    if (!alone)
        return tr("This level is also open in another window");
    if (!own->unsaved)
        return NULL;
    return own->saved ? tr("Your unsaved work is back. Undo returns to the saved file")
                      : tr("Your unsaved work is back");
}

Screen *editor_screen(Game *game, OwnLevel own)
{
    static const ScreenType TYPE = {TR_LATER("Editor"), frame, backdrop, shown, close_editor};
    const Margins margins = {PALETTE_WIDTH + 2 * FRAME_GAP, BAR_HEIGHT + 2 * FRAME_GAP,
                             SIDEBAR_WIDTH + 2 * FRAME_GAP, HINT_HEIGHT + 2 * FRAME_GAP};
    bool alone = own_level_claim(game->profile, &own);
    const char *greeting = greeting_for(&own, alone);
    Document *document = document_of(&own);
    Editor *editor = NEW(Editor);
    *editor = (Editor){.screen.type = &TYPE,
                       .game = game,
                       .document = document,
                       .file = own,
                       .file_time = own.path ? os_file_time(own.path) : 0,
                       .greeting = greeting,
                       .adding = -1,
                       .drafted = alone ? document->revision : 0,
                       .board = board_create(game->ui.canvas, document, margins),
                       .tool = document->level->vertices.count > 0 ? TOOL_SELECT : TOOL_BUILD,
                       .snaps = true,
                       .open_tribe = NO_TRIBE,
                       .open_clause.index = -1};
    if (!greeting && editor_file_is_shipped(editor))
        editor->greeting =
            tr("This is a mission of the campaign. Saving will offer to make a copy");
    return &editor->screen;
}

bool screen_is_editor(const Screen *screen)
{
    return screen->type->frame == frame;
}

const Stage *editor_screen_stage(const Screen *screen)
{
    return &((const Editor *)screen)->board.stage;
}
