#include "land/internal.h"

#define SMALLEST_HEX 0.75F

const char *const TERRAIN_NAMES[] = {"meadow", "forest", "marsh", "hills", "sand", "water", NULL};

/* Half of what a window of this shape first shows of the map. */
static vec2s half_opening_view(MapArea settled, float aspect)
{
    const float padding = 4;
    const float narrowest = 22;
    const float share_of_height = 0.72F;
    vec2s size = glms_vec2_adds(area_size(settled), padding);
    float width =
        fmaxf(fmaxf(narrowest, size.x), size.y * GROUND_SQUASH / share_of_height * aspect);
    return VEC2(width / 2, width / aspect / GROUND_SQUASH / 2);
}

static void frame(Land *land, const Level *level)
{
    const float room_to_pan = 5;
    const float widest_margin = 60;
    Point low;
    Point high;
    level_extent(level, &low, &high);
    land->settled = (MapArea){xy_of(low), xy_of(high)};
    vec2s centre = area_centre(land->settled);
    vec2s most = glms_vec2_adds(glms_vec2_scale(area_size(land->settled), 0.5F), widest_margin);
    vec2s any_window = glms_vec2_maxv(half_opening_view(land->settled, 21.0F / 9),
                                      half_opening_view(land->settled, 5.0F / 4));
    land->bounds =
        area_around(centre, glms_vec2_minv(glms_vec2_adds(any_window, room_to_pan), most));
    land->opening =
        area_around(centre, glms_vec2_minv(half_opening_view(land->settled, 16.0F / 9), most));
}

/* A vast map gets larger tiles, which bounds what it costs. */
static void lay_tiles(Land *land)
{
    const float largest_fine_area = 200000;

    const float size_step = 0.125F;
    float area = area_size(land->bounds).x * area_size(land->bounds).y;
    float size = SMALLEST_HEX * sqrtf(fmaxf(1, area / largest_fine_area));
    land->map = hex_map_covering(land->bounds, ceilf(size / size_step) * size_step);
    land->grain = land->map.size / SMALLEST_HEX;

    land->tiles = NEW_ARRAY(Tile, land->map.count);
    for (int tile = 0; tile < land->map.count; tile++)
        land->tiles[tile].outflow = NO_SIDE;
}

static void index_graph(Land *land, const Level *level)
{
    for (int v = 0; v < level->vertices.count; v++) {
        vec2s at = xy_of(level->vertices.items[v].at);
        LIST_PUSH(&land->vertices.list, (Stroke){.a = at, .b = at});
    }
    land->edge_shapes = NEW_ARRAY(EdgeShape, level->edges.count);
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        land->edge_shapes[e].kind = edge.kind;
        LIST_PUSH(&land->edges.list, (Stroke){.a = land->vertices.list.items[edge.a].a,
                                              .b = land->vertices.list.items[edge.b].a});
    }
    float cell = 2 * land->grain;
    strokes_index(&land->vertices, land->bounds, cell, land->map.size * 2 + 2);
    strokes_index(&land->edges, land->bounds, cell, land->map.size + 1.25F);
}

Land *land_create(const Level *level)
{
    Land *land = NEW(Land);
    land->seed = hash_mix(0, (uint64_t)level->seed);
    land->season = level->land.season;
    frame(land, level);
    lay_tiles(land);
    index_graph(land, level);
    vec2s basin = lakes_fill(land, &level->land);
    rivers_lay(land, level, basin);
    channels_shape(land);
    cover_grow(land);
    crossings_build(land);
    clearings_keep(land, level);
    fields_plough(land, level);
    boats_launch(land);
    sites_scatter(land);
    return land;
}

void land_free(Land *land)
{
    if (!land)
        return;
    for (int i = 0; i < land->rivers.count; i++)
        LIST_FREE(&land->rivers.items[i].tiles);
    LIST_FREE(&land->rivers);
    LIST_FREE(&land->bridges);
    LIST_FREE(&land->boat_paths);
    LIST_FREE(&land->landings);
    LIST_FREE(&land->boats);
    LIST_FREE(&land->sites);
    strokes_free(&land->vertices);
    strokes_free(&land->edges);
    strokes_free(&land->channels);
    strokes_free(&land->waterways);
    strokes_free(&land->shallows);
    strokes_free(&land->backwaters);
    strokes_free(&land->fields);
    strokes_free(&land->clearings);
    free(land->edge_shapes);
    free(land->first_bridge);
    free(land->tiles);
    free(land);
}

void land_bounds(const Land *land, vec2s *low, vec2s *high)
{
    *low = land->bounds.low;
    *high = land->bounds.high;
}

void layer_adopt(Land *land, LandLayer layer, float *values)
{
    for (int tile = 0; tile < land->map.count; tile++)
        land->tiles[tile].layers[layer] = values[tile];
    free(values);
}
