#ifndef SCREENS_PATRONS_PATRON_CHOOSER_H
#define SCREENS_PATRONS_PATRON_CHOOSER_H

/* The screen on which a patron is chosen. Any screen may push it as a dialog of its own. */

#include "screens/screen.h"

typedef void (*PatronAnswer)(Game *game, void *owner, int tribe, Patron patron);

typedef struct {
    Patron current; /* The screen opens on this one. */
    bool offers_none;
    const char *heading; /* It is copied. With NULL, the player is choosing their own patron. */

    /* A god with a text here can be looked at but not taken. The text says how to win them. */
    Phrase locks[PATRON_COUNT];

    /* This is called as the screen closes, unless the player went back. It is handed `owner`, which
     * must outlive the screen, and `tribe`. */
    PatronAnswer chosen;
    void *owner;
    int tribe;
} PatronQuestion;

Screen *patron_chooser(const PatronQuestion *question);

/* Offers every god, or none, for one of a level's tribes. */
Screen *patron_chooser_for(const Level *level, int tribe, PatronAnswer chosen, void *owner);

/* Runs a button that shows a tribe's patron, and that names it too if the box is wide. Returns
 * whether it was pressed. */
bool patron_button(Ui *ui, Rect box, Patron patron, const char *name);

#endif
