#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

/* A level as authored: the graph, the tribes and the rules. It never changes during a match.
 * Tribes, vertices and edges are known everywhere by their index here. */

#include <stdint.h>

#include "base/error.h"
#include "base/list.h"
#include "base/names.h"

enum {
    MIN_TRIBES = 2,
    MAX_TRIBES = 6,
    MAX_VERTICES = 2000,
    MAX_EDGES = 8000,
    MAX_COORDINATE = 1000,
    MAX_START_AMOUNT = 1000000,
    MAX_EDGE_TICKS = 1000000,
    MAX_ID_BYTES = 64,
    MAX_VERTEX_LEVEL = 5,
    MIN_VERTEX_SPACING = 2,
    TICKS_PER_SECOND = 20,
};

enum { WILD = -1, NO_TRIBE = -1, NO_VERTEX = -1, NO_TEAM = 0 };

typedef enum { KIND_VILLAGE, KIND_SHRINE, KIND_APIARY, KIND_COUNT } VertexKind;

typedef enum {
    CONTROL_HUMAN,
    CONTROL_CLASSIC,
    CONTROL_EASY,
    CONTROL_NORMAL,
    CONTROL_HARD,
    CONTROL_MASTER,
    CONTROL_COUNT,
} Control;

typedef enum {
    TEMPERAMENT_BALANCED,
    TEMPERAMENT_RAIDER,
    TEMPERAMENT_BUILDER,
    TEMPERAMENT_MYSTIC,
    TEMPERAMENT_COUNT,
} Temperament;

/* A colour, and the badge shape that goes with it. */
typedef enum {
    BANNER_BLUE,
    BANNER_RED,
    BANNER_PURPLE,
    BANNER_ORANGE,
    BANNER_TEAL,
    BANNER_BLACK,
    BANNER_COUNT,
} Banner;

typedef enum { SEASON_SPRING, SEASON_SUMMER, SEASON_AUTUMN, SEASON_WINTER, SEASON_COUNT } Season;

extern const char *const KIND_NAMES[], *const CONTROL_NAMES[], *const TEMPERAMENT_NAMES[],
                                                                   *const BANNER_NAMES[],
                                                                       *const SEASON_NAMES[];

typedef struct {
    int harvest_ticks;
    int march_ticks;
    int village_cap;
    int upgrade_cost;
    int storm_tick; /* When the stalemate breaker first strikes; 0 for never. */
} Rules;

extern const Rules DEFAULT_RULES;

typedef struct {
    double x, y;
} Point;

typedef struct {
    char *id;
    char *name; /* NULL where players should read the id. */
    Control control;
    Temperament temperament;
    Banner banner;
    int team; /* Tribes with the same team, other than NO_TEAM, are allies. */
    int honey, mana;
} LevelTribe;

typedef struct {
    char *id;
    Point at;
    VertexKind kind;
    int level, garrison, owner;
} LevelVertex;

typedef struct {
    int a, b;
    int ticks; /* 0 where the length decides: see level_edge_ticks. */
} LevelEdge;

/* One way along an edge. */
typedef struct {
    int32_t ticks;
    int16_t to, edge;
} Link;

typedef struct {
    Point centre;
    double radius;
} Lake;

/* Points for a river to pass, from upstream down. */
typedef LIST(Point) Course;

enum { BUDGET_AUTOMATIC = -1 };

/* What the author asks of the land. The rules never read it. */
typedef struct {
    Season season;
    int land_budget;  /* The percentage of the map that is dry, or BUDGET_AUTOMATIC. */
    int river_budget; /* In tiles, or BUDGET_AUTOMATIC. */
    LIST(Lake) lakes;
    LIST(Course) rivers;
} LandPlan;

typedef struct {
    char *title;
    char *briefing; /* NULL for none. */
    char *ending;   /* Told on victory; NULL for none. */
    int64_t seed;
    Rules rules;
    LandPlan land;
    int tribe_count;
    LevelTribe tribes[MAX_TRIBES];
    LIST(LevelVertex) vertices;
    LIST(LevelEdge) edges;

    /* Made by level_finish. Vertex v's links, ordered by where they lead, run from
     * links[first_link[v]] up to links[first_link[v + 1]]. */
    Link *links;
    int *first_link;
} Level;

/* An empty level with every default. It owns all the text and lists that are put in it. */
Level *level_create(void);
Level *level_copy(const Level *level);
void level_free(Level *level);

/* Makes a filled-in level ready to play: drops repeated edges, links the graph and validates
 * it. On failure, error names the place and the cause. */
bool level_finish(Level *level, Error *error);

int level_edge_ticks(const Level *level, LevelEdge edge);

/* The link between two vertices, or NULL. */
const Link *level_link(const Level *level, int from, int to);

#define FOR_EACH_LINK(link, level, vertex)                                                         \
    for (const Link *link = (level)->links + (level)->first_link[vertex],                          \
                    *link##_end = (level)->links + (level)->first_link[(vertex) + 1];              \
         link < link##_end; link++)

/* NO_TRIBE if there is none with this id. */
int level_find_tribe(const Level *level, const char *id);

/* The corners of the box that holds every vertex. */
void level_extent(const Level *level, Point *low, Point *high);

double point_distance(Point a, Point b);

#endif
