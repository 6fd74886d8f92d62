#include "view/sights.h"

#include "view/features/whereabouts.h"

/* These are in map units, as they measure on the screen. */
typedef struct {
    float half_width, above, below;
} SightExtent;

static SightExtent extent_of(const Level *level, Sight sight)
{
    static const SightExtent CREATURES[] = {[CREATURE_LESHY] = {1, 2.5F, 0.3F},
                                            [CREATURE_RUSALKA] = {0.75F, 1.35F, 0.45F},
                                            [CREATURE_DRAGON] = {1.5F, 2.2F, 0.6F}};
    if (sight.kind == SIGHT_CREATURE)
        return CREATURES[level->creatures.items[sight.index].kind];
    return sight.kind == SIGHT_CART ? (SightExtent){0.8F, 0.8F, 0.4F}
                                    : (SightExtent){0.8F, 0.6F, 0.6F};
}

static Placement stance_of(const Stage *stage, const Sim *sim, Sight sight)
{
    if (sight.kind == SIGHT_CREATURE)
        return creature_placement(stage, sim, sight.index, 0);
    if (sight.kind == SIGHT_CART)
        return cart_placement(stage, sim, sight.index, 0).placement;
    return (Placement){.spot = edge_heart(stage, sight.index), .presence = 1};
}

vec2s sight_place(const Scene *scene, const Sim *sim, Sight sight)
{
    return stance_of(&scene->stage, sim, sight).spot.map;
}

Rect sight_box(const Scene *scene, const Sim *sim, Sight sight)
{
    const Stage *stage = &scene->stage;
    vec2s at = stage_road_point(stage, stance_of(stage, sim, sight).spot, 0);
    SightExtent extent = extent_of(sim->level, sight);
    return rect_between(stage_offset(stage, at, -extent.half_width, -extent.above),
                        stage_offset(stage, at, extent.half_width, extent.below));
}

static bool is_under(const Scene *scene, const Sim *sim, Sight sight, vec2s point)
{
    return stance_of(&scene->stage, sim, sight).presence > 0 &&
           rect_holds(sight_box(scene, sim, sight), point);
}

#define EDGE_REACH 0.55F /* In map units. */

/* The distance is in points. An edge that is out of view is infinitely far. */
static float distance_to_edge(const Stage *stage, int edge, vec2s point)
{
    float least = INFINITY;
    int steps = (int)ceilf(stage_road_length(stage, edge) / EDGE_REACH);
    for (int step = edge_shows(stage, edge) ? steps : -1; step >= 0; step--) {
        vec2s map = land_road_point(stage->land, edge, (float)step / (float)MAX(steps, 1));
        least = fminf(least, glms_vec2_distance(stage_point(stage, map), point));
    }
    return least;
}

int road_near(const Stage *stage, vec2s point)
{
    const float finger_points = 30;
    int nearest = NO_EDGE;
    float least = fmaxf(finger_points, EDGE_REACH * stage->unit);
    for (int e = 0; e < stage->level->edges.count; e++) {
        float away = distance_to_edge(stage, e, point);
        nearest = away < least ? e : nearest;
        least = fminf(least, away);
    }
    return nearest;
}

Sight sight_at(const Scene *scene, const Sim *sim, vec2s point)
{
    const Level *level = sim->level;
    for (int i = 0; i < scene->labels.signs.count; i++)
        if (rect_holds(scene->labels.signs.items[i].box, point))
            return scene->labels.signs.items[i].sight;
    for (int c = 0; c < level->creatures.count; c++)
        if (is_under(scene, sim, (Sight){SIGHT_CREATURE, c}, point))
            return (Sight){SIGHT_CREATURE, c};
    for (int i = 0; i <= CHALLENGE; i++)
        if (is_escort(level, i) && is_under(scene, sim, (Sight){SIGHT_CART, i}, point))
            return (Sight){SIGHT_CART, i};
    for (int e = 0; e < level->edges.count; e++)
        if ((level->edges.items[e].kind != EDGE_ROAD || sim_closure(sim, e)) &&
            distance_to_edge(&scene->stage, e, point) < EDGE_REACH * scene->stage.unit)
            return (Sight){SIGHT_EDGE, e};
    return (Sight){SIGHT_NONE, 0};
}
