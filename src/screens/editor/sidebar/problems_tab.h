#ifndef SCREENS_EDITOR_SIDEBAR_PROBLEMS_TAB_H
#define SCREENS_EDITOR_SIDEBAR_PROBLEMS_TAB_H

/* This tab lists what is wrong with the level. */

#include "level_edit/document.h"
#include "screens/editor/sidebar/form.h"

/* Returns the problem that was pressed, or NULL. */
const Problem *problems_tab(SidebarForm *form, Document *document);

#endif
