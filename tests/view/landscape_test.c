#include "gfx/compositor.h"
#include "support/support.h"
#include "view/land_painting/chunk_stages.h"
#include "view/land_painting/landscape.h"

enum { WIDTH = 500, HEIGHT = 300, PIXELS = WIDTH * HEIGHT, UNPAINTED = 0xFF00FF, RGB = 0xFFFFFF };

typedef struct {
    Level *level;
    Land *land;
    Sheets *sheets;
    Landscape *landscape;
    SDL_Surface *window;
    DrawList list;
    Compositor compositor;
    Camera camera;
} Stage;

static Stage stage_open(LandPlan plan)
{
    Random random = random_stream(4, 0);
    Error error = {0};
    Stage stage = {.level = random_level(&random, 9, 2),
                   .sheets = sheets_open(DATA_FOLDER "/sprites", &error)};
    stage.level->land.region = plan.region;
    stage.level->land.season = plan.season;
    stage.level->land.time = plan.time;
    stage.level->land.weather = plan.weather;
    Course river = {0};
    LIST_PUSH(&river, (Point){.x = 3, .y = -8});
    LIST_PUSH(&river, (Point){.x = 3, .y = 18});
    LIST_PUSH(&stage.level->land.rivers, river);
    stage.land = land_create(stage.level);
    stage.landscape = landscape_create(stage.land, stage.sheets, test_jobs());
    stage.window = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    stage.list.view = stage.window->clip_rect;
    stage.camera = (Camera){.scale = 50, .width = WIDTH, .height = HEIGHT};
    return stage;
}

static void stage_close(Stage *stage)
{
    landscape_free(stage->landscape);
    draw_list_free(&stage->list);
    compositor_reset(&stage->compositor);
    SDL_FreeSurface(stage->window);
    sheets_free(stage->sheets);
    land_free(stage->land);
    level_free(stage->level);
}

/* Draws, and checks that the whole window was painted. */
static bool draw(Stage *stage, bool wait)
{
    draw_list_clear(&stage->list);
    draw_list_fill(&stage->list, stage->list.view, 0xFF000000U | UNPAINTED);
    bool final = landscape_draw(stage->landscape, &stage->list, &stage->camera, wait);
    compositor_paint(&stage->compositor, &stage->list, stage->window, test_jobs());
    int unpainted = 0;
    for (int i = 0; i < PIXELS; i++)
        unpainted += (((const uint32_t *)stage->window->pixels)[i] & RGB) == UNPAINTED;
    assert_int_equal(unpainted, 0);
    return final;
}

static uint32_t *snapshot(const Stage *stage)
{
    return memory_copy(stage->window->pixels, PIXELS, sizeof(uint32_t));
}

TEST(zooming_and_panning_always_fill_the_window_and_settle_on_the_final_picture)
{
    Stage stage = stage_open((LandPlan){.season = SEASON_SUMMER});
    Camera home = stage.camera;
    assert_true(draw(&stage, true));
    uint32_t *expected = snapshot(&stage);
    for (int frame = 0; frame < 60; frame++) {
        stage.camera.scale *= frame < 20 ? 1.085F : 0.927F;
        stage.camera.centre.x += 0.2F;
        draw(&stage, false);
    }
    stage.camera = home;
    while (!draw(&stage, false))
        SDL_Delay(1);
    assert_memory_equal(stage.window->pixels, expected, PIXELS * sizeof *expected);
    free(expected);
    stage_close(&stage);
}

/* The caller frees it. */
static Easel *painted(const Stage *stage, float scale, SDL_Point corner)
{
    Scenery scenery = scenery_of(stage->land, stage->sheets);
    ChunkStages *stages = chunk_stages_create(&scenery);
    chunk_stages_begin(stages, scale, corner, &(Polyline){0});
    const Easel *easel = NULL;
    while (!easel)
        easel = chunk_stages_advance(stages);
    Easel *copy = memory_copy(easel, 1, sizeof *easel);
    chunk_stages_free(stages);
    return copy;
}

/* Places inside a chunk are rounded differently from one corner to another, but only just. */
static bool alike(uint32_t a, uint32_t b)
{
    return glms_vec4_distance(paint_from_rgb(a), paint_from_rgb(b)) < 4;
}

TEST(chunks_that_overlap_agree_so_there_is_no_seam)
{
    enum { HALF = CHUNK_SIDE / 2 };
    for (int i = 0; i < 2 * REGION_COUNT; i++) {
        Stage stage = stage_open((LandPlan){.region = (Region)(i / 2),
                                            .season = (Season)(i % SEASON_COUNT),
                                            .time = (TimeOfDay)(i / 3 % TIME_OF_DAY_COUNT),
                                            .weather = (Weather)(i / 5)});
        SDL_Point corner = {.x = (i % 3 - 1) * CHUNK_SIDE, .y = (i % 4 - 2) * HALF};
        float scale = i % 2 ? 64 : 27;
        Easel *first = painted(&stage, scale, corner);
        Easel *second =
            painted(&stage, scale, (SDL_Point){.x = corner.x + HALF, .y = corner.y + HALF});
        for (int y = 0; y < HALF; y++)
            for (int x = 0; x < HALF; x++)
                assert_true(alike(first->pixels[(y + HALF) * CHUNK_SIDE + x + HALF],
                                  second->pixels[y * CHUNK_SIDE + x]));
        free(second);
        free(first);
        stage_close(&stage);
    }
}

TEST(no_rock_tree_or_sky_covers_a_road_or_a_place)
{
    const float scale = 16;
    for (Region region = 0; region < REGION_COUNT; region++) {
        Stage stage = stage_open((LandPlan){.region = region, .season = SEASON_SUMMER});
        Easel *easel = painted(&stage, scale, (SDL_Point){0});
        int roads = 0;
        for (int i = 0; i < CHUNK_PIXELS; i++) {
            int row = i / CHUNK_SIDE;
            LandSample ground = land_sample(
                stage.land, easel_to_map(easel, (float)(i % CHUNK_SIDE) + 0.5F, (float)row + 0.5F));
            Surface surface = surface_of(easel->pixels[i]);
            if (ground.vertex < LARGEST_RING - 0.1F)
                assert_true(surface != SURFACE_ROCK && surface != SURFACE_SKY);
            if (ground.road < -ROAD_RADIUS / 2 && ground.water >= 0.9F) {
                assert_int_equal(surface, SURFACE_ROAD);
                roads++;
            }
        }
        assert_true(roads > 0);
        free(easel);
        stage_close(&stage);
    }
}

TEST(only_open_water_moves)
{
    Stage stage = stage_open((LandPlan){.season = SEASON_SUMMER});
    assert_true(stage.land->bridges.count > 0);
    Bridge bridge = stage.land->bridges.items[0];
    stage.camera.centre = glms_vec2_lerp(bridge.a, bridge.b, 0.5F);
    draw(&stage, true);
    uint32_t *still = snapshot(&stage);
    for (int moment = 0; moment < 40; moment++)
        landscape_draw_water(stage.landscape, &stage.list, &stage.camera, moment * 0.7);
    compositor_paint(&stage.compositor, &stage.list, stage.window, test_jobs());
    Stroke deck = {.a = bridge.a, .b = bridge.b, .radius_a = 0.08F, .radius_b = 0.08F};
    int moved = 0;
    for (int i = 0; i < PIXELS; i++) {
        if (((((const uint32_t *)stage.window->pixels)[i] ^ still[i]) & RGB) == 0)
            continue;
        moved++;
        int row = i / WIDTH;
        vec2s at = camera_to_map(&stage.camera, VEC2(i % WIDTH, row));
        assert_true(land_sample(stage.land, at).water < 0.05F);
        assert_true(stroke_distance(&deck, VEC2(at.x, at.y + 0.1F)) > 0);
    }
    assert_true(moved > 0);
    free(still);
    stage_close(&stage);
}

static void draw_with_water(Stage *stage, double seconds)
{
    draw(stage, true);
    landscape_draw_water(stage->landscape, &stage->list, &stage->camera, seconds);
    compositor_paint(&stage->compositor, &stage->list, stage->window, test_jobs());
}

TEST(water_looks_the_same_whatever_frames_came_before)
{
    Stage watched = stage_open((LandPlan){.season = SEASON_SUMMER});
    Stage fresh = stage_open((LandPlan){.season = SEASON_SUMMER});
    draw_with_water(&watched, 0);
    draw_with_water(&fresh, 0);
    watched.camera.centre = fresh.camera.centre = watched.land->bridges.items[0].a;
    for (int frame = 0; frame <= 60; frame++)
        draw_with_water(&watched, frame / 60.0);
    fresh.camera.centre.x += 1;
    draw_with_water(&fresh, 0);
    fresh.camera = watched.camera;
    draw_with_water(&fresh, 1);
    assert_memory_equal(watched.window->pixels, fresh.window->pixels, PIXELS * sizeof(uint32_t));
    stage_close(&watched);
    stage_close(&fresh);
}

static float lightness_at(const Stage *stage, vec2s map)
{
    vec2s at = camera_to_screen(&stage->camera, map);
    uint32_t pixel = ((const uint32_t *)stage->window->pixels)[(int)at.y * WIDTH + (int)at.x];
    return paints_lightness(paints_from_rgb(lanes_repeat(pixel)))[0];
}

TEST(at_night_a_fire_lights_the_ground_round_it_until_it_is_put_out)
{
    Stage stage = stage_open((LandPlan){.season = SEASON_SUMMER, .time = TIME_NIGHT});
    vec2s fire = xy_of(stage.level->vertices.items[0].at);
    vec2s afar = VEC2(fire.x + 7, fire.y);
    stage.camera.centre = fire;
    stage.camera.scale = 30;
    draw(&stage, true);
    uint32_t *dark = snapshot(&stage);
    float near_before = lightness_at(&stage, fire);
    float afar_before = lightness_at(&stage, afar);
    landscape_light_fire(stage.landscape, fire);
    while (!draw(&stage, false))
        SDL_Delay(1);
    assert_true(lightness_at(&stage, fire) > 1.5F * near_before);
    assert_true(lightness_at(&stage, afar) == afar_before);
    landscape_put_out_fires(stage.landscape);
    assert_true(draw(&stage, true));
    assert_memory_equal(stage.window->pixels, dark, PIXELS * sizeof *dark);
    free(dark);
    stage_close(&stage);
}

TEST(a_window_is_filled_by_as_few_chunks_as_can_cover_it)
{
    Stage stage = stage_open((LandPlan){0});
    stage.camera.centre = VEC2(1.3F, 2.9F);
    assert_true(draw(&stage, true));
    int fill = 1;
    assert_int_equal(stage.list.draws.count - fill,
                     (WIDTH / CHUNK_SIDE + 1) * (HEIGHT / CHUNK_SIDE + 1));
    stage_close(&stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            zooming_and_panning_always_fill_the_window_and_settle_on_the_final_picture),
        cmocka_unit_test(a_window_is_filled_by_as_few_chunks_as_can_cover_it),
        cmocka_unit_test(chunks_that_overlap_agree_so_there_is_no_seam),
        cmocka_unit_test(no_rock_tree_or_sky_covers_a_road_or_a_place),
        cmocka_unit_test(only_open_water_moves),
        cmocka_unit_test(water_looks_the_same_whatever_frames_came_before),
        cmocka_unit_test(at_night_a_fire_lights_the_ground_round_it_until_it_is_put_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
