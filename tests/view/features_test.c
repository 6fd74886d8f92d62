#include "support/board.h"
#include "support/easel.h"
#include "view/features/creatures.h"
#include "view/features/flood.h"
#include "view/sights.h"

enum { AB, BC, CD, DE };
enum { FIRST = 40, EVERY = 260, LASTS = 100, SPACING = 7 };

/* Five vertices in a zigzag, with red at one end and blue at the other. */
static Level *zigzag(void)
{
    Level *level = board("rv90 rv20 rv20 -v5 bv10", "AB40 BC40 CD40 DE40");
    for (int v = A; v <= E; v++)
        level->vertices.items[v].at = (Point){SPACING * v, v % 2 * 3};
    return level;
}

static void add_clause(ClauseList *list, ClauseKind kind, int first_place, int last_place)
{
    Clause clause = clause_create(kind);
    for (int v = first_place; v <= last_place; v++)
        LIST_PUSH(&clause.places, v);
    if (kind <= CREATURE_DRAGON) {
        clause.first = FIRST;
        clause.every = EVERY;
    }
    if (kind == CREATURE_DRAGON)
        clause.at = E;
    LIST_PUSH(list, clause);
}

typedef struct {
    Sim *sim;
    Scene *scene;
} Play;

static Play begin(Easel *easel, Level *level)
{
    Play play = {board_start(level), scene_create(easel->canvas, level)};
    scene_advance(play.scene, 0, true);
    return play;
}

static void end(Play play)
{
    scene_free(play.scene);
    board_free(play.sim);
}

static int bodies_drawn(Easel *easel, Play play)
{
    canvas_begin_frame(easel->canvas, false);
    scene_draw(play.scene, play.sim, 0);
    return play.scene->stage.bodies_drawn;
}

static void assert_sees(Play play, vec2s point, SightKind kind, int index)
{
    Sight sight = sight_at(play.scene, play.sim, point);
    assert_int_equal(sight.kind, kind);
    assert_int_equal(sight.index, index);
}

static vec2s middle_of(Play play, SightKind kind, int index)
{
    return rect_centre(sight_box(play.scene, play.sim, (Sight){kind, index}));
}

/* Runs on to a tick, and returns the farthest that a sight went in one. */
static float longest_stride(Play play, Sight sight, int32_t tick)
{
    float longest = 0;
    while (play.sim->tick < tick) {
        vec2s before = sight_place(play.scene, play.sim, sight);
        step_to(play.sim, play.sim->tick + 1);
        longest =
            fmaxf(longest, glms_vec2_distance(before, sight_place(play.scene, play.sim, sight)));
    }
    return longest;
}

static float distance_to(Play play, Sight sight, int vertex)
{
    return glms_vec2_distance(sight_place(play.scene, play.sim, sight),
                              xy_of(play.sim->level->vertices.items[vertex].at));
}

ON_EASEL(every_building_has_its_sheets)
{
    for (VertexKind kind = 0; kind < KIND_COUNT; kind++) {
        for (int level = 1; level <= MAX_VERTEX_LEVEL; level++) {
            for (int snowy = 0; snowy < 2; snowy++) {
                Phrase name = phrase("%s-%d%s", KIND_NAMES[kind], level, snowy ? "-winter" : "");
                const Sheet *sheet = sheets_find(easel->canvas->sheets, name.text);
                const vec2s *flags = NULL;
                if (!sheet || sheet_points(sheet, POINT_FLAG, &flags) != 1)
                    fail_msg("%s is missing, or has no one place for its flag", name.text);
            }
        }
    }
}

ON_EASEL(the_leshy_walks_to_the_road_that_he_closes)
{
    Level *level = zigzag();
    add_clause(&level->creatures, CREATURE_LESHY, B, D);
    Play play = begin(easel, level);
    Sight leshy = {SIGHT_CREATURE, 0};
    int without = bodies_drawn(easel, play);
    assert_sees(play, stage_point(&play.scene->stage, sight_place(play.scene, play.sim, leshy)),
                SIGHT_NONE, 0);

    assert_true(longest_stride(play, leshy, FIRST + EVERY) < 0.2F);
    assert_int_equal(sim_closure(play.sim, CD), CLOSED_BY_LESHY);
    assert_float_equal(distance_to(play, leshy, C), distance_to(play, leshy, D), 0.5);
    assert_true(bodies_drawn(easel, play) > without + 2);
    assert_sees(play, middle_of(play, SIGHT_CREATURE, 0), SIGHT_CREATURE, 0);
    end(play);
}

ON_EASEL(the_dragon_is_over_its_prey_when_it_strikes_and_then_flies_home)
{
    Level *level = zigzag();
    add_clause(&level->creatures, CREATURE_DRAGON, D, D);
    Play play = begin(easel, level);
    Sight dragon = {SIGHT_CREATURE, 0};
    vec2s home = sight_place(play.scene, play.sim, dragon);
    assert_true(distance_to(play, dragon, E) < 4.5F);
    assert_int_equal(dragon_prey(play.sim, 0), A);

    assert_true(longest_stride(play, dragon, FIRST + DRAGON_FLIGHT_TICKS) < 0.6F);
    assert_true(distance_to(play, dragon, A) < 2.5F);
    assert_int_equal(dragon_prey(play.sim, 0), NO_VERTEX);
    assert_true(longest_stride(play, dragon, FIRST + 2 * DRAGON_FLIGHT_TICKS) < 0.6F);
    assert_true(glms_vec2_eqv(sight_place(play.scene, play.sim, dragon), home));
    end(play);
}

ON_EASEL(a_baited_dragon_threatens_no_one)
{
    Level *level = zigzag();
    add_clause(&level->creatures, CREATURE_DRAGON, B, C);
    Play play = begin(easel, level);
    assert_int_equal(dragon_prey(play.sim, 0), NO_VERTEX);
    assert_true(bodies_drawn(easel, play) > 0 && play.scene->labels.signs.count > 0);
    step_to(play.sim, FIRST);
    bodies_drawn(easel, play);
    assert_int_equal(play.scene->labels.signs.count, 0);
    end(play);
}

ON_EASEL(the_cart_rolls_through_vertices_and_waits_short_of_one_not_held)
{
    Level *level = zigzag();
    add_clause(&level->objectives, GOAL_ESCORT, A, D);
    Play play = begin(easel, level);
    Sight cart = {SIGHT_CART, 0};
    assert_true(distance_to(play, cart, A) < 2);
    assert_true(longest_stride(play, cart, 300) < 0.15F);
    assert_true(distance_to(play, cart, C) < 2);
    assert_true(distance_to(play, cart, D) < SPACING);
    assert_sees(play, middle_of(play, SIGHT_CART, 0), SIGHT_CART, 0);
    end(play);
}

ON_EASEL(a_flood_covers_its_ford_and_the_dial_knows_each_tide)
{
    Level *level = zigzag();
    level->edges.items[BC].kind = EDGE_FORD;
    level->edges.items[BC].flood = (Tides){FIRST, EVERY, LASTS};
    Play play = begin(easel, level);
    vec2s ford = middle_of(play, SIGHT_EDGE, BC);
    const int32_t tides[] = {0, FIRST, FIRST + LASTS, FIRST + EVERY};
    unsigned colours[COUNT_OF(tides)];
    for (int i = 0; i < COUNT_OF(tides); i++) {
        step_to(play.sim, tides[i] + TICKS_PER_SECOND);
        assert_int_equal(ford_last_tide(play.sim, BC), tides[i]);
        bodies_drawn(easel, play);
        colours[i] = easel_pixel(easel, (int)ford.x, (int)ford.y);
        assert_sees(play, rect_centre(play.scene->labels.signs.items[0].box), SIGHT_EDGE, BC);
    }
    assert_int_not_equal(colours[0], colours[1]);
    assert_int_equal(colours[0], colours[2]);
    assert_int_equal(colours[1], colours[3]);
    end(play);
}

ON_EASEL(only_a_special_or_closed_edge_can_be_pointed_at)
{
    Level *level = zigzag();
    level->edges.items[AB].kind = EDGE_RIVER;
    level->edges.items[DE].shut = true;
    Play play = begin(easel, level);
    assert_sees(play, middle_of(play, SIGHT_EDGE, AB), SIGHT_EDGE, AB);
    assert_sees(play, middle_of(play, SIGHT_EDGE, CD), SIGHT_NONE, 0);
    assert_sees(play, middle_of(play, SIGHT_EDGE, DE), SIGHT_EDGE, DE);
    end(play);
}

ON_EASEL(a_small_army_on_a_river_way_is_one_boat)
{
    Level *level = zigzag();
    level->edges.items[BC].kind = EDGE_RIVER;
    Play play = begin(easel, level);
    int without = bodies_drawn(easel, play);
    give(play.sim, order_send(RED, B, C, 100));
    step_to(play.sim, 6);
    assert_int_equal(bodies_drawn(easel, play), without + 1);
    end(play);
}

ON_EASEL(frost_shows_from_the_state_alone_and_thaws)
{
    Level *level = zigzag();
    level->tribes[RED].mana = SPELL_RULES[SPELL_FROST].mana;
    Play play = begin(easel, level);
    int without = bodies_drawn(easel, play);
    give(play.sim, order_cast(RED, SPELL_FROST, E));
    step_to(play.sim, SPELL_RULES[SPELL_FROST].ticks - 1);
    assert_true(bodies_drawn(easel, play) > without);
    step_to(play.sim, SPELL_RULES[SPELL_FROST].ticks);
    assert_int_equal(bodies_drawn(easel, play), without);
    end(play);
}

ON_EASEL(reduced_motion_stills_what_moves_for_show)
{
    Play play = begin(easel, zigzag());
    scene_advance(play.scene, 1, true);
    easel->canvas->reduced_motion = true;
    scene_advance(play.scene, 1, true);
    assert_float_equal(play.scene->stage.seconds, 1, 0);
    end(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(every_building_has_its_sheets),
        WITH_EASEL(the_leshy_walks_to_the_road_that_he_closes),
        WITH_EASEL(the_dragon_is_over_its_prey_when_it_strikes_and_then_flies_home),
        WITH_EASEL(a_baited_dragon_threatens_no_one),
        WITH_EASEL(the_cart_rolls_through_vertices_and_waits_short_of_one_not_held),
        WITH_EASEL(a_flood_covers_its_ford_and_the_dial_knows_each_tide),
        WITH_EASEL(only_a_special_or_closed_edge_can_be_pointed_at),
        WITH_EASEL(a_small_army_on_a_river_way_is_one_boat),
        WITH_EASEL(frost_shows_from_the_state_alone_and_thaws),
        WITH_EASEL(reduced_motion_stills_what_moves_for_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
