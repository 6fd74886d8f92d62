#ifndef SCREENS_HUD_MAP_TOOLTIPS_H
#define SCREENS_HUD_MAP_TOOLTIPS_H

/* Tells players about the vertex, creature, cart or edge that they point at. */

#include "ui/ui.h"
#include "view/sights.h"

typedef struct {
    Phrase title, body;
} SightWords;

SightWords words_for_sight(const Sim *sim, Sight sight);

/* Returns NO_VERTEX over open ground and over the interface. */
int vertex_under_pointer(const Ui *ui, const Scene *scene, const Sim *sim);

/* Gives a vertex's numbers, as `player` or else NO_TRIBE sees them. */
void vertex_tooltip(Ui *ui, const Scene *scene, const Sim *sim, int vertex, int player);

/* Tells of whatever is under the pointer. Call it only where no vertex is. */
void sight_tooltip(Ui *ui, const Scene *scene, const Sim *sim);

#endif
