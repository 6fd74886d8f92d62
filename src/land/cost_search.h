#ifndef LAND_COST_SEARCH_H
#define LAND_COST_SEARCH_H

/* Water that rises from some tiles with a priority queue, over the easiest ground first.
 *
 * A tile drains to whichever neighbour flooded first. So a drainage path can never turn by 120
 * degrees: the tile after the turn would touch the tile before it, and would have claimed it. */

#include "base/heap.h"
#include "land/land.h"

enum { IMPASSABLE = 0, EASY_GOING = 10 };

typedef struct {
    const Land *land;
    int *costs; /* Of entering each tile, or IMPASSABLE. */

    /* While `pull` is above 0, a tile costs that much more for each unit between it and the
     * guide's centre line, and the flood stays inside the guide. */
    Stroke guide;
    float pull;
    bool shuns_rivers; /* It enters no tile in or beside one. */

    int *drains_to; /* For reached tiles: NO_TILE at a source. */
    bool *is_reached;
    TileList reached; /* Each comes after the tile that it drains to. */
    Heap queue;
} CostSearch;

/* Rivers like valleys, shun roads and never come near a vertex. */
int cost_for_rivers(const Land *land, int tile);

/* The caller fills in the costs. */
CostSearch cost_search_create(const Land *land);
void cost_search_free(CostSearch *search);

/* Forgets the water and all that steered it, at a cost that follows what was reached. */
void cost_search_reset(CostSearch *search);

void cost_search_add_source(CostSearch *search, int tile, int cost);

/* Keeps the water out of a tile until the next reset. Ignores NO_TILE. */
void cost_search_bar(CostSearch *search, int tile);

/* Floods one more tile and returns it, or NO_TILE when there is none left. */
int cost_search_next(CostSearch *search);

#endif
