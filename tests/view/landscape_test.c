#include "gfx/compositor.h"
#include "support/support.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/landscape.h"
#include "view/land_painting/props.h"

enum { WIDTH = 500, HEIGHT = 300, PIXELS = WIDTH * HEIGHT, UNPAINTED = 0xFF00FF, RGB = 0xFFFFFF };

typedef struct {
    Level *level;
    Land *land;
    Sheets *sheets;
    Landscape *landscape;
    SDL_Surface *window;
    DrawList list;
    Compositor compositor;
    Camera camera; /* On a bridge. */
} Stage;

static Stage stage_open(Season season)
{
    Random random = random_stream(4, 0);
    Error error = {0};
    Stage stage = {.level = random_level(&random, 9, 2),
                   .sheets = sheets_open(DATA_FOLDER "/sprites", &error)};
    stage.level->land.season = season;
    stage.land = land_create(stage.level);
    stage.landscape = landscape_create(stage.level, stage.land, stage.sheets, test_jobs());
    stage.window = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    stage.list.view = stage.window->clip_rect;
    assert_true(stage.land->bridges.count > 0);
    Bridge bridge = stage.land->bridges.items[0];
    stage.camera = (Camera){glms_vec2_lerp(bridge.a, bridge.b, 0.5F), 50, WIDTH, HEIGHT};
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
    compositor_paint(&stage->compositor, &stage->list, stage->window);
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
    Stage stage = stage_open(SEASON_SUMMER);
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

static uint32_t *painted(const Stage *stage, SDL_Point corner)
{
    Scenery scenery = {land_palette_of(stage->land->season), stage->land, stage->sheets, 1};
    Easel easel = {&scenery, 64, corner, NEW_ARRAY(uint32_t, CHUNK_PIXELS)};
    Props *props = props_create(&scenery);
    ground_paint(&easel);
    ground_add_details(&easel);
    props_paint(props, &easel);
    props_free(props);
    return easel.pixels;
}

/* Places inside a chunk are rounded differently from one corner to another, but only just. */
static bool alike(uint32_t a, uint32_t b)
{
    return glms_vec4_distance(paint_from_rgb(a), paint_from_rgb(b)) < 4;
}

TEST(chunks_that_overlap_agree_so_there_is_no_seam)
{
    enum { HALF = CHUNK_SIDE / 2 };
    for (int season = 0; season < SEASON_COUNT; season++) {
        Stage stage = stage_open((Season)season);
        SDL_Point corner = {(season - 2) * CHUNK_SIDE, (season - 2) * HALF};
        uint32_t *first = painted(&stage, corner);
        uint32_t *second = painted(&stage, (SDL_Point){corner.x + HALF, corner.y + HALF});
        for (int y = 0; y < HALF; y++)
            for (int x = 0; x < HALF; x++)
                assert_true(
                    alike(first[(y + HALF) * CHUNK_SIDE + x + HALF], second[y * CHUNK_SIDE + x]));
        free(second);
        free(first);
        stage_close(&stage);
    }
}

TEST(only_open_water_moves)
{
    Stage stage = stage_open(SEASON_SUMMER);
    draw(&stage, true);
    uint32_t *still = snapshot(&stage);
    for (int moment = 0; moment < 40; moment++)
        landscape_draw_water(stage.landscape, &stage.list, &stage.camera, moment * 0.7);
    compositor_paint(&stage.compositor, &stage.list, stage.window);
    Bridge bridge = stage.land->bridges.items[0];
    Stroke deck = {bridge.a, bridge.b, 0.08F, 0.08F};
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            zooming_and_panning_always_fill_the_window_and_settle_on_the_final_picture),
        cmocka_unit_test(chunks_that_overlap_agree_so_there_is_no_seam),
        cmocka_unit_test(only_open_water_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
