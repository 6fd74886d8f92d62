#ifndef SCREENS_EDITOR_SIDEBAR_SELECTION_TAB_H
#define SCREENS_EDITOR_SIDEBAR_SELECTION_TAB_H

/* This tab changes whatever is selected on the map. */

#include "level_edit/document.h"
#include "screens/editor/sidebar/form.h"

void selection_tab(SidebarForm *form, Document *document);

#endif
