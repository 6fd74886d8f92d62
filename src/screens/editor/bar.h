#ifndef SCREENS_EDITOR_BAR_H
#define SCREENS_EDITOR_BAR_H

/* The bar runs along the top of the editor. */

#include "screens/editor/editor_file.h"

typedef enum {
    BAR_NOTHING,
    BAR_LEAVE,
    BAR_TITLE,
    BAR_UNDO,
    BAR_REDO,
    BAR_COPY,
    BAR_PASTE,
    BAR_DELETE,
    BAR_SNAP,
    BAR_ZOOM_OUT,
    BAR_ZOOM_IN,
    BAR_FIT,
    BAR_FAIRNESS,
    BAR_SAVE,
    BAR_PLAY,
} BarCommand;

/* Returns the button that was pressed, for the caller to act on. The bar's dial sets `symmetry`. */
BarCommand bar_frame(Ui *ui, Rect box, const EditorFile *file, bool snaps, Symmetry *symmetry);

#endif
