#ifndef SCREENS_EDITOR_SYSTEM_CLIPBOARD_H
#define SCREENS_EDITOR_SYSTEM_CLIPBOARD_H

/* On the system's clipboard, a level is text in the format of its file. */

#include "level/level.h"

void clipboard_put_level(const Level *level);

/* Returns a level for level_free, which may be unfinished, or NULL if the text is not one. */
Level *clipboard_get_level(void);

#endif
