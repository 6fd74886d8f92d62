#include "view/features/flood.h"

#include "base/random.h"
#include "gfx/shading.h"
#include "land/noise.h"

enum { FLOOD_FRAMES = 10, TIDE_TICKS = 16, GRID = 24 };

#define FLOOD_SPILL 0.5F /* The water spills this far beyond each bank. */
#define FLOOD_REACH 3.2F /* It reaches this far up and down the river. */
#define FLOOD_RUN 1.3F   /* The water goes this far in one loop. */
#define CELL (2 * FLOOD_REACH / (GRID - 1))
#define FLOOD_WATER 0xFF1C6086U
#define FLOOD_CREST 0xFF58AAC0U

int32_t ford_last_tide(const Sim *sim, int edge)
{
    Tides flood = sim->level->edges.items[edge].flood;
    bool flooded = sim_closure(sim, edge) & CLOSED_BY_FLOOD;
    if (sim->tick < flood.first)
        return 0;
    return sim_next_tide(sim, edge) - (flooded ? flood.lasts : flood.every - flood.lasts);
}

static vec2s downstream_at(const Land *land, RoadSpot crossing)
{
    vec2s flow = VEC2(-crossing.heading.y, crossing.heading.x);
    float least = INFINITY;
    const int *near = NULL;
    for (int i = strokes_near(&land->channels, crossing.map, &near) - 1; i >= 0; i--) {
        const Stroke *channel = &land->channels.list.items[near[i]];
        float distance = stroke_distance(channel, crossing.map);
        if (distance < fminf(least, 0)) {
            least = distance;
            flow = glms_vec2_normalize(glms_vec2_sub(channel->b, channel->a));
        }
    }
    return flow;
}

typedef struct {
    const Land *land;
    vec2s crossing, flow;
    float phase;             /* This runs from 0 to 1. */
    float shore[GRID][GRID]; /* The distance to water over the square that the flood can reach. */
} Torrent;

static void survey_shore(Torrent *torrent)
{
    for (int row = 0; row < GRID; row++) {
        for (int column = 0; column < GRID; column++) {
            vec2s offset = glms_vec2_subs(glms_vec2_scale(VEC2(column, row), CELL), FLOOD_REACH);
            torrent->shore[row][column] =
                land_sample(torrent->land, glms_vec2_add(torrent->crossing, offset)).water;
        }
    }
}

static float shore_at(const Torrent *torrent, vec2s ground)
{
    vec2s cell = glms_vec2_divs(glms_vec2_adds(ground, FLOOD_REACH), CELL);
    int column = CLAMP((int)cell.x, 0, GRID - 2);
    int row = CLAMP((int)cell.y, 0, GRID - 2);
    const float *top = &torrent->shore[row][column];
    const float *bottom = &torrent->shore[row + 1][column];
    float across = cell.x - (float)column;
    return glm_lerp(glm_lerp(top[0], top[1], across), glm_lerp(bottom[0], bottom[1], across),
                    cell.y - (float)row);
}

/* Streaks run downstream. Two sets, a loop apart, fade into each other so that it has no seam. */
static float churn(const Torrent *torrent, float down, float across)
{
    const float drawn_out = 4.5F;
    float sum = 0;
    for (int lap = 0; lap < 2; lap++) {
        float age = (torrent->phase + (float)lap) / 2;
        vec2s at = VEC2((down - 2 * FLOOD_RUN * age) / drawn_out, across);
        sum += sinf(age * GLM_PIf) * rough_noise(FLOOD_FRAMES, at, 0.13F);
    }
    return sum;
}

/* The river spills over its banks, and is widest and whitest at the road. */
static Colour shade_torrent(vec2s at, const void *recipe)
{
    const Torrent *torrent = recipe;
    vec2s ground = VEC2(at.x, at.y / GROUND_SQUASH);
    float swell = ramp(FLOOD_REACH, 0.6F, glms_vec2_norm(ground));
    float inside = FLOOD_SPILL * swell - shore_at(torrent, ground);
    if (inside < -0.1F || swell <= 0)
        return 0;
    float wave = churn(torrent, glms_vec2_dot(ground, torrent->flow),
                       glms_vec2_cross(ground, torrent->flow));
    inside += 0.05F * wave;
    Colour water = colour_mix(FLOOD_CREST, FLOOD_WATER, ramp(0, 0.9F, inside - 0.45F * wave));
    float foam = ramp(0.2F, 0.65F, wave - 0.45F * (1 - swell) + 0.6F * ramp(0.16F, 0, inside));
    return colour_faded(colour_mix(water, FOAM, foam),
                        ramp(0, 0.04F, inside) * ramp(0, 0.4F, swell));
}

static Sprite bake_torrent(Bake bake)
{
    Torrent torrent = *(const Torrent *)bake.recipe;
    survey_shore(&torrent);
    bake.recipe = &torrent;
    return shading_bake(bake, ground_circle(2 * FLOOD_REACH), shade_torrent);
}

void flood_draw(Stage *stage, const Sim *sim, int edge, float fraction)
{
    int32_t turned = ford_last_tide(sim, edge);
    float risen = turned ? ramp(0, TIDE_TICKS, ticks_since(sim, turned, fraction)) : 1;
    float height = sim_closure(sim, edge) & CLOSED_BY_FLOOD ? risen : 1 - risen;
    RoadSpot crossing = edge_heart(stage, edge);
    vec2s at = stage_point(stage, crossing.map);
    if (height <= 0 || !stage_shows(stage, at, FLOOD_REACH + 1))
        return;
    int frame = stage_loop_frame(stage, FLOOD_FRAMES, 13, 0);
    Torrent torrent = {.land = stage->land,
                       .crossing = crossing.map,
                       .flow = downstream_at(stage->land, crossing),
                       .phase = (float)frame / FLOOD_FRAMES};
    uint64_t key = hash_text(hash_mix(stage->land->seed, (uint64_t)frame),
                             phrase("flood %.2f %.2f", crossing.map.x, crossing.map.y).text);
    canvas_put(stage->canvas,
               canvas_picture(stage->canvas, key, stage->unit, bake_torrent, &torrent), at, height);
}
