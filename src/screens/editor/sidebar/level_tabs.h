#ifndef SCREENS_EDITOR_SIDEBAR_LEVEL_TABS_H
#define SCREENS_EDITOR_SIDEBAR_LEVEL_TABS_H

/* These tabs change the level as a whole. */

#include "screens/editor/sidebar/script_tabs.h"

/* `path` is NULL until the level has a file. Returns whether a new file was asked for. */
bool story_tab(SidebarForm *form, Document *document, ScriptTabs *tabs, const char *path);

void land_tab(SidebarForm *form, Level *level);
void rules_tab(SidebarForm *form, Level *level);

#endif
