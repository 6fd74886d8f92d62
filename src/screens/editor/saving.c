#include "base/os.h"
#include "screens/editor/editor.h"
#include "store/level_file.h"

void editor_keep_draft(Editor *editor)
{
    const Document *document = editor->document;
    Profile *profile = editor->game->profile;
    if (editor->drafted == document->revision)
        return;
    editor->drafted = document->revision;
    if (document_is_saved(document))
        own_level_drop_draft(profile, &editor->file);
    else
        own_level_keep_draft(profile, &editor->file, document->level);
}

static bool write_level(Editor *editor, Error *error)
{
    Game *game = editor->game;
    gesture_cancel(editor);
    editor->typed.typing &= !editor->typed.rejection.text[0];
    if (!own_level_save(game->profile, &editor->file, editor->document->level, error)) {
        ui_sound(&game->ui, SOUND_REFUSE);
        return error_prefix(error, tr("The level could not be saved"));
    }
    document_mark_saved(editor->document);
    editor->drafted = editor->document->revision;
    editor->file_time = editor->file.version;
    Phrase name = phrase_printable(os_file_name(editor->file.path));
    toast_news(&game->toast, phrase(tr("Saved as %s"), name.text).text, COLOUR_GOOD);
    return true;
}

void editor_save_as_new(Editor *editor)
{
    Error error = {0};
    char *path = editor->file.path;
    editor->file.path = NULL;
    if (write_level(editor, &error)) {
        free(path);
        return;
    }
    editor->file.path = path;
    toast_notice(&editor->game->toast, &error);
}

void editor_save_over(Editor *editor)
{
    Error error = {0};
    if (!write_level(editor, &error))
        game_push(editor->game, saving_elsewhere_screen(editor, error));
}

/* A new file among the missions would join the campaign, so the folder is what counts. */
bool editor_file_is_shipped(const Editor *editor)
{
    if (!editor->file.path)
        return false;
    char *file = os_absolute_path(editor->file.path);
    char *shipped =
        text_format("%s/levels/campaign/%s", editor->game->ui.canvas->folder, os_file_name(file));
    char *mission = os_absolute_path(shipped);
    bool same = strcmp(file, mission) == 0 || os_same_file(file, mission);
    free(mission);
    free(shipped);
    free(file);
    return same;
}

void editor_save(Editor *editor)
{
    gesture_cancel(editor);
    if (!editor->file.path)
        editor_save_as_new(editor);
    else if (own_level_was_changed(&editor->file) || editor_file_is_shipped(editor))
        game_push(editor->game, saving_elsewhere_screen(editor, (Error){0}));
    else
        editor_save_over(editor);
}

bool editor_would_lose_work(const Editor *editor)
{
    bool deleted = editor->file.version != 0 && editor->file_time == 0;
    return deleted || !document_is_saved(editor->document);
}

/* Work that is not saved is never replaced, and a file that cannot be read is not taken. */
void editor_watch_file(Editor *editor)
{
    Toast *toast = &editor->game->toast;
    int64_t time = editor->file.path ? os_file_time(editor->file.path) : 0;
    editor->game->watches_file = editor->file.path != NULL;
    if (time == editor->file_time || editor->gesture.kind != GESTURE_NONE)
        return;
    editor->file_time = time;
    if (time == 0)
        return;
    Level *level = document_is_saved(editor->document)
                       ? unfinished_level_file_read(editor->file.path, &(Error){0})
                       : NULL;
    if (!level) {
        toast_news(toast, tr("Another program has changed the file"), COLOUR_BAD);
        return;
    }
    editor_settle(editor);
    document_replace(editor->document, level);
    document_mark_saved(editor->document);
    editor->file.version = time;
    toast_news(toast, tr("Another program has changed the file, and it has been read again"),
               COLOUR_GOLD);
}
