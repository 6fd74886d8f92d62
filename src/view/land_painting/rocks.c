/* Of two surfaces that are drawn at one pixel, the higher is the nearer. So elevation serves as
 * depth, and facets are drawn into a buffer that keeps the highest. */

#include "view/land_painting/rocks.h"

#include "base/random.h"
#include "land/noise.h"
#include "view/land_painting/facets.h"
#include "view/land_painting/sunlight.h"
#include "view/land_painting/walls.h"

/* Each pixel has two samples, on a diagonal, which smooths edges. A sample holds an elevation in
 * its high half and the index of a facet in its low half. */
enum { SAMPLE_ROWS = 2 * CHUNK_SIDE, FACET_BITS = 16, FACET_MASK = (1 << FACET_BITS) - 1 };
#define SAMPLES_PER_HEIGHT (1024.0F * (1 << FACET_BITS))
#define NO_SAMPLE INT32_MIN

/* Below it the ground's own colour stands for the cliffs. */
#define LEAST_SCALE_FOR_CRAGS 5.0F

/* A cliff's image in water reaches this far down the map from its foot. */
#define LONGEST_REFLECTION 4.0F

typedef struct {
    float x, elevation;
} SpanEnd;

struct RockPainter {
    CragList crags;
    FacetList facets;
    ShadeGrid shade;
    SpanEnd lefts[SAMPLE_ROWS], rights[SAMPLE_ROWS];
    float ripples[SAMPLE_ROWS]; /* How far each row is moved sideways, in pixels. */
    int32_t samples[SAMPLE_ROWS][CHUNK_SIDE];
};

RockPainter *rock_painter_create(void)
{
    return NEW(RockPainter);
}

void rock_painter_free(RockPainter *painter)
{
    LIST_FREE(&painter->crags);
    LIST_FREE(&painter->facets);
    shade_grid_free(&painter->shade);
    free(painter);
}

static void clear_samples(RockPainter *painter)
{
    painter->facets.count = 0;
    for (int row = 0; row < SAMPLE_ROWS; row++)
        for (int x = 0; x < CHUNK_SIDE; x++)
            painter->samples[row][x] = NO_SAMPLE;
}

/* Corners are in samples from the map's origin, so that every chunk rounds them alike. */
static void trace_side(RockPainter *painter, int first_row, vec3s from, vec3s to)
{
    vec3s upper = from.y < to.y ? from : to;
    vec3s lower = from.y < to.y ? to : from;
    int end = MIN(floor_int(lower.y + 0.5F) - first_row, SAMPLE_ROWS);
    float per_row = 1 / (lower.y - upper.y);
    for (int row = MAX(floor_int(upper.y + 0.5F) - first_row, 0); row < end; row++) {
        float down = ((float)(first_row + row) + 0.5F - upper.y) * per_row;
        SpanEnd point = {.x = glm_lerp(upper.x, lower.x, down),
                         .elevation = glm_lerp(upper.z, lower.z, down)};
        if (point.x < painter->lefts[row].x)
            painter->lefts[row] = point;
        if (point.x > painter->rights[row].x)
            painter->rights[row] = point;
    }
}

static void fill_span(RockPainter *painter, const Easel *easel, int row, int facet)
{
    SpanEnd left = painter->lefts[row];
    SpanEnd right = painter->rights[row];
    float shift = (row % 2 ? 0.25F : 0.75F) + painter->ripples[row];
    int first = floor_int(left.x + shift) - easel->corner.x;
    int end = floor_int(right.x + shift) - easel->corner.x;
    if (end <= first)
        return;
    int32_t step =
        (int32_t)((right.elevation - left.elevation) * SAMPLES_PER_HEIGHT) / (end - first);
    int32_t elevation = (int32_t)(left.elevation * SAMPLES_PER_HEIGHT) + step / 2 +
                        step * CLAMP(-first, 0, end - first);
    int32_t *samples = painter->samples[row];
    for (int x = MAX(first, 0); x < MIN(end, CHUNK_SIDE); x++, elevation += step) {
        int32_t sample = (elevation & ~FACET_MASK) | facet;
        samples[x] = MAX(samples[x], sample);
    }
}

static void draw_facet(RockPainter *painter, const Easel *easel, int index)
{
    const Facet *facet = &painter->facets.items[index];
    vec3s scale = {{easel->scale, 2 * easel->scale * GROUND_SQUASH, 1}};
    vec3s corners[MOST_FACET_CORNERS];
    vec3s low = glms_vec3_broadcast(INFINITY);
    vec3s high = glms_vec3_broadcast(-INFINITY);
    for (int i = 0; i < facet->corner_count; i++) {
        corners[i] = glms_vec3_mul(facet->corners[i], scale);
        low = glms_vec3_minv(low, corners[i]);
        high = glms_vec3_maxv(high, corners[i]);
    }
    int first_row = 2 * easel->corner.y;
    int first = MAX(floor_int(low.y + 0.5F) - first_row, 0);
    int end = MIN(floor_int(high.y + 0.5F) - first_row, SAMPLE_ROWS);
    float stray = 1 + WIDEST_RIPPLE * easel->scale;
    if (high.x + stray < (float)easel->corner.x ||
        low.x - stray > (float)(easel->corner.x + CHUNK_SIDE))
        return;
    for (int row = first; row < end; row++) {
        painter->lefts[row].x = high.x + 1;
        painter->rights[row].x = low.x - 1;
    }
    for (int i = 0; i < facet->corner_count; i++)
        trace_side(painter, first_row, corners[i], corners[(i + 1) % facet->corner_count]);
    for (int row = first; row < end; row++)
        fill_span(painter, easel, row, index);
}

static void draw_facets(RockPainter *painter, const Easel *easel)
{
    for (int i = 0; i < MIN(painter->facets.count, FACET_MASK); i++)
        draw_facet(painter, easel, i);
}

/* Whether a crag may show between two heights of the map, counted down from its top. */
static bool shows(const Easel *easel, const Crag *crag, float from, float to)
{
    float radius = crag->radius + crag->lean * (crag->top - crag->base) + 0.2F;
    return area_holds(easel_area(easel, VEC2(radius, radius + to), VEC2(radius, radius - from)),
                      crag->at);
}

static float elevation_of(int32_t sample)
{
    return (float)(sample & ~FACET_MASK) * (1 / SAMPLES_PER_HEIGHT);
}

void rocks_gather(RockPainter *painter, const Easel *easel)
{
    const float least_pixels = 5;
    /* A shadow falls to the right, and so far down the picture as it falls in height. */
    MapArea area =
        easel_area(easel, VEC2(LONGEST_SHADOW - WIDEST_CRAG, LONGEST_REFLECTION), VEC2(0, 0));
    painter->crags.count = 0;
    if (easel->scale >= LEAST_SCALE_FOR_CRAGS)
        land_crags(easel->scenery->land, area, least_pixels / easel->scale, &painter->crags);
}

/* Adds the facets of a crag's image, if it stands over water. */
static void mirror_crag(RockPainter *painter, const Easel *easel, const Crag *crag)
{
    const Land *land = easel->scenery->land;
    vec2s foot = crag_axis(crag, crag->top - crag->base);
    LandSample front = land_sample(land, VEC2(foot.x, foot.y + crag->radius + 1));
    float level = front.layers[LAYER_ELEVATION];
    if (front.water > 0.3F || crag->base > level + 1.5F || land_steepness(front.slope) > 0.3F)
        return;
    int first = painter->facets.count;
    facets_cut(easel->scenery, crag, &painter->facets);
    for (int i = first; i < painter->facets.count; i++) {
        Facet *facet = &painter->facets.items[i];
        for (int c = 0; c < facet->corner_count; c++) {
            float height = facet->corners[c].z - level;
            facet->corners[c].y +=
                (height + glm_clamp(0.8F * height, 0, LONGEST_REFLECTION / HEIGHT_ON_MAP - 1)) *
                HEIGHT_ON_MAP;
            facet->corners[c].z = -height;
        }
    }
}

void rocks_reflect(RockPainter *painter, Easel *easel)
{
    if (painter->crags.count == 0 || !easel_shows(easel, SURFACE_WATER))
        return;
    clear_samples(painter);
    for (int i = 0; i < painter->crags.count; i++) {
        const Crag *crag = &painter->crags.items[i];
        float height = (crag->top - crag->base) * HEIGHT_ON_MAP;
        if (shows(easel, crag, 0, height + LONGEST_REFLECTION + 1.8F))
            mirror_crag(painter, easel, crag);
    }
    for (int row = 0; row < SAMPLE_ROWS; row++)
        painter->ripples[row] = easel_ripple(easel, (float)row / 2);
    draw_facets(painter, easel);
    for (int row = 0; painter->facets.count > 0 && row < SAMPLE_ROWS; row++) {
        uint32_t *pixels = easel->pixels + row / 2 * CHUNK_SIDE;
        for (int x = 0; x < CHUNK_SIDE; x++) {
            int32_t sample = painter->samples[row][x];
            if (sample == NO_SAMPLE || surface_of(pixels[x]) != SURFACE_WATER)
                continue;
            Paint paint = paint_from_rgb(pixels[x]);
            paint_over(&paint, painter->facets.items[sample & FACET_MASK].lit,
                       MAX(0.27F + 0.035F * elevation_of(sample), 0));
            pixels[x] = surface_pixel(paint, SURFACE_WATER);
        }
    }
}

static inline Paint facet_paint(const RockPainter *painter, const Easel *easel, int32_t sample,
                                vec2s at, float ground)
{
    const Paint hollow = {{0.2F, 0.33F, 0.38F, 0}};
    const Facet *facet = &painter->facets.items[sample & FACET_MASK];
    float elevation = elevation_of(sample);
    Paint paint = facet->lit;
    paint_over(&paint, facet->shaded, shade_at(&painter->shade, at, elevation));
    if (facet->cover != COVER_NONE)
        return paint;
    float below_top = facet->top - elevation;
    float sunk = ramp(0.1F, 1, below_top) * 0.85F * ramp(0.9F, -0.1F, elevation - ground) +
                 0.13F * MIN(below_top, 3) - 0.22F;
    paint = glms_vec4_sub(paint, glms_vec4_mul(paint, glms_vec4_scale(hollow, sunk)));
    return glms_vec4_scale(paint, rock_bedding(at.x, elevation + facet->bed_shift, easel->scale));
}

static inline void shade_ground(const RockPainter *painter, Easel *easel, int i, vec2s at)
{
    static const float DEPTHS[] = {
        [SURFACE_GROUND] = 0.72F, [SURFACE_ROAD] = 0.4F,  [SURFACE_WATER] = 0.2F,
        [SURFACE_ROCK] = 0.72F,   [SURFACE_PROP] = 0.72F, [SURFACE_SKY] = 0};
    float shade = shade_at(&painter->shade, at, easel->elevations[i]);
    if (shade > 0)
        easel->shadows[i] = (uint8_t)(DEPTHS[surface_of(easel->pixels[i])] * SHADOW_ALPHA * shade);
}

static void paint_pixel(const RockPainter *painter, Easel *easel, int x, int y, vec2s at)
{
    int i = y * CHUNK_SIDE + x;
    Surface under = surface_of(easel->pixels[i]);
    float ground = easel->elevations[i];
    int32_t nearer = MAX(painter->samples[2 * y][x], painter->samples[2 * y + 1][x]);
    int32_t farther = MIN(painter->samples[2 * y][x], painter->samples[2 * y + 1][x]);
    if (elevation_of(nearer) <= ground) {
        shade_ground(painter, easel, i, at);
        return;
    }
    bool on_turf = under == SURFACE_GROUND;
    float cover = ground + (on_turf ? painter->facets.items[nearer & FACET_MASK].hidden_within : 0);
    /* Snow drifts up the foot of a peak. */
    if (on_turf && painter->facets.items[nearer & FACET_MASK].drifted)
        cover += 0.22F + 0.18F * zigzag(0, 2.6F * at.x + at.y);
    bool hidden = under == SURFACE_ROAD || elevation_of(nearer) <= cover;
    bool whole = !hidden && elevation_of(farther) > cover;
    if (!whole)
        shade_ground(painter, easel, i, at);
    if (hidden)
        return;
    Paint paint = facet_paint(painter, easel, nearer, at, ground);
    /* A ledge that is nearly level with the turf behind it takes on that turf. */
    if (on_turf && painter->facets.items[nearer & FACET_MASK].cover == COVER_TURF)
        paint_over(&paint, paint_from_rgb(easel->pixels[i]),
                   0.75F * ramp(1.2F, 0.4F, elevation_of(nearer) - ground));
    if (!whole)
        paint_over(&paint, paint_from_rgb(easel->pixels[i]), 0.5F);
    else if ((nearer ^ farther) & FACET_MASK)
        paint_over(&paint, facet_paint(painter, easel, farther, at, ground), 0.5F);
    easel->shadows[i] /= 2;
    easel->pixels[i] = surface_pixel(paint, SURFACE_ROCK);
    easel->elevations[i] = elevation_of(nearer);
}

void rocks_paint(RockPainter *painter, Easel *easel)
{
    if (painter->crags.count == 0)
        return;
    shade_grid_fill(&painter->shade, easel, &painter->crags);
    clear_samples(painter);
    SDL_zeroa(painter->ripples);
    for (int i = 0; i < painter->crags.count; i++) {
        const Crag *crag = &painter->crags.items[i];
        if (shows(easel, crag, 0, (crag->top - crag->base) * HEIGHT_ON_MAP))
            facets_cut(easel->scenery, crag, &painter->facets);
    }
    draw_facets(painter, easel);
    float per_pixel = 1 / easel->scale;
    for (int y = 0; y < CHUNK_SIDE; y++) {
        float down = easel_to_map(easel, 0, (float)y + 0.5F).y;
        for (int x = 0; x < CHUNK_SIDE; x++)
            paint_pixel(painter, easel, x, y,
                        VEC2(((float)(easel->corner.x + x) + 0.5F) * per_pixel, down));
    }
}
