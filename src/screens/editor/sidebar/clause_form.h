#ifndef SCREENS_EDITOR_SIDEBAR_CLAUSE_FORM_H
#define SCREENS_EDITOR_SIDEBAR_CLAUSE_FORM_H

/* A clause's rows come from its table of fields. */

#include "screens/editor/sidebar/form.h"

/* `picking` is the field that clicks on the map fill in, or NULL. The rows' buttons change it. */
void clause_form(SidebarForm *form, const Level *level, Clause *clause, const Field **picking);

/* Describes the clause in a line, for its folded card. */
Phrase clause_summary(const Level *level, const Clause *clause);

#endif
