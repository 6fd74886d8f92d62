/* Stepping stones and landing stages. Sizes are in map units, chosen by eye. */

#include "base/random.h"
#include "view/land_painting/ground.h"

typedef struct {
    Easel *easel;
    const Paint *paints;
    Paint light;
    Random random;
} CrossingBrush;

static CrossingBrush brush_at(Easel *easel, vec2s at, int index)
{
    const Scenery *scenery = easel->scenery;
    return (CrossingBrush){easel,
                           scenery->palette.paints,
                           ground_light(scenery, at, 0),
                           {hash_mix(scenery->seed, (uint64_t)index)}};
}

static float roll(CrossingBrush *brush, float spread)
{
    return random_between(&brush->random, -spread, spread);
}

static Paint lit(const CrossingBrush *brush, PaintName name, float brightness)
{
    return glms_vec4_scale(glms_vec4_mul(brush->paints[name], brush->light), brightness);
}

static vec2s raised(vec2s at, float height)
{
    return VEC2(at.x, at.y - height / GROUND_SQUASH);
}

static void lay_stone(CrossingBrush *brush, vec2s at, float size)
{
    Easel *easel = brush->easel;
    vec2s radii = VEC2(size, size * GROUND_SQUASH);
    float tone = 1 + roll(brush, 0.07F);
    easel_dab(easel, raised(at, -0.01F), glms_vec2_scale(radii, 1.4F), lit(brush, PAINT_FOAM, 1),
              0.55F);
    easel_dab(easel, at, glms_vec2_scale(radii, 1.05F), lit(brush, PAINT_STONE, 0.42F), 1);
    easel_dab(easel, raised(at, 0.3F * size), radii, lit(brush, PAINT_STONE, 0.8F * tone), 1);
    easel_dab(easel, raised(VEC2(at.x - 0.12F * size, at.y), 0.42F * size),
              glms_vec2_scale(radii, 0.72F), lit(brush, PAINT_STONE, tone), 1);
}

/* A row of broad stones along the road, with small ones scattered on either hand. */
static void lay_stones(CrossingBrush *brush, const Stroke *shallows)
{
    const float stride = 0.3F;
    float length = glms_vec2_distance(shallows->a, shallows->b) + 2 * shallows->radius_a;
    vec2s way = xy_towards(shallows->a, shallows->b);
    vec2s start = xy_moved(shallows->a, way, -shallows->radius_a);
    int gaps = (int)lroundf(length / stride);
    for (int i = 0; i <= gaps; i++) {
        float side = i % 2 ? 1 : -1;
        vec2s at = xy_moved(start, way, length * (float)i / (float)gaps);
        vec2s stray = xy_moved(at, xy_beside(way), -side * (0.42F + roll(brush, 0.14F)));
        if (i > 0 && i < gaps)
            lay_stone(brush, stray, 0.05F + roll(brush, 0.015F));
        at = xy_moved(at, xy_beside(way), side * 0.06F + roll(brush, 0.03F));
        lay_stone(brush, at, 0.115F + roll(brush, 0.018F));
    }
}

#define DECK_HEIGHT 0.09F
#define DECK_HALF_WIDTH 0.27F

static void drive_posts(CrossingBrush *brush, vec2s at, vec2s across, float from, float to)
{
    for (int side = -1; side <= 1; side += 2) {
        vec2s foot = xy_moved(at, across, (float)side * (DECK_HALF_WIDTH + 0.02F));
        easel_stick(brush->easel, raised(foot, from), raised(foot, to), 0.042F,
                    lit(brush, PAINT_PLANK, 0.45F), 1);
        easel_dab(brush->easel, raised(foot, to + 0.012F), VEC2(0.034F, 0.024F),
                  lit(brush, PAINT_PLANK, 1.15F), 1);
    }
}

/* One layer of planks: their shadow, their dark edges or their faces. */
static void lay_planks(CrossingBrush *brush, Stroke deck, float height, Paint paint, float opacity)
{
    const float pitch = 0.125F;
    int gaps = (int)(glms_vec2_distance(deck.a, deck.b) / pitch);
    vec2s across = xy_beside(xy_towards(deck.a, deck.b));
    for (int i = 0; i <= gaps; i++) {
        vec2s at = raised(glms_vec2_lerp(deck.a, deck.b, (float)i / (float)MAX(gaps, 1)), height);
        float reach = DECK_HALF_WIDTH - 0.03F + roll(brush, 0.02F);
        easel_stick(brush->easel, xy_moved(at, across, -reach), xy_moved(at, across, reach),
                    deck.radius_a, glms_vec4_scale(paint, 1 + roll(brush, 0.1F)), opacity);
    }
}

static void build_stage(CrossingBrush *brush, Landing landing)
{
    const float yard = 0.85F;
    const float room_for_boats = 0.22F;
    vec2s way = xy_towards(landing.vertex, landing.berth);
    vec2s across = xy_beside(way);
    vec2s root = xy_moved(landing.vertex, way, yard);
    vec2s tip = xy_moved(landing.berth, way, -room_for_boats);
    vec2s bank = xy_moved(tip, way, -0.6F);
    float thickness = 0.036F + 0.016F * fabsf(way.x); /* Foreshortened when they lie crosswise. */
    lay_planks(brush, (Stroke){root, tip, 0.07F, 0}, -0.04F, lit(brush, PAINT_DEPTHS, 0.4F), 0.3F);
    drive_posts(brush, tip, across, -0.04F, DECK_HEIGHT);
    lay_planks(brush, (Stroke){root, tip, 0.07F, 0}, DECK_HEIGHT - 0.02F,
               lit(brush, PAINT_PLANK, 0.42F), 1);
    lay_planks(brush, (Stroke){root, tip, thickness, 0}, DECK_HEIGHT, lit(brush, PAINT_PLANK, 1),
               1);
    drive_posts(brush, bank, across, DECK_HEIGHT - 0.04F, DECK_HEIGHT + 0.1F);
    drive_posts(brush, tip, across, DECK_HEIGHT, DECK_HEIGHT + 0.16F);
}

static bool shows(const Easel *easel, vec2s a, vec2s b)
{
    vec2s margin = VEC2(fabsf(a.x - b.x) + 1, fabsf(a.y - b.y) + 1);
    return area_holds(easel_area(easel, margin, margin), a);
}

void ground_lay_crossings(Easel *easel)
{
    const Land *land = easel->scenery->land;
    for (int i = 0; i < land->shallows.list.count; i++) {
        const Stroke *shallows = &land->shallows.list.items[i];
        if (shows(easel, shallows->a, shallows->b)) {
            CrossingBrush brush = brush_at(easel, shallows->a, i);
            lay_stones(&brush, shallows);
        }
    }
    for (int i = 0; i < land->landings.count; i++) {
        Landing landing = land->landings.items[i];
        if (shows(easel, landing.vertex, landing.berth)) {
            CrossingBrush brush = brush_at(easel, landing.berth, i);
            build_stage(&brush, landing);
        }
    }
}
