/* What covers the dry land, chosen from height and moisture. */

#include "land/internal.h"

static void measure_moisture(Land *land)
{
    const float dry_distance = 5 * land->grain;
    float *values = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++)
        values[tile] = is_water(land, tile) || land->tiles[tile].river ? 0 : dry_distance;
    hex_spread(&land->map, values, hex_pitch(&land->map));
    for (int tile = 0; tile < land->map.count; tile++) {
        float rain = terrain_noise(land, STREAM_MOISTURE, hex_centre(&land->map, tile), 10);
        values[tile] =
            glm_clamp_zo(0.3F + 0.4F * rain + 0.4F * ramp(dry_distance, 0, values[tile]));
    }
    layer_adopt(land, LAYER_MOISTURE, values);
}

/* Bounds the number of decorations: a vast map is lush only round its vertices. */
static void measure_abundance(Land *land)
{
    const float lush_area = 100000;
    const float widest_halo = 45;
    const StrokeList *vertices = &land->vertices.list;
    float wastes = fminf(1, lush_area / (area_size(land->bounds).x * area_size(land->bounds).y));
    float halo = fminf(widest_halo, sqrtf(lush_area / GLM_PIf / (float)vertices->count));
    float *distances = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++)
        distances[tile] = 2 * halo;
    for (int v = 0; v < vertices->count; v++)
        distances[hex_at(&land->map, vertices->items[v].a)] = 0;
    hex_spread(&land->map, distances, hex_pitch(&land->map));
    for (int tile = 0; tile < land->map.count; tile++)
        land->tiles[tile].abundance = fmaxf(wastes, ramp(2 * halo, halo, distances[tile]));
    free(distances);
}

/* Woods close in away from the roads, so that they frame the clearings where people live. */
static bool is_wooded(const Land *land, const Tile *tile, vec2s at)
{
    float remoteness = tile->layers[LAYER_REMOTENESS] / land->grain;
    float urge = terrain_noise(land, STREAM_WOODS, at, 7) + 0.75F * ramp(0.6F, 2, remoteness) +
                 0.33F * ramp(2, 5, remoteness) -
                 0.45F * ramp(2.5F, 0, tile->layers[LAYER_SHORE] / land->grain);
    return !tile->river && urge > 0.8F + 1.25F * (1 - sqrtf(tile->abundance));
}

static bool is_islet(const Land *land, int tile)
{
    int wet_sides = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        int next = hex_neighbour(&land->map, tile, side);
        wet_sides += next != NO_TILE && is_water(land, next);
    }
    return wet_sides > HEX_SIDES / 2;
}

static Terrain terrain_of(const Land *land, int index)
{
    enum { LOWLAND = 490, UPLAND = 610 };
    const Tile *tile = &land->tiles[index];
    vec2s at = hex_centre(&land->map, index);
    float shore = tile->layers[LAYER_SHORE] / land->grain;
    bool remote = tile->layers[LAYER_REMOTENESS] > 1.5F;
    if (is_islet(land, index))
        return TERRAIN_FOREST;
    if (remote && tile->height < LOWLAND && shore < 4.5F && tile->layers[LAYER_MOISTURE] > 0.66F)
        return TERRAIN_MARSH;
    if (shore < 1 && terrain_noise(land, STREAM_BEACHES, at, 6) > 0.1F)
        return TERRAIN_SAND;
    if (tile->height > UPLAND)
        return TERRAIN_HILLS;
    return is_wooded(land, tile, at) ? TERRAIN_FOREST : TERRAIN_MEADOW;
}

static void blend_terrain(Land *land, Terrain terrain, LandLayer layer)
{
    float *shares = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++)
        shares[tile] = land->tiles[tile].terrain == terrain ? 1 : 0;
    hex_blur(&land->map, shares);
    for (int tile = 0; tile < land->map.count; tile++)
        shares[tile] = (shares[tile] + (land->tiles[tile].terrain == terrain ? 1.0F : 0)) / 2;
    layer_adopt(land, layer, shares);
}

static void light_slopes(Land *land)
{
    const vec2s from_sun = VEC2(0.9F, 0.44F);
    const float steep = 330;
    float *light = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++) {
        for (int side = 0; side < HEX_SIDES; side++) {
            int next = hex_neighbour(&land->map, tile, side);
            if (next != NO_TILE && !is_water(land, next) && !is_water(land, tile))
                light[tile] += (float)(land->tiles[next].height - land->tiles[tile].height) *
                               glms_vec2_dot(hex_side_normal(side), from_sun) / steep;
        }
    }
    layer_adopt(land, LAYER_SUN, light);
}

void cover_grow(Land *land)
{
    measure_moisture(land);
    measure_abundance(land);
    for (int tile = 0; tile < land->map.count; tile++)
        if (!is_water(land, tile))
            land->tiles[tile].terrain = (uint8_t)terrain_of(land, tile);
    blend_terrain(land, TERRAIN_FOREST, LAYER_FOREST);
    blend_terrain(land, TERRAIN_MARSH, LAYER_MARSH);
    blend_terrain(land, TERRAIN_HILLS, LAYER_HILLS);
    blend_terrain(land, TERRAIN_SAND, LAYER_SAND);
    light_slopes(land);
}
