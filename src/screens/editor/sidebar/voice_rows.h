#ifndef SCREENS_EDITOR_SIDEBAR_VOICE_ROWS_H
#define SCREENS_EDITOR_SIDEBAR_VOICE_ROWS_H

/* These rows choose a member of the cast, and show the face that has been chosen. */

#include "screens/editor/sidebar/form.h"

const char *mood_title(Mood mood);

Character character_row(SidebarForm *form, const char *label, Voice voice);

/* Shows nothing while there is no speaker. */
Mood mood_row(SidebarForm *form, Voice voice);

void voice_rows(SidebarForm *form, Voice *voice);

#endif
