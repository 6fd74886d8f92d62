/* Every owner can be told from every other with no colour, or with only two kinds of cone. */

#include "sitting.h"
#include "support/easel.h"
#include "view/heraldry.h"

enum { OWNERS = MAX_TRIBES + 1, CROP = 44, CHANNELS = 3 };

#define GAMMA 2.2F
#define PLAIN_STEP 0.2F /* Between two values of a channel, from 0 to 1. */
#define LEAST_UNLIKE_OUTLINE 0.13F
#define LEAST_UNLIKE_PLACE 0.14F
#define LEAST_UNLIKE_ARMY 0.02F /* The emblem on its tail is as small as the top bar's. */

/* On linear light. The last three are Machado, Oliveira and Fernandes's, at full severity. */
static const struct {
    const char *name;
    float rows[CHANNELS][CHANNELS];
} VISIONS[] = {
    {"grey", {{0.213F, 0.715F, 0.072F}, {0.213F, 0.715F, 0.072F}, {0.213F, 0.715F, 0.072F}}},
    {"protan", {{0.152F, 1.053F, -0.205F}, {0.115F, 0.786F, 0.099F}, {-0.004F, -0.048F, 1.052F}}},
    {"deutan", {{0.367F, 0.861F, -0.228F}, {0.280F, 0.673F, 0.047F}, {-0.012F, 0.043F, 0.969F}}},
    {"tritan", {{1.256F, -0.077F, -0.179F}, {-0.078F, 0.931F, 0.148F}, {0.005F, 0.691F, 0.304F}}},
};

typedef struct {
    Colour pixels[CROP * CROP];
} Crop;

static Crop crop_of(const SDL_Surface *surface, vec2s centre)
{
    Crop crop;
    const Colour *pixels = surface->pixels;
    pixels += ((int)centre.y - CROP / 2) * surface->w + (int)centre.x - CROP / 2;
    for (int i = 0; i < CROP * CROP; i++)
        crop.pixels[i] = colour_rgb(pixels[i / CROP * surface->w + i % CROP]);
    return crop;
}

static float unlike_outlines(const Crop *a, const Crop *b)
{
    int either = 0;
    int only_one = 0;
    for (int i = 0; i < CROP * CROP; i++) {
        either += a->pixels[i] || b->pixels[i];
        only_one += !a->pixels[i] != !b->pixels[i];
    }
    return (float)only_one / (float)either;
}

/* The smallest is the top bar's. */
ON_EASEL(every_emblem_has_an_outline_of_its_own)
{
    static const float SIZES[] = {0.42F, 1};
    const vec2s centre = VEC2(CROP, CROP);
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        Crop crops[OWNERS];
        for (int a = 0; a < OWNERS; a++) {
            emblem_draw(easel->canvas, centre, &ARMS[a], SIZES[size]);
            easel_pixel(easel, 0, 0);
            crops[a] = crop_of(easel->surface, centre);
            easel_take_ink(easel);
            for (int b = 0; b < a; b++)
                if (unlike_outlines(&crops[a], &crops[b]) < LEAST_UNLIKE_OUTLINE)
                    fail_msg("emblems %d and %d have much the same outline", b, a);
        }
    }
}

static float seen(Colour colour, const float weights[CHANNELS])
{
    float light = 0;
    for (int c = 0; c < CHANNELS; c++)
        light += weights[c] * powf((float)(colour >> (16 - 8 * c) & 0xFFU) / 255, GAMMA);
    return powf(glm_clamp(light, 0, 1), 1 / GAMMA);
}

static float unlike_pictures(const Crop *a, const Crop *b, int vision)
{
    int unlike = 0;
    for (int i = 0; i < CROP * CROP; i++) {
        float step = 0;
        for (int c = 0; c < CHANNELS; c++)
            step = fmaxf(step, fabsf(seen(a->pixels[i], VISIONS[vision].rows[c]) -
                                     seen(b->pixels[i], VISIONS[vision].rows[c])));
        unlike += step > PLAIN_STEP;
    }
    return (float)unlike / (CROP * CROP);
}

static void assert_all_unlike(const Crop *crops, int count, float least)
{
    for (int vision = 0; vision < COUNT_OF(VISIONS); vision++)
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                if (unlike_pictures(&crops[a], &crops[b], vision) < least)
                    fail_msg("owners %d and %d look alike in %s: %.2f", b, a, VISIONS[vision].name,
                             unlike_pictures(&crops[a], &crops[b], vision));
}

/* A place and an army are handed to each owner in turn, so that nothing else in them changes. */
TEST(places_and_armies_show_their_owners_to_every_eye)
{
    Sitting sitting = sitting_open_at((SDL_Point){LEAST_POINTS_WIDE, LEAST_POINTS_HIGH});
    Level *level = valid_level(
        "{'format': 1, 'title': 'Six', 'tribes': ["
        "{'id': 'a', 'control': 'human'}, {'id': 'b', 'control': 'easy'},"
        "{'id': 'c', 'control': 'easy'}, {'id': 'd', 'control': 'easy'},"
        "{'id': 'e', 'control': 'easy'}, {'id': 'f', 'control': 'easy'}], 'vertices': ["
        "{'id': 'a', 'kind': 'village', 'x': -14, 'y': 0, 'garrison': 24, 'owner': 'a'},"
        "{'id': 'b', 'kind': 'village', 'x': 0, 'y': 0, 'owner': 'b'},"
        "{'id': 'c', 'kind': 'village', 'x': 5, 'y': -6, 'owner': 'c'},"
        "{'id': 'd', 'kind': 'village', 'x': 5, 'y': 6, 'owner': 'd'},"
        "{'id': 'e', 'kind': 'village', 'x': 12, 'y': -6, 'owner': 'e'},"
        "{'id': 'f', 'kind': 'village', 'x': 12, 'y': 6, 'owner': 'f'}], 'edges': ["
        "{'a': 'a', 'b': 'b'}, {'a': 'b', 'b': 'c'}, {'a': 'b', 'b': 'd'}, {'a': 'c', 'b': 'e'},"
        "{'a': 'd', 'b': 'f'}]}");
    MatchRunner *match = match_start(record_create(level));
    Sim *sim = match->sim;
    assert_int_equal(match_order(match, order_send(0, 0, 1, 50)), ACCEPTED);
    Army *army = &sim->armies.items[0];
    sim->tick = army->arrives / 2;
    Screen *screen = match_screen(sitting.game, match, (MatchOptions){.halted = true});
    const Scene *scene = match_screen_scene(screen);
    game_push(sitting.game, screen);

    Crop places[OWNERS];
    Crop armies[OWNERS];
    for (int turn = 0; turn < OWNERS; turn++) {
        sim->vertices[0].owner = (int8_t)(turn < MAX_TRIBES ? turn : WILD);
        army->owner = (int8_t)(turn % MAX_TRIBES);
        sitting_send(&sitting, (SDL_Event){0}, 0, false);
        Rect label = scene->labels.of_vertex[0];
        vec2s banner = stage_point(&scene->stage, scene->pennants.flying.items[0].map);
        banner.x -= CROP / 3.0F;
        places[turn] =
            crop_of(sitting.offscreen.surface, rect_centre(rect_cut_top(&label, BADGE_HEIGHT)));
        armies[turn] = crop_of(sitting.offscreen.surface, banner);
    }
    sitting_close(&sitting);
    assert_all_unlike(places, OWNERS, LEAST_UNLIKE_PLACE);
    assert_all_unlike(armies, MAX_TRIBES, LEAST_UNLIKE_ARMY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(every_emblem_has_an_outline_of_its_own),
        IN_SCRATCH(places_and_armies_show_their_owners_to_every_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
