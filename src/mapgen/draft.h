#ifndef MAPGEN_DRAFT_H
#define MAPGEN_DRAFT_H

/* A map in the making, private to this folder. It looks the same from every seat: each site has
 * one twin per seat, a turn apart about the origin, and whatever is done to one is done to all.
 * Twins are listed together, and the hub, which is its own twin, comes after them all. */

#include "base/random.h"
#include "level/level.h"

enum { MOST_ROADS = 8, GRID_SIDE = 64, NO_SITE = -1, UNREACHED = -1 };

typedef struct {
    Point at;
    bool is_clearing; /* Left to a wood or a lake, where the others are vertices. */
    int roads[MOST_ROADS], road_count;
    VertexKind kind;
    int level, garrison;
    int next_in_cell;
    int hops; /* Set by draft_explore. */
} Site;

typedef LIST(int) SiteList;

typedef struct {
    int seats;
    Point turns[MAX_TRIBES]; /* The direction of each seat's turn. */
    LIST(Site) sites;
    int hub;  /* The site at the origin, or NO_SITE. */
    int home; /* The first seat's. */
    Random random;
    SiteList nearby, explored;
    int cells[GRID_SIDE * GRID_SIDE]; /* The first site in each. The grid wraps round. */
} Draft;

Draft *draft_create(int seats, Random random);
void draft_free(Draft *draft);

/* Adds a site and its twins. */
void draft_add(Draft *draft, Point at, bool is_clearing);

/* No site may be added after this one. */
void draft_add_hub(Draft *draft, bool is_clearing);

static inline Site *draft_site(const Draft *draft, int site)
{
    return &draft->sites.items[site];
}

static inline bool draft_is_vertex(const Draft *draft, int site)
{
    return !draft_site(draft, site)->is_clearing;
}

int draft_twin(const Draft *draft, int site, int turns);

/* Lays a road, and its twins. */
void draft_join(Draft *draft, int a, int b);

/* Files every site under where it now is. */
void draft_refile(Draft *draft);

/* The sites within a distance of a point, valid until the next call. */
const SiteList *draft_near(Draft *draft, Point point, double distance);

/* Walks up to `most_hops` roads from a site, never entering those in `shut`, which may be NULL.
 * Lists the sites reached, nearest first, and sets every site's hops, until the next call. */
const SiteList *draft_explore(Draft *draft, int from, int most_hops, const SiteList *shut);

/* Whether a road from one site to another would leave at least an angle, given as its cosine,
 * to each of the first site's other roads. */
bool draft_has_room(const Draft *draft, int from, int to, double cosine);

#endif
