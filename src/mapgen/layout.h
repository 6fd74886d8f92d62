#ifndef MAPGEN_LAYOUT_H
#define MAPGEN_LAYOUT_H

/* The kinds of country that a map can be, and the ground plan of one of them at one size. */

#include "mapgen/draft.h"

/* A place in one seat's share of the map: `out` runs from 0 at the middle to 1 at the rim, and
 * `round` from 0 at the seat's home to 1 at the next seat's. */
typedef struct {
    double out, round;
} Bearing;

/* A strip of wilderness that vertices keep off and roads go round. */
typedef struct {
    Bearing from, to;
} Thicket;

typedef enum { MIDDLE_ANY, MIDDLE_LAKE, MIDDLE_STRONGHOLD } Middle;

enum { MOST_THICKETS = 4, TITLES_PER_LAYOUT = 4, THICKET_PIECES = 4 };

typedef struct {
    const char *titles[TITLES_PER_LAYOUT]; /* Each is followed by a place's name. */
    Middle middle;
    int shortcut_percent; /* Of the roads that would close a triangle, how many are laid. */
    int clearing_percent; /* How readily a site is left to a wood or a lake. */
    int thicket_count;
    Thicket thickets[MOST_THICKETS];
} Layout;

typedef struct {
    Point a, b;
} Segment;

typedef struct {
    const Layout *layout;
    int seats;
    int vertices_each; /* Per seat, without the hub. */
    bool has_hub;      /* A vertex in the very middle. */
    double radius;     /* Of a circle as large as the map is expected to be. */
    double lake_radius;
    Point home; /* Where the first seat would like to live. */
    Segment thickets[MAX_TRIBES * MOST_THICKETS * THICKET_PIECES];
    int thicket_count;
} Plan;

const Layout *layout_pick(Random *random);

/* The layout with nothing in the way, which suits every size. */
const Layout *layout_open(void);

/* Falls back on open country where the layout cannot come near the number of vertices. */
Plan plan_create(const Layout *layout, int seats, int vertices, Random *random);

/* A point in a direction, on the map's outline as drawn at the size of a circle of `radius`. */
Point plan_outline(const Plan *plan, double radius, double turns);

bool plan_is_in_thicket(const Plan *plan, Point point);
bool plan_crosses_thicket(const Plan *plan, Point a, Point b);

#endif
