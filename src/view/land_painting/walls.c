#include "view/land_painting/walls.h"

#include "base/random.h"
#include "view/land_painting/sunlight.h"

Walls walls_of(const Scenery *scenery)
{
    const Paint *paints = scenery->palette.paints;
    Random random = {paint_seed(scenery, NOISE_WALLS)};
    Walls walls;
    for (int i = 0; i < WALL_FACES; i++)
        walls.juts[i] = random_between(&random, -1, 1);
    for (int i = 0; i < WALL_FACES; i++) {
        float turn = walls.juts[i] - walls.juts[(i + 1) % WALL_FACES];
        vec3s normal = glms_vec3_normalize((vec3s){{1.05F * turn - 0.25F, 1, 0.3F}});
        Paint stone = paints[PAINT_ROCK_COOL];
        paint_over(&stone, paints[PAINT_ROCK_WARM], random_between(&random, 0.2F, 0.9F));
        walls.paints[i] = glms_vec4_mul(glms_vec4_scale(stone, 0.85F), sunlight_on(normal, 0.7F));
    }
    return walls;
}

static float jut_at(const Walls *walls, float place)
{
    int face = floor_int(place);
    return glm_lerp(walls->juts[face & (WALL_FACES - 1)],
                    walls->juts[(face + 1) & (WALL_FACES - 1)], place - (float)face);
}

Paint wall_paint(const Walls *walls, float x, float elevation, float scale, float *jut)
{
    const float faces_per_unit = 2.1F;
    float place = faces_per_unit * x + 0.6F * jut_at(walls, 1.1F * x + 0.7F * elevation);
    int face = floor_int(place);
    Paint paint = walls->paints[(face - 1) & (WALL_FACES - 1)];
    paint_over(&paint, walls->paints[face & (WALL_FACES - 1)],
               MIN((place - (float)face) * scale / faces_per_unit, 1));
    *jut = jut_at(walls, place);
    return glms_vec4_scale(paint, rock_bedding(x, elevation, scale));
}
