#include "screens/match/spell_aim.h"

#include "view/features/whereabouts.h"

#define REACH_POINTS 30.0F
#define SAMPLE_GAP 0.25F /* In map units. */

bool aim_awaits_source(SpellAim aim)
{
    return spell_has_source(aim.spell) && aim.source == NO_VERTEX;
}

/* Whatever a spell of two places may reach from its source includes a neighbour. */
static Order cast_out_of(const Sim *sim, SpellAim aim, int source)
{
    Order cast = order_cast_between(aim.tribe, aim.spell, source, source);
    FOR_EACH_LINK (link, sim->level, source) {
        cast.to = link->to;
        if (sim_check_aim(sim, cast) == ACCEPTED)
            break;
    }
    return cast;
}

Order aim_at_vertex(const Sim *sim, SpellAim aim, int vertex)
{
    if (!spell_has_source(aim.spell))
        return order_cast(aim.tribe, aim.spell, vertex);
    return aim.source == NO_VERTEX ? cast_out_of(sim, aim, vertex)
                                   : order_cast_between(aim.tribe, aim.spell, aim.source, vertex);
}

Order aim_at_road(const Sim *sim, SpellAim aim, int edge)
{
    const LevelEdge *ends = &sim->level->edges.items[edge];
    return sim_friends(sim, aim.tribe, sim->vertices[ends->a].owner)
               ? order_cast_between(aim.tribe, aim.spell, ends->b, ends->a)
               : order_cast_between(aim.tribe, aim.spell, ends->a, ends->b);
}

int road_near(const Stage *stage, vec2s point)
{
    int nearest = NO_EDGE;
    float least = REACH_POINTS;
    for (int e = 0; e < stage->level->edges.count; e++) {
        int samples = edge_shows(stage, e) ? (int)(stage_road_length(stage, e) / SAMPLE_GAP) : 0;
        for (int i = 1; i < samples; i++) {
            RoadSpot spot =
                stage_road_spot(stage, e, stage->level->edges.items[e].a, (float)i * SAMPLE_GAP);
            float away = glms_vec2_distance(point, stage_road_point(stage, spot, 0));
            if (away < least) {
                nearest = e;
                least = away;
            }
        }
    }
    return nearest;
}
