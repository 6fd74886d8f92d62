#ifndef SIM_ROUTER_H
#define SIM_ROUTER_H

/* A Router finds the quickest routes. It searches backwards from the goal and keeps its search, so
 * a run of routes to one goal costs one search in all. This header is private to its folder. */

#include "sim/search.h"
#include "sim/sim.h"

/* This says where a route may lead. */
typedef struct {
    unsigned owners; /* Bit 1 + owner is set where that owner's vertices may be passed. */
    bool heeds_closures;
    bool fights_through; /* Other vertices may be passed too, but as few as can be. */
} RouteLimits;

enum { EVERY_OWNER = 0xFF };

typedef struct {
    Search search;
    unsigned owners; /* The search was made for these, or is out of date if there are none. */
    int goal;
    bool fights_through;
} KeptSearch;

/* All zeros is a new router. */
typedef struct {
    KeptSearch kept[2]; /* The second heeds closures. */
    LIST(uint16_t) links;
    int64_t effort;
} Router;

void router_free(Router *router);

/* Call this whenever a vertex changes hands, or an edge opens or closes. */
static inline void router_forget(Router *router)
{
    router->kept[0].owners = router->kept[1].owners = 0;
}

RouteLimits route_limits_of(const Sim *sim, int tribe);

bool router_reaches(Router *router, const Sim *sim, RouteLimits limits, int from, int to);

/* Whether a tribe would have a route if every edge were open. */
bool router_reaches_if_open(Router *router, const Sim *sim, int tribe, int from, int to);

/* The route is not timed, has no links if there is no way, and lasts until the next call. */
Route router_find(Router *router, const Sim *sim, RouteLimits limits, int from, int to);

#endif
