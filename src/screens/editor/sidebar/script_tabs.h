#ifndef SCREENS_EDITOR_SIDEBAR_SCRIPT_TABS_H
#define SCREENS_EDITOR_SIDEBAR_SCRIPT_TABS_H

/* Two tabs hold the clauses: one the goals, and one the creatures, events and lessons. */

#include "level_edit/document.h"
#include "screens/editor/sidebar/form.h"

typedef struct {
    ClauseAt unfolded;    /* Its index is -1 if every card is folded. */
    const Field *picking; /* Clicks on the map fill in this field of it, unless this is NULL. */
    int adding;           /* This is the Section whose kinds are on offer, or -1. */
} ScriptTabs;

/* Folds every other card, and ends any picking or adding. */
void script_tabs_unfold(ScriptTabs *tabs, ClauseAt at);

/* Gives a vertex to the field that is being picked. Returns false if the field cannot take it. */
bool script_tabs_pick(ScriptTabs *tabs, Document *document, int vertex);

void goals_tab(SidebarForm *form, Document *document, ScriptTabs *tabs);
void events_tab(SidebarForm *form, Document *document, ScriptTabs *tabs);

/* The story's tab ends with these. */
void spoken_line_rows(SidebarForm *form, Document *document, ScriptTabs *tabs);

#endif
