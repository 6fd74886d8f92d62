#ifndef SCREENS_EDITOR_SIDEBAR_SPELL_ROWS_H
#define SCREENS_EDITOR_SIDEBAR_SPELL_ROWS_H

#include "screens/editor/sidebar/form.h"

/* Shows a switch for every spell, under its god's name. */
void spell_rows(SidebarForm *form, SpellList *spells);

#endif
