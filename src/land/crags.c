#include "land/crags.h"

#include "land/internal.h"

/* How far a peak may stand above the ground. */
#define HIGHEST_PEAK 2.3F

/* A cell of a lattice, in which one crag may stand. */
typedef struct {
    const Land *land;
    vec2s at;
    Random random;
    LandRelief relief;
} CragSite;

static float roll(CragSite *site, float low, float high)
{
    return random_between(&site->random, low, high);
}

/* Stands a crag on the site, with its top so far above the ground there. */
static void stand(CragSite *site, Crag *crag, float rise)
{
    crag->top = site->relief.elevation + rise;
    crag->at = VEC2(site->at.x, site->at.y - rise * HEIGHT_ON_MAP);
}

/* A slope that faces sideways would show only slivers of a ledge, so pinnacles stand on it. */
static bool stand_on_slope(CragSite *site, Crag *crag, float rise)
{
    float sideways = fabsf(glms_vec2_normalize(site->relief.slope).x);
    if (sideways > 0.86F) {
        crag->pointed = true;
        crag->radius *= 0.8F;
        crag->lean = roll(site, 0.16F, 0.26F);
        rise = roll(site, 0.8F, 1.3F) + 0.5F * MIN(fabsf(site->relief.slope.x), 1.8F);
    } else {
        rise += sideways * sideways * roll(site, 0.4F, 1.2F);
    }
    stand(site, crag, rise);
    return !crag->pointed || roll(site, 0, 1) < 0.6F;
}

/* Tall columns hang from the rim of a cliff. */
static bool shape_column(CragSite *site, Crag *crag)
{
    const float stride = 0.6F;
    vec2s uphill = glms_vec2_normalize(site->relief.slope);
    if (land_steepness(site->relief.slope) < 0.2F || uphill.y > 0.2F)
        return false;
    LandRelief above = land_relief(site->land, xy_moved(site->at, uphill, stride));
    LandRelief below = land_relief(site->land, xy_moved(site->at, uphill, -stride));
    if (land_steepness(above.slope) > 0.46F || land_steepness(below.slope) < 0.42F)
        return false;
    /* A low cliff has many narrow columns, and a tall one has a few broad ones. */
    float drop = above.elevation -
                 land_relief(site->land, xy_moved(site->at, uphill, -4 * stride)).elevation;
    crag->radius *= glm_clamp(0.15F + 0.33F * drop, 0.45F, 1);
    if (roll(site, 0, crag->radius) > 0.62F)
        return false;
    crag->lean = roll(site, 0.08F, 0.16F);
    float rise = MIN(above.elevation - site->relief.elevation, 0.8F) + roll(site, -0.05F, 0.22F);
    return stand_on_slope(site, crag, rise);
}

/* Buttresses stand against its face. */
static bool shape_buttress(CragSite *site, Crag *crag)
{
    if (land_steepness(site->relief.slope) < roll(site, 0.46F, 0.8F))
        return false;
    crag->radius *= glm_clamp(1.3F * land_steepness(site->relief.slope), 0.5F, 1);
    crag->lean = roll(site, 0.12F, 0.24F);
    float rise = roll(site, 0.05F, 0.4F);
    return stand_on_slope(site, crag, rise);
}

/* Small blocks face it by roads and water, where larger ones have no room. */
static bool shape_block(CragSite *site, Crag *crag)
{
    const Land *land = site->land;
    if (-site->relief.slope.y < 0.36F ||
        (road_distance(land, site->at) > 1 && strokes_distance(&land->channels, site->at) > 0.9F &&
         strokes_distance(&land->vertices, site->at) > LARGEST_RING + 1.2F))
        return false;
    crag->lean = roll(site, 0.08F, 0.16F);
    stand(site, crag, roll(site, 0.1F, 0.35F));
    return true;
}

/* Rubble lies at its foot. */
static bool shape_rubble(CragSite *site, Crag *crag)
{
    float steepness = -site->relief.slope.y;
    if (steepness + 0.3F * site->relief.peaks < roll(site, 0.2F, 1.5F) || steepness > 0.55F)
        return false;
    crag->lean = roll(site, 0.26F, 0.42F);
    stand(site, crag, crag->radius * roll(site, 0.7F, 1.6F));
    return true;
}

static bool shape_peak(CragSite *site, Crag *crag)
{
    const float ridge_lean = 0.3F;
    float vigour = MIN(site->relief.peaks, 1);
    if (vigour < roll(site, 0.25F, 1.05F) ||
        land_steepness(site->relief.slope) > 0.3F * site->relief.peaks + 0.1F)
        return false;
    float lean = site->land->form->relief.peak_lean;
    crag->lean = (lean > 0 ? lean : ridge_lean) * roll(site, 0.85F, 1.3F);
    crag->radius *= MAX(1.15F - 1.4F * crag->lean, 0.25F);
    crag->pointed = true;
    stand(site, crag, vigour * roll(site, 1.1F, HIGHEST_PEAK));
    return true;
}

/* High ground ends in a row of peaks against the sky. */
static bool shape_crest(CragSite *site, Crag *crag)
{
    const Land *land = site->land;
    float inland = site->at.y - land_skyline(land, site->at.x);
    if (land->skyline != SKYLINE_PEAKS || inland > 0.9F ||
        site->relief.elevation < roll(site, 3, 6))
        return false;
    crag->lean = roll(site, 0.5F, 0.8F);
    crag->pointed = true;
    stand(site, crag, roll(site, 0.9F, 1.5F) + 0.8F * zigzag(0, 0.3F * site->at.x));
    return true;
}

typedef struct {
    vec2s cell;
    float least_radius, most_radius;
    float least_height; /* A lower one would be all but buried. */
    float overreach;    /* How far beyond the skyline one may stand. */
    bool (*shape)(CragSite *site, Crag *crag);
} CragLattice;

static const CragLattice LATTICES[] = {
    {.cell = {{0.8F, 0.85F}},
     .least_radius = 0.8F,
     .most_radius = 1.35F,
     .least_height = 0.9F,
     .shape = shape_column},
    {.cell = {{1.1F, 1.3F}},
     .least_radius = 0.45F,
     .most_radius = 1,
     .least_height = 0.9F,
     .shape = shape_buttress},
    {.cell = {{0.55F, 0.7F}},
     .least_radius = 0.3F,
     .most_radius = 0.5F,
     .least_height = 0.6F,
     .shape = shape_block},
    {.cell = {{0.9F, 0.9F}}, .least_radius = 0.13F, .most_radius = 0.36F, .shape = shape_rubble},
    {.cell = {{1.7F, 1.6F}}, .least_radius = 0.5F, .most_radius = 0.9F, .shape = shape_peak},
    {.cell = {{0.9F, 0.8F}},
     .least_radius = 0.25F,
     .most_radius = 0.55F,
     .overreach = 0.3F,
     .shape = shape_crest},
};

/* How wide a rock may be drawn round a point before it hides a road, a place or a clearing. */
static float dry_room(const Land *land, vec2s at)
{
    const float verge = 0.06F;
    float room = strokes_distance(&land->clearings, at);
    float road = road_distance(land, at);
    if (road < ROAD_REACH - ROAD_RADIUS)
        room = MIN(room, road - verge);
    room = fminf(room, strokes_distance(&land->switchbacks, at) - ROAD_RADIUS - verge);
    const int *near = NULL;
    for (int i = strokes_near(&land->surroundings, at, &near) - 1; i >= 0; i--) {
        float distance = stroke_distance(&land->surroundings.list.items[near[i]], at);
        if (near[i] >= land->edges.list.count)
            room = MIN(room, distance - LARGEST_RING);
        else if (land->edge_shapes[near[i]].point_count == 0)
            room = MIN(room, MAX(distance - WIDEST_SWAY, ROAD_REACH) - ROAD_RADIUS - verge);
    }
    return room;
}

/* A rock may stand in the edge of the water, but not dam it or stand in the way of boats. */
static float wet_room(const Land *land, vec2s at, float shore)
{
    float wading = land->river_width > 2 ? 0.6F : 0.2F;
    float river = strokes_distance(&land->channels, at);
    float boats = strokes_distance(&land->waterways, at);
    /* Beyond its reach an index knows only that a thing is far. */
    float room = river < land->channels.reach ? MIN(shore, river) + wading : shore + wading;
    return boats < land->waterways.reach ? MIN(room, boats + 0.2F) : room;
}

/* Follows the crag down until the ground buries it, and narrows it wherever it would hide
 * something. Where that would leave too little, it ends short. */
static bool fit(const Land *land, Crag *crag)
{
    const float step = 0.35F;
    float narrowest = MIN(0.6F * crag->radius, 0.3F);
    crag->base = crag->top;
    for (int i = 0; (float)i * step < TALLEST_CRAG; i++) {
        float depth = (float)i * step;
        vec2s axis = crag_axis(crag, depth);
        LandRelief front =
            land_relief(land, VEC2(axis.x, axis.y + 0.7F * (crag->radius + crag->lean * depth)));
        float room = fminf(dry_room(land, axis), wet_room(land, axis, front.shore + crag->radius));
        float radius = MIN(crag->radius, MIN(room, WIDEST_CRAG) - crag->lean * depth);
        if (radius < narrowest)
            return i > 2 && (!crag->pointed || crag->top - depth < front.elevation + 0.6F);
        crag->radius = radius;
        crag->base = crag->top - depth;
        if (crag->base < front.elevation - 0.15F)
            break;
    }
    return crag->base < crag->top;
}

static void try_cell(const Land *land, const CragLattice *lattice, vec2s corner, uint64_t dice,
                     CragList *list)
{
    CragSite site = {.land = land, .random = {dice}};
    site.at.x = corner.x + lattice->cell.x * roll(&site, 0.1F, 0.9F);
    site.at.y = corner.y + lattice->cell.y * roll(&site, 0.1F, 0.9F);
    if (!land->tiles[hex_at(&land->map, hex_fold(&land->map, site.at))].rugged ||
        site.at.y < land_skyline(land, site.at.x) - lattice->overreach)
        return;
    site.relief = land_relief(land, site.at);
    Crag crag = {.radius = roll(&site, lattice->least_radius, lattice->most_radius), .dice = dice};
    bool rocky = site.relief.cliff > 0.5F || site.relief.peaks > 0;
    if (rocky && site.relief.shore > 0 && lattice->shape(&site, &crag) && fit(land, &crag) &&
        crag.top - crag.base > lattice->least_height)
        LIST_PUSH(list, crag);
}

void land_crags(const Land *land, MapArea area, float least_radius, CragList *list)
{
    vec2s low =
        glms_vec2_sub(area.low, VEC2(WIDEST_CRAG, TALLEST_CRAG * HEIGHT_ON_MAP + WIDEST_CRAG));
    vec2s high = glms_vec2_add(area.high, VEC2(WIDEST_CRAG, HIGHEST_PEAK * HEIGHT_ON_MAP + 1));
    list->count = 0;
    for (int i = 0; i < COUNT_OF(LATTICES); i++) {
        const CragLattice *lattice = &LATTICES[i];
        vec2s cell = lattice->cell;
        if (lattice->most_radius < least_radius)
            continue;
        for (int row = floor_int(low.y / cell.y); row <= floor_int(high.y / cell.y); row++) {
            uint64_t dice = hash_mix(stream_seed(land, STREAM_CRAGS) + (uint64_t)i, (uint64_t)row);
            for (int column = floor_int(low.x / cell.x); column <= floor_int(high.x / cell.x);
                 column++)
                try_cell(land, lattice, glms_vec2_mul(VEC2(column, row), cell),
                         hash_mix(dice, (uint64_t)column), list);
        }
    }
}

/* Compares the highest and the lowest ground near each tile. Farther ground counts for less. */
static void find_cliffs(Land *land)
{
    const float fading = 0.25F;
    float *lows = hex_values(&land->map, 0);
    float *depths = hex_values(&land->map, 0);
    for (int tile = 0; tile < land->map.count; tile++) {
        lows[tile] = land->tiles[tile].layers[LAYER_ELEVATION];
        depths[tile] = -lows[tile];
    }
    hex_spread(&land->map, lows, fading);
    hex_spread(&land->map, depths, fading);
    for (int tile = 0; tile < land->map.count; tile++)
        land->tiles[tile].layers[LAYER_CLIFF] = ramp(0.85F, 1.1F, -depths[tile] - lows[tile]);
    free(depths);
    free(lows);
}

void crags_mark_tiles(Land *land)
{
    const float least_step = 0.2F;
    find_cliffs(land);
    for (int tile = 0; tile < land->map.count; tile++) {
        Tile *here = &land->tiles[tile];
        for (int side = 0; side < HEX_SIDES && !here->rugged; side++) {
            int next = hex_neighbour(&land->map, tile, side);
            const float *layers = land->tiles[next == NO_TILE ? tile : next].layers;
            here->rugged =
                layers[LAYER_PEAKS] + here->layers[LAYER_PEAKS] > 0 ||
                fabsf(layers[LAYER_ELEVATION] - here->layers[LAYER_ELEVATION]) > least_step;
        }
    }
}
