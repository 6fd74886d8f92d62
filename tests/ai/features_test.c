/* The opponents and the campaign's pieces. */

#include "ai/projection.h"
#include "sim/features.h"
#include "support/opponent.h"
#include "support/scripts.h"

static void assert_red_wins(Level *level, Control control, int32_t ticks)
{
    Sim *sim = board_start(level);
    sends(sim, control, ticks);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

static void assert_red_stays_home(Level *level, Control control)
{
    Sim *sim = board_start(level);
    assert_int_equal(sends(sim, control, 400), 0);
    board_free(sim);
}

TEST(a_gord_is_attacked_only_with_enough)
{
    for (Control control = CONTROL_CLASSIC; control < CONTROL_COUNT; control++) {
        assert_red_stays_home(board("rs58 bg40", "AB60"), control);
        assert_red_wins(board("rs90 bg40", "AB60"), control, 700);
    }
}

TEST(a_forge_makes_an_attack_possible)
{
    assert_red_stays_home(board("rs47 bs50 rg1", "AB60 AC60"), CONTROL_MASTER);
    assert_red_wins(board("rs47 bs50 rf1", "AB60 AC60"), CONTROL_MASTER, 200);
}

static Level *with_tower(const char *vertices)
{
    Level *level = board(vertices, "AB90");
    level->vertices.items[B].level = 4;
    return level;
}

TEST(arrows_are_allowed_for)
{
    assert_red_stays_home(with_tower("rs40 bt20"), CONTROL_MASTER);
    assert_red_wins(with_tower("rs50 bt20"), CONTROL_MASTER, 100);
}

static Level *with_rusalka(const char *vertices)
{
    Level *level = board(vertices, "AB90");
    add_clause(&level->creatures, CREATURE_RUSALKA, "AB")->amount = 50;
    return level;
}

TEST(a_toll_is_allowed_for)
{
    assert_red_stays_home(with_rusalka("rs40 bs20"), CONTROL_MASTER);
    assert_red_wins(with_rusalka("rs45 bs20"), CONTROL_MASTER, 100);
}

TEST(an_attack_waits_for_the_ford_to_ebb_or_the_leshy_to_leave)
{
    Level *level = board("rs60 rs1 bs20", "AB40 BC40");
    level->edges.items[1].kind = EDGE_FORD;
    level->edges.items[1].flood = (Tides){.first = 0, .every = 1000, .lasts = 300};
    assert_red_wins(level, CONTROL_MASTER, 350);

    level = board("rs60 rs1 bs20", "AB40 BC40");
    add_clause(&level->creatures, CREATURE_LESHY, "CBA")->every = 300;
    assert_red_wins(level, CONTROL_MASTER, 350);
}

TEST(warriors_leave_a_shut_road_for_an_open_one)
{
    Level *level = board("rs60 rs1 bs20", "AB40 BC200 AC20");
    level->edges.items[2].shut = true;
    assert_red_wins(level, CONTROL_MASTER, 260);
}

TEST(a_village_empties_before_the_dragon_lands)
{
    Level *level = board("rv39 rs1 -s900 bs1", "AB40 AC400 CD400");
    Clause *dragon = add_clause(&level->creatures, CREATURE_DRAGON, "");
    dragon->at = C;
    dragon->first = 1;
    Sim *sim = board_start(level);
    sends(sim, CONTROL_MASTER, 101);
    assert_true(sim_standings(sim).of[RED].warriors >= 40);
    board_free(sim);
}

TEST(frost_falls_on_growing_villages_where_no_garrison_is_worth_a_bolt)
{
    Level *level = board("rs300 -s900 bv1 bv1 bv1", "AB90 BC90 CD90 DE90");
    for (int v = C; v <= E; v++)
        level->vertices.items[v].level = 4;
    Sim *sim = with_mana(level, SPELL_RULES[SPELL_FROST].mana);
    assert_int_equal(play(sim, CONTROL_MASTER, 10, ORDER_CAST), 1);
    assert_true(sim_is_frozen(sim, C) && sim_is_frozen(sim, E));
    board_free(sim);
}

TEST(the_wind_speeds_a_great_attack)
{
    Sim *sim = with_mana(board("rs600 bs400", "AB200"), SPELL_RULES[SPELL_WIND].mana);
    sends(sim, CONTROL_MASTER, 120);
    assert_int_equal(sim_winner(sim), RED);
    board_free(sim);
}

/* Nothing here is worth its price, but for an objective. */
static Level *barren(ClauseKind kind, const char *places)
{
    Level *level = board("rs200 -s80 -s80 -s5000 bs1", "AB40 BC40 AD40 DE40");
    add_clause(&level->objectives, kind, places)->ticks = 100;
    return level;
}

TEST(the_hero_goes_where_its_objectives_are)
{
    assert_red_wins(barren(GOAL_TAKE, "C"), CONTROL_HARD, 400);
    assert_red_wins(barren(GOAL_HOLD, "BC"), CONTROL_HARD, 500);
    assert_red_wins(barren(GOAL_ESCORT, "ABC"), CONTROL_HARD, 500);
    Level *level = barren(GOAL_SLAY, "");
    add_clause(&level->creatures, CREATURE_DRAGON, "C")->at = D;
    assert_red_wins(level, CONTROL_HARD, 600);
}

TEST(the_hero_saves_the_honey_that_it_is_to_gather)
{
    Level *level = board("ra1 rv1 -s5000 bs1", "AB40 BC40 CD40");
    add_clause(&level->objectives, GOAL_GATHER, "")->amount = 40;
    assert_red_wins(level, CONTROL_HARD, 800);
}

static int blue_orders_at(Difficulty difficulty)
{
    Sim *sim = board_start(board("rs1 -s5000 bv99 bv99 -v1 -v1", "AB40 BC40 CD40 CE40 DF40"));
    Ai *ai = ai_create(sim->level);
    OrderList orders = {0};
    int decisions = 0;
    for (sim->tick = 0; sim->tick < 1000; sim->tick++) {
        orders.count = 0;
        ai_decide(ai, sim,
                  (Opponent){.tribe = BLUE, .control = CONTROL_NORMAL, .difficulty = difficulty},
                  &orders);
        decisions += orders.count > 0;
    }
    LIST_FREE(&orders);
    ai_free(ai);
    board_free(sim);
    return decisions;
}

TEST(the_heros_enemies_act_more_often_at_each_difficulty)
{
    assert_true(blue_orders_at(DIFFICULTY_GENTLE) < blue_orders_at(DIFFICULTY_FAIR));
    assert_true(blue_orders_at(DIFFICULTY_FAIR) < blue_orders_at(DIFFICULTY_FIERCE));
}

TEST(an_opponent_does_not_follow_a_long_march_through_every_volley)
{
    Level *level = board("rs99 bt1", "AB1000000");
    Sim *sim = board_start(level);
    give(sim, order_send(RED, A, B, 1));
    Projection projection = projection_create(level);
    sim_swell_army(sim, 0, MAX_AMOUNT);
    projection_forecast(&projection, sim, BLUE);
    assert_in_range(projection.future->tick, TICKS_PER_SECOND * 600, 500000);
    projection_free(&projection);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gord_is_attacked_only_with_enough),
        cmocka_unit_test(a_forge_makes_an_attack_possible),
        cmocka_unit_test(arrows_are_allowed_for),
        cmocka_unit_test(a_toll_is_allowed_for),
        cmocka_unit_test(an_attack_waits_for_the_ford_to_ebb_or_the_leshy_to_leave),
        cmocka_unit_test(warriors_leave_a_shut_road_for_an_open_one),
        cmocka_unit_test(a_village_empties_before_the_dragon_lands),
        cmocka_unit_test(frost_falls_on_growing_villages_where_no_garrison_is_worth_a_bolt),
        cmocka_unit_test(the_wind_speeds_a_great_attack),
        cmocka_unit_test(the_hero_goes_where_its_objectives_are),
        cmocka_unit_test(the_hero_saves_the_honey_that_it_is_to_gather),
        cmocka_unit_test(the_heros_enemies_act_more_often_at_each_difficulty),
        cmocka_unit_test(an_opponent_does_not_follow_a_long_march_through_every_volley),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
