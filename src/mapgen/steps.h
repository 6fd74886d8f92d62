#ifndef MAPGEN_STEPS_H
#define MAPGEN_STEPS_H

/* These steps make a map, in this order. The header is private to its folder. */

#include "mapgen/layout.h"
#include "mapgen/mapgen.h"

/* Places the vertices, and the clearings between them. */
void scatter_sites(MapSketch *sketch, const MapPlan *plan);

/* No road crosses another or passes close to a site. */
void lay_roads(MapSketch *sketch, const MapPlan *plan);

/* Picks the homes. Returns false if the roads make a poor map: in pieces, cramped, or with no
 * flank. */
bool settle_homes(MapSketch *sketch, const MapPlan *plan);

/* Gives every vertex its kind, level and garrison. */
void settle_country(MapSketch *sketch, const MapPlan *plan, const MapRecipe *recipe);

/* Moves the sites so that the symmetry no longer shows. */
void warp_drawing(MapSketch *sketch);

/* Returns the one length that a road and all its twins count as, however each is drawn. */
double warp_fair_length(const MapSketch *sketch, int a, int b);

/* Fills in the title and the tribes. */
void name_level(Level *level, const MapRecipe *recipe, const Layout *layout, Random *random);

/* A Draft is a level that has its tribes and its graph, beside the sketch that it was made from. */
typedef struct {
    Level *level;
    MapSketch *sketch;
    int *vertex_of; /* This has each site's vertex. */
} Draft;

/* Returns the vertex of a site's twin in another seat. */
static inline int draft_vertex(const Draft *draft, int site, int turns)
{
    return draft->vertex_of[sketch_twin(draft->sketch, site, turns)];
}

/* Adds the fords and the creatures that the recipe asks for. */
void add_perils(Draft *draft, const MapRecipe *recipe);

/* Adds the recipe's way to win, with the briefing that explains it. */
void add_quest(Draft *draft, const MapRecipe *recipe);

#endif
