#include "view/land_painting/facets.h"

#include "base/random.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/sunlight.h"

/* A crag is four rings of corners. They are measured from the middle of its top, with x to the
 * right, y towards the viewer and z up. */
enum { RING_CAP, RING_SHOULDER, RING_WAIST, RING_FOOT, RING_COUNT };

typedef struct {
    const Crag *crag;
    FacetList *facets;
    Random random;
    Paint stone, cover_paint, light;
    FacetCover cover;
    float lowest_covered; /* The cover reaches down to this elevation. */
    float least_covered;  /* Faces whose normal has a greater z bear the cover. */
    float bed_shift;
    int sides;
    vec3s rings[RING_COUNT][MOST_FACET_CORNERS];
} CragCutter;

static float roll(CragCutter *cutter, float low, float high)
{
    return random_between(&cutter->random, low, high);
}

static vec3s ring_corner(float angle, float radius, float depth)
{
    return (vec3s){{radius * cosf(angle), radius * sinf(angle), -depth}};
}

static void place_rings(CragCutter *cutter)
{
    const Crag *crag = cutter->crag;
    float height = crag->top - crag->base;
    float turn = roll(cutter, 0, 2 * GLM_PIf);
    float tilt = crag->pointed ? 0.9F : 0.16F;
    float tilt_x = roll(cutter, -tilt, tilt);
    float tilt_y = roll(cutter, -tilt, tilt);
    float cap = crag->pointed ? roll(cutter, 0.1F, 0.45F) : roll(cutter, 0.7F, 0.92F);
    for (int i = 0; i < cutter->sides; i++) {
        float angle =
            turn + ((float)i + roll(cutter, -0.28F, 0.28F)) * 2 * GLM_PIf / (float)cutter->sides;
        float reach = roll(cutter, crag->pointed ? 0.62F : 0.82F, 1);
        float bevel = roll(cutter, 0, 1);
        float shoulder =
            crag->pointed ? 0.3F + 0.8F * bevel : crag->radius * (0.14F + 0.8F * bevel * bevel);
        shoulder = MIN(shoulder, 0.6F * height);
        float waist = glm_lerp(shoulder, height, roll(cutter, 0.3F, 0.7F));
        vec3s top = ring_corner(angle, crag->radius * reach * cap, 0);
        top.z = MAX(top.x * tilt_x + top.y * tilt_y, -0.8F * shoulder);
        cutter->rings[RING_CAP][i] = top;
        cutter->rings[RING_SHOULDER][i] =
            ring_corner(angle, (crag->radius + crag->lean * shoulder) * reach, shoulder);
        cutter->rings[RING_WAIST][i] = ring_corner(angle + roll(cutter, -0.1F, 0.1F),
                                                   (crag->radius + crag->lean * waist) *
                                                       MIN(reach * roll(cutter, 0.95F, 1.08F), 1),
                                                   waist);
        cutter->rings[RING_FOOT][i] = ring_corner(
            angle,
            (crag->radius + crag->lean * glm_lerp(waist, height, crag->pointed ? 0.9F : 1)) * reach,
            height);
    }
}

static void add_facet(CragCutter *cutter, const vec3s *corners, int count)
{
    const vec3s to_camera = {{0, HEIGHT_ON_MAP * GROUND_SQUASH, GROUND_SQUASH}};
    const Crag *crag = cutter->crag;
    vec3s normal = glms_vec3_zero();
    for (int i = 0; i < count; i++)
        normal = glms_vec3_add(normal, glms_vec3_cross(corners[i], corners[(i + 1) % count]));
    normal = glms_vec3_normalize(normal);
    float tone = roll(cutter, 0.96F, 1.04F);
    if (glms_vec3_dot(normal, to_camera) < -0.15F)
        return;
    /* Turf runs on over the back of a ledge, to meet the ground behind. */
    float backwards = cutter->cover == COVER_TURF ? MAX(0.35F - normal.y, 0) : 0;
    bool bare = normal.z * (1 + 1.6F * backwards) < cutter->least_covered ||
                crag->top + corners[0].z < cutter->lowest_covered;
    Facet facet = {.corner_count = count,
                   .top = crag->top,
                   .bed_shift = cutter->bed_shift,
                   .cover = bare ? COVER_NONE : cutter->cover,
                   .drifted = crag->pointed && cutter->cover == COVER_SNOW};
    Paint paint = glms_vec4_mul(facet.cover == COVER_NONE ? glms_vec4_scale(cutter->stone, tone)
                                                          : cutter->cover_paint,
                                cutter->light);
    /* The flanks of a ledge would break through the ground behind it as slivers. */
    facet.hidden_within = !crag->pointed && facet.cover == COVER_NONE &&
                                  cutter->cover != COVER_NONE && normal.y < 0.3F
                              ? 0.5F
                              : 0.04F;
    if (facet.cover == COVER_TURF)
        normal = glms_vec3_normalize(glms_vec3_add(normal, (vec3s){{0, 0, 2}}));
    facet.lit = glms_vec4_mul(paint, sunlight_on(normal, 1));
    facet.shaded = glms_vec4_mul(paint, sunlight_on(normal, 0.1F));
    for (int i = 0; i < count; i++) {
        vec2s axis = crag_axis(crag, -corners[i].z);
        facet.corners[i] =
            (vec3s){{axis.x + corners[i].x, axis.y + corners[i].y, crag->top + corners[i].z}};
    }
    LIST_PUSH(cutter->facets, facet);
}

static void choose_paints(CragCutter *cutter, const Scenery *scenery)
{
    const float most_lean_with_turf = 0.25F; /* Rubble leans more, and is bare. */
    const Paint *paints = scenery->palette.paints;
    const Crag *crag = cutter->crag;
    LandSample ground = land_sample(scenery->land, crag->at);
    cutter->light = ground_light(scenery, crag->at, ground.layers[LAYER_REMOTENESS]);
    paint_over(&cutter->light, glms_vec4_one(), 0.4F);
    cutter->stone = paints[PAINT_ROCK_COOL];
    paint_over(&cutter->stone, paints[PAINT_ROCK_WARM], roll(cutter, 0.1F, 1));
    if (crag->radius < 0.4F && !crag->pointed)
        cutter->stone = glms_vec4_scale(cutter->stone, 0.88F);
    if (scenery->land->season == SEASON_WINTER ||
        land_snow(scenery->land, crag->at, crag->top - (crag->pointed ? 0.8F : 0)) > 0.5F) {
        cutter->cover = COVER_SNOW;
        cutter->cover_paint = paints[PAINT_SNOW];
        cutter->lowest_covered = crag->top - (crag->pointed ? 0.5F : 1.3F);
        cutter->least_covered =
            crag->pointed ? roll(cutter, 0.1F, 0.4F) : roll(cutter, 0.3F, 0.55F);
    } else if (!crag->pointed && crag->lean < most_lean_with_turf) {
        cutter->cover = COVER_TURF;
        cutter->cover_paint = ground_turf(scenery, crag->at, &ground);
        cutter->least_covered = 0.82F;
    }
}

void facets_cut(const Scenery *scenery, const Crag *crag, FacetList *facets)
{
    CragCutter cutter = {.crag = crag, .facets = facets, .random = {~crag->dice}};
    cutter.sides = MOST_FACET_CORNERS - random_below(&cutter.random, 3);
    cutter.bed_shift = roll(&cutter, 0, 9);
    choose_paints(&cutter, scenery);
    place_rings(&cutter);
    add_facet(&cutter, cutter.rings[RING_CAP], cutter.sides);
    for (int ring = RING_CAP; ring < RING_FOOT; ring++) {
        for (int i = 0; i < cutter.sides; i++) {
            const vec3s *upper = cutter.rings[ring];
            const vec3s *lower = cutter.rings[ring + 1];
            int next = (i + 1) % cutter.sides;
            vec3s corners[] = {upper[i], lower[i], lower[next], upper[next], upper[i]};
            bool split = roll(&cutter, 0, 1) < 0.3F;
            add_facet(&cutter, corners, split ? 3 : 4);
            if (split)
                add_facet(&cutter, corners + 2, 3);
        }
    }
}
