#ifndef LEVEL_EDIT_DOCUMENT_H
#define LEVEL_EDIT_DOCUMENT_H

/* A document is a level that is being edited, with its history. Anyone may change `level`, and then
 * commits. A step of the history is a whole copy, so no edit needs an inverse. */

#include "level/validate.h"
#include "level_edit/selection.h"
#include "level_edit/symmetry.h"

typedef struct {
    Level *level;
    uint64_t revision;
} HistoryStep;

typedef struct {
    Level *level;
    Selection selection;
    Symmetry symmetry;
    Problems problems; /* The last commit found these. */
    uint64_t revision; /* This names the level's present content, so undo brings an old one back. */
    bool stalled; /* The opponents could not finish the level, with the storm as it was then. */
    int stalled_storm_tick;

    LIST(HistoryStep) steps;
    int present;
    bool step_is_open;
    uint64_t revisions_made, saved_revision;
} Document;

/* Takes the level, which may be unfinished, and counts it as saved. */
Document *document_create(Level *level);
void document_free(Document *document);

/* Notes a change to the level. Until document_end_step, further changes join the same step, so
 * that a whole drag or a typed word is undone at once. */
void document_commit(Document *document);
void document_end_step(Document *document);

/* Takes back the open step, if there is one, so that it cannot be redone. */
void document_abandon_step(Document *document);

/* Takes another level in place of the present one, as a step. */
void document_replace(Document *document, Level *level);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);

/* Each does nothing if there is no step to go to. */
void document_undo(Document *document);
void document_redo(Document *document);

/* Only play can show a standoff. It stands as a problem until the storm is changed, or play shows
 * that it has gone. */
void document_note_standoff(Document *document, bool stalled);
bool document_has_standoff(const Document *document);

void document_mark_saved(Document *document);
bool document_is_saved(const Document *document);

#endif
