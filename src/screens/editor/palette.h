#ifndef SCREENS_EDITOR_PALETTE_H
#define SCREENS_EDITOR_PALETTE_H

/* The palette shows the tools, down the left side of the editor. */

#include "screens/editor/tool.h"
#include "ui/ui.h"

typedef enum { PALETTE_NOTHING, PALETTE_TOOL, PALETTE_CREATURES } PalettePress;

/* Returns what was pressed. A tool's tile has changed `tool` already. */
PalettePress palette_frame(Ui *ui, Rect *column, Tool *tool);

#endif
