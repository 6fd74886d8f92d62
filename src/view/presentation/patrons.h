#ifndef VIEW_PRESENTATION_PATRONS_H
#define VIEW_PRESENTATION_PATRONS_H

/* How each patron reads and looks, as one row each. Its rules are in level/patrons.h. */

#include "gfx/cutout.h"
#include "level/level.h"

/* Its texts are in English: pass them through tr. */
typedef struct {
    Character character;
    const char *title;
    const char *way;    /* It says in one line how the god's tribe wins. */
    const char *choice; /* It labels the button that takes this god. */
    const char *gift_title;
    Phrase (*describe_gift)(int strength);
    Colour ground; /* It lies behind the portrait. */
} PatronPresentation;

/* The patron must not be PATRON_NONE. */
const PatronPresentation *patron_presentation(Patron patron);

/* The rules of a tribe that follows this patron, in a level that changes none of them. */
TribeRules patron_rules(Patron patron);

/* Returns PATRON_NONE for a gift that is no one god's. */
Patron giver_of(Gift gift);

/* These are in the player's language. Only the first takes PATRON_NONE. */
const char *patron_title(Patron patron);
Phrase words_for_gift(Patron patron);
Phrase words_for_gift_at(Patron patron, int strength);

/* Says what every patron gives, whichever it is. */
Phrase words_for_any_patron(void);

/* Each is as large as fits in the box. For PATRON_NONE the first draws an empty ring. */
void patron_draw_medallion(Canvas *canvas, Rect box, Patron patron);
void gift_draw_roundel(Canvas *canvas, Rect box, Patron patron, Cutout look);

#endif
