#include "support/board.h"
#include "support/easel.h"
#include "view/building_model.h"
#include "view/scene.h"

enum { OPAQUE = 200 };

/* B has the look, and stands far from the others. */
static Level *with_landmark(VertexLook look, VertexKind kind, int owner)
{
    Level *level = board("rv10 rv10 bv10", "AB40 BC40");
    for (int v = A; v <= C; v++)
        level->vertices.items[v].at = (Point){12 * v, 0};
    level->vertices.items[B].kind = kind;
    level->vertices.items[B].look = look;
    level->vertices.items[B].owner = owner;
    return level;
}

static int count_points(const Sheet *sheet, SheetPoint kind)
{
    const vec2s *points = NULL;
    return sheet_points(sheet, kind, &points);
}

ON_EASEL(every_landmark_has_its_sheets_with_a_flag_and_an_idol_if_it_is_a_shrine)
{
    Sheets *sheets = easel->canvas->sheets;
    for (int i = KIND_COUNT * 2; i < LOOK_COUNT * KIND_COUNT * 2; i++) {
        VertexLook look = i / 2 / KIND_COUNT;
        VertexKind kind = i / 2 % KIND_COUNT;
        Phrase name = phrase("%s-%s%s", LOOK_NAMES[look], KIND_NAMES[kind], i % 2 ? "-winter" : "");
        const Sheet *sheet = sheets_find(sheets, name.text);
        if (!sheet != !look_suits(look, kind))
            fail_msg("%s does not agree with the table of landmarks", name.text);
        if (!sheet)
            continue;
        assert_int_equal(count_points(sheet, POINT_FLAG), 1);
        assert_int_equal(count_points(sheet, POINT_IDOL), kind == KIND_SHRINE);

        Level *level = with_landmark(look, kind, RED);
        level->land.season = i % 2 ? SEASON_WINTER : SEASON_SUMMER;
        Sim *sim = board_start(level);
        assert_ptr_equal(building_model(sheets, sim, B, 1).sheet, sheet);
        assert_true(building_model(sheets, sim, B, 2).size >
                    building_model(sheets, sim, B, 1).size);
        board_free(sim);
    }
}

ON_EASEL(a_shrine_shows_the_idol_of_whoever_holds_it)
{
    Sheets *sheets = easel->canvas->sheets;
    for (int i = 0; i < 2 * GOD_COUNT; i++) {
        Patron patron = FIRST_PATRON + i / 2;
        Level *level = with_landmark(LOOK_USUAL, KIND_SHRINE, RED);
        level->tribes[RED].patron = patron;
        level->land.season = i % 2 ? SEASON_WINTER : SEASON_SUMMER;
        Sim *sim = board_start(level);
        for (int height = 1; height <= MAX_VERTEX_LEVEL; height++) {
            sim->vertices[B].owner = RED;
            BuildingModel model = building_model(sheets, sim, B, height);
            assert_non_null(model.idol);
            assert_ptr_equal(model.idol,
                             sheets_find(sheets, phrase("idol-%s", PATRON_NAMES[patron]).text));
            assert_int_equal(count_points(model.sheet, POINT_IDOL), 1);
            assert_null(building_model(sheets, sim, A, height).idol);
            sim->vertices[B].owner = BLUE;
            assert_null(building_model(sheets, sim, B, height).idol);
            sim->vertices[B].owner = WILD;
            assert_null(building_model(sheets, sim, B, height).idol);
        }
        board_free(sim);
    }
}

/* Takes the level, and gives B to `owner`. */
static int bodies_in(Easel *easel, Level *level, int owner)
{
    Sim *sim = board_start(level);
    sim->vertices[B].owner = (int8_t)owner;
    Scene *scene = scene_create(easel->canvas, sim->level);
    scene_advance(scene, 0, true);
    canvas_begin_frame(easel->canvas, false);
    scene_draw(scene, sim, 0);
    int bodies = scene->stage.bodies_drawn;
    scene_free(scene);
    board_free(sim);
    return bodies;
}

/* Red holds the landmark at first, and `owner` now. */
static int bodies_with(Easel *easel, VertexLook look, VertexKind kind, int owner)
{
    return bodies_in(easel, with_landmark(look, kind, RED), owner);
}

ON_EASEL(a_beacon_burns_only_while_it_is_held)
{
    assert_int_equal(bodies_with(easel, LOOK_BEACON, KIND_WATCHTOWER, BLUE),
                     bodies_with(easel, LOOK_BEACON, KIND_WATCHTOWER, WILD) + 1);
}

ON_EASEL(a_bonfire_goes_out_when_it_is_taken)
{
    assert_true(bodies_with(easel, LOOK_BONFIRE, KIND_VILLAGE, RED) >
                bodies_with(easel, LOOK_BONFIRE, KIND_VILLAGE, BLUE));
}

ON_EASEL(a_pen_opens_when_a_tribe_takes_it)
{
    Sim *sim = board_start(with_landmark(LOOK_PEN, KIND_APIARY, WILD));
    assert_int_equal(building_model(easel->canvas->sheets, sim, B, 1).frame, 0);
    sim->vertices[B].owner = RED;
    assert_int_equal(building_model(easel->canvas->sheets, sim, B, 1).frame, 1);
    board_free(sim);
}

/* Returns the percentage of B's picture on which a click picks it. */
static int percent_clickable(const Scene *scene, const Sim *sim)
{
    const Stage *stage = &scene->stage;
    BuildingModel model = building_model(stage->canvas->sheets, sim, B, sim->vertices[B].level);
    Sprite sprite = sheet_bake_body(model.sheet, 0, model.size * stage->unit, 0);
    vec2s corner = glms_vec2_sub(stage_vertex(stage, B), VEC2(sprite.anchor_x, sprite.anchor_y));
    int drawn = 0;
    int picked = 0;
    for (int y = 0; y < sprite.image.height; y++) {
        for (int x = 0; x < sprite.image.width; x++) {
            if (sprite.image.pixels[y * sprite.image.width + x] >> 24 < OPAQUE)
                continue;
            drawn++;
            picked += scene_vertex_at(scene, sim, glms_vec2_add(corner, VEC2(x, y))) == B;
        }
    }
    image_free(&sprite.image);
    return 100 * picked / MAX(drawn, 1);
}

ON_EASEL(a_click_on_a_landmark_picks_it)
{
    Level *level = with_landmark(LOOK_USUAL, KIND_VILLAGE, RED);
    Sim *sim = board_start(level);
    Scene *scene = scene_create(easel->canvas, level);
    scene_advance(scene, 0, true);
    scene_lay_out(scene, sim);
    LevelVertex *vertex = &level->vertices.items[B];
    for (vertex->look = LOOK_USUAL + 1; vertex->look < LOOK_COUNT; vertex->look++)
        for (vertex->kind = 0; vertex->kind < KIND_COUNT; vertex->kind++)
            if (look_suits(vertex->look, vertex->kind) && percent_clickable(scene, sim) < 98)
                fail_msg("only %d%% of %s can be clicked", percent_clickable(scene, sim),
                         LOOK_NAMES[vertex->look]);
    scene_free(scene);
    board_free(sim);
}

ON_EASEL(the_opening_view_makes_room_for_a_landmark)
{
    Level *level = with_landmark(LOOK_WAWEL, KIND_GORD, RED);
    level->vertices.items[A].at = (Point){12, 20};
    level->vertices.items[C].at = (Point){18, 20};
    Sim *sim = board_start(level);
    Scene *scene = scene_create(easel->canvas, level);
    scene_advance(scene, 0, true);
    scene_lay_out(scene, sim);
    const Stage *stage = &scene->stage;
    assert_true(stage_vertex(stage, B).y >= vertex_height(sim, B) * stage->unit);
    scene_free(scene);
    board_free(sim);
}

TEST(a_look_changes_no_checksum)
{
    Sim *plain = board_start(with_landmark(LOOK_USUAL, KIND_GORD, RED));
    Sim *wawel = board_start(with_landmark(LOOK_WAWEL, KIND_GORD, RED));
    step_to(plain, 200);
    step_to(wawel, 200);
    assert_int_equal(sim_checksum(plain), sim_checksum(wawel));
    board_free(plain);
    board_free(wawel);
}

ON_EASEL(a_gate_burns_in_a_burnt_land)
{
    int more[2];
    for (int burnt = 0; burnt <= 1; burnt++) {
        Level *level = with_landmark(LOOK_GATE, KIND_GORD, RED);
        level->land.region = burnt ? REGION_BURNT_LAND : REGION_MEADOWS;
        Level *camp = level_copy(level);
        camp->vertices.items[B].look = LOOK_CAMP;
        more[burnt] = bodies_in(easel, level, RED) - bodies_in(easel, camp, RED);
    }
    assert_true(more[1] > more[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(every_landmark_has_its_sheets_with_a_flag_and_an_idol_if_it_is_a_shrine),
        WITH_EASEL(a_shrine_shows_the_idol_of_whoever_holds_it),
        WITH_EASEL(a_beacon_burns_only_while_it_is_held),
        WITH_EASEL(a_bonfire_goes_out_when_it_is_taken),
        WITH_EASEL(a_pen_opens_when_a_tribe_takes_it),
        WITH_EASEL(a_click_on_a_landmark_picks_it),
        WITH_EASEL(the_opening_view_makes_room_for_a_landmark),
        cmocka_unit_test(a_look_changes_no_checksum),
        WITH_EASEL(a_gate_burns_in_a_burnt_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
