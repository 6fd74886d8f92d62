#ifndef SCREENS_EDITOR_EDITOR_FILE_H
#define SCREENS_EDITOR_EDITOR_FILE_H

/* This holds the open level, its file and its draft. It asks the author nothing: file_dialogs.h
 * does that. */

#include "level_edit/document.h"
#include "screens/toast.h"
#include "store/player/own_levels.h"

typedef struct {
    Profile *profile;
    Toast *toast;
    Document *document;   /* The file owns it. */
    OwnLevel own;         /* This holds only the paths, as its levels have gone to the document. */
    int64_t time;         /* This is when the file last changed, or 0 if there is no such file. */
    uint64_t drafted;     /* This is the revision that the draft holds, or that needs no draft. */
    const char *greeting; /* The author has yet to be told this, unless it is NULL. */
    bool shipped;         /* The file is one of the campaign's missions. */
    bool given_up;        /* The author has chosen to leave, so closing keeps no draft. */
} EditorFile;

/* Takes `own`. With no level in it, the document is empty land. */
EditorFile editor_file_open(OwnLevel own, Profile *profile, Toast *toast, const char *data_folder);
void editor_file_close(EditorFile *file);

/* The first replaces whatever is at the file's path, if it has one. The second goes on in a new
 * file in the player's folder. */
bool editor_file_save(EditorFile *file, Error *error);
bool editor_file_save_as_new(EditorFile *file, Error *error);

bool editor_file_has_unsaved_work(const EditorFile *file);
void editor_file_keep_draft(EditorFile *file);

/* Reads the file again if another program has changed it, unless that would replace unsaved work.
 * Returns whether the document was replaced. */
bool editor_file_reread(EditorFile *file);

#endif
