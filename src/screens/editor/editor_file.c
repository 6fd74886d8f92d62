#include "screens/editor/editor_file.h"

#include "base/language.h"
#include "level_edit/tribes.h"
#include "screens/skirmish/map_choices.h"
#include "store/level_file.h"

/* A new file among the missions would join the campaign, so the folder is what counts. */
static bool is_in_campaign(const char *path, const char *data_folder)
{
    char *file = os_absolute_path(path);
    char *shipped = text_format("%s/levels/campaign/%s", data_folder, os_file_name(file));
    char *mission = os_absolute_path(shipped);
    bool same = strcmp(file, mission) == 0 || os_same_file(file, mission);
    free(mission);
    free(shipped);
    free(file);
    return same;
}

static const char *greeting_for(const OwnLevel *own, bool alone, bool shipped)
{
    if (!alone)
        return tr("This level is also open in another window");
    if (own->unsaved)
        return own->saved ? tr("Your unsaved work is back. Undo returns to the saved file")
                          : tr("Your unsaved work is back");
    return shipped ? tr("This is a mission, so saving offers a copy") : NULL;
}

EditorFile editor_file_open(OwnLevel own, Profile *profile, Toast *toast, const char *data_folder)
{
    bool alone = own_level_claim(profile, &own);
    EditorFile file = {.profile = profile,
                       .toast = toast,
                       .own = own,
                       .time = own.path ? os_file_time(own.path) : 0,
                       .shipped = own.path && is_in_campaign(own.path, data_folder)};
    file.greeting = greeting_for(&own, alone, file.shipped);
    /* Recovered work is a step after the saved level, so Undo leads back to that. */
    file.document =
        document_create(own.saved ? own.saved : blank_level(tr("New level"), rolled_seed()));
    if (own.unsaved)
        document_replace(file.document, own.unsaved);
    file.own.saved = file.own.unsaved = NULL;
    file.drafted = alone ? file.document->revision : 0;
    return file;
}

void editor_file_close(EditorFile *file)
{
    editor_file_keep_draft(file);
    if (file->given_up && !document_is_saved(file->document))
        own_level_drop_draft(file->profile, &file->own);
    else if (!document_is_saved(file->document))
        toast_news(file->toast, tr("Your unsaved level is waiting in My levels"), COLOUR_GOLD);
    document_free(file->document);
    own_level_release(file->profile, &file->own);
    own_level_free(&file->own);
}

bool editor_file_save(EditorFile *file, Error *error)
{
    if (!own_level_save(file->profile, &file->own, file->document->level, error))
        return error_prefix(error, tr("The level could not be saved"));
    document_mark_saved(file->document);
    file->drafted = file->document->revision;
    file->time = file->own.version;
    Phrase name = phrase_printable(os_file_name(file->own.path));
    toast_news(file->toast, phrase(tr("Saved as %s"), name.text).text, COLOUR_GOOD);
    return true;
}

bool editor_file_save_as_new(EditorFile *file, Error *error)
{
    char *path = file->own.path;
    file->own.path = NULL;
    if (!editor_file_save(file, error)) {
        file->own.path = path;
        return false;
    }
    free(path);
    file->shipped = false;
    return true;
}

bool editor_file_has_unsaved_work(const EditorFile *file)
{
    bool deleted = file->own.version != 0 && file->time == 0;
    return deleted || !document_is_saved(file->document);
}

void editor_file_keep_draft(EditorFile *file)
{
    if (file->drafted == file->document->revision)
        return;
    file->drafted = file->document->revision;
    if (document_is_saved(file->document))
        own_level_drop_draft(file->profile, &file->own);
    else
        own_level_keep_draft(file->profile, &file->own, file->document->level);
}

bool editor_file_reread(EditorFile *file)
{
    int64_t earlier = file->time;
    file->time = file->own.path ? os_file_time(file->own.path) : 0;
    if (file->time == earlier || file->time == 0)
        return false;
    Level *level = document_is_saved(file->document)
                       ? unfinished_level_file_read(file->own.path, &(Error){0})
                       : NULL;
    if (!level) {
        toast_news(file->toast, tr("Another program has changed the file"), COLOUR_BAD);
        return false;
    }
    document_replace(file->document, level);
    document_mark_saved(file->document);
    file->own.version = file->time;
    toast_news(file->toast, tr("Another program has changed the file, and it has been read again"),
               COLOUR_GOLD);
    return true;
}
