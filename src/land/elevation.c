/* How high the ground is. A tile's elevation is that of the ground which is drawn at its place on
 * the map, so height moves nothing: a cliff is a band in which elevation falls quickly down the
 * picture. Each step here limits how fast it may change from one tile to the next. */

#include "land/internal.h"
#include "land/work.h"

#define UNLIMITED 1e4F

/* The rise from one row of tiles to the next that makes a wall nearly sheer. */
#define SHEER 0.9F

static float in_steps(float height, float step, float softness)
{
    int below = floor_int(height / step);
    return step *
           ((float)below + ramp(0.5F - softness, 0.5F + softness, height / step - (float)below));
}

/* Ranges run east and west at fixed places, so that they stay put while a level is edited. The
 * first climbs from the south of the origin to its north. This is 0 in a valley and 1 on a
 * crest. */
static float range_profile(float y)
{
    const float period = 96;
    const float first_foot = 14;
    float phase = (first_foot - y) / period;
    phase -= (float)floor_int(phase);
    return glm_clamp_zo(MIN(phase / 0.31F, (0.8F - phase) / 0.36F));
}

static float natural_height(const Land *land, vec2s at, float softness)
{
    const RegionRelief *relief = &land->form->relief;
    float bumps = 1.1F * noise(stream_seed(land, STREAM_TERRACES), VEC2(0.42F * at.x, at.y),
                               12 * land->grain) +
                  0.1F * terrain_noise(land, STREAM_OUTCROPS, at, 5);
    float height = relief->climb * range_profile(at.y / land->grain) + relief->roughness * bumps;
    return relief->plateau + in_steps(MAX(height, 0), relief->terrace_height, softness);
}

float place_elevation(const Land *land, const LevelVertex *vertex)
{
    const float sharp = 1e-3F;
    return vertex->height > 0 ? (float)vertex->height - 1
                              : natural_height(land, xy_of(vertex->at), sharp);
}

static HeightMarks marks_create(const HexMap *map)
{
    return (HeightMarks){
        .map = map, .distances = hex_values(map, UNLIMITED), .heights = hex_values(map, 0)};
}

void height_marks_free(HeightMarks *marks)
{
    free(marks->distances);
    free(marks->heights);
    LIST_FREE(&marks->near);
}

/* Tiles within the radius get a distance below 0. */
static void mark(HeightMarks *marks, vec2s at, float radius, float height)
{
    hex_tiles_near(marks->map, at, radius + marks->map->size, &marks->near);
    for (int i = 0; i < marks->near.count; i++) {
        int tile = marks->near.items[i];
        float distance = glms_vec2_distance(hex_centre(marks->map, tile), at) - radius;
        if (distance < marks->distances[tile]) {
            marks->distances[tile] = distance;
            marks->heights[tile] = height;
        }
    }
}

static void marks_spread(HeightMarks *marks)
{
    float pitch = hex_pitch(marks->map);
    hex_spread_unevenly(
        marks->map, marks->distances,
        (HexSteps){.northwards = pitch, .sideways = 0.8F * pitch, .southwards = pitch},
        marks->heights);
}

/* Roads and places lie on level shelves. A road climbs in its middle part. */
static HeightMarks mark_shelves(const Land *land, const Level *level)
{
    const float road_shelf = 0.8F;
    const float place_shelf = 1.9F;
    HeightMarks shelves = marks_create(&land->map);
    for (int v = 0; v < level->vertices.count; v++)
        mark(&shelves, land->vertices.list.items[v].a,
             place_shelf + land->vertices.list.items[v].radius_a, land->place_elevations[v]);
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        const Stroke *line = &land->edges.list.items[e];
        int steps = MAX((int)(glms_vec2_distance(line->a, line->b) / land->grain),
                        land->edge_shapes[e].point_count / 2);
        for (int i = 1; edge.kind != EDGE_RIVER && i < steps; i++) {
            float along = (float)i / (float)steps;
            mark(&shelves, land_road_point(land, e, along), road_shelf,
                 glm_lerpc(land->place_elevations[edge.a], land->place_elevations[edge.b],
                           (along - 0.15F) / 0.7F));
        }
    }
    marks_spread(&shelves);
    return shelves;
}

/* Sets how far the level's ridges lift each tile, and puts peaks along their crests. */
static void raise_ridges(Land *land, const LandPlan *plan, float *heights)
{
    float *depths = hex_values(&land->map, 0);
    for (int r = 0; r < plan->ridges.count; r++) {
        const Ridge *ridge = &plan->ridges.items[r];
        for (int i = 1; i < ridge->crest.count; i++) {
            vec2s from = xy_of(ridge->crest.items[i - 1]);
            vec2s to = xy_of(ridge->crest.items[i]);
            int steps = (int)(glms_vec2_distance(from, to) / land->map.size) + 1;
            for (int step = 0; step <= steps; step++) {
                vec2s at = glms_vec2_lerp(from, to, (float)step / (float)steps);
                if (!area_holds(land->bounds, at))
                    continue;
                int tile = hex_at(&land->map, at);
                depths[tile] = MIN(depths[tile], -(float)ridge->height);
                land->tiles[tile].layers[LAYER_PEAKS] = 2;
            }
        }
    }
    hex_spread_unevenly(&land->map, depths,
                        (HexSteps){.northwards = 1.6F, .sideways = 1.5F, .southwards = SHEER},
                        NULL);
    for (int tile = 0; tile < land->map.count; tile++)
        heights[tile] = -depths[tile];
    free(depths);
}

/* Near the roads the ground is as high as they are, with knolls in the gaps that they go round.
 * Farther off it has the region's own terraces. */
static float wanted_height(const Land *land, const HeightMarks *shelves, int tile)
{
    const RegionRelief *relief = &land->form->relief;
    vec2s at = hex_centre(&land->map, tile);
    float room = shelves->distances[tile] / land->grain;
    float ragged = terrain_noise(land, STREAM_OUTCROPS, at, 8);
    float wild = ramp(-0.3F, 0.3F, room - relief->valley_width * (1 + 0.5F * ragged));
    float height = shelves->heights[tile];
    if (wild > 0)
        height = glm_lerp(height, natural_height(land, at, 0.06F) + relief->upland, wild);
    float knoll = ramp(-0.05F, 0.05F, ragged + 1.3F * (relief->knoll_share - 0.5F));
    if (knoll == 0)
        return height;
    float dry = MIN(land->tiles[tile].layers[LAYER_SHORE], strokes_distance(&land->channels, at));
    return height + relief->knoll_height * knoll * ramp(0.8F, 1.3F, room) * ramp(0.3F, 1.1F, dry);
}

void elevation_prepare(Land *land, const Level *level)
{
    land->work->shelves = mark_shelves(land, level);
    raise_ridges(land, &level->land, land->work->values);
}

void elevation_raise_tile(Land *land, int tile)
{
    land->work->values[tile] += wanted_height(land, &land->work->shelves, tile);
}

/* No ground may rise from a road, or fall from it, faster than a wall does. */
void elevation_keep_shelves(Land *land)
{
    const HeightMarks *shelves = &land->work->shelves;
    float *heights = land->work->values;
    float *depths = hex_values(&land->map, UNLIMITED);
    for (int tile = 0; tile < land->map.count; tile++) {
        if (shelves->distances[tile] < 0) {
            heights[tile] = shelves->heights[tile];
            depths[tile] = -heights[tile];
        }
    }
    hex_spread_unevenly(&land->map, heights,
                        (HexSteps){.northwards = SHEER * land->grain,
                                   .sideways = 2.8F * land->grain,
                                   .southwards = 2.4F * land->grain},
                        NULL);
    hex_spread_unevenly(&land->map, depths,
                        (HexSteps){.northwards = 3, .sideways = 3, .southwards = 1.3F * SHEER},
                        NULL);
    for (int tile = 0; tile < land->map.count; tile++)
        heights[tile] = MAX(heights[tile], -depths[tile]);
    free(depths);
}

static void mark_water(HeightMarks *water, int tile, float level)
{
    water->distances[tile] = 0;
    water->heights[tile] = level;
}

/* A lake is level, and lies as low as the lowest ground that it covers. */
static void level_lakes(const Land *land, const float *heights, HeightMarks *water)
{
    bool *seen = NEW_ARRAY(bool, land->map.count);
    TileList lake = {0};
    for (int first = 0; first < land->map.count; first++) {
        lake_gather(land, first, seen, &lake);
        float level = UNLIMITED;
        for (int i = 0; i < lake.count; i++)
            level = MIN(level, heights[lake.items[i]] - land->form->relief.incision);
        for (int i = 0; i < lake.count; i++)
            mark_water(water, lake.items[i], MAX(level, 0));
    }
    LIST_FREE(&lake);
    free(seen);
}

/* A river cuts through whatever rises in its way, but never below the water that it ends in. */
static void level_river(const Land *land, const TileList *river, const float *heights,
                        HeightMarks *water)
{
    int mouth = river->items[river->count - 1];
    bool joins = water->distances[mouth] == 0;
    float lowest = joins ? water->heights[mouth] : 0;
    float level = UNLIMITED;
    for (int i = 0; i < river->count - joins; i++) {
        level = MIN(level, heights[river->items[i]] - land->form->relief.incision);
        mark_water(water, river->items[i], MAX(level, lowest));
    }
}

/* The widest stroke of river at a point, as a dot on its middle. */
static Stroke river_at(const Land *land, vec2s at)
{
    Stroke widest = {.a = at};
    float least = INFINITY;
    const int *near = NULL;
    for (int i = strokes_near(&land->channels, at, &near) - 1; i >= 0; i--) {
        const Stroke *channel = &land->channels.list.items[near[i]];
        if (stroke_distance(channel, at) < least) {
            least = stroke_distance(channel, at);
            widest =
                (Stroke){.a = glms_vec2_lerp(channel->a, channel->b, stroke_along(channel, at)),
                         .radius_a = channel->radius_a};
        }
    }
    return widest;
}

static void waterfall_add(Land *land, vec2s lip, vec2s foot)
{
    const float bridge_room = 0.9F;
    Stroke from = river_at(land, lip);
    Stroke to = river_at(land, foot);
    if (foot.y > land_skyline(land, foot.x) + 1 &&
        fabsf(to.a.x - from.a.x) < 0.8F * (foot.y - lip.y) &&
        road_distance(land, to.a) > bridge_room &&
        road_distance(land, glms_vec2_lerp(from.a, to.a, 0.5F)) > bridge_room)
        LIST_PUSH(&land->waterfalls.list, (Stroke){.a = VEC2(from.a.x, lip.y),
                                                   .b = VEC2(to.a.x, foot.y),
                                                   .radius_a = from.radius_a,
                                                   .radius_b = to.radius_a});
}

/* A waterfall is a run of steep steps down the picture. One that faces away cannot be seen. */
static void find_waterfalls(Land *land, const TileList *river, const float *levels)
{
    const float least_step = 0.4F;
    const float least_drop = 0.8F;
    for (int i = 0, lip = 0; i < river->count; i++) {
        vec2s at = hex_centre(&land->map, river->items[i]);
        if (i + 1 < river->count &&
            levels[river->items[i]] - levels[river->items[i + 1]] > least_step &&
            hex_centre(&land->map, river->items[i + 1]).y > at.y)
            continue;
        if (levels[river->items[lip]] - levels[river->items[i]] > least_drop)
            waterfall_add(land, hex_centre(&land->map, river->items[lip]), at);
        lip = i + 1;
    }
}

void elevation_sink_water(Land *land)
{
    const float bank = 0.45F;
    float *heights = land->work->values;
    HeightMarks water = marks_create(&land->map);
    level_lakes(land, heights, &water);
    for (int r = 0; r < land->rivers.count; r++) {
        level_river(land, &land->rivers.items[r].tiles, heights, &water);
        find_waterfalls(land, &land->rivers.items[r].tiles, water.heights);
    }
    strokes_index(&land->waterfalls, land->bounds, 4 * land->grain, 2);
    marks_spread(&water);
    float *limits = hex_values(&land->map, UNLIMITED);
    for (int tile = 0; tile < land->map.count; tile++)
        if (water.distances[tile] == 0 ||
            strokes_distance(&land->channels, hex_centre(&land->map, tile)) < bank)
            heights[tile] = limits[tile] = water.heights[tile];
    hex_spread_unevenly(&land->map, limits,
                        (HexSteps){.northwards = 1.15F * SHEER * land->grain,
                                   .sideways = 3 * land->grain,
                                   .southwards = 3 * land->grain},
                        NULL);
    for (int tile = 0; tile < land->map.count; tile++)
        land->tiles[tile].layers[LAYER_ELEVATION] =
            water.distances[tile] > 0 ? MIN(heights[tile], limits[tile]) : heights[tile];
    free(limits);
    height_marks_free(&water);
}

/* Rocks stand free in clusters, and along the edge of high mountains. */
void peaks_scatter(Land *land, int tile)
{
    const RegionRelief *relief = &land->form->relief;
    float *layers = land->tiles[tile].layers;
    vec2s at = hex_centre(&land->map, tile);
    if (land->skyline == SKYLINE_PEAKS && layers[LAYER_ELEVATION] > 3 &&
        fabsf(at.y - land_skyline(land, at.x)) < 1.5F)
        layers[LAYER_PEAKS] = MAX(layers[LAYER_PEAKS], 0.5F);
    if (relief->peak_share == 0)
        return;
    float urge = terrain_noise(land, STREAM_PEAKS, at, 4.5F) + 2 * (relief->peak_share - 0.5F);
    layers[LAYER_PEAKS] = MAX(layers[LAYER_PEAKS], ramp(0, 0.3F, urge));
}
