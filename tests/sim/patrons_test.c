/* The powers that turn on when and where they are used. reference_patrons.py checks the rest. */

#include "support/board.h"

static Sim *following(Level *level, Patron patron)
{
    level->tribes[RED].patron = patron;
    level->tribes[RED].mana = level->tribes[RED].honey = 1000;
    return board_start(level);
}

TEST(a_patrons_wind_drives_home_only_the_attacks_that_it_catches)
{
    for (int caught = 0; caught < 2; caught++) {
        Sim *sim = following(board("rs41 bs45 bs5", "AB40 BC900"), PATRON_STRIBOG);
        if (caught)
            give(sim, order_send(RED, A, B, 100));
        give(sim, order_cast(RED, SPELL_WIND, A));
        if (!caught)
            give(sim, order_send(RED, A, B, 100));
        sim_run_until(sim, 20, NULL);
        assert_holds(sim, B, caught ? RED : BLUE, 5);
        board_free(sim);
    }
}

TEST(only_a_patrons_wind_hurries_the_enemy)
{
    for (int follows = 0; follows < 2; follows++) {
        Sim *sim = following(board("rs5 bs21", "AB40"), follows ? PATRON_STRIBOG : PATRON_NONE);
        give(sim, order_send(BLUE, B, A, 100));
        give(sim, order_cast(RED, SPELL_WIND, A));
        assert_int_equal(sim->armies.items[0].arrives, follows ? 20 : 40);
        assert_int_equal(sim->armies.items[0].courage, 0);
        board_free(sim);
    }
}

TEST(plenty_gathers_its_warriors_at_a_full_village)
{
    Sim *sim = following(board("rv40 rv40 rv40 bs5", "AB10 BC10 CD10"), PATRON_MOKOSH);
    give(sim, order_cast(RED, SPELL_PLENTY, A));
    sim_run_until(sim, SPELL_RULES[SPELL_PLENTY].ticks, NULL);
    assert_holds(sim, A, RED, 60);
    assert_holds(sim, B, RED, 40);
    board_free(sim);
}

TEST(svarogs_upgrade_thins_the_enemies_on_that_places_roads)
{
    Sim *sim = following(board("rs5 bs41 rs5 bs41", "AB40 BC40 CD40"), PATRON_SVAROG);
    give(sim, order_send(BLUE, B, A, 100));
    give(sim, order_send(BLUE, D, C, 100));
    give(sim, order_at(ORDER_UPGRADE, RED, A));
    assert_int_equal(sim->armies.items[0].size, 30);
    assert_int_equal(sim->armies.items[1].size, 40);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patrons_wind_drives_home_only_the_attacks_that_it_catches),
        cmocka_unit_test(only_a_patrons_wind_hurries_the_enemy),
        cmocka_unit_test(plenty_gathers_its_warriors_at_a_full_village),
        cmocka_unit_test(svarogs_upgrade_thins_the_enemies_on_that_places_roads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
