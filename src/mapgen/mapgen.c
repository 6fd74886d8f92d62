#include "mapgen/mapgen.h"

#include <math.h>

#include "base/number.h"
#include "mapgen/plane.h"
#include "mapgen/steps.h"

enum {
    ATTEMPTS_PER_LAYOUT = 40, /* Some layouts do not fit the smallest maps. */
    MOST_LAKES = 12,
    LAKE_ONE_IN = 3, /* The other clearings are left to the woods. */

    /* These are slower than the base rules, so that an attack can be seen coming and met. */
    HARVEST_TICKS = 30,
    MARCH_TICKS = 18,

    STORM_TICK = 8 * TICKS_PER_MINUTE,
    VERTICES_BEFORE_LATER_STORM = 40,
    STORM_TICKS_PER_VERTEX = 15,
};

/* The first two streams are the recipe's. */
enum { STREAM_LAYOUT = 2, STREAM_NAMES, STREAM_FIRST_ATTEMPT };

/* A race is for the middle of the map. Allies who hold out sit round their enemy's camp there, and
 * one who holds out alone faces it across the map. */
static MapWish wish_of(const MapRecipe *recipe)
{
    bool besieged = recipe->way_to_win == WIN_BY_HOLDING_OUT;
    bool encircle = besieged && recipe->tribes > MIN_TRIBES;
    return (MapWish){.seats = recipe->tribes - encircle,
                     .vertices = recipe->vertices,
                     .needs_hub = besieged ? encircle : recipe->way_to_win != WIN_BY_CONQUEST};
}

/* Tries sketches until one has good roads, which most do. */
static MapSketch *draw_sketch(const MapRecipe *recipe, MapPlan *plan)
{
    Random layouts = random_stream((uint64_t)recipe->seed, STREAM_LAYOUT);
    const Layout *layout = layout_pick(&layouts);
    MapWish wish = wish_of(recipe);
    while (wish.needs_hub && layout->middle == MIDDLE_LAKE)
        layout = layout_pick(&layouts);
    for (uint64_t attempt = 0;; attempt++) {
        Random random = random_stream((uint64_t)recipe->seed, STREAM_FIRST_ATTEMPT + attempt);
        *plan = plan_create(attempt < ATTEMPTS_PER_LAYOUT ? layout : layout_open(), wish, &random);
        MapSketch *sketch = sketch_create(wish.seats, random);
        scatter_sites(sketch, plan);
        lay_roads(sketch, plan);
        if (settle_homes(sketch, plan))
            return sketch;
        sketch_free(sketch);
    }
}

/* Ties in the rules go to the vertex listed first. Listing twins together makes those between
 * different places fall alike for every seat, and chance decides which twin leads. Returns each
 * site's vertex, for the caller to free. */
static int *add_vertices(Level *level, MapSketch *sketch)
{
    int *vertex_of = NEW_ARRAY(int, sketch->sites.count);
    int numbers[KIND_COUNT] = {0};
    for (int first = 0; first < sketch->sites.count; first += sketch->seats) {
        int lead = random_below(&sketch->random, sketch->seats);
        int twins = first == sketch->hub ? 1 : sketch->seats;
        for (int i = 0; i < twins && sketch_is_vertex(sketch, first); i++) {
            int index = sketch_twin(sketch, first, lead + i);
            const SketchSite *site = sketch_site(sketch, index);
            char *id = text_format("%s-%d", KIND_NAMES[site->kind], ++numbers[site->kind]);
            vertex_of[index] = level->vertices.count;
            LIST_PUSH(&level->vertices, (LevelVertex){.id = id,
                                                      .at = site->at,
                                                      .kind = site->kind,
                                                      .level = site->level,
                                                      .garrison = site->garrison,
                                                      .owner = WILD});
        }
    }
    return vertex_of;
}

static void add_edges(Level *level, const MapSketch *sketch, const int *vertex_of)
{
    for (int a = 0; a < sketch->sites.count; a++) {
        const SketchSite *site = sketch_site(sketch, a);
        for (int i = 0; i < site->road_count; i++) {
            int b = site->roads[i];
            if (b < a)
                continue;
            int ticks = (int)round(warp_fair_length(sketch, a, b) * level->rules.march_ticks);
            LIST_PUSH(&level->edges,
                      (LevelEdge){.a = vertex_of[a], .b = vertex_of[b], .ticks = ticks});
        }
    }
}

/* Goes round the homes, seating each tribe's allies straight after it. A tribe for which there is
 * no seat has the hub. */
static void seat_tribes(Level *level, const MapSketch *sketch, const int *vertex_of)
{
    bool seated[MAX_TRIBES] = {false};
    int seat = 0;
    for (int leader = 0; leader < level->tribe_count; leader++) {
        int team = level->tribes[leader].team;
        for (int t = leader; t < level->tribe_count; t++) {
            if (seated[t] || (t != leader && (team == NO_TEAM || level->tribes[t].team != team)))
                continue;
            seated[t] = true;
            int site = seat < sketch->seats ? sketch->home : sketch->hub;
            level->vertices.items[vertex_of[sketch_twin(sketch, site, seat++)]].owner = t;
        }
    }
}

/* Returns the radius, in half units, of the widest lake that leaves a bank for every vertex and
 * road. */
static double lake_radius(const Level *level, Point centre)
{
    static const double VERTEX_BANK = 2.2;
    static const double ROAD_BANK = 0.8;
    const LevelVertex *vertices = level->vertices.items;
    double radius = INFINITY;
    for (int v = 0; v < level->vertices.count; v++)
        radius = fmin(radius, point_distance(centre, vertices[v].at) - VERTEX_BANK);
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        double distance = plane_segment_distance(centre, vertices[edge.a].at, vertices[edge.b].at);
        radius = fmin(radius, distance - ROAD_BANK);
    }
    return floor(radius * 2) / 2;
}

/* Twin clearings are flooded or not one by one, which helps to hide the symmetry. */
static void add_lakes(Level *level, MapSketch *sketch)
{
    for (int s = sketch->sites.count - 1; s >= 0 && level->land.lakes.count < MOST_LAKES; s--) {
        if (sketch_is_vertex(sketch, s) ||
            (s != sketch->hub && random_below(&sketch->random, LAKE_ONE_IN)))
            continue;
        Point centre = sketch_site(sketch, s)->at;
        LIST_PUSH(&level->land.lakes,
                  (Lake){.centre = centre, .radius = lake_radius(level, centre)});
    }
}

Level *mapgen_generate(const MapRecipe *recipe)
{
    MapRecipe clamped = *recipe;
    clamped.tribes = CLAMP(clamped.tribes, MIN_TRIBES, MAX_TRIBES);
    clamped.vertices =
        CLAMP(clamped.vertices, mapgen_fewest_vertices(clamped.tribes), MAX_VERTICES);
    clamped = mapgen_seated(clamped);

    MapPlan plan;
    MapSketch *sketch = draw_sketch(&clamped, &plan);
    settle_country(sketch, &plan, &clamped);
    warp_drawing(sketch);

    Level *level = level_create();
    Random names = random_stream((uint64_t)clamped.seed, STREAM_NAMES);
    name_level(level, &clamped, plan.layout, &names);
    level->seed = clamped.seed;
    level->rules.harvest_ticks = HARVEST_TICKS;
    level->rules.march_ticks = MARCH_TICKS;
    if (clamped.strongholds)
        level->spells = spells_offered(OFFER_WITH_STRONGHOLDS);
    level->land.region = clamped.region;
    level->land.season = clamped.season;
    level->land.time = clamped.time;
    level->land.river_width = clamped.river_width;
    bool freezes = clamped.season == SEASON_WINTER && !clamped.rains_in_winter;
    level->land.weather =
        clamped.weather == WEATHER_RAIN && freezes ? WEATHER_SNOW : clamped.weather;
    int *vertex_of = add_vertices(level, sketch);
    add_edges(level, sketch, vertex_of);
    seat_tribes(level, sketch, vertex_of);
    add_lakes(level, sketch);
    level->rules.storm_tick =
        STORM_TICK +
        STORM_TICKS_PER_VERTEX * MAX(0, level->vertices.count - VERTICES_BEFORE_LATER_STORM);
    Draft draft = {.level = level, .sketch = sketch, .vertex_of = vertex_of};
    add_perils(&draft, &clamped);
    add_quest(&draft, &clamped);
    free(vertex_of);
    sketch_free(sketch);

    /* This links the graph. The steps above leave it nothing to refuse. */
    level_finish(level, &(Error){0});
    return level;
}
