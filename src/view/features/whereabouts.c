#include "view/features/whereabouts.h"

enum { FADING_TICKS = 12, LESHY_WALK_TICKS = 60 };

#define RUSALKA_ASIDE 0.95F /* She stands off the road, clear of the armies. */
#define PERCH_ASIDE 1.6F
#define PERCH_BEFORE 0.75F
#define FLYING_HEIGHT 1.3F
#define HOVERING_SHORT 2.45F   /* The dragon leaves room for its breath. */
#define CART_WAITS_BEYOND 0.6F /* A cart waits this far outside a vertex's ring. */

RoadSpot edge_heart(const Stage *stage, int edge)
{
    const LevelEdge *ends = &stage->level->edges.items[edge];
    float along = ends->kind == EDGE_FORD ? land_ford(stage->land, edge).along : 0.5F;
    return stage_road_spot(stage, edge, ends->a, along * stage_road_length(stage, edge));
}

bool edge_shows(const Stage *stage, int edge)
{
    const float widest_bend = 4;
    const LevelEdge *ends = &stage->level->edges.items[edge];
    vec2s middle = glms_vec2_lerp(stage_vertex(stage, ends->a), stage_vertex(stage, ends->b), 0.5F);
    return stage_shows(stage, middle, stage_road_length(stage, edge) / 2 + widest_bend);
}

static RoadSpot spot_between(vec2s from, vec2s to, float share)
{
    return (RoadSpot){.map = glms_vec2_lerp(from, to, share),
                      .heading = glms_vec2_normalize(glms_vec2_sub(to, from))};
}

/* A creature that is there from the start does not fade in. */
static float presence_since(const Sim *sim, int32_t tick, float fraction)
{
    return tick == 0 ? 1 : ramp(0, FADING_TICKS, ticks_since(sim, tick, fraction));
}

/* The leshy sets off through the trees in time to be on the next road when it closes. */
static Placement leshy_placement(const Stage *stage, const Sim *sim, int creature, float fraction)
{
    Haunt haunt = sim_haunt(sim, creature);
    RoadSpot next = edge_heart(stage, haunt.next_edge);
    if (haunt.edge < 0)
        return (Placement){.spot = next};
    float presence = presence_since(sim, sim->level->creatures.items[creature].first, fraction);
    if (haunt.edge == haunt.next_edge)
        return (Placement){.spot = next, .presence = presence};
    int32_t sets_off = haunt.leaves - MIN(LESHY_WALK_TICKS, (haunt.leaves - haunt.came) / 2);
    float walked = share_between(sim, sets_off, haunt.leaves, fraction);
    return (Placement){.spot = spot_between(edge_heart(stage, haunt.edge).map, next.map, walked),
                       .presence = presence,
                       .moving = walked > 0};
}

/* The rusalka keeps to the far side of the road, and sinks in one place to rise in the next. */
static Placement rusalka_placement(const Stage *stage, const Sim *sim, int creature, float fraction)
{
    Haunt haunt = sim_haunt(sim, creature);
    RoadSpot spot = edge_heart(stage, haunt.edge < 0 ? haunt.next_edge : haunt.edge);
    vec2s aside = VEC2(-spot.heading.y, spot.heading.x);
    spot.map = glms_vec2_muladds(aside, aside.y > 0 ? -RUSALKA_ASIDE : RUSALKA_ASIDE, spot.map);
    spot.lift = 0;
    float staying = ramp(0, -FADING_TICKS, ticks_since(sim, haunt.leaves, fraction));
    float presence = haunt.edge < 0 ? 0 : presence_since(sim, haunt.came, fraction) * staying;
    return (Placement){.spot = spot, .presence = presence};
}

/* The dragon lies on the side of its cave that is away from its lair's vertex. */
static vec2s dragon_perch(const Stage *stage, int creature)
{
    Point lair = stage->level->vertices.items[stage->level->creatures.items[creature].at].at;
    vec2s cave = stage->caves[creature];
    return VEC2(cave.x + (lair.x < cave.x ? PERCH_ASIDE : -PERCH_ASIDE), cave.y + PERCH_BEFORE);
}

Rect dragon_home_box(const Stage *stage, int creature)
{
    vec2s cave = stage_point(stage, stage->caves[creature]);
    vec2s perch = stage_point(stage, dragon_perch(stage, creature));
    return rect_between(stage_offset(stage, VEC2(fminf(cave.x, perch.x), cave.y), -1.3F, -1.9F),
                        stage_offset(stage, VEC2(fmaxf(cave.x, perch.x), perch.y), 1.3F, 0.6F));
}

static Placement dragon_placement(const Stage *stage, const Sim *sim, int creature, float fraction)
{
    const LevelVertex *vertices = sim->level->vertices.items;
    vec2s perch = dragon_perch(stage, creature);
    float facing = copysignf(1, stage->caves[creature].x - perch.x);
    Dragon dragon = sim_dragon(sim, creature);
    if (dragon.mood == DRAGON_RESTING || dragon.mood == DRAGON_DEAD)
        return (Placement){.spot = {.map = perch, .heading = VEC2(facing, 0)}, .presence = 1};

    vec2s victim = xy_of(vertices[dragon.victim].at);
    vec2s hover = VEC2(victim.x + copysignf(HOVERING_SHORT, perch.x - victim.x), victim.y);
    float flown = share_between(sim, dragon.since, dragon.until, fraction);
    bool returning = dragon.mood == DRAGON_RETURNING;
    /* The dragon hangs over its victim for a moment on either side of the strike. */
    float away = ramp(0, 0.88F, returning ? 1 - flown : flown);
    RoadSpot spot = spot_between(perch, hover, away);
    if (away > 0.97F)
        spot.heading = VEC2(victim.x - hover.x, 0);
    else if (returning)
        spot.heading = glms_vec2_negate(spot.heading);
    spot.lift = FLYING_HEIGHT * ramp(0, 0.25F, returning ? 1 - flown : flown);
    return (Placement){.spot = spot, .presence = 1, .moving = true};
}

Placement creature_placement(const Stage *stage, const Sim *sim, int creature, float fraction)
{
    ClauseKind kind = sim->level->creatures.items[creature].kind;
    return kind == CREATURE_LESHY     ? leshy_placement(stage, sim, creature, fraction)
           : kind == CREATURE_RUSALKA ? rusalka_placement(stage, sim, creature, fraction)
                                      : dragon_placement(stage, sim, creature, fraction);
}

bool is_escort(const Level *level, int objective)
{
    const Clause *clause = level_objective(level, objective);
    return clause && clause->kind == GOAL_ESCORT;
}

/* One edge of a cart's path. */
typedef struct {
    int edge, from;
    float length;
    float start, end; /* Where a cart stands outside the ring at each end. */
} Leg;

/* A cart waits farther out on a road that runs down the screen, where the badge would hide it. */
static float waiting_distance(const Sim *sim, int vertex, float southing)
{
    const float badge_depth = 2.2F;
    return vertex_radius(sim, vertex) + CART_WAITS_BEYOND +
           badge_depth * ramp(0.65F, 0.95F, southing);
}

static Leg leg_of(const Stage *stage, const Sim *sim, const int *ends)
{
    int edge = level_link(sim->level, ends[0], ends[1])->edge;
    float length = stage_road_length(stage, edge);
    const LevelVertex *vertices = sim->level->vertices.items;
    float southing = (float)(vertices[ends[1]].at.y - vertices[ends[0]].at.y) / length;
    float start = fminf(waiting_distance(sim, ends[0], southing), 0.6F * length);
    float end = fmaxf(length - waiting_distance(sim, ends[1], -southing), start);
    return (Leg){.edge = edge, .from = ends[0], .length = length, .start = start, .end = end};
}

/* A cart waits on the road outside a vertex, so each roll takes it through the next one. */
CartPlacement cart_placement(const Stage *stage, const Sim *sim, int objective, float fraction)
{
    const Clause *escort = level_objective(sim->level, objective);
    int last = escort->places.count - 2;
    int done = sim_objective_progress(sim, objective).done;
    const int *ends = &escort->places.items[MIN(done, last)];
    Cart cart = sim_cart(sim, objective);
    float rolled = cart.rolling ? share_between(sim, cart.departed, cart.arrives, fraction) : 0;

    Leg leg = leg_of(stage, sim, ends);
    Leg next = done < last ? leg_of(stage, sim, ends + 1) : leg;
    float stop = done < last ? leg.length + next.start : leg.end;
    float distance = done > last ? stop : glm_lerp(leg.start, stop, rolled);
    float presence = ramp(0.4F, 1.1F, fabsf(distance - leg.length));
    if (distance > leg.length) {
        distance -= leg.length;
        leg = next;
    }
    RoadSpot spot = stage_road_spot(stage, leg.edge, leg.from, distance);
    return (CartPlacement){
        .placement = {.spot = spot, .presence = presence, .moving = cart.rolling},
        .edge = leg.edge,
        .distance = distance};
}
