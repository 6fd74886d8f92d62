#ifndef VIEW_LAND_PAINTING_FACETS_H
#define VIEW_LAND_PAINTING_FACETS_H

/* Cuts a crag into flat faces, and colours each. */

#include "land/crags.h"
#include "view/land_painting/easel.h"

enum { MOST_FACET_CORNERS = 7 };

typedef enum { COVER_NONE, COVER_TURF, COVER_SNOW } FacetCover;

typedef struct {
    Paint lit, shaded;
    vec3s corners[MOST_FACET_CORNERS]; /* Where each is drawn on the map, and its elevation. */
    int corner_count;
    float top;           /* The crag's. */
    float bed_shift;     /* It moves the rock's beds up or down from one crag to the next. */
    float hidden_within; /* Turf hides the facet where it rises less than this. */
    FacetCover cover;
    bool drifted; /* It is part of a peak that stands in snow. */
} Facet;

typedef LIST(Facet) FacetList;

/* Appends the faces that the camera may see. */
void facets_cut(const Scenery *scenery, const Crag *crag, FacetList *facets);

#endif
