#include "view/features/ways.h"

#include "gfx/vector.h"
#include "view/columns.h"
#include "view/features/flood.h"
#include "view/figures.h"
#include "view/heraldry.h"

enum { GROWTH_TICKS = 10, THICKETS = 3, BARRIER_TURNS = 6, CART_STEPS = 4, CURRENT_TURNS = 48 };

#define CART_TRACK 0xFFFFD83CU
#define CART_SIZE 1.3F
#define SPROUT 0xFF8CD43CU
#define RING_CLEARANCE 1.5F

/* Draws chevrons of foam that drift downstream. */
static void draw_current(Stage *stage, int edge)
{
    const float gap = 1.1F;
    float length = stage_road_length(stage, edge) - 2 * RING_CLEARANCE;
    float drift = stage_loop_share(stage, 0.8F, 0);
    for (int i = 0; ((float)i + drift) * gap < length; i++) {
        float distance = ((float)i + drift) * gap;
        RoadSpot spot = stage_road_spot(stage, edge, stage->level->edges.items[edge].a,
                                        RING_CLEARANCE + distance);
        vec2s at = stage_point(stage, spot.map);
        if (!stage_shows(stage, at, 1))
            continue;
        Picture chevron = vector_picture(
            stage->canvas, rect_around(VEC2(0, 0), 1, 1), stage->unit,
            "<path transform='scale(1 .643) rotate(%de-1)' fill='#%06x' opacity='.85' "
            "d='M-.24-.36Q.02-.2 .26 0Q.02 .2-.24 .36Q-.06 .16 .02 0Q-.06-.16-.24-.36z'/>",
            -turn_of(spot.heading, CURRENT_TURNS) * 3600 / CURRENT_TURNS, colour_rgb(FOAM));
        canvas_put(stage->canvas, chevron, at, ramp(0, 0.4F, fminf(distance, length - distance)));
    }
}

static void add_obstacle(Stage *stage, RoadSpot spot, const char *sheet, int frame, float opacity)
{
    vec2s at = stage_road_point(stage, spot, 0);
    if (stage_shows(stage, at, 2))
        stage_add_body(stage, stage_pose(stage, sheet, frame, COLOUR_WHITE), at, at.y, opacity);
}

/* A barrier stands at each end, so that it is plain from either that there is no way in. */
static void add_barriers(Stage *stage, const Sim *sim, int edge)
{
    const LevelEdge *ends = &sim->level->edges.items[edge];
    for (int end = 0; end < 2; end++) {
        RoadSpot spot = march_spot(stage, sim, edge, end ? ends->b : ends->a, 0.27F);
        add_obstacle(stage, spot, "barrier",
                     turn_of(spot.heading, 2 * BARRIER_TURNS) % BARRIER_TURNS, 1);
    }
}

static void add_thickets(Stage *stage, const Sim *sim, Haunt haunt, float fraction)
{
    const float gap = 0.8F;
    float length = stage_road_length(stage, haunt.edge) - 2 * RING_CLEARANCE;
    int count = CLAMP((int)(length / gap), 2, 24);
    for (int i = 0; i < count; i++) {
        float share = glm_lerp(0.16F, 0.84F, (float)i / (float)(count - 1));
        float age = ticks_since(sim, haunt.came, fraction) - GROWTH_TICKS * fabsf(share - 0.5F);
        add_obstacle(stage, march_spot(stage, sim, haunt.edge, haunt.from, share), "thicket",
                     i % THICKETS, haunt.came ? ramp(0, GROWTH_TICKS, age) : 1);
    }
}

/* Draws dots along an edge from one end, leaving out the first `skipped` map units. */
static void draw_dotted(Stage *stage, int edge, int from, float skipped, Colour colour)
{
    const float least_points = 5;
    float radius = fmaxf(0.125F, least_points / stage->unit);
    float gap = 3.3F * radius;
    float length = stage_road_length(stage, edge);
    for (int i = (int)ceilf(fmaxf(skipped, RING_CLEARANCE - gap) / gap);
         (float)(i - 1) * gap < length - RING_CLEARANCE; i++) {
        vec2s at = stage_road_point(stage, stage_road_spot(stage, edge, from, (float)i * gap), 0);
        if (stage_shows(stage, at, 1)) {
            stage_speck(stage, at, radius, colour_faded(COLOUR_INK, 0.9F));
            stage_speck(stage, at, 0.68F * radius, colour);
        }
    }
}

static void draw_leshy_roads(Stage *stage, const Sim *sim, int creature, float fraction)
{
    Haunt haunt = sim_haunt(sim, creature);
    if (haunt.next_edge != haunt.edge)
        draw_dotted(stage, haunt.next_edge, sim->level->edges.items[haunt.next_edge].a, 0, SPROUT);
    if (haunt.edge >= 0)
        add_thickets(stage, sim, haunt, fraction);
}

/* On a river way the cart is ferried. */
static void add_cart(Stage *stage, const Sim *sim, CartPlacement cart)
{
    RoadSpot spot = cart.placement.spot;
    Colour colour = arms_of(sim->level, level_hero(sim->level))->colour;
    int step = cart.placement.moving ? sim->tick / 3 % CART_STEPS : 1;
    Pose pose =
        sim->level->edges.items[cart.edge].kind == EDGE_RIVER
            ? boat_pose(stage, spot.heading, colour)
            : stage_pose(stage, "cart", facing_of(spot.heading) * CART_STEPS + step, colour);
    vec2s at = stage_road_point(stage, spot, 0);
    stage_add_giant(stage, pose, CART_SIZE, at, at.y, cart.placement.presence);
}

static void draw_escort(Stage *stage, const Sim *sim, int objective, float fraction)
{
    const Clause *escort = level_objective(sim->level, objective);
    const int *places = escort->places.items;
    ObjectiveProgress progress = sim_objective_progress(sim, objective);
    if (progress.status == GOAL_FAILED)
        return;
    CartPlacement cart = cart_placement(stage, sim, objective, fraction);
    bool ahead = false;
    for (int i = progress.done; i < progress.total; i++) {
        int edge = level_link(sim->level, places[i], places[i + 1])->edge;
        if (ahead || edge == cart.edge)
            draw_dotted(stage, edge, places[i], ahead ? 0 : cart.distance, CART_TRACK);
        ahead |= edge == cart.edge;
    }
    add_cart(stage, sim, cart);
}

void ways_draw(Stage *stage, const Sim *sim, float fraction)
{
    const Level *level = sim->level;
    for (int i = 0; i < level->floods.count; i++)
        flood_draw(stage, sim, level->floods.items[i], fraction);
    for (int e = 0; e < level->edges.count; e++) {
        if (level->edges.items[e].kind == EDGE_RIVER && edge_shows(stage, e))
            draw_current(stage, e);
        if (sim_closure(sim, e) & CLOSED_BY_LEVEL)
            add_barriers(stage, sim, e);
    }
    for (int i = 0; i <= CHALLENGE; i++)
        if (is_escort(level, i))
            draw_escort(stage, sim, i, fraction);
    for (int c = 0; c < level->creatures.count; c++)
        if (level->creatures.items[c].kind == CREATURE_LESHY)
            draw_leshy_roads(stage, sim, c, fraction);
}
