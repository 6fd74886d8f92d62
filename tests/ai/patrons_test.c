/* What the opponents do with patrons, and against them. */

#include "support/opponent.h"

static Sim *following(Level *level, int tribe, Patron patron, int mana)
{
    level->tribes[tribe].patron = patron;
    level->tribes[tribe].mana = mana;
    return board_start(level);
}

/* Red has this one spell, and the mana for it. */
static Sim *with_spell(Level *level, Spell spell)
{
    level->tribes[RED].lists_spells = true;
    level->tribes[RED].spells = (SpellList){.count = 1, .items = {spell}};
    return following(level, RED, SPELL_RULES[spell].patron, SPELL_RULES[spell].mana);
}

TEST(a_place_that_no_help_can_reach_is_saved_by_a_spell)
{
    static const Spell SAVING[] = {SPELL_HEARTH_WALL, SPELL_PULLED_THREAD, SPELL_BRIARS};
    for (int i = 0; i < COUNT_OF(SAVING); i++) {
        Sim *sim = with_spell(board("rv40 bs51 bs500", "AB100 BC900"), SAVING[i]);
        give(sim, order_send(BLUE, B, A, 100));
        assert_true(play(sim, CONTROL_HARD, 110, ORDER_CAST) > 0);
        assert_int_equal(sim->vertices[A].owner, RED);
        board_free(sim);
    }
}

TEST(a_war_cry_wins_an_attack_that_would_fail)
{
    Sim *sim = with_spell(board("rs51 bv55 bs500", "AB100 BC900"), SPELL_WAR_CRY);
    give(sim, order_send(RED, A, B, 100));
    play(sim, CONTROL_HARD, 100, ORDER_CAST);
    assert_int_equal(sim->vertices[B].owner, RED);
    board_free(sim);
}

TEST(a_wind_wins_an_attack_that_would_fail)
{
    Sim *sim = with_spell(board("rs101 bs110 bs500", "AB100 BC900"), SPELL_WIND);
    give(sim, order_send(RED, A, B, 100));
    play(sim, CONTROL_HARD, 100, ORDER_CAST);
    assert_int_equal(sim->vertices[B].owner, RED);
    board_free(sim);
}

TEST(svarog_upgrades_the_place_whose_sparks_will_kill)
{
    Level *level = board("ra5 rs150 bs121", "AB100 BC100");
    level->tribes[RED].honey = level->rules.upgrade_cost;
    Sim *sim = following(level, RED, PATRON_SVAROG, 0);
    give(sim, order_send(BLUE, C, B, 100));
    play(sim, CONTROL_HARD, 40, ORDER_UPGRADE);
    assert_int_equal(sim->vertices[B].level, 2);
    board_free(sim);
}

TEST(an_under_road_goes_round_a_front_that_cannot_be_taken)
{
    Level *level = board("rs90 bg100 bv5 bv5", "AB100 BC300 CD100");
    level->vertices.items[C].level = level->vertices.items[D].level = MAX_VERTEX_LEVEL;
    level->rules.harvest_ticks = 200;
    Sim *sim = with_spell(level, SPELL_UNDER_ROAD);
    play(sim, CONTROL_HARD, 90, ORDER_CAST);
    assert_int_equal(sim->vertices[C].owner, RED);
    board_free(sim);
}

TEST(a_garrison_leaves_before_an_announced_spell_lands)
{
    static const Spell GREAT[] = {SPELL_EARTHQUAKE, SPELL_TAKEOVER, SPELL_WILDFIRE};
    for (int i = 0; i < COUNT_OF(GREAT); i++) {
        Sim *sim = following(board("rs1 rs60 -g900 bs5", "AB100 BC100 CD100"), BLUE,
                             SPELL_RULES[GREAT[i]].patron, 1000);
        give(sim, order_cast(BLUE, GREAT[i], B));
        play(sim, CONTROL_HARD, sim_spell_delay(sim, BLUE, GREAT[i]), ORDER_SEND);
        assert_true(sim_standings(sim).of[RED].warriors >= 60);
        board_free(sim);
    }
}

TEST(a_wall_is_raised_against_an_announced_spell)
{
    Level *level = board("rs60 -g900 bs5", "AB100 BC100");
    level->tribes[BLUE].patron = PATRON_MOKOSH;
    level->tribes[BLUE].mana = 1000;
    Sim *sim = with_spell(level, SPELL_HEARTH_WALL);
    give(sim, order_cast(BLUE, SPELL_TAKEOVER, A));
    play(sim, CONTROL_HARD, sim_spell_delay(sim, BLUE, SPELL_TAKEOVER), ORDER_CAST);
    assert_holds(sim, A, RED, 60);
    board_free(sim);
}

TEST(help_is_sent_to_where_a_whirlwind_will_land)
{
    Sim *sim =
        following(board("rs80 rv5 -g900 bs61", "AB20 BC100 CD100"), BLUE, PATRON_STRIBOG, 1000);
    give(sim, order_cast(BLUE, SPELL_WHIRLWIND, B));
    play(sim, CONTROL_MASTER, sim_spell_delay(sim, BLUE, SPELL_WHIRLWIND), ORDER_SEND);
    assert_int_equal(sim->castings.count, 0);
    assert_int_equal(sim->vertices[B].owner, RED);
    board_free(sim);
}

static int32_t left_in_the_rear(Control control, Patron patron)
{
    Sim *sim = following(board("rs91 rs10 bs500", "AB60 BC60"), RED, patron, 0);
    sends(sim, control, 100);
    int32_t left = sim->vertices[A].garrison;
    board_free(sim);
    return left;
}

TEST(below_master_a_tribe_with_a_patron_keeps_a_reserve)
{
    for (Patron patron = (Patron)FIRST_PATRON; patron < PATRON_COUNT; patron++) {
        assert_in_range(left_in_the_rear(CONTROL_HARD, patron), 6, 25);
        assert_in_range(left_in_the_rear(CONTROL_NORMAL, patron), 6, 25);
        assert_int_equal(left_in_the_rear(CONTROL_MASTER, patron), 1);
    }
    assert_int_equal(left_in_the_rear(CONTROL_HARD, PATRON_NONE), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_that_no_help_can_reach_is_saved_by_a_spell),
        cmocka_unit_test(a_war_cry_wins_an_attack_that_would_fail),
        cmocka_unit_test(a_wind_wins_an_attack_that_would_fail),
        cmocka_unit_test(svarog_upgrades_the_place_whose_sparks_will_kill),
        cmocka_unit_test(an_under_road_goes_round_a_front_that_cannot_be_taken),
        cmocka_unit_test(a_garrison_leaves_before_an_announced_spell_lands),
        cmocka_unit_test(a_wall_is_raised_against_an_announced_spell),
        cmocka_unit_test(help_is_sent_to_where_a_whirlwind_will_land),
        cmocka_unit_test(below_master_a_tribe_with_a_patron_keeps_a_reserve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
