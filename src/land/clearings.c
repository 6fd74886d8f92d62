/* Ground that is kept free: for landing stages, and for the caves of dragons. */

#include "land/crags.h"
#include "land/internal.h"

#define CAVE_RADIUS 1.3F

/* Higher is better. A cave shows best beside its vertex, and a little behind. */
static float worth_for_cave(const Land *land, vec2s lair, vec2s at)
{
    LandSample ground = land_sample(land, at);
    vec2s way = xy_towards(lair, at);
    float crowding = fmaxf(0, LARGEST_RING + CAVE_RADIUS - ground.vertex);
    return 4 * MIN(ground.water, ground.road) - 4 * crowding + 0.8F * fabsf(way.x) - 0.6F * way.y;
}

/* A great landmark has a cave in the foot of its own rock. */
static bool has_own_cave(const Land *land, int vertex)
{
    return land->vertices.list.items[vertex].radius_a > GREAT_MARGIN;
}

vec2s land_cave(const Land *land, int vertex)
{
    enum { STEPS = 4 }; /* Along half a side of the square that gives the directions. */
    vec2s lair = land->vertices.list.items[vertex].a;
    if (has_own_cave(land, vertex))
        return glms_vec2_add(lair, VEC2(-1.3F, 3.1F));
    vec2s best = lair;
    float most = -INFINITY;
    for (int row = -STEPS; row <= STEPS; row++) {
        for (int column = -STEPS; column <= STEPS; column += abs(row) == STEPS ? 1 : 2 * STEPS) {
            vec2s way = glms_vec2_normalize(VEC2((float)column, (float)row));
            vec2s at = xy_moved(
                lair, way, LARGEST_RING + CAVE_RADIUS + land->vertices.list.items[vertex].radius_a);
            float worth = worth_for_cave(land, lair, at);
            if (worth > most) {
                most = worth;
                best = at;
            }
        }
    }
    return best;
}

/* A cave is in a rock, so crags crowd round its back and its sides. */
static void pile_rocks_behind(Land *land, vec2s cave)
{
    TileList near = {0};
    hex_tiles_near(&land->map, VEC2(cave.x, cave.y - CAVE_RADIUS), 2 * CAVE_RADIUS, &near);
    for (int i = 0; i < near.count; i++) {
        land->tiles[near.items[i]].layers[LAYER_PEAKS] = 2;
        land->tiles[near.items[i]].rugged = true;
    }
    LIST_FREE(&near);
}

void clearings_keep(Land *land, const Level *level)
{
    const float landing_radius = 0.55F;
    StrokeList *clearings = &land->clearings.list;
    for (int i = 0; i < land->landings.count; i++) {
        Landing landing = land->landings.items[i];
        LIST_PUSH(clearings,
                  (Stroke){landing.vertex, landing.berth, landing_radius, landing_radius});
    }
    for (int i = 0; i < level->creatures.count; i++) {
        if (level->creatures.items[i].kind == CREATURE_DRAGON) {
            vec2s cave = land_cave(land, level->creatures.items[i].at);
            LIST_PUSH(clearings, (Stroke){cave, cave, CAVE_RADIUS, CAVE_RADIUS});
            if (!has_own_cave(land, level->creatures.items[i].at))
                pile_rocks_behind(land, cave);
        }
    }
    strokes_index(&land->clearings, land->bounds, 4 * land->grain, WIDEST_CRAG);
}
