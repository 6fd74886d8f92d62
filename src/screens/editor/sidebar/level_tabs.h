#ifndef SCREENS_EDITOR_SIDEBAR_LEVEL_TABS_H
#define SCREENS_EDITOR_SIDEBAR_LEVEL_TABS_H

/* These tabs change the level as a whole. */

#include "screens/editor/sidebar/form.h"

/* `path` is NULL until the level has a file. Returns whether a new file was asked for. */
bool story_tab(SidebarForm *form, Level *level, const char *path);

void land_tab(SidebarForm *form, Level *level);
void rules_tab(SidebarForm *form, Level *level);

#endif
