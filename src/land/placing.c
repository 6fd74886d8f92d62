/* What is placed once for the whole land: fields, boats, and the sites of everything else. */

#include "land/decorations.h"
#include "land/internal.h"

#define FIELD_RADIUS 0.5F
#define FIELD_HALF_SPINE 0.3F

static vec2s random_in(Random *random, MapArea area)
{
    float x = random_between(random, area.low.x, area.high.x);
    return VEC2(x, random_between(random, area.low.y, area.high.y));
}

/* Higher is better, and 0 or less will not do. */
static float worth_of_field(const Land *land, const bool *ploughed, vec2s at)
{
    if (!decoration_may_stand(land, at, DECORATION_FIELD) || ploughed[hex_at(&land->map, at)])
        return 0;
    LandSample ground = land_sample(land, at);
    if (ground.water < 0.85F || ground.road < 0.85F || ground.vertex < 2.6F ||
        land->tiles[hex_at(&land->map, at)].rugged || at.y < land_skyline(land, at.x) + 1 ||
        land_snow(land, at, ground.layers[LAYER_ELEVATION]) > 0 ||
        strokes_distance(&land->clearings, at) < 0.85F)
        return 0;
    return 0.8F - ground.layers[LAYER_FOREST] - 2 * ground.layers[LAYER_MARSH] -
           ground.layers[LAYER_SAND];
}

static void plough(Land *land, bool *ploughed, vec2s at)
{
    MapArea spine = area_around(at, VEC2(FIELD_HALF_SPINE, 0));
    LIST_PUSH(&land->fields.list, (Stroke){spine.low, spine.high, FIELD_RADIUS, FIELD_RADIUS});
    for (int row = -3; row <= 3; row++)
        for (int column = -3; column <= 3; column++)
            ploughed[hex_at(&land->map, xy_moved(at, VEC2((float)column, (float)row), 0.6F))] =
                true;
}

void fields_plough(Land *land, const Level *level)
{
    enum { TRIES = 24 };
    const float farthest = 3.3F;
    Random random = random_stream(land->seed, STREAM_FIELDS);
    bool *ploughed = NEW_ARRAY(bool, land->map.count);
    for (int v = 0; v < level->vertices.count; v++) {
        if (BUILDING_RULES[level->vertices.items[v].kind].yield != YIELD_WARRIORS ||
            land->form->cover.barren || random_below(&random, 4) == 0)
            continue;
        vec2s home = xy_of(level->vertices.items[v].at);
        vec2s best = home;
        float most = 0;
        for (int i = 0; i < TRIES; i++) {
            vec2s at = random_in(&random, area_around(home, VEC2(farthest, farthest)));
            float worth =
                glms_vec2_distance(at, home) < farthest ? worth_of_field(land, ploughed, at) : 0;
            if (worth > most) {
                most = worth;
                best = at;
            }
        }
        if (most > 0)
            plough(land, ploughed, best);
    }
    free(ploughed);
    strokes_index(&land->fields, land->bounds, 2 * land->grain, 1);
}

void boats_launch(Land *land)
{
    enum { TRIES = 120, MOST_BOATS = 2 };
    const float apart = 5;
    Random random = random_stream(land->seed, STREAM_BOATS);
    for (int i = 0; i < TRIES && land->boats.count < MOST_BOATS; i++) {
        vec2s at = random_in(&random, land->opening);
        if (land->season != SEASON_WINTER && at.y > land_skyline(land, at.x) + 1 &&
            land_sample(land, at).water < -1.2F &&
            (land->boats.count == 0 || glms_vec2_distance(at, land->boats.items[0]) > apart))
            LIST_PUSH(&land->boats, at);
    }
}

/* The pattern's cells are too small to hold two sites. Each has a site's number from 1, or 0. */
enum { CELLS_PER_UNIT = 4, PATTERN_CELLS = SITE_PATTERN * CELLS_PER_UNIT };
typedef int16_t SiteCells[PATTERN_CELLS][PATTERN_CELLS];

static bool has_room(const Land *land, SiteCells cells, vec2s at, float spacing)
{
    int reach = (int)(spacing * CELLS_PER_UNIT) + 1;
    int column = (int)(at.x * CELLS_PER_UNIT) + PATTERN_CELLS;
    int row = (int)(at.y * CELLS_PER_UNIT) + PATTERN_CELLS;
    for (int j = row - reach; j <= row + reach; j++) {
        for (int i = column - reach; i <= column + reach; i++) {
            int number = cells[j % PATTERN_CELLS][i % PATTERN_CELLS];
            if (!number)
                continue;
            vec2s other = land->sites.items[number - 1].at;
            float dx = fabsf(other.x - at.x);
            float dy = fabsf(other.y - at.y);
            if (glms_vec2_norm(VEC2(MIN(dx, SITE_PATTERN - dx), MIN(dy, SITE_PATTERN - dy))) <
                spacing)
                return false;
        }
    }
    return true;
}

/* Throws darts at a square that wraps round: first far apart, and then into the gaps. */
void sites_scatter(Land *land)
{
    enum { DARTS = 6000 };
    Random random = random_stream(land->seed, STREAM_SITES);
    SiteCells cells = {{0}};
    for (int dart = 0; dart < 2 * DARTS; dart++) {
        bool roomy = dart < DARTS;
        vec2s at = random_in(&random, (MapArea){VEC2(0, 0), VEC2(SITE_PATTERN, SITE_PATTERN)});
        if (!has_room(land, cells, at, roomy ? ROOMY_SPACING : DECORATION_SPACING))
            continue;
        LIST_PUSH(&land->sites, (GrowthSite){at, roomy});
        cells[(int)(at.y * CELLS_PER_UNIT) % PATTERN_CELLS]
             [(int)(at.x * CELLS_PER_UNIT) % PATTERN_CELLS] = (int16_t)land->sites.count;
    }
}
