#ifndef MAPGEN_LAYOUT_H
#define MAPGEN_LAYOUT_H

/* A Layout is a kind of country that a map can be, and a MapPlan is one layout at one size. */

#include "mapgen/sketch.h"

/* A Bearing is a place in one seat's share of the map. `out` runs from 0 at the middle to 1 at the
 * rim, and `round` from 0 at the seat's home to 1 at the next seat's. */
typedef struct {
    double out, round;
} Bearing;

/* A Thicket is a strip of wilderness that vertices keep off and roads go round. */
typedef struct {
    Bearing from, to;
} Thicket;

typedef enum { MIDDLE_ANY, MIDDLE_LAKE, MIDDLE_STRONGHOLD } LayoutMiddle;

enum { MOST_THICKETS = 4, TITLES_PER_LAYOUT = 4, THICKET_PIECES = 4 };

typedef struct {
    const char *titles[TITLES_PER_LAYOUT]; /* Each is followed by a place's name. */
    LayoutMiddle middle;
    int shortcut_percent; /* This share of the roads that would close a triangle is laid. */
    int clearing_percent; /* A site is this likely to be left to a wood or a lake. */
    int thicket_count;
    Thicket thickets[MOST_THICKETS];
} Layout;

typedef struct {
    Point a, b;
} Segment;

typedef struct {
    const Layout *layout;
    int seats;
    int vertices_each; /* Each seat has this many, not counting the hub. */
    bool has_hub;      /* There is a vertex in the very middle. */
    double radius;     /* A circle this large has the area that the map is expected to. */
    double lake_radius;
    Point home; /* The first seat would like to live here. */
    Segment thickets[MAX_TRIBES * MOST_THICKETS * THICKET_PIECES];
    int thicket_count;
} MapPlan;

const Layout *layout_pick(Random *random);

/* Returns the layout with nothing in the way, which suits every size. */
const Layout *layout_open(void);

typedef struct {
    int seats, vertices;
    bool needs_hub; /* The layout must then have no lake in its middle. */
} MapWish;

/* Falls back on open country where the layout cannot come near the number of vertices. */
MapPlan plan_create(const Layout *layout, MapWish wish, Random *random);

/* Returns the point in a direction on the map's outline, drawn at the size of a circle of
 * `radius`. */
Point plan_outline(const MapPlan *plan, double radius, double turns);

bool plan_is_in_thicket(const MapPlan *plan, Point point);
bool plan_crosses_thicket(const MapPlan *plan, Point a, Point b);

#endif
