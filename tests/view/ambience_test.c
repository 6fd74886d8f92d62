#include "support/support.h"
#include "view/scene.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 30, MOST_PERCENT = 28 };

static void draw(Scene *scene, const Sim *sim)
{
    canvas_begin_frame(scene->stage.canvas, false);
    scene_advance(scene, 1.0F / 60, true);
    scene_draw(scene, sim, 0);
    canvas_end_frame(scene->stage.canvas);
}

/* The percentage of the window that an average frame paints again. */
static int repainted_percent(Scene *scene, const Sim *sim)
{
    const Compositor *compositor = &scene->stage.canvas->display.compositor;
    int pixels = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        draw(scene, sim);
        pixels += compositor_damaged_pixels(compositor);
    }
    return (int)ceil(100.0 * pixels / FRAMES / (WIDTH * HEIGHT));
}

static void check_motion(Canvas *canvas, LandPlan plan)
{
    Random random = random_stream(4, 0);
    Level *level = random_level(&random, 9, 2);
    plan.land_budget = plan.river_budget = BUDGET_AUTOMATIC;
    level->land = plan;
    Sim *sim = sim_create(level);
    Scene *scene = scene_create(canvas, level);
    canvas->reduced_motion = true;
    for (int frame = 0; frame < FRAMES || canvas->unsettled; frame++)
        draw(scene, sim);
    assert_int_equal(repainted_percent(scene, sim), 0);
    canvas->reduced_motion = false;
    int percent = repainted_percent(scene, sim);
    printf("%s, %s: %d%%\n", TIME_OF_DAY_NAMES[plan.time], WEATHER_NAMES[plan.weather], percent);
    assert_in_range(percent, 1, MOST_PERCENT);
    scene_free(scene);
    sim_free(sim);
    level_free(level);
}

TEST(weather_repaints_little_of_the_window_and_reduced_motion_stills_it)
{
    Error error = {0};
    SDL_Surface *window =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas = canvas_create((Display){.surface = window}, DATA_FOLDER, test_jobs(), &error);
    check_motion(canvas, (LandPlan){.region = REGION_MOUNTAINS, .season = SEASON_AUTUMN});
    check_motion(canvas, (LandPlan){.season = SEASON_SUMMER, .time = TIME_NIGHT, .river_width = 4});
    check_motion(canvas, (LandPlan){.region = REGION_AMBER_COAST, .weather = WEATHER_MIST});
    check_motion(canvas, (LandPlan){.region = REGION_MARSH, .weather = WEATHER_RAIN});
    check_motion(canvas, (LandPlan){.season = SEASON_WINTER, .weather = WEATHER_SNOW});
    canvas_free(canvas);
    SDL_FreeSurface(window);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weather_repaints_little_of_the_window_and_reduced_motion_stills_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
