#ifndef SCREENS_EDITOR_SIDEBAR_TRIBES_TAB_H
#define SCREENS_EDITOR_SIDEBAR_TRIBES_TAB_H

/* This tab has a card for each tribe. */

#include "level_edit/document.h"
#include "screens/editor/sidebar/form.h"

/* `unfolded` is the tribe whose rows are showing, or NO_TRIBE. Returns whether the author wants to
 * choose the unfolded tribe's patron. */
bool tribes_tab(SidebarForm *form, Document *document, int *unfolded);

#endif
