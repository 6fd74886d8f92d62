/* Where the land ends: at the sea, and at the skyline. */

#include "land/internal.h"

/* The skyline passes this far behind the roads, and a ragged edge may add to that. */
#define SKYLINE_MARGIN 2.9F

/* Where the land ends in the sea, this much water is seen before the sky. */
#define SEA_HORIZON_MARGIN 7.0F

vec2s sea_direction(SeaSide side)
{
    return VEC2((side == SEA_EAST) - (side == SEA_WEST), (side == SEA_SOUTH) - (side == SEA_NORTH));
}

static Outline outline_of_roads(const Land *land, vec2s outwards)
{
    Outline outline = outline_create(land->bounds, outwards, land->grain);
    for (int v = 0; v < land->vertices.list.count; v++)
        outline_add(&outline, xy_moved(land->vertices.list.items[v].a, outwards,
                                       land->vertices.list.items[v].radius_a));
    for (int e = 0; e < land->edges.list.count; e++) {
        const Stroke *edge = &land->edges.list.items[e];
        int steps = (int)(glms_vec2_distance(edge->a, edge->b) / outline.step) + 1;
        for (int i = 1; i < steps; i++)
            outline_add(&outline, glms_vec2_lerp(edge->a, edge->b, (float)i / (float)steps));
    }
    return outline;
}

void sea_mark(Land *land)
{
    const float slope = 2.2F;
    const float deepest_bay = 22;
    const float strand = 2.3F;
    if (land->sea == SEA_NONE)
        return;
    Outline coast = outline_of_roads(land, sea_direction(land->sea));
    outline_drape(&coast, slope, deepest_bay);
    for (int tile = 0; tile < land->map.count; tile++) {
        vec2s at = hex_centre(&land->map, tile);
        float *layers = land->tiles[tile].layers;
        float beyond = MIN(outline_distance(&coast, at), layers[LAYER_REMOTENESS]) - strand;
        layers[LAYER_SEA] = ramp(-3, 3, beyond + 1.1F * terrain_noise(land, STREAM_COAST, at, 7));
    }
    outline_free(&coast);
}

void skyline_trace(Land *land)
{
    enum { SAMPLES = 16 };
    const float slope = 0.6F;
    if (land->skyline == SKYLINE_NONE)
        return;
    Outline *edge = &land->northern_edge;
    *edge = outline_of_roads(land, sea_direction(SEA_NORTH));
    for (int i = 0; i < land->boat_paths.count; i++)
        outline_add(edge, land->boat_paths.items[i]);
    for (int i = 0; i < land->bends.count; i++)
        outline_add(edge, land->bends.items[i]);
    outline_drape(edge, slope,
                  land->sea == SEA_NORTH           ? 0
                  : land->skyline == SKYLINE_PEAKS ? 13
                                                   : 1.5F);
    /* A lone summit stands above the far ranges, and a long wall hides them. */
    float sum = 0;
    for (int i = 0; i < SAMPLES; i++)
        sum += outline_distance(
            edge,
            VEC2(glm_lerp(land->settled.low.x, land->settled.high.x, (float)i / (SAMPLES - 1)), 0));
    land->horizon = land->sea == SEA_NORTH
                        ? -edge->farthest - SEA_HORIZON_MARGIN
                        : MAX(sum / SAMPLES - 1, -edge->farthest) - SKYLINE_MARGIN;
}

float land_skyline(const Land *land, float x)
{
    if (land->skyline == SKYLINE_NONE)
        return -INFINITY;
    if (land->sea == SEA_NORTH)
        return land->horizon;
    vec2s at = VEC2(x, 0);
    return outline_distance(&land->northern_edge, at) - SKYLINE_MARGIN +
           0.45F * rough_noise(stream_seed(land, STREAM_SKYLINE), at, 5);
}
