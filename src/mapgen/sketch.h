#ifndef MAPGEN_SKETCH_H
#define MAPGEN_SKETCH_H

/* A MapSketch is a map in the making, private to this folder. It looks the same from every seat:
 * each site has one twin per seat, a turn apart about the origin, and whatever is done to one is
 * done to all. Twins are listed together, and the hub, which is its own twin, comes after them
 * all. */

#include "base/random.h"
#include "level/level.h"

enum { MOST_ROADS = 8, GRID_SIDE = 64, NO_SITE = -1, UNREACHED = -1 };

typedef struct {
    Point at;
    bool is_clearing; /* A clearing is left to a wood or a lake. Other sites are vertices. */
    int roads[MOST_ROADS], road_count;
    VertexKind kind;
    int level, garrison;
    int next_in_cell;
    int hops;          /* sketch_explore sets this. */
    int depth;         /* The nearest home is so many roads away. */
    int lead;          /* The next nearest is so many roads further. */
    unsigned perilous; /* This has a bit for each of `roads` that has a ford or a creature. */
} SketchSite;

typedef LIST(int) SiteList;

typedef struct {
    int seats;
    Point turns[MAX_TRIBES]; /* These turn the first seat's share into each seat's. */
    LIST(SketchSite) sites;
    int hub;    /* This site is at the origin. It may be NO_SITE. */
    int home;   /* This site is the first seat's home. */
    int border; /* This site and its twins are holy places. It may be NO_SITE. */
    Random random;
    SiteList nearby, explored;
    int cells[GRID_SIDE * GRID_SIDE]; /* Each cell holds its first site. The grid wraps round. */
} MapSketch;

MapSketch *sketch_create(int seats, Random random);
void sketch_free(MapSketch *sketch);

/* Adds a site and its twins. */
void sketch_add(MapSketch *sketch, Point at, bool is_clearing);

/* No site may be added after this one. */
void sketch_add_hub(MapSketch *sketch, bool is_clearing);

static inline SketchSite *sketch_site(const MapSketch *sketch, int site)
{
    return &sketch->sites.items[site];
}

static inline bool sketch_is_vertex(const MapSketch *sketch, int site)
{
    return !sketch_site(sketch, site)->is_clearing;
}

int sketch_twin(const MapSketch *sketch, int site, int turns);

/* Lays a road, and its twins. */
void sketch_join(MapSketch *sketch, int a, int b);

/* Says whether a road and its twins are perilous. */
void sketch_imperil(MapSketch *sketch, int a, int b, bool perilous);
bool sketch_is_perilous(const MapSketch *sketch, int a, int b);

/* Files every site under where it now is. */
void sketch_refile(MapSketch *sketch);

/* Returns the sites within a distance of a point. The list lasts until the next call. */
const SiteList *sketch_near(MapSketch *sketch, Point point, double distance);

/* Walks up to `most_hops` roads from a site, never by a perilous one and never entering the sites
 * in `shut`, which may be NULL. Lists the sites reached, nearest first, and sets every site's hops,
 * until the next call. */
const SiteList *sketch_explore(MapSketch *sketch, int from, int most_hops, const SiteList *shut);

/* Whether a road from one site to another would leave at least an angle, given as its cosine,
 * to each of the first site's other roads. */
bool sketch_has_room(const MapSketch *sketch, int from, int to, double cosine);

#endif
