/* Paints the ground between the nodes of its net. The numbers in the recipes are strengths and
 * distances, chosen by eye. */

#include "land/noise.h"
#include "view/land_painting/distance.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/ground_node.h"
#include "view/land_painting/walls.h"

/* Beyond these distances a pixel is plain turf, or plain water. */
#define NEAR_WATER 0.07F
#define NEAR_DIRT 0.12F
#define OFFSHORE (-0.4F)

/* How far the rim of a wall strays, as a difference in steepness. */
#define RAGGED_RIM 0.13F

enum { FINEST_STEP = 2, MOST_NODES = CHUNK_SIDE / FINEST_STEP + 1 };

/* Four pixels of a row, between two nodes. */
typedef struct {
    Easel *easel;
    const Paint *paints;
    Walls walls;
    GroundNode left, change;
    Reals shares;
    int x, y;
} GroundSpan;

/* A node's field at each of the pixels, and the least and the most that it is between the nodes. */
#define ALONG(span, field) ((span)->left.field + (span)->change.field * (span)->shares)
#define LEAST(span, field) ((span)->left.field + MIN((span)->change.field, 0))
#define MOST(span, field) ((span)->left.field + MAX((span)->change.field, 0))

/* 1 inside an outline and 0 outside it, over about a pixel. */
static inline Reals inside(Reals distances, float sharpness)
{
    return reals_saturate(0.5F - distances * sharpness);
}

static void face_with_stone(Paints *turf, const GroundSpan *span)
{
    float scale = span->easel->scale;
    Reals xs = easel_map_xs(span->easel, span->x);
    Reals elevations = ALONG(span, elevation);
    Paints stone = {0};
    float juts[LANES];
    for (int lane = 0; lane < LANES; lane++)
        paints_set(&stone, lane,
                   wall_paint(&span->walls, xs[lane], elevations[lane], scale, &juts[lane]));
    paints_over(turf, stone,
                inside(-ALONG(span, wall) - RAGGED_RIM * reals_load(juts), MAX(scale, 12)));
}

/* Lighter and darker patches with crisp edges, and a grain like linen. */
static inline Reals turf_tone(const GroundSpan *span)
{
    const float patch_edge = 0.38F;
    const Easel *easel = span->easel;
    Reals patches = ALONG(span, patches);
    Reals patch = inside(patch_edge - reals_abs(patches), easel->scale * 0.3F);
    Reals grain = noise_row(0, easel->corner.x + span->x, easel->corner.y + span->y, 1, 1);
    float contrast = easel->scenery->land->season == SEASON_WINTER ? 0.4F : 1;
    return contrast * (0.05F * reals_choose(patches < 0, -patch, patch) + 0.03F / 255 * grain);
}

static inline Paints turf_of(const GroundSpan *span)
{
    const Paint warmer = {{0.5F, 0.85F, 1.15F, 0}};
    const Easel *easel = span->easel;
    Reals tone = turf_tone(span);
    Paints turf = paints_along(span->left.turf, span->change.turf, span->shares);
    if (MOST(span, pattern.inside) > 0) {
        PatternPoints points = {.u = ALONG(span, pattern.u),
                                .v = ALONG(span, pattern.v),
                                .inside = ALONG(span, pattern.inside)};
        pattern_paint(easel->scenery, &turf, &points, easel->scale);
    }
    if (MOST(span, snow) > -0.1F) {
        Reals cover = inside(-ALONG(span, snow), MAX(easel->scale * 0.5F, 5));
        paints_coat(&turf, span->paints[PAINT_SNOW], cover);
        tone *= 1 - 0.7F * cover;
    }
    turf = paints_mul(turf, paints_along(glms_vec4_one(), warmer, tone));
    if (MOST(span, wall) > -RAGGED_RIM)
        face_with_stone(&turf, span);
    return turf;
}

static void lay_dirt(Paints *ground, const GroundSpan *span, Reals fine, float sharpness)
{
    const Paint *paints = span->paints;
    Reals dirt = ALONG(span, dirt) + 0.022F * fine;
    Paints earth = paints_of(paints[PAINT_ROAD]);
    Reals rut = ramps(0.035F, 0.005F, reals_abs(ALONG(span, road) + 0.1F));
    paints_coat(&earth, paints[PAINT_RUT],
                0.6F * rut * ramps(-0.6F, 0.5F, ALONG(span, mottle) + 0.5F * fine) + 0.1F * fine +
                    0.05F);
    paints_coat(&earth, paints[PAINT_YARD], ramps(1.15F, 0.75F, ALONG(span, vertex) + 0.1F * fine));
    paints_coat(ground, paints[PAINT_ROAD_EDGE], 0.78F * inside(dirt - 0.05F, MIN(sharpness, 24)));
    paints_over(ground, earth, inside(dirt, sharpness));
}

/* Returns how much of each pixel is water. */
static Reals lay_water(Paints *ground, const GroundSpan *span, Reals fine, float sharpness)
{
    const Paint *paints = span->paints;
    Reals marsh = ALONG(span, marsh);
    Reals mottle = ALONG(span, mottle);
    Reals edge = ALONG(span, water) + 0.012F * fine;
    Reals rise = ALONG(span, water_behind) - ALONG(span, water);
    Reals surface = edge + reals_where(rise > 0, rise) * (1 - 0.6F * marsh);
    Paints bank = paints_scale(paints_of(paints[PAINT_BANK]), 1 + 0.14F * fine);
    paints_coat(&bank, paints[PAINT_FOREST_FLOOR], 0.8F * marsh);
    paints_over(ground, bank, 0.3F * ramps(0.055F, 0, edge) + 0.7F * inside(edge, sharpness));
    Paints water = paints_along(span->left.pond, span->change.pond, span->shares);
    Reals shade = ramps(-0.05F, 0.04F, edge + 2.2F * rise) * ramps(0, 0.05F, rise);
    Reals foam = ramps(-0.045F, -0.012F, surface) * ramps(-0.7F, 0.3F, mottle + 0.4F * fine);
    Reals ripple = ramps(0.018F, 0.004F, reals_abs(surface + 0.16F)) * ramps(0.05F, 0.45F, -mottle);
    paints_coat(&water, glms_vec4_scale(paints[PAINT_DEPTHS], 0.9F), 0.38F * shade);
    paints_coat(&water, paints[PAINT_FOAM], (0.62F * foam + 0.3F * ripple) * (1 - 0.75F * marsh));
    Reals cover = inside(surface, sharpness);
    paints_over(ground, water, cover);
    return cover;
}

/* Lays sand, dirt and water on turf, and returns how much of each pixel is water. */
static Reals lay_edges(Paints *ground, const GroundSpan *span)
{
    const Easel *easel = span->easel;
    float sharpness = easel->scale * 0.62F;
    Reals fine = paint_noises(easel->scenery, NOISE_FINE, easel_map_xs(easel, span->x),
                              easel_to_map(easel, 0, (float)span->y).y, 0.15F, noise);
    if (LEAST(span, beach) < NEAR_WATER)
        paints_over(ground,
                    paints_scale(paints_of(span->paints[PAINT_SAND]),
                                 1 + 0.02F * fine + 0.03F * ALONG(span, mottle)),
                    ramps(0.04F, -0.03F, ALONG(span, beach) + 0.03F * fine));
    if (LEAST(span, dirt) < NEAR_DIRT)
        lay_dirt(ground, span, fine, sharpness);
    return LEAST(span, water) < NEAR_WATER ? lay_water(ground, span, fine, sharpness) : reals_of(0);
}

/* Lines of breakers follow the shore. */
static void add_surf(Paints *water, const GroundSpan *span, Wholes wet)
{
    Reals depth = -ALONG(span, water);
    Reals phase = 0.16F * ALONG(span, mottle);
    for (int lane = 0; lane < LANES; lane++)
        phase[lane] += 1.5F * sqrtf(MAX(depth[lane], 0) * 2.2F);
    Reals behind = reals_fraction(phase);
    Reals breaker = ramps(0, 0.04F, behind) * ramps(0.42F, 0.04F, behind);
    Reals broken = smoothed((ALONG(span, patches) - 0.1F * depth + 0.6F) / (0.2F * depth + 0.4F));
    paints_coat(water, span->paints[PAINT_FOAM],
                reals_where(wet, ALONG(span, surf) * breaker * broken * 0.85F));
}

static void add_waterfall(Paints *ground, const GroundSpan *span, Reals wet)
{
    const Scenery *scenery = span->easel->scenery;
    const Paint *paints = span->paints;
    Reals xs = easel_map_xs(span->easel, span->x);
    float y = easel_to_map(span->easel, 0, (float)span->y).y;
    Reals fall = ALONG(span, fall);
    Reals spray = ALONG(span, spray);
    Reals streaks = paint_noises(scenery, NOISE_RIPPLES, xs, 0.05F * y, 0.13F, rough_noise);
    Reals billow = paint_noises(scenery, NOISE_FINE, xs, y, 0.36F, rough_noise);
    Paints sheet = paints_of(paints[PAINT_WATER]);
    paints_coat(&sheet, paints[PAINT_SKY_HIGH], reals_of(0.7F));
    paints_coat(&sheet, paints[PAINT_SNOW],
                ramps(-0.1F, 0.7F, 0.8F * streaks + 0.9F * fall - 0.25F));
    paints_over(ground, sheet, wet * ramps(0.15F, 0.5F, fall + 0.5F * streaks * fall));
    paints_coat(ground, paints[PAINT_SNOW],
                0.45F * spray + 0.55F * ramps(0.35F, 0.6F, spray * (1 + 0.8F * billow)));
}

static inline Pixels pixels_of(const GroundSpan *span)
{
    Paints ground;
    Reals wet = reals_of(1);
    Pixels surface = lanes_repeat(SURFACE_WATER);
    if (MOST(span, water) < OFFSHORE) {
        ground = paints_along(span->left.pond, span->change.pond, span->shares);
    } else {
        ground = turf_of(span);
        bool has_edges = MIN(LEAST(span, water), LEAST(span, beach)) < NEAR_WATER ||
                         LEAST(span, dirt) < NEAR_DIRT;
        wet = has_edges ? lay_edges(&ground, span) : reals_of(0);
        Pixels dry = lanes_choose(ALONG(span, wall) > 0, lanes_repeat(SURFACE_ROCK),
                                  lanes_repeat(SURFACE_GROUND));
        if (has_edges) {
            Wholes trodden = (reals_min(ALONG(span, road), ALONG(span, dirt)) < 0.04F) & (wet == 0);
            dry = lanes_choose(trodden, lanes_repeat(SURFACE_ROAD), dry);
        }
        surface = lanes_choose(wet >= 1, surface, dry);
    }
    if (MOST(span, surf) > 0 && lanes_any(wet >= 1))
        add_surf(&ground, span, wet >= 1);
    if (MOST(span, fall) + MOST(span, spray) > 0)
        add_waterfall(&ground, span, wet);
    Paints light = paints_along(span->left.light, span->change.light, span->shares);
    return surface << 24 | paints_to_rgb(paints_mul(ground, light));
}

static inline void mix_nodes(GroundNode *mixed, const GroundNode *a, const GroundNode *b, float t)
{
#pragma GCC unroll 8
    for (int lane = 0; lane < NODE_LANES; lane++)
        mixed->lanes[lane] =
            glms_vec4_muladds(glms_vec4_sub(b->lanes[lane], a->lanes[lane]), t, a->lanes[lane]);
}

/* Where the step is less than four pixels, the next span paints over those that are spare. */
static void paint_row(GroundSpan *span, const GroundNode *above, const GroundNode *below,
                      SDL_Point step)
{
    uint32_t pixels[CHUNK_SIDE + LANES];
    float elevations[CHUNK_SIDE + LANES];
    float down = (float)(span->y % step.y) / (float)step.y;
    float share = 1 / (float)step.x;
    GroundNode right;
    mix_nodes(&right, above, below, down);
    for (int column = 0; column * step.x < CHUNK_SIDE; column++) {
        span->left = right;
        mix_nodes(&right, &above[column + 1], &below[column + 1], down);
#pragma GCC unroll 8
        for (int lane = 0; lane < NODE_LANES; lane++)
            span->change.lanes[lane] = glms_vec4_sub(right.lanes[lane], span->left.lanes[lane]);
        for (int i = 0; i < step.x; i += LANES) {
            span->x = column * step.x + i;
            span->shares = reals_from(i) * share;
            lanes_store(pixels + span->x, pixels_of(span));
            Reals heights = ALONG(span, elevation);
            memcpy(elevations + span->x, &heights, sizeof heights);
        }
    }
    memcpy(span->easel->pixels + span->y * CHUNK_SIDE, pixels, CHUNK_SIDE * sizeof *pixels);
    memcpy(span->easel->elevations + span->y * CHUNK_SIDE, elevations,
           CHUNK_SIDE * sizeof *elevations);
}

/* The pixels between nodes are a power of two, so that the net runs on from chunk to chunk. */
static int node_step(float most)
{
    int step = FINEST_STEP;
    while ((float)step * 2 <= most && 2 * step < GROUND_BAND)
        step *= 2;
    return step;
}

typedef struct {
    const Easel *easel;
    SDL_Point step;
    int last_column;
    float margin; /* A node that is this far from every edge is in open ground or open water. */
} GroundNet;

static void find_node(const GroundNet *net, GroundNode *row, int column, int y)
{
    vec2s at = easel_to_map(net->easel, (float)(column * net->step.x) + 0.5F, (float)y + 0.5F);
    row[column] = ground_node_at(net->easel->scenery, at);
}

static bool is_in_the_open(const GroundNet *net, const GroundNode *node)
{
    const float gentle = -0.45F;
    return MIN(fabsf(node->water), node->dirt) > net->margin && node->wall < gentle &&
           node->fall + node->spray == 0;
}

/* Sets a node that lies midway between two others. */
static void fill_in(const GroundNet *net, GroundNode *row, int column, int y, const GroundNode *a,
                    const GroundNode *b)
{
    if (is_in_the_open(net, a) && is_in_the_open(net, b) && (a->water < 0) == (b->water < 0))
        mix_nodes(&row[column], a, b, 0.5F);
    else
        find_node(net, row, column, y);
}

static void find_row(const GroundNet *net, GroundNode *row, int y)
{
    for (int column = 0; column <= net->last_column; column += 2)
        find_node(net, row, column, y);
    for (int column = 1; column < net->last_column; column += 2)
        fill_in(net, row, column, y, &row[column - 1], &row[column + 1]);
}

/* From afar the nodes are only a few pixels apart. Away from edges, three in four of them can then
 * be guessed from their neighbours. From nearer, none is. */
static GroundNet net_of(const Easel *easel)
{
    /* This is in map units, and so small that no road slips between two nodes. */
    const vec2s widest_mesh = {{0.24F, 0.3F}};
    GroundNet net = {.easel = easel,
                     .step = {.x = node_step(easel->scale * widest_mesh.x),
                              .y = node_step(easel->scale * widest_mesh.y * GROUND_SQUASH)}};
    net.last_column = CHUNK_SIDE / net.step.x;
    net.margin = net.step.y == FINEST_STEP
                     ? NEAR_WATER + FINEST_STEP / (easel->scale * GROUND_SQUASH)
                     : INFINITY;
    return net;
}

void ground_paint(Easel *easel, int first_row, int end_row)
{
    if (distance_hides(easel, end_row))
        return;
    GroundNet net = net_of(easel);
    GroundSpan span = {.easel = easel,
                       .paints = easel->scenery->palette.paints,
                       .walls = walls_of(easel->scenery)};
    GroundNode rows[3][MOST_NODES];
    GroundNode *above = rows[0];
    GroundNode *middle = rows[1];
    GroundNode *below = rows[2];
    int step = net.step.y;
    find_row(&net, below, first_row);
    for (int top = first_row; top < end_row; top += 2 * step) {
        GroundNode *spare = above;
        above = below;
        below = spare;
        find_row(&net, below, top + 2 * step);
        for (int column = 0; column <= net.last_column; column++)
            fill_in(&net, middle, column, top + step, &above[column], &below[column]);
        for (span.y = top; span.y < top + 2 * step; span.y++)
            paint_row(&span, span.y < top + step ? above : middle,
                      span.y < top + step ? middle : below, net.step);
    }
}
