#include <math.h>

#include "level_edit/clipboard.h"
#include "level_edit/edges.h"
#include "level_edit/fairness.h"
#include "level_edit/move.h"
#include "level_edit/script.h"
#include "level_edit/terrain_level.h"
#include "level_edit/tribes.h"
#include "level_edit/vertices.h"
#include "store/level_file.h"
#include "support/support.h"

static Document *blank(Symmetry symmetry)
{
    Document *document = document_create(blank_level("Blank", 0));
    document->symmetry = symmetry;
    return document;
}

static Document *everything(void)
{
    return document_create(
        level_file_read(TESTS_FOLDER "/../docs/examples/everything.json", &(Error){0}));
}

static void assert_at(const Document *document, int vertex, double x, double y)
{
    assert_true(point_distance(document->level->vertices.items[vertex].at, (Point){x, y}) < 1e-9);
}

static const char *id_of(const Document *document, int vertex)
{
    return document->level->vertices.items[vertex].id;
}

static void drag(Document *document, int vertex, Point to)
{
    Move move = move_begin(document, (Thing){THING_VERTEX, vertex, 0});
    move_to(&move, document, to);
    move_free(&move);
}

TEST(two_villages_and_a_road_are_playable)
{
    Document *document = blank(SYMMETRY_NONE);
    assert_int_equal(document->problems.count, 2);
    int home = edit_place(document, KIND_VILLAGE, (Point){-5, 0});
    assert_int_equal(edit_place(document, KIND_VILLAGE, (Point){-4, 0}), NO_VERTEX);
    int camp = edit_place(document, KIND_VILLAGE, (Point){5, 0});
    assert_int_equal(document->problems.items[0].kind, PROBLEM_CUT_OFF);
    edit_join(document, home, camp, EDGE_ROAD);
    assert_int_equal(document->problems.count, 0);
    assert_int_equal(edit_next_owner(document->level, KIND_VILLAGE), WILD);
    document_free(document);
}

TEST(every_symmetry_gives_each_tribe_the_same_start)
{
    for (Symmetry symmetry = SYMMETRY_NONE + 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        Document *document = blank(symmetry);
        const Level *level = document->level;
        int images = symmetry_images(symmetry);
        int home = edit_place(document, KIND_VILLAGE, (Point){-9, 7});
        int middle =
            edit_place(document, KIND_SHRINE, symmetry_settle(symmetry, (Point){0.4, -0.4}));
        edit_join(document, home, middle, EDGE_FORD);
        assert_int_equal(document->problems.count, 0);
        assert_int_equal(level->tribe_count, images);
        assert_int_equal(level->vertices.count, images + 1);
        assert_int_equal(level->edges.count, images);
        for (int e = 0; e < images; e++) {
            assert_int_equal(level->vertices.items[level->edges.items[e].a].owner, e);
            assert_int_equal(level_edge_ticks(level, level->edges.items[e]),
                             level_edge_ticks(level, level->edges.items[0]));
        }
        selection_set(&document->selection, THING_VERTEX, home);
        edit_delete(document);
        assert_int_equal(level->vertices.count, 1);
        assert_int_equal(level->edges.count, 0);
        document_free(document);
    }
}

TEST(twins_follow_a_move_and_one_on_the_mirror_stays_there)
{
    Document *document = blank(SYMMETRY_LEFT_RIGHT);
    drag(document, edit_place(document, KIND_VILLAGE, (Point){-6, 0}), (Point){-8, 3});
    assert_at(document, 1, 8, 3);
    drag(document, edit_place(document, KIND_GORD, (Point){0, -4}), (Point){3, -7});
    assert_at(document, 2, 0, -7);
    document_free(document);
}

TEST(a_change_to_several_keeps_what_it_did_not_touch)
{
    Document *document = everything();
    const LevelVertex *vertices = document->level->vertices.items;
    selection_add(&document->selection, THING_VERTEX, 0);
    selection_add(&document->selection, THING_VERTEX, 1);
    VertexStyle wanted = selected_vertex_style(document);
    assert_int_equal(wanted.garrison, MIXED);
    wanted.garrison = vertices[0].garrison;
    edit_restyle_vertices(document, wanted);
    assert_int_equal(vertices[1].garrison, 40);
    assert_int_equal(vertices[1].kind, KIND_APIARY);
    assert_int_equal(vertices[1].owner, WILD);

    const LevelEdge *edges = document->level->edges.items;
    selection_add(&document->selection, THING_EDGE, 0);
    selection_add(&document->selection, THING_EDGE, 1);
    LevelEdge shut = edges[0];
    shut.shut = true;
    edit_restyle_edges(document, shut);
    assert_true(edges[1].shut);
    assert_int_equal(edges[1].ticks, 90);
    document_free(document);
}

TEST(deleting_keeps_every_other_reference_true)
{
    Document *document = everything();
    const Level *level = document->level;
    selection_set(&document->selection, THING_VERTEX, level_find_vertex(level, "hives"));
    edit_delete(document);
    const Clause *dragon = &level->creatures.items[2];
    assert_string_equal(id_of(document, dragon->at), "smithy");
    assert_int_equal(dragon->places.count, 1);
    assert_string_equal(id_of(document, dragon->places.items[0]), "grove");
    assert_int_equal(level->lessons.items[2].at, NO_VERTEX);
    assert_int_equal(problem_of_clause(&document->problems, (ClauseAt){SECTION_CREATURES, 0})->kind,
                     PROBLEM_BROKEN_PATH);

    edit_delete_tribe(document, level_find_tribe(level, "lendians"));
    assert_string_equal(level->tribes[level->objectives.items[5].tribe].id, "opolans");
    assert_int_equal(level->vertices.items[level_find_vertex(level, "camp")].owner, WILD);
    assert_int_equal(problem_of_clause(&document->problems, (ClauseAt){SECTION_TRIGGERS, 1})->kind,
                     PROBLEM_MISSING);
    document_free(document);
}

TEST(a_path_finds_its_own_way_between_clicks)
{
    Document *document = everything();
    ClauseAt at = {SECTION_CREATURES, edit_add_clause(document, SECTION_CREATURES, CREATURE_LESHY)};
    Clause *leshy = clause_at(document->level, at);
    const Field *path = CLAUSE_FORMS[CREATURE_LESHY].fields;
    edit_pick_vertex(document, leshy, path, level_find_vertex(document->level, "hives"));
    edit_pick_vertex(document, leshy, path, level_find_vertex(document->level, "fort"));
    assert_int_equal(leshy->places.count, 3);
    assert_string_equal(id_of(document, leshy->places.items[1]), "grove");
    assert_int_equal(document->problems.count, 0);
    edit_pick_vertex(document, leshy, path, level_find_vertex(document->level, "fort"));
    assert_int_equal(leshy->places.count, 2);
    document_free(document);
}

TEST(a_paste_finds_room_and_new_ids)
{
    Document *document = everything();
    const Level *level = document->level;
    edit_select_all(document);
    Level *piece = edit_copy(document);
    assert_true(edit_paste(document, piece, (Point){0.5, -0.75}));
    assert_int_equal(level->vertices.count, 16);
    assert_int_equal(level->edges.count, 20);
    assert_int_equal(document->selection.indices.count, 8);
    for (int v = 0; v < level->vertices.count; v++)
        assert_int_equal(level_find_vertex(level, id_of(document, v)), v);
    assert_int_equal(document->problems.count, 1);
    edit_join_pieces(document);
    assert_int_equal(document->problems.count, 0);
    assert_int_equal(level->edges.count, 21);
    level_free(piece);
    document_free(document);
}

TEST(neighbours_on_a_grid_are_joined_without_crossings)
{
    Document *document = blank(SYMMETRY_NONE);
    for (int i = 0; i < 9; i++)
        edit_place(document, KIND_VILLAGE, (Point){4 * (i % 3), 4 * floor(i / 3.0)});
    edit_select_all(document);
    edit_join_neighbours(document);
    assert_int_equal(document->level->edges.count, 12);
    assert_int_equal(document->problems.count, 0);
    document_free(document);
}

TEST(the_smaller_pieces_are_the_ones_marked)
{
    Document *document = blank(SYMMETRY_NONE);
    for (int i = 0; i < 4; i++)
        edit_place(document, KIND_VILLAGE, (Point){4 * i, 0});
    edit_join(document, 1, 2, EDGE_ROAD);
    assert_int_equal(document->problems.count, 2);
    assert_non_null(problem_at(&document->problems, SITE_VERTEX, 0));
    assert_non_null(problem_at(&document->problems, SITE_VERTEX, 3));
    document_free(document);
}

TEST(only_what_shows_in_the_land_changes_its_key)
{
    Document *document = everything();
    uint64_t keys[3];
    for (int i = 0; i < COUNT_OF(keys); i++) {
        document->level->vertices.items[0].garrison += i == 1;
        document->level->vertices.items[0].at.x += i == 2;
        Level *plan = terrain_level_of(document->level);
        keys[i] = terrain_level_key(plan);
        level_free(plan);
    }
    assert_int_equal(keys[0], keys[1]);
    assert_int_not_equal(keys[0], keys[2]);
    document_free(document);
}

TEST(a_fairness_check_finds_the_stronger_seat_and_can_be_cancelled)
{
    Document *document = blank(SYMMETRY_LEFT_RIGHT);
    Level *level = document->level;
    edit_join(document, edit_place(document, KIND_VILLAGE, (Point){-3, 0}), 1, EDGE_ROAD);
    level->vertices.items[1].garrison = 500;
    arena_free(fairness_start(level, CONTROL_MASTER, test_jobs()));
    Arena *arena = fairness_start(level, CONTROL_NORMAL, test_jobs());
    SeriesResult result = arena_result(arena);
    assert_int_equal(arena_matches_played(arena), FAIRNESS_MATCHES);
    assert_int_equal(result.seat_wins[1], FAIRNESS_MATCHES);
    assert_int_equal(fairness_favourite(level, &result), 1);
    assert_int_equal(fairness_favourite(level, &(SeriesResult){100, .seat_wins = {42, 58}}),
                     NO_TRIBE);
    arena_free(arena);
    document_free(document);
}

TEST(a_fairness_check_calls_a_symmetric_level_of_three_fair)
{
    Document *document = blank(SYMMETRY_TURN_3);
    int home = edit_place(document, KIND_VILLAGE, (Point){0, -11});
    int middle = edit_place(document, KIND_VILLAGE, (Point){0, 0});
    for (int side = -1; side <= 1; side += 2) {
        int step =
            edit_place(document, side < 0 ? KIND_APIARY : KIND_SHRINE, (Point){3 * side, -6});
        edit_join(document, home, step, EDGE_ROAD);
        edit_join(document, step, middle, EDGE_ROAD);
    }
    Arena *arena = fairness_start(document->level, CONTROL_NORMAL, test_jobs());
    SeriesResult result = arena_result(arena);
    for (int seat = 0; seat < 3; seat++)
        assert_in_range(result.seat_wins[seat], 20, 46);
    arena_free(arena);
    document_free(document);
}

TEST(a_new_level_ends_and_without_its_storm_is_a_standoff)
{
    Document *document = blank(SYMMETRY_NONE);
    int west = edit_place(document, KIND_VILLAGE, (Point){.x = -9});
    edit_join(document, west, edit_place(document, KIND_VILLAGE, (Point){.x = 9}), EDGE_ROAD);
    /* Gods who differ would break the tie. */
    for (int t = 0; t < document->level->tribe_count; t++)
        edit_set_patron(document, t, PATRON_NONE);
    for (int i = 0; i < 2; i++) {
        Arena *check = fairness_start(document->level, CONTROL_NORMAL, test_jobs());
        SeriesResult result = arena_result(check);
        arena_free(check);
        assert_int_equal(result.draws > 0, i == 1);
        document_note_standoff(document, fairness_is_standoff(&result));
        assert_int_equal(document_has_standoff(document), i == 1);
        document->level->rules.storm_tick = i * USUAL_STORM_TICK;
        assert_false(document_has_standoff(document));
    }
    document_free(document);
}

TEST(a_landmark_stays_only_while_it_suits_the_kind)
{
    Document *document = blank(SYMMETRY_NONE);
    int gate = edit_place(document, KIND_VILLAGE, (Point){0, 0});
    document->level->vertices.items[gate].look = LOOK_GATE;
    VertexStyle style = selected_vertex_style(document);
    style.kind = KIND_GORD;
    edit_restyle_vertices(document, style);
    assert_int_equal(document->level->vertices.items[gate].look, LOOK_GATE);
    style.kind = KIND_FORGE;
    edit_restyle_vertices(document, style);
    assert_int_equal(document->level->vertices.items[gate].look, LOOK_USUAL);
    document_free(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_villages_and_a_road_are_playable),
        cmocka_unit_test(every_symmetry_gives_each_tribe_the_same_start),
        cmocka_unit_test(twins_follow_a_move_and_one_on_the_mirror_stays_there),
        cmocka_unit_test(a_change_to_several_keeps_what_it_did_not_touch),
        cmocka_unit_test(a_landmark_stays_only_while_it_suits_the_kind),
        cmocka_unit_test(deleting_keeps_every_other_reference_true),
        cmocka_unit_test(a_path_finds_its_own_way_between_clicks),
        cmocka_unit_test(a_paste_finds_room_and_new_ids),
        cmocka_unit_test(neighbours_on_a_grid_are_joined_without_crossings),
        cmocka_unit_test(the_smaller_pieces_are_the_ones_marked),
        cmocka_unit_test(only_what_shows_in_the_land_changes_its_key),
        cmocka_unit_test(a_fairness_check_finds_the_stronger_seat_and_can_be_cancelled),
        cmocka_unit_test(a_fairness_check_calls_a_symmetric_level_of_three_fair),
        cmocka_unit_test(a_new_level_ends_and_without_its_storm_is_a_standoff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
