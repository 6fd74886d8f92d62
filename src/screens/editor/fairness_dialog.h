#ifndef SCREENS_EDITOR_FAIRNESS_DIALOG_H
#define SCREENS_EDITOR_FAIRNESS_DIALOG_H

/* In this dialog the opponents play a level many times, to show whether it is fair. */

#include "level_edit/document.h"
#include "screens/screen.h"

/* Takes `level`, which is a finished copy of the document's. The document is told of a standoff. */
Screen *fairness_screen(Document *document, Level *level, JobQueue *jobs);

#endif
