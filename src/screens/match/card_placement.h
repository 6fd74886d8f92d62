#ifndef SCREENS_MATCH_CARD_PLACEMENT_H
#define SCREENS_MATCH_CARD_PLACEMENT_H

/* Finds where a card or a caption hides least of the map and of the panels declared so far. */

#include "ui/ui.h"
#include "view/scene.h"

typedef struct {
    Rect box;
    float cost; /* This grows with what the box hides, and with how far it has moved. */
} CardPlace;

CardPlace place_card(const Ui *ui, const Scene *scene, const Sim *sim, Rect wanted);

/* Returns whether a card must be placed again, as the view or the match has moved on under it. */
bool card_hides_own_place(const Scene *scene, const Sim *sim, Rect card);

/* Places something that is placed again in every frame. It searches only where that is quick. */
Rect place_caption(const Ui *ui, const Scene *scene, const Sim *sim, Rect wanted);

#endif
