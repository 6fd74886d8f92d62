/* What covers the dry land, chosen from height and moisture. */

#include "land/internal.h"
#include "land/work.h"

/* Water moistens the ground this far away. */
#define DRY_DISTANCE 5.0F

static void measure_distance_to_water(const Land *land, float *distances)
{
    for (int tile = 0; tile < land->map.count; tile++)
        distances[tile] = is_water(land, tile) || land->tiles[tile].river ? 0 : DRY_DISTANCE;
    hex_spread(&land->map, distances, hex_pitch(&land->map) / land->grain);
}

/* Bounds the number of decorations: a vast map is lush only round its vertices. */
static void measure_abundance(Land *land)
{
    const float lush_area = 100000;
    const float widest_halo = 45;
    const StrokeList *vertices = &land->vertices.list;
    float wastes = fminf(1, lush_area / (area_size(land->bounds).x * area_size(land->bounds).y));
    float halo = fminf(widest_halo, sqrtf(lush_area / GLM_PIf / (float)vertices->count));
    float *distances = hex_values(&land->map, 2 * halo);
    for (int v = 0; v < vertices->count; v++)
        distances[hex_at(&land->map, vertices->items[v].a)] = 0;
    hex_spread(&land->map, distances, hex_pitch(&land->map));
    for (int tile = 0; tile < land->map.count; tile++)
        land->tiles[tile].layers[LAYER_ABUNDANCE] =
            fmaxf(wastes, ramp(2 * halo, halo, distances[tile]));
    free(distances);
}

/* Woods close in away from the roads, so that they frame the clearings where people live. */
static bool is_wooded(const Land *land, const Tile *tile, vec2s at)
{
    float remoteness = tile->layers[LAYER_REMOTENESS] / land->grain;
    float urge = terrain_noise(land, STREAM_WOODS, at, 7) + 0.75F * ramp(0.6F, 2, remoteness) +
                 0.33F * ramp(2, 5, remoteness) -
                 0.45F * ramp(2.5F, 0, tile->layers[LAYER_SHORE] / land->grain);
    urge += land->form->cover.woods - 0.9F * land_snow(land, at, tile->layers[LAYER_ELEVATION]);
    return !tile->river && urge > 0.8F + 1.25F * (1 - sqrtf(tile->layers[LAYER_ABUNDANCE]));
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
    const RegionCover *cover = &land->form->cover;
    bool remote = tile->layers[LAYER_REMOTENESS] > 1.5F;
    bool sodden = remote && tile->height < LOWLAND && shore < 4.5F &&
                  tile->layers[LAYER_MOISTURE] > 0.66F - 0.4F * cover->marsh;
    float beach = MAX(cover->beach, tile->layers[LAYER_SEA] > 0 ? 0.9F : -1);
    if (is_islet(land, index))
        return TERRAIN_FOREST;
    if (!tile->rugged && (sodden || (cover->marsh > 0 && terrain_noise(land, STREAM_WOODS, at, 7) <
                                                             cover->marsh - 0.7F)))
        return TERRAIN_MARSH;
    if (shore < 1 + beach && terrain_noise(land, STREAM_BEACHES, at, 6) > 0.1F - beach)
        return TERRAIN_SAND;
    if ((float)tile->height > UPLAND - 400 * cover->heath)
        return TERRAIN_HILLS;
    return is_wooded(land, tile, at) ? TERRAIN_FOREST : TERRAIN_MEADOW;
}

static void blend_terrain(Land *land, Terrain terrain, LandLayer layer)
{
    float *shares = NEW_ARRAY(float, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++)
        shares[tile] = land->tiles[tile].terrain == terrain ? 1 : 0;
    hex_blur(&land->map, shares);
    layer_adopt(land, layer, shares);
}

void cover_prepare(Land *land)
{
    measure_distance_to_water(land, land->work->values);
    measure_abundance(land);
}

void cover_grow_tile(Land *land, int tile)
{
    float rain = terrain_noise(land, STREAM_MOISTURE, hex_centre(&land->map, tile), 10);
    land->tiles[tile].layers[LAYER_MOISTURE] =
        glm_clamp_zo(0.3F + 0.4F * rain + 0.4F * ramp(DRY_DISTANCE, 0, land->work->values[tile]));
    if (!is_water(land, tile))
        land->tiles[tile].terrain = (uint8_t)terrain_of(land, tile);
}

void cover_blend(Land *land)
{
    blend_terrain(land, TERRAIN_FOREST, LAYER_FOREST);
    blend_terrain(land, TERRAIN_MARSH, LAYER_MARSH);
    blend_terrain(land, TERRAIN_HILLS, LAYER_HILLS);
    blend_terrain(land, TERRAIN_SAND, LAYER_SAND);
}
