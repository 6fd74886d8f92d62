#ifndef LEVEL_EDIT_TRIBES_H
#define LEVEL_EDIT_TRIBES_H

/* These edit tribes. Each commits, or does nothing if the level may not have more or fewer. */

#include "level_edit/document.h"

enum { USUAL_STORM_TICK = 10 * TICKS_PER_MINUTE };

/* Makes a level with a person, an opponent, a patron for each, and no vertices. It has the storm,
 * so that its matches end. */
Level *blank_level(const char *title, int64_t seed);

void edit_add_tribe(Document *document);

/* The tribe's vertices turn wild, and a clause that named the tribe then names none. */
void edit_delete_tribe(Document *document, int tribe);

void edit_set_patron(Document *document, int tribe, Patron patron);

/* A tribe that has the banner already takes this one's in exchange. */
void edit_set_banner(Document *document, int tribe, Banner banner);

/* Adds an opponent with a name and a banner of its own, and a patron if any tribe has one. It does
 * not commit. */
void append_tribe(Level *level);

#endif
