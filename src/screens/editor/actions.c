#include "level_edit/clipboard.h"
#include "screens/editor/editor.h"
#include "store/level_file.h"

void editor_undo(Editor *editor)
{
    bool was_dragging = editor->gesture.kind != GESTURE_NONE;
    editor_settle(editor);
    if (!was_dragging)
        document_undo(editor->document);
}

void editor_redo(Editor *editor)
{
    editor_settle(editor);
    document_redo(editor->document);
}

void editor_copy(Editor *editor)
{
    Level *piece = edit_copy(editor->document);
    if (!piece)
        return;
    char *text = json_tidy(level_to_json(piece));
    SDL_SetClipboardText(text);
    int count = piece->vertices.count;
    toast_news(&editor->game->toast,
               phrase(tr_count("%d place copied", "%d places copied", count), count).text,
               COLOUR_GOOD);
    free(text);
    level_free(piece);
}

static Level *level_on_clipboard(void)
{
    Error error = {0};
    char *text = SDL_GetClipboardText();
    bool fits = size_limit_check(LEVEL_SIZE_LIMIT, strlen(text), &error);
    Node root = node_root(fits ? json_parse(text, strlen(text), &error) : NULL, &error);
    Level *level = node_ok(&root) ? unfinished_level_from_json(&root) : NULL;
    json_decref(root.value);
    SDL_free(text);
    return level;
}

void editor_paste(Editor *editor)
{
    const Viewport *viewport = &editor->board.viewport;
    vec2s at =
        viewport_to_map(viewport, editor->over_map ? editor->game->ui.pointer
                                                   : rect_centre(viewport_clear_part(viewport)));
    editor_settle(editor);
    Level *piece = level_on_clipboard();
    if (!piece) {
        editor_refuse(editor, tr("There is nothing to paste. Select some places and copy them"));
    } else if (edit_paste(editor->document, piece, (Point){at.x, at.y})) {
        editor->tool = TOOL_SELECT;
        editor_show_tab(editor, TAB_SELECTION);
    } else {
        editor_refuse(editor, tr("There is no room to paste that here"));
    }
    level_free(piece);
}

void editor_delete(Editor *editor)
{
    editor_settle(editor);
    edit_delete(editor->document);
    ui_sound(&editor->game->ui, SOUND_CLICK);
}

/* A copy that is ready to play, or else NULL with the problems on show. */
static Level *finished_level(Editor *editor)
{
    editor_settle(editor);
    Level *level = level_copy(editor->document->level);
    if (level_finish(level, &(Error){0}))
        return level;
    level_free(level);
    editor_refuse(editor, tr("The level cannot be played until its problems are mended"));
    editor_show_tab(editor, TAB_PROBLEMS);
    return NULL;
}

void editor_play(Editor *editor)
{
    Level *level = finished_level(editor);
    if (!level)
        return;
    Game *game = editor->game;
    game->screens_under_playtest = game->screens.count;
    game_go(game, (Destination){.to = SCREEN_MATCH, .match = match_start(record_create(level))});
    if (ui_device(&game->ui) != DEVICE_PAD)
        toast_news(
            &game->toast,
            phrase(tr("%s goes back to the editor"), ui_key_name(&game->ui, KEY_PLAY).text).text,
            COLOUR_GOLD);
}

void editor_try_fairness(Editor *editor)
{
    Level *level = finished_level(editor);
    if (level)
        game_push(editor->game,
                  fairness_screen(editor->document, level, editor->game->ui.canvas->jobs));
}

void editor_leave(Editor *editor, bool quitting)
{
    editor_settle(editor);
    if (!editor_would_lose_work(editor))
        editor_close(editor, quitting);
    else
        game_push(editor->game, leaving_screen(editor, quitting));
}

void editor_close(Editor *editor, bool quitting)
{
    Game *game = editor->game;
    editor->leaving = true;
    if (quitting)
        game_quit(game);
    else
        game_go(game, (Destination){.to = SCREEN_HOME});
}
