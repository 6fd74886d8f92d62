#include "land/internal.h"
#include "land/work.h"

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
    const float anchor_lattice = 24;
    Point low;
    Point high;
    level_extent(level, &low, &high);
    land->settled = (MapArea){xy_of(low), xy_of(high)};
    vec2s centre = area_centre(land->settled);
    land->anchor = VEC2(roundf(centre.x / anchor_lattice) * anchor_lattice,
                        roundf(centre.y / anchor_lattice) * anchor_lattice);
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
    land->work->values = hex_values(&land->map, 0);
}

/* A landmark keeps more ground to itself, unless boats must come up to it. */
static float margin_of(const Level *level, int vertex)
{
    float margin = LANDMARKS[level->vertices.items[vertex].look].margin;
    for (int e = 0; margin > 0 && e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        if (edge.kind == EDGE_RIVER && (edge.a == vertex || edge.b == vertex))
            return 0;
    }
    return margin;
}

static void index_graph(Land *land, const Level *level)
{
    for (int v = 0; v < level->vertices.count; v++) {
        vec2s at = xy_of(level->vertices.items[v].at);
        float margin = margin_of(level, v);
        LIST_PUSH(&land->vertices.list,
                  (Stroke){.a = at, .b = at, .radius_a = margin, .radius_b = margin});
    }
    land->place_elevations = NEW_ARRAY(float, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++)
        land->place_elevations[v] = place_elevation(land, &level->vertices.items[v]);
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
    for (int e = 0; e < level->edges.count; e++)
        LIST_PUSH(&land->surroundings.list, land->edges.list.items[e]);
    for (int v = 0; v < level->vertices.count; v++)
        LIST_PUSH(&land->surroundings.list, land->vertices.list.items[v]);
    strokes_index(&land->surroundings, land->bounds, 3 * cell, MAX_RIVER_WIDTH / 2.0F + 2.8F);
}

Land *land_begin(const Level *level)
{
    const LandPlan *plan = &level->land;
    const RegionForm *form = &REGION_FORMS[plan->region];
    Land *land = NEW(Land);
    *land =
        (Land){.seed = hash_mix(0, (uint64_t)level->seed),
               .region = plan->region,
               .form = form,
               .season = plan->season,
               .time = plan->time,
               .weather = plan->weather,
               .sea = plan->sea == SEA_AUTOMATIC ? form->water.sea : plan->sea,
               .skyline = plan->skyline == SKYLINE_AUTOMATIC ? form->skyline : plan->skyline,
               .river_width = plan->river_width > 0 ? plan->river_width : form->water.river_width};
    land->work = NEW(LandWork);
    frame(land, level);
    return land;
}

/* A stage has one of these functions. The last is called for each tile, a band at a step. */
typedef struct {
    void (*from_level)(Land *land, const Level *level);
    void (*from_land)(Land *land);
    void (*each_tile)(Land *land, int tile);
} LandStage;

static const LandStage STAGES[] = {
    {.from_land = lay_tiles},
    {.from_level = index_graph},
    {.from_land = remoteness_measure},
    {.from_land = sea_mark},
    {.from_land = lakes_prepare},
    {.each_tile = lakes_rank_tile},
    {.from_land = lakes_fill},
    {.from_land = rivers_prepare},
    {.each_tile = rivers_price_tile},
    {.from_level = rivers_lay},
    {.from_land = rivers_add_tributaries},
    {.from_land = channels_shape},
    {.from_level = switchbacks_lay},
    {.from_land = skyline_trace},
    {.from_level = elevation_prepare},
    {.each_tile = elevation_raise_tile},
    {.from_land = elevation_keep_shelves},
    {.from_land = elevation_sink_water},
    {.each_tile = peaks_scatter},
    {.from_land = crags_mark_tiles},
    {.from_land = cover_prepare},
    {.each_tile = cover_grow_tile},
    {.from_land = cover_blend},
    {.from_land = crossings_build},
    {.from_level = clearings_keep},
    {.from_level = fields_plough},
    {.from_land = boats_launch},
    {.from_land = sites_scatter},
};

static void free_work(Land *land)
{
    LandWork *work = land->work;
    if (!work)
        return;
    free(work->values);
    cost_search_free(&work->rivers.search);
    free(work->rivers.crowded);
    height_marks_free(&work->shelves);
    free(work);
    land->work = NULL;
}

bool land_advance(Land *land, const Level *level)
{
    enum { TILES_IN_A_BAND = 16000 };
    LandWork *work = land->work;
    const LandStage *stage = &STAGES[work->stage];
    work->plan = &level->land;
    if (stage->each_tile) {
        int end = MIN(work->next_tile + TILES_IN_A_BAND, land->map.count);
        for (int tile = work->next_tile; tile < end; tile++)
            stage->each_tile(land, tile);
        work->next_tile = end % land->map.count;
    } else if (stage->from_level) {
        stage->from_level(land, level);
    } else {
        stage->from_land(land);
    }
    work->stage += work->next_tile == 0;
    if (work->stage == COUNT_OF(STAGES))
        free_work(land);
    return land->work != NULL;
}

Land *land_create(const Level *level)
{
    Land *land = land_begin(level);
    while (land_advance(land, level))
        continue;
    return land;
}

void land_free(Land *land)
{
    if (!land)
        return;
    free_work(land);
    for (int i = 0; i < land->rivers.count; i++)
        LIST_FREE(&land->rivers.items[i].tiles);
    LIST_FREE(&land->rivers);
    LIST_FREE(&land->bridges);
    LIST_FREE(&land->boat_paths);
    LIST_FREE(&land->bends);
    LIST_FREE(&land->landings);
    LIST_FREE(&land->boats);
    LIST_FREE(&land->sites);
    strokes_free(&land->vertices);
    strokes_free(&land->edges);
    strokes_free(&land->surroundings);
    strokes_free(&land->switchbacks);
    strokes_free(&land->channels);
    strokes_free(&land->waterways);
    strokes_free(&land->shallows);
    strokes_free(&land->backwaters);
    strokes_free(&land->waterfalls);
    strokes_free(&land->fields);
    strokes_free(&land->clearings);
    free(land->edge_shapes);
    free(land->first_bridge);
    outline_free(&land->northern_edge);
    free(land->place_elevations);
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
