/* A fair map gives every tribe a like home, which must not make their play alike. */

#include "mapgen/mapgen.h"
#include "support/opponent.h"

/* Whether three like opponents on a fair map still have the same incomes after a minute. */
static bool mirror_one_another(int64_t seed, Patron patron)
{
    MapRecipe recipe = mapgen_recipe(seed);
    recipe.tribes = 3;
    for (int t = 0; t < recipe.tribes; t++)
        recipe.patrons[t] = patron;
    Level *level = mapgen_generate(&recipe);
    Sim *sim = sim_create(level);
    Ai *ai = ai_create(level);
    OrderList orders = {0};
    while (sim->tick < TICKS_PER_MINUTE && !sim->finished) {
        orders.count = 0;
        for (int t = 0; t < recipe.tribes; t++)
            ai_decide(ai, sim, fair_opponent(t, CONTROL_HARD, 0), &orders);
        for (int i = 0; i < orders.count; i++)
            sim_apply(sim, orders.items[i], NULL);
        sim_step(sim, NULL);
    }
    Standings all = sim_standings(sim);
    bool alike = true;
    for (int t = 1; t < recipe.tribes; t++)
        alike &= memcmp(all.of[t].income, all.of[0].income, sizeof all.of[0].income) == 0;
    LIST_FREE(&orders);
    ai_free(ai);
    board_free(sim);
    return alike;
}

TEST(three_opponents_with_one_patron_mirror_one_another_far_less)
{
    enum { MAPS = 60 };
    int with = 0;
    int without = 0;
    for (int seed = 0; seed < MAPS; seed++) {
        with += mirror_one_another(seed, (Patron)(FIRST_PATRON + seed % GOD_COUNT));
        without += mirror_one_another(seed, PATRON_NONE);
    }
    assert_in_range(without, 2 * with + 1, MAPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_opponents_with_one_patron_mirror_one_another_far_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
