#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

/* A level as authored: the graph, the tribes and the rules. It never changes during a match.
 * Tribes, vertices and edges are known everywhere by their index here. */

#include <stdint.h>

#include "base/error.h"
#include "base/list.h"
#include "base/names.h"
#include "level/buildings.h"
#include "level/clause.h"
#include "level/keepsakes.h"
#include "level/landmarks.h"
#include "level/patrons.h"
#include "level/spells.h"

enum {
    MIN_TRIBES = 2,
    MAX_TRIBES = 6,
    MAX_VERTICES = 2000,
    MAX_EDGES = 8000,
    MAX_TOWERS = 100,
    MAX_COORDINATE = 1000,
    MAX_START_AMOUNT = 1000000,
    MAX_EDGE_TICKS = 1000000,
    MAX_STORY_BYTES = 1000,
    MAX_RULE = 10000,
    MAX_STORM_TICK = 1000000,
    MAX_LAKES = 64,
    MAX_LAKE_RADIUS = 100,
    MAX_COURSES = 16,
    MAX_COURSE_POINTS = 64,
    MAX_RIDGES = 32,
    MAX_HEIGHT = 12,
    MAX_RIVER_WIDTH = 8,
    MIN_LAND_BUDGET = 30,
    MAX_RIVER_BUDGET = 100000,
    MAX_ID_BYTES = 64,
    MAX_VERTEX_LEVEL = 5,
    MIN_VERTEX_SPACING = 2,
    TICKS_PER_SECOND = 20,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
};

enum { WILD = -1, NO_TRIBE = -1, NO_VERTEX = -1, NO_EDGE = -1, NO_TEAM = 0 };

/* A river way flows from its edge's `a` to its `b`. */
typedef enum { EDGE_ROAD, EDGE_FORD, EDGE_RIVER, EDGE_KIND_COUNT } EdgeKind;

enum { FORD_SLOWNESS_PERCENT = 150, DOWNSTREAM_SPEED = 3 };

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

typedef enum {
    REGION_MEADOWS,
    REGION_OLD_FOREST,
    REGION_MOUNTAINS,
    REGION_GORGE,
    REGION_MARSH,
    REGION_DUNES,
    REGION_AMBER_COAST,
    REGION_LAKELAND,
    REGION_LOESS,
    REGION_BURNT_LAND,
    REGION_COUNT,
} Region;

typedef enum { TIME_DAY, TIME_DUSK, TIME_NIGHT, TIME_DAWN, TIME_OF_DAY_COUNT } TimeOfDay;
typedef enum { WEATHER_CLEAR, WEATHER_MIST, WEATHER_RAIN, WEATHER_SNOW, WEATHER_COUNT } Weather;

/* The side of the map on which the sea lies. The region chooses where it is automatic. */
typedef enum {
    SEA_AUTOMATIC,
    SEA_NONE,
    SEA_NORTH,
    SEA_EAST,
    SEA_SOUTH,
    SEA_WEST,
    SEA_COUNT,
} SeaSide;

/* What is seen beyond the land's northern end. With none, the land has no end. */
typedef enum {
    SKYLINE_AUTOMATIC,
    SKYLINE_NONE,
    SKYLINE_HILLS,
    SKYLINE_PEAKS,
    SKYLINE_COUNT,
} Skyline;

extern const char *const EDGE_KIND_NAMES[];
extern const char *const CONTROL_NAMES[];
extern const char *const TEMPERAMENT_NAMES[];
extern const char *const BANNER_NAMES[];
extern const char *const SEASON_NAMES[];
extern const char *const REGION_NAMES[];
extern const char *const TIME_OF_DAY_NAMES[];
extern const char *const WEATHER_NAMES[];
extern const char *const SEA_NAMES[];
extern const char *const SKYLINE_NAMES[];

typedef struct {
    int harvest_ticks;
    int march_ticks;
    int garrison_cap;
    int upgrade_cost;
    int storm_tick; /* When the stalemate breaker first strikes; 0 for never. */
} Rules;

extern const Rules DEFAULT_RULES;

/* The rules as they hold for one tribe. A match reads them through the accessors in sim/sim.h. */
typedef struct {
    Patron patron;
    SpellList spells;
    int spell_costs[SPELL_COUNT], spell_delays[SPELL_COUNT];
    int gifts[GIFT_COUNT];          /* Each is a strength, which is 0 for a gift that it lacks. */
    int charms[CHARM_COUNT];        /* So is each of these. */
    int free_mana;                  /* It gains this at each harvest while it holds any place. */
    int upgrade_cost, garrison_cap; /* Both are for each level that the building has. */
    int yields[YIELD_COUNT];        /* What one level of a building gives at a harvest. */
    int march_percent;              /* How long it takes over an edge, of the edge's own time. */
} TribeRules;

typedef struct {
    double x, y;
} Point;

typedef struct {
    char *id;
    char *name; /* NULL where players should read the id. */
    Control control;
    Temperament temperament;
    Banner banner;
    Character chief;
    int team; /* Tribes with the same team, other than NO_TEAM, are allies. */
    int honey, mana;
    Patron patron;
    bool lists_spells; /* It has `spells`, in place of its patron's or the level's. */
    SpellList spells;
    KeepsakeList keepsakes;
} LevelTribe;

typedef struct {
    char *id;
    Point at;
    VertexKind kind;
    int level, garrison, owner;
    bool warded;     /* No spell harms it or drives its warriors out. */
    char *name;      /* What players read, or NULL. */
    int height;      /* Scenery, from 1 on the valley floor. At 0 the land chooses. */
    VertexLook look; /* It is scenery too, and always suits the kind. */
} LevelVertex;

/* A ford closes at `first` for `lasts` ticks, and again `every` so many. */
typedef struct {
    int first, every, lasts;
} Tides;

extern const Tides DEFAULT_TIDES;

typedef struct {
    int a, b;
    int ticks; /* It is 0 where the length decides: see level_edge_ticks. */
    EdgeKind kind;
    Tides flood; /* Only a ford floods, and not even then if `lasts` is 0. */
    bool shut;   /* It is closed until a trigger opens it. */
} LevelEdge;

/* A link is one way along an edge. */
typedef struct {
    int32_t ticks;
    int32_t ticks_back; /* The time the other way differs on a river. */
    int16_t to, edge;
} Link;

/* A position in whole numbers, for the rules. */
enum { FIXED_UNIT = 256 };
typedef struct {
    int32_t x, y;
} FixedPoint;

typedef struct {
    Point centre;
    double radius;
} Lake;

/* Points for a river to pass, from upstream down, or for a ridge to follow. */
typedef LIST(Point) Course;

typedef struct {
    Course crest;
    int height; /* Above the ground that it stands on. */
} Ridge;

enum { USUAL_RIDGE_HEIGHT = 3 };

enum { BUDGET_AUTOMATIC = -1 };

/* What the author asks of the land. The rules never read it. */
typedef struct {
    Region region;
    Season season;
    TimeOfDay time;
    Weather weather;
    SeaSide sea;
    Skyline skyline;
    int river_width;  /* Of the first river, in map units. At 0 it is as wide as its flow. */
    int land_budget;  /* The percentage of the map that is dry, or BUDGET_AUTOMATIC. */
    int river_budget; /* In tiles, or BUDGET_AUTOMATIC. */
    LIST(Lake) lakes;
    LIST(Course) rivers;
    LIST(Ridge) ridges;
} LandPlan;

/* What a level is to a campaign. The rules never read it. */
typedef struct {
    Patron god;                  /* A win wins this god over. */
    Keepsake keepsake;           /* A win gives this. */
    bool welcomes[PATRON_COUNT]; /* The player may bring one of these gods as a patron. */
} CampaignPart;

typedef struct {
    char *title;
    char *schema;   /* The file's "$schema", which is only kept; NULL for none. */
    char *briefing; /* NULL for none. */
    char *ending;   /* Told on victory; NULL for none. */
    Voice briefing_voice, ending_voice;
    int64_t seed;
    Rules rules;
    LandPlan land;
    int tribe_count;
    LevelTribe tribes[MAX_TRIBES];
    LIST(LevelVertex) vertices;
    LIST(LevelEdge) edges;
    SpellList spells;
    int par_ticks; /* A win within this earns a star; 0 for none. */
    CampaignPart campaign;
    union {
        ClauseList script[SECTION_COUNT];
        struct {
            ClauseList creatures, objectives, challenge, race, triggers, lessons, opening, closing,
                defeat;
        };
    };

    /* level_finish makes the rest. Vertex v's links, ordered by where they lead, run from
     * links[first_link[v]] up to links[first_link[v + 1]]. */
    Link *links;
    int *first_link;
    FixedPoint *positions;
    LIST(int) towers; /* These vertices shoot. */
    LIST(int) floods; /* These edges flood. */
} Level;

/* Returns an empty level with every default. It owns all the text and lists that are put in it. */
Level *level_create(void);
Level *level_copy(const Level *level);
void level_free(Level *level);

/* Makes a filled-in level ready to play: drops repeated edges, links the graph and validates
 * it. On failure, error names the place and the cause. */
bool level_finish(Level *level, Error *error);

/* Makes the links and the rest afresh, whether or not the level is valid. */
void level_derive(Level *level);

/* level_spread walks the links outwards from `start`. In `towards` it gives each vertex that it
 * newly reaches its neighbour on a shortest way back, and it returns how many it reached.
 * level_unreached makes the first such array, which the caller frees. */
int *level_unreached(const Level *level);
int level_spread(const Level *level, int start, int *towards);

/* Returns the time to walk an edge, which on a river way is the time upstream. */
int level_edge_ticks(const Level *level, LevelEdge edge);

/* This is the one place where a tribe's rules can be made to differ. The owner may be WILD. */
TribeRules level_tribe_rules(const Level *level, int owner);

/* The tribe whose objectives these are: the first that is human, or else the first. */
int level_hero(const Level *level);

/* Objectives are numbered from 0, and the challenge is CHALLENGE. NULL where there is none. */
enum { CHALLENGE = MAX_OBJECTIVES };
const Clause *level_objective(const Level *level, int objective);

/* Returns the way to win that is open to every side, or NULL. */
static inline const Clause *level_race(const Level *level)
{
    return level->race.count > 0 ? level->race.items : NULL;
}

/* Returns the link between two vertices, or NULL. */
const Link *level_link(const Level *level, int from, int to);

#define FOR_EACH_LINK(link, level, vertex)                                                         \
    for (const Link *link = (level)->links + (level)->first_link[vertex],                          \
                    *link##_end = (level)->links + (level)->first_link[(vertex) + 1];              \
         link < link##_end; link++)

/* These return NO_TRIBE or NO_VERTEX if there is none with this id. */
int level_find_tribe(const Level *level, const char *id);
int level_find_vertex(const Level *level, const char *id);

/* Finds the corners of the box that holds every vertex. */
void level_extent(const Level *level, Point *low, Point *high);

double point_distance(Point a, Point b);

#endif
