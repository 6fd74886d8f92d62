#ifndef SCREENS_EDITOR_SIDEBAR_SIDEBAR_H
#define SCREENS_EDITOR_SIDEBAR_SIDEBAR_H

/* The sidebar holds the tabs on the right of the editor. */

#include "screens/editor/sidebar/script_tabs.h"
#include "ui/scroll.h"

typedef enum {
    TAB_SELECTION,
    TAB_TRIBES,
    TAB_STORY,
    TAB_LAND,
    TAB_RULES,
    TAB_GOALS,
    TAB_EVENTS,
    TAB_PROBLEMS,
} SidebarTab;

typedef struct {
    SidebarTab tab;
    Scroll scroll;
    FormEntry entry;
    int unfolded_tribe; /* This is NO_TRIBE if every card is folded. */
    ScriptTabs script;
} Sidebar;

/* The sidebar asks for these, as it cannot do them by itself. */
typedef struct {
    const Problem *problem; /* The author wants to be shown this one, unless it is NULL. */
    bool save_as_new;
    bool choose_patron; /* This is for the unfolded tribe. */
} SidebarRequest;

Sidebar sidebar_create(void);

/* Ends any typing or picking. This also frees all that the sidebar holds. */
void sidebar_settle(Sidebar *sidebar);

void sidebar_show_tab(Sidebar *sidebar, SidebarTab tab);

/* Unfolds a clause in its tab. With an index of -1, this offers the section's kinds instead. */
void sidebar_show_clause(Sidebar *sidebar, ClauseAt at);

/* Returns the clause whose form is showing, or NULL. */
const Clause *sidebar_clause(const Sidebar *sidebar, const Level *level);

/* `path` is that of the level's file, or NULL. */
SidebarRequest sidebar_frame(Sidebar *sidebar, Ui *ui, Rect box, Document *document,
                             const char *path);

#endif
