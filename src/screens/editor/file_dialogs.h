#ifndef SCREENS_EDITOR_FILE_DIALOGS_H
#define SCREENS_EDITOR_FILE_DIALOGS_H

/* Saving and leaving ask first if work could be lost: the author's, another program's or the
 * campaign's. Saving to a new file asks for the level's name. The file must outlive the dialogs. */

#include "screens/editor/editor_file.h"
#include "screens/screen.h"

void save_or_ask(Game *game, EditorFile *file);
void save_as_new(Game *game, EditorFile *file);

/* Goes to the main menu, or with `quitting` ends the program. */
void leave_or_ask(Game *game, EditorFile *file, bool quitting);

#endif
