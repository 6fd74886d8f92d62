/* Each keepsake's effect, beside what happens without it. */

#include "sim/features.h"
#include "support/board.h"

static Level *carrying(Level *level, Keepsake keepsake)
{
    keepsake_list_add(&level->tribes[RED].keepsakes, keepsake);
    return level;
}

static int strength(Keepsake keepsake, Charm charm)
{
    return KEEPSAKE_RULES[keepsake].charms[charm];
}

/* Sends all but one from a place, and waits until they have arrived. */
static Sim *after_attack(Level *level, int from, int to)
{
    Sim *sim = board_start(level);
    give(sim, order_send(sim->vertices[from].owner, from, to, 100));
    step_to(sim, 10);
    return sim;
}

TEST(the_spoon_brings_warriors_to_an_upgrade)
{
    Level *level = carrying(board("rs5 bs5", "AB10"), KEEPSAKE_SPOON);
    level->tribes[RED].honey = level->tribes[BLUE].honey = 25;
    Sim *sim = board_start(level);
    give(sim, order_at(ORDER_UPGRADE, RED, A));
    give(sim, order_at(ORDER_UPGRADE, BLUE, B));
    assert_holds(sim, A, RED, 15);
    assert_holds(sim, B, BLUE, 5);
    board_free(sim);
}

TEST(the_cup_wins_over_enemies_and_the_loaf_the_wild)
{
    static const struct {
        Keepsake keepsake;
        int target, garrison;
    } CASES[] = {{.keepsake = KEEPSAKE_CUP, .target = B, .garrison = 20},
                 {.keepsake = KEEPSAKE_CUP, .target = C, .garrison = 10},
                 {.keepsake = KEEPSAKE_LOAF, .target = B, .garrison = 10},
                 {.keepsake = KEEPSAKE_LOAF, .target = C, .garrison = 23}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Level *level = carrying(board("rs51 bs40 -s40", "AB10 AC10"), CASES[i].keepsake);
        Sim *sim = after_attack(level, A, CASES[i].target);
        assert_holds(sim, CASES[i].target, RED, CASES[i].garrison);
        board_free(sim);
    }
}

TEST(the_coal_rekindles_mana_up_to_a_hundred)
{
    Sim *sim = board_start(carrying(board("rs5 bs5", "AB10"), KEEPSAKE_COAL));
    assert_int_equal(sim_income(sim, RED, YIELD_MANA).amount, 2);
    sim_run_until(sim, 60 * 20, NULL);
    assert_int_equal(sim->tribes[RED].mana, 50 * 2 + 10);
    assert_int_equal(sim->tribes[BLUE].mana, 60);
    assert_int_equal(sim_income(sim, RED, YIELD_MANA).amount, 1);
    board_free(sim);
}

TEST(the_tally_stick_charges_attackers)
{
    Sim *sim = after_attack(carrying(board("rs50 bs31", "AB10"), KEEPSAKE_TALLY_STICK), B, A);
    assert_int_equal(sim->tribes[RED].honey, 15);
    board_free(sim);
}

TEST(the_dinner_pot_adds_to_each_supply)
{
    Sim *sim = board_start(carrying(board("rv5 rs0 bs5", "AB10 BC10"), KEEPSAKE_DINNER_POT));
    give(sim, order_supply(RED, A, B));
    step_to(sim, 70);
    assert_holds(sim, A, RED, 5);
    assert_holds(sim, B, RED, 4);
    board_free(sim);
}

TEST(the_wolf_hat_scares_no_more_than_there_are_wolves)
{
    static const char *const BOARDS[] = {"rs41 bs41", "rs5 bs41"};
    static const int LEFT[] = {15, 32};
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        Sim *sim = board_start(carrying(board(BOARDS[i], "AB10"), KEEPSAKE_WOLF_HAT));
        give(sim, order_send(RED, A, B, 100));
        give(sim, order_send(BLUE, B, A, 100));
        step_to(sim, 5);
        assert_int_equal(sim->armies.count, 1);
        assert_int_equal(sim->armies.items->owner, i == 0 ? RED : BLUE);
        assert_int_equal(sim->armies.items->size, LEFT[i]);
        board_free(sim);
    }
}

TEST(the_arrows_thin_an_attack)
{
    Sim *sim = after_attack(carrying(board("rs20 bs25", "AB10"), KEEPSAKE_ARROWS), B, A);
    assert_holds(sim, A, RED, 2);
    assert_int_equal(sim_needed_to_take(sim, BLUE, A, 20), 27);
    board_free(sim);
}

TEST(the_mouse_gnaws_the_fullest_enemy_next_door)
{
    Level *level = board("rs1 bs20 bs30 bs90 -s90", "AB10 AC10 CD10 AE10");
    Sim *sim = board_start(carrying(level, KEEPSAKE_MOUSE));
    sim_run_until(sim, 3 * GNAWING_TICKS, NULL);
    assert_holds(sim, B, BLUE, 15);
    assert_holds(sim, C, BLUE, 20);
    assert_holds(sim, D, BLUE, 90);
    assert_holds(sim, E, WILD, 90);
    board_free(sim);
}

TEST(the_shield_strengthens_upgraded_places)
{
    Level *level = carrying(board("rs20 bs25 rs1", "AB10 AC10"), KEEPSAKE_SHIELD);
    level->vertices.items[A].level = 3;
    Sim *sim = after_attack(level, B, A);
    assert_holds(sim, A, RED, 0);
    assert_int_equal(sim_defence_might(sim, C), PLAIN_MIGHT);
    board_free(sim);
}

TEST(the_salt_turns_a_full_villages_harvest_to_honey)
{
    Sim *sim = board_start(carrying(board("rv37 bv37", "AB10"), KEEPSAKE_SALT));
    sim_run_until(sim, 10 * 20, NULL);
    assert_int_equal(sim->tribes[RED].honey, 30 + 7 * 2);
    assert_int_equal(sim->tribes[BLUE].honey, 0);
    assert_int_equal(sim_income(sim, RED, YIELD_HONEY).amount, 2);
    board_free(sim);
}

TEST(the_ram_kills_half_of_those_who_take_a_place)
{
    Sim *sim = after_attack(carrying(board("rs10 bs51", "AB10"), KEEPSAKE_RAM), B, A);
    assert_holds(sim, A, BLUE, 20);
    board_free(sim);
}

TEST(the_garland_and_the_mirror_answer_spells)
{
    Level *level = board("rv5 rs5 bv5", "AB10 BC10");
    level->tribes[RED].mana = 50;
    level->tribes[BLUE].mana = 100;
    Sim *sim = board_start(carrying(carrying(level, KEEPSAKE_GARLAND), KEEPSAKE_MIRROR));
    give(sim, order_cast(BLUE, SPELL_THUNDERBOLT, B));
    assert_holds(sim, A, RED, 5);
    assert_int_equal(sim->tribes[RED].mana, 100);
    give(sim, order_cast(RED, SPELL_THUNDERBOLT, C));
    assert_holds(sim, A, RED, 9);
    assert_holds(sim, B, RED, 1);
    assert_int_equal(sim->tribes[RED].mana, 0);
    board_free(sim);
}

TEST(the_fish_quickens_a_march)
{
    Sim *sim = board_start(carrying(board("rs5 bs5", "AB50"), KEEPSAKE_FISH));
    assert_int_equal(sim_route(sim, RED, A, B).ticks, 40);
    assert_int_equal(sim_route(sim, BLUE, B, A).ticks, 50);
    board_free(sim);
}

TEST(the_amber_has_shrines_and_apiaries_give_both)
{
    Sim *sim = board_start(carrying(board("rs1 rs1 ra1 bs1", "AB10 BC10 CD10"), KEEPSAKE_AMBER));
    step_to(sim, 20);
    assert_int_equal(sim->tribes[RED].mana, 3);
    assert_int_equal(sim->tribes[RED].honey, 3);
    assert_int_equal(sim_income(sim, RED, YIELD_HONEY).amount, 3);
    assert_int_equal(sim->tribes[BLUE].honey, 0);
    board_free(sim);
}

TEST(the_hive_raises_only_a_small_place)
{
    for (int before = 1; before <= 2; before++) {
        Level *level = carrying(board("rs21 bs5", "AB10"), KEEPSAKE_HIVE);
        level->vertices.items[B].level = before;
        Sim *sim = after_attack(level, A, B);
        assert_int_equal(sim->vertices[B].level, 2);
        board_free(sim);
    }
}

TEST(the_brand_rallies_the_places_next_to_a_capture)
{
    Level *level = carrying(board("rs21 -s5 rs1 bs1", "AB10 AC10 BD10"), KEEPSAKE_BRAND);
    Sim *sim = after_attack(level, A, B);
    assert_holds(sim, A, RED, 6);
    assert_holds(sim, C, RED, 1);
    assert_holds(sim, D, BLUE, 1);
    board_free(sim);
}

TEST(the_gusli_the_candle_and_the_thunderstone_work_together_on_a_spell)
{
    Level *level = carrying(board("rs5 bs60 bs190", "AB10 BC10"), KEEPSAKE_GUSLI);
    level->tribes[RED].mana = 100;
    Sim *sim = board_start(carrying(carrying(level, KEEPSAKE_CANDLE), KEEPSAKE_THUNDERSTONE));
    give(sim, order_cast(RED, SPELL_THUNDERBOLT, C));
    int saved = strength(KEEPSAKE_GUSLI, CHARM_THRIFT);
    assert_int_equal(sim->tribes[RED].mana, saved);
    assert_int_equal(sim->tribes[RED].honey,
                     (100 - saved) * strength(KEEPSAKE_CANDLE, CHARM_WAX) / 100);
    assert_holds(sim, B, BLUE, 60 - strength(KEEPSAKE_THUNDERSTONE, CHARM_THUNDER));
    assert_holds(sim, C, BLUE, 90);
    board_free(sim);
}

TEST(the_bell_and_the_horn_reward_a_fine_hall)
{
    Level *level = carrying(carrying(board("rs5 bs5", "AB10"), KEEPSAKE_BELL), KEEPSAKE_MEAD_HORN);
    level->vertices.items[A].level = PROUD_LEVEL - 1;
    level->tribes[RED].honey = 100;
    Sim *sim = board_start(level);
    assert_int_equal(sim_attack_might(sim, RED), PLAIN_MIGHT);
    give(sim, order_at(ORDER_UPGRADE, RED, A));
    assert_int_equal(sim->tribes[RED].mana, strength(KEEPSAKE_BELL, CHARM_BLESSING));
    assert_int_equal(sim_attack_might(sim, RED),
                     PLAIN_MIGHT + strength(KEEPSAKE_MEAD_HORN, CHARM_PRIDE));
    board_free(sim);
}

TEST(the_idol_and_the_key_pay_for_a_capture_at_the_level_that_the_hive_leaves)
{
    Level *level = carrying(carrying(board("rs21 bs5", "AB10"), KEEPSAKE_IDOL), KEEPSAKE_KEY);
    Sim *sim = after_attack(carrying(level, KEEPSAKE_HIVE), A, B);
    assert_int_equal(sim->tribes[RED].mana, strength(KEEPSAKE_IDOL, CHARM_TROPHIES));
    assert_int_equal(sim->tribes[RED].honey, 2 * strength(KEEPSAKE_KEY, CHARM_PLUNDER));
    board_free(sim);
}

TEST(the_urn_and_the_goose_answer_a_loss)
{
    Level *level = carrying(board("rs10 bs51 rs1 rs1", "AB10 AC10 CD10"), KEEPSAKE_URN);
    Sim *sim = after_attack(carrying(level, KEEPSAKE_GOOSE), B, A);
    assert_int_equal(sim->tribes[RED].mana,
                     10 * KEEPSAKE_RULES[KEEPSAKE_URN].gifts[GIFT_ANCESTORS] / 100);
    assert_holds(sim, C, RED, 1 + strength(KEEPSAKE_GOOSE, CHARM_ALARM));
    assert_holds(sim, D, RED, 1);
    board_free(sim);
}

TEST(the_sling_needs_two_warriors_for_each_stone)
{
    Sim *sim = after_attack(carrying(board("rs21 bs40", "AB10"), KEEPSAKE_SLING), A, B);
    assert_holds(sim, B, BLUE, 20 - strength(KEEPSAKE_SLING, CHARM_STONES));
    board_free(sim);
    sim = after_attack(carrying(board("rs4 bs40", "AB10"), KEEPSAKE_SLING), A, B);
    assert_holds(sim, B, BLUE, 36);
    board_free(sim);
}

TEST(the_drum_swells_only_a_large_army)
{
    for (int size = MUSTER_SIZE - 1; size <= MUSTER_SIZE; size++) {
        Level *level = carrying(board("rs1 bs5", "AB10"), KEEPSAKE_DRUM);
        level->vertices.items[A].garrison += size;
        Sim *sim = after_attack(level, A, B);
        int joined = size == MUSTER_SIZE ? strength(KEEPSAKE_DRUM, CHARM_MUSTER) : 0;
        assert_holds(sim, B, RED, size + joined - 5);
        board_free(sim);
    }
}

TEST(the_cradle_fills_only_quiet_villages)
{
    Level *level = carrying(board("rv1 rv30 rs1 bv1", "AB10 BC10 CD10"), KEEPSAKE_CRADLE);
    level->rules.harvest_ticks = MAX_RULE;
    Sim *sim = board_start(level);
    sim_run_until(sim, BIRTH_TICKS, NULL);
    assert_holds(sim, A, RED, 1 + strength(KEEPSAKE_CRADLE, CHARM_BIRTHS));
    assert_holds(sim, B, RED, 30);
    assert_holds(sim, C, RED, 1);
    assert_holds(sim, D, BLUE, 1);
    board_free(sim);
}

static Sim *duel_with(Keepsake keepsake, int copies)
{
    Level *level = board("rv1 bv1", "AB100");
    while (copies-- > 0)
        carrying(level, keepsake);
    return board_start(level);
}

TEST(four_keepsakes_have_a_drawback)
{
    Sim *fern = duel_with(KEEPSAKE_FERN, 1);
    assert_true(sim_spell_cost(fern, RED, SPELL_WIND) < sim_spell_cost(fern, BLUE, SPELL_WIND));
    assert_true(sim_garrison_cap(fern, A) < sim_garrison_cap(fern, B));
    board_free(fern);
    Sim *tusk = duel_with(KEEPSAKE_TUSK, 1);
    assert_true(sim_attack_might(tusk, RED) > PLAIN_MIGHT);
    assert_true(sim_defence_might(tusk, A) < PLAIN_MIGHT);
    board_free(tusk);
    Sim *millstone = duel_with(KEEPSAKE_MILLSTONE, 1);
    assert_true(sim_defence_might(millstone, A) > PLAIN_MIGHT);
    assert_true(sim_route(millstone, RED, A, B).ticks > 100);
    board_free(millstone);
    Sim *crown = duel_with(KEEPSAKE_CROWN, 1);
    assert_int_equal(crown->tribes[RED].honey, strength(KEEPSAKE_CROWN, CHARM_HOARD));
    assert_true(sim_upgrade_cost(crown, A) > sim_upgrade_cost(crown, B));
    board_free(crown);
}

TEST(no_heap_of_one_keepsake_brings_anything_to_nothing)
{
    for (int keepsake = FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++) {
        Sim *sim = duel_with((Keepsake)keepsake, MOST_KEEPSAKES);
        assert_true(sim_spell_cost(sim, RED, SPELL_PULLED_THREAD) > 0);
        assert_true(sim_upgrade_cost(sim, A) > 0 && sim_garrison_cap(sim, A) > 0);
        assert_true(sim_defence_might(sim, A) >= PLAIN_MIGHT - MOST_CUT);
        assert_in_range(sim_route(sim, RED, A, B).ticks, 1, 400);
        board_free(sim);
    }
}

TEST(a_keepsake_lends_each_gods_gift)
{
    static const Keepsake LENDERS[PATRON_COUNT] = {
        [PATRON_PERUN] = KEEPSAKE_AXE,           [PATRON_VELES] = KEEPSAKE_LOAF,
        [PATRON_MOKOSH] = KEEPSAKE_NEEDLE,       [PATRON_STRIBOG] = KEEPSAKE_SKATES,
        [PATRON_MARZANNA] = KEEPSAKE_STRAW_DOLL, [PATRON_SVAROG] = KEEPSAKE_TONGS};
    for (int god = FIRST_PATRON; god < PATRON_COUNT; god++) {
        Sim *sim = duel_with(LENDERS[god], 1);
        assert_true(sim_gift(sim, RED, PATRON_RULES[god].gift) > 0);
        assert_int_equal(sim_gift(sim, BLUE, PATRON_RULES[god].gift), 0);
        board_free(sim);
    }
}

static bool act_alike(const KeepsakeRule *a, const KeepsakeRule *b)
{
    bool alike = true;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        alike &= COMPARE(a->charms[charm], 0) == COMPARE(b->charms[charm], 0);
    for (Gift gift = 0; gift < GIFT_COUNT; gift++)
        alike &= COMPARE(a->gifts[gift], 0) == COMPARE(b->gifts[gift], 0);
    return alike;
}

/* The row of KEEPSAKE_NONE stands for doing nothing. */
TEST(no_two_keepsakes_do_the_same_thing)
{
    for (int first = KEEPSAKE_NONE; first < KEEPSAKE_COUNT; first++)
        for (int second = first + 1; second < KEEPSAKE_COUNT; second++)
            assert_false(act_alike(&KEEPSAKE_RULES[first], &KEEPSAKE_RULES[second]));
}

TEST(keepsakes_add_to_each_other_and_to_a_patron)
{
    Level *level = carrying(carrying(board("rs1 bs1", "AB10"), KEEPSAKE_LOAF), KEEPSAKE_LOAF);
    level->tribes[RED].patron = PATRON_VELES;
    Sim *sim = board_start(level);
    assert_int_equal(sim_gift(sim, RED, GIFT_WILD_KIN), 66 + PATRON_RULES[PATRON_VELES].strength);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_spoon_brings_warriors_to_an_upgrade),
        cmocka_unit_test(the_cup_wins_over_enemies_and_the_loaf_the_wild),
        cmocka_unit_test(the_coal_rekindles_mana_up_to_a_hundred),
        cmocka_unit_test(the_tally_stick_charges_attackers),
        cmocka_unit_test(the_dinner_pot_adds_to_each_supply),
        cmocka_unit_test(the_wolf_hat_scares_no_more_than_there_are_wolves),
        cmocka_unit_test(the_arrows_thin_an_attack),
        cmocka_unit_test(the_mouse_gnaws_the_fullest_enemy_next_door),
        cmocka_unit_test(the_shield_strengthens_upgraded_places),
        cmocka_unit_test(the_salt_turns_a_full_villages_harvest_to_honey),
        cmocka_unit_test(the_ram_kills_half_of_those_who_take_a_place),
        cmocka_unit_test(the_garland_and_the_mirror_answer_spells),
        cmocka_unit_test(the_fish_quickens_a_march),
        cmocka_unit_test(the_amber_has_shrines_and_apiaries_give_both),
        cmocka_unit_test(the_hive_raises_only_a_small_place),
        cmocka_unit_test(the_brand_rallies_the_places_next_to_a_capture),
        cmocka_unit_test(the_gusli_the_candle_and_the_thunderstone_work_together_on_a_spell),
        cmocka_unit_test(the_bell_and_the_horn_reward_a_fine_hall),
        cmocka_unit_test(the_idol_and_the_key_pay_for_a_capture_at_the_level_that_the_hive_leaves),
        cmocka_unit_test(the_urn_and_the_goose_answer_a_loss),
        cmocka_unit_test(the_sling_needs_two_warriors_for_each_stone),
        cmocka_unit_test(the_drum_swells_only_a_large_army),
        cmocka_unit_test(the_cradle_fills_only_quiet_villages),
        cmocka_unit_test(four_keepsakes_have_a_drawback),
        cmocka_unit_test(no_heap_of_one_keepsake_brings_anything_to_nothing),
        cmocka_unit_test(a_keepsake_lends_each_gods_gift),
        cmocka_unit_test(no_two_keepsakes_do_the_same_thing),
        cmocka_unit_test(keepsakes_add_to_each_other_and_to_a_patron),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
