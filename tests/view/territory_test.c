#include "support/board.h"
#include "support/easel.h"
#include "view/scene.h"

enum { WINDOW_PIXELS = LEAST_POINTS_WIDE * LEAST_POINTS_HIGH };

/* Red will take the wild vertex in the middle at tick 10. */
static Sim *three_in_a_row(void)
{
    Level *level = board("rs90 -s5 bs90", "AB10 BC10");
    for (int v = A; v <= C; v++)
        level->vertices.items[v].at = (Point){9 * v, v % 2};
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 100));
    return sim;
}

static void play_to(Territory *territory, Sim *sim, int32_t tick)
{
    EventList events = {0};
    sim_run_until(sim, tick, &events);
    for (int i = 0; i < events.count; i++)
        territory_observe(territory, &events.items[i]);
    LIST_FREE(&events);
}

/* Returns how far along the row of vertices red's land reaches, in points of a survey. */
static int reach_of_red(const Territory *territory)
{
    Depths depths;
    territory_survey(territory, (MapArea){.low = VEC2(0, 0.5), .high = VEC2(18, 1)}, &depths);
    int reach = 0;
    while (reach < SURVEY_SIDE && depths.of_tribe[RED][reach] > 0)
        reach++;
    return reach;
}

TEST(a_border_sweeps_across_a_place_that_falls_unless_motion_is_reduced)
{
    for (int sweeps = 0; sweeps < 2; sweeps++) {
        Sim *sim = three_in_a_row();
        Land *land = land_create(sim->level);
        Territory territory = territory_create(sim->level, land);
        territory_follow(&territory, sim, sweeps);
        int reach = reach_of_red(&territory);
        assert_in_range(reach, SURVEY_SIDE / 4, SURVEY_SIDE / 4 + 1);
        play_to(&territory, sim, 10);
        territory_follow(&territory, sim, sweeps);
        int strides = 0;
        do {
            assert_in_range(reach_of_red(&territory), reach, sweeps ? reach + 2 : SURVEY_SIDE);
            strides += reach_of_red(&territory) > reach;
            reach = reach_of_red(&territory);
        } while (territory_advance(&territory, 1.0F / 60));
        assert_in_range(reach, 3 * SURVEY_SIDE / 4, 3 * SURVEY_SIDE / 4 + 1);
        assert_true(sweeps ? strides > 10 : strides == 1);
        territory_free(&territory);
        land_free(land);
        board_free(sim);
    }
}

TEST(the_land_inside_a_loop_of_roads_has_no_hole)
{
    Level *level = board("rs9 rs9 rs9 rs9 bs9", "AB10 BC10 CD10 AD10 CE10");
    const Point corners[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {20, 9}};
    for (int v = A; v <= E; v++)
        level->vertices.items[v].at = corners[v];
    Sim *sim = board_start(level);
    Land *land = land_create(sim->level);
    Territory territory = territory_create(sim->level, land);
    territory_follow(&territory, sim, false);
    Depths depths;
    territory_survey(&territory, (MapArea){.low = VEC2(0, 0), .high = VEC2(9, 9)}, &depths);
    for (int i = 0; i < SURVEY_POINTS; i++)
        assert_true(depths.of_tribe[RED][i] > 0);
    territory_free(&territory);
    land_free(land);
    board_free(sim);
}

static uint32_t *picture_of_land(Easel *easel, Scene *scene, const Territory *territory)
{
    canvas_begin_frame(easel->canvas, false);
    landscape_show_territory(scene->landscape, territory);
    landscape_draw(scene->landscape, &easel->canvas->list, &scene->stage.camera, true);
    canvas_end_frame(easel->canvas);
    return memory_copy(easel->surface->pixels, WINDOW_PIXELS, sizeof(uint32_t));
}

static void assert_land_looks_like(Easel *easel, Scene *scene, const uint32_t *wanted)
{
    uint32_t *picture = picture_of_land(easel, scene, &scene->territory);
    assert_int_equal(memcmp(picture, wanted, WINDOW_PIXELS * sizeof *picture), 0);
    free(picture);
}

static int pixel_at(const Scene *scene, vec2s map)
{
    vec2s at = stage_point(&scene->stage, map);
    return (int)at.y * LEAST_POINTS_WIDE + (int)at.x;
}

ON_EASEL(the_dye_spares_roads_and_is_the_same_however_a_moment_is_reached)
{
    Sim *sim = three_in_a_row();
    Sim *start = sim_create(sim->level);
    Scene *scene = scene_create(easel->canvas, sim->level);
    scene_advance(scene, 0, true);
    territory_follow(&scene->territory, sim, true);
    uint32_t *plain = picture_of_land(easel, scene, NULL);
    uint32_t *before = picture_of_land(easel, scene, &scene->territory);
    int road = pixel_at(scene, land_road_point(scene->land, 0, 0.3F));
    int wild = pixel_at(scene, VEC2(9, 2));
    int held = pixel_at(scene, VEC2(0, 1));
    assert_true(before[road] == plain[road] && before[wild] == plain[wild]);
    assert_int_not_equal(before[held], plain[held]);

    play_to(&scene->territory, sim, 10);
    territory_follow(&scene->territory, sim, true);
    while (territory_advance(&scene->territory, 0.1F))
        free(picture_of_land(easel, scene, &scene->territory));
    uint32_t *after = picture_of_land(easel, scene, &scene->territory);
    assert_int_not_equal(after[wild], plain[wild]);

    territory_follow(&scene->territory, start, true);
    assert_land_looks_like(easel, scene, before);
    territory_follow(&scene->territory, sim, true);
    assert_land_looks_like(easel, scene, after);
    uint32_t *undyed = picture_of_land(easel, scene, NULL);
    assert_int_equal(memcmp(undyed, plain, WINDOW_PIXELS * sizeof *plain), 0);
    free(undyed);
    free(plain);
    free(before);
    free(after);
    scene_free(scene);
    sim_free(start);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_border_sweeps_across_a_place_that_falls_unless_motion_is_reduced),
        cmocka_unit_test(the_land_inside_a_loop_of_roads_has_no_hole),
        WITH_EASEL(the_dye_spares_roads_and_is_the_same_however_a_moment_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
