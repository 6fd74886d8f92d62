/* One tribe's rules can differ from its rival's, and every rule then follows them. */

#include "support/board.h"

static TribeRules *rules_of(Sim *sim, int tribe)
{
    return &sim->rules[1 + tribe];
}

TEST(a_tribe_pays_its_own_prices_for_its_own_spells)
{
    Level *level = board("rv50 bv50", "AB10");
    level->tribes[RED].mana = level->tribes[BLUE].mana = 70;
    level->tribes[RED].honey = level->tribes[BLUE].honey = 10;
    Sim *sim = board_start(level);
    rules_of(sim, RED)->spell_costs[SPELL_THUNDERBOLT] = 40;
    rules_of(sim, RED)->upgrade_cost = 7;
    spell_list_set(&rules_of(sim, RED)->spells, SPELL_WIND, false);

    assert_int_equal(sim_check(sim, order_cast(RED, SPELL_WIND, A)), REFUSED_SPELL_BANNED);
    assert_int_equal(sim_check(sim, order_cast(BLUE, SPELL_WIND, A)), ACCEPTED);
    assert_int_equal(sim_check(sim, order_cast(BLUE, SPELL_THUNDERBOLT, A)), REFUSED_NO_MANA);
    assert_int_equal(sim_check(sim, order_at(ORDER_UPGRADE, BLUE, B)), REFUSED_NO_HONEY);
    assert_int_equal(sim_apply(sim, order_cast(RED, SPELL_THUNDERBOLT, B), NULL), ACCEPTED);
    assert_int_equal(sim_apply(sim, order_at(ORDER_UPGRADE, RED, A), NULL), ACCEPTED);
    assert_int_equal(sim->tribes[RED].mana, 30);
    assert_int_equal(sim->tribes[RED].honey, 3);
    board_free(sim);
}

TEST(a_tribe_harvests_by_its_own_yields_and_cap)
{
    Level *level = board("rv1 rs1 bv1 bs1", "AB10 BC10 CD10");
    Sim *sim = board_start(level);
    rules_of(sim, RED)->yields[YIELD_WARRIORS] = 3;
    rules_of(sim, RED)->yields[YIELD_MANA] = 2;
    rules_of(sim, RED)->garrison_cap = 12;

    sim_run_until(sim, 3 * level->rules.harvest_ticks, NULL);
    assert_int_equal(sim->vertices[A].garrison, 10);
    sim_run_until(sim, 5 * level->rules.harvest_ticks, NULL);
    assert_int_equal(sim->vertices[A].garrison, 12);
    assert_int_equal(sim->vertices[C].garrison, 6);
    assert_int_equal(sim->tribes[RED].mana, 10);
    assert_int_equal(sim->tribes[BLUE].mana, 5);
    assert_int_equal(sim_standings(sim).of[RED].income[YIELD_MANA], 2);
    board_free(sim);
}

TEST(a_tribe_marches_at_its_own_pace_and_its_routes_say_so)
{
    Level *level = board("rs11 rs0 rs0 bs5", "AB15 BC15 CD15");
    Sim *sim = board_start(level);
    rules_of(sim, RED)->march_percent = 50;

    assert_int_equal(sim_route(sim, RED, A, C).ticks, 16);
    assert_int_equal(sim_route(sim, BLUE, D, C).ticks, 15);
    sim_apply(sim, order_send(RED, A, C, 100), NULL);
    assert_int_equal(sim_army_route(sim, sim->armies.items).ticks, 16);
    sim_run_until(sim, 15, NULL);
    assert_int_equal(sim->vertices[C].garrison, 0);
    sim_step(sim, NULL);
    assert_int_equal(sim->vertices[C].garrison, 10);
    board_free(sim);
}

TEST(the_released_spells_keep_their_numbers_and_their_keys)
{
    static const char *const RELEASED[] = {"thunderbolt", "earthquake", "takeover", "wind",
                                           "frost"};
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        Spell spell = spell_with_code(i);
        SpellList alone = {.count = 1, .items = {spell}};
        assert_string_equal(SPELL_NAMES[spell], RELEASED[i]);
        assert_int_equal(spell_code(spell), i);
        assert_int_equal(spell_list_slot(&alone, spell), i);
    }
}

/* An action is given a vertex exactly when its spell has a target. */
TEST(every_spell_has_the_target_that_its_action_needs)
{
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        SpellAction action = SPELL_RULES[spell].action;
        if (action == ACTION_KILL || action == ACTION_CONVERT || action == ACTION_FREEZE)
            assert_true(spell_has_target(spell));
        assert_true(SPELL_RULES[spell].mana > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tribe_pays_its_own_prices_for_its_own_spells),
        cmocka_unit_test(a_tribe_harvests_by_its_own_yields_and_cap),
        cmocka_unit_test(a_tribe_marches_at_its_own_pace_and_its_routes_say_so),
        cmocka_unit_test(the_released_spells_keep_their_numbers_and_their_keys),
        cmocka_unit_test(every_spell_has_the_target_that_its_action_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
