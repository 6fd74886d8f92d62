/* What holds of every decision, on random levels and at the limits of the format. */

#include "ai/ai.h"
#include "support/scripts.h"

static const Control LADDER[] = {CONTROL_MASTER, CONTROL_HARD, CONTROL_NORMAL, CONTROL_EASY};

static Control control_of(int tribe)
{
    return LADDER[tribe % COUNT_OF(LADDER)];
}

/* Each tribe's orders must be legal by themselves, though another's spell may yet spoil them. */
static void check_decision(const Sim *sim, int tribe, const Order *orders, int count)
{
    Ai *fresh = ai_create(sim->level);
    OrderList again = {0};
    ai_decide(fresh, sim, fair_opponent(tribe, control_of(tribe), 1), &again);
    assert_int_equal(again.count, count);
    assert_memory_equal(again.items, orders, (size_t)count * sizeof(Order));

    Sim *trial = sim_create(sim->level);
    sim_copy(trial, sim);
    for (int i = 0; i < count; i++) {
        assert_int_equal(orders[i].tribe, tribe);
        assert_true(orders[i].kind != ORDER_SEND ||
                    (orders[i].percent >= 1 && orders[i].percent <= 100));
        assert_int_equal(sim_apply(trial, orders[i], NULL), ACCEPTED);
    }
    sim_free(trial);
    LIST_FREE(&again);
    ai_free(fresh);
}

/* Plays and frees a level, and returns the checksum at the end. */
static uint64_t play_checked(Level *level, int32_t ticks)
{
    Sim *sim = sim_create(level);
    Ai *ai = ai_create(level);
    OrderList orders = {0};
    int given = 0;
    while (sim->tick < ticks && !sim->finished) {
        orders.count = 0;
        for (int t = 0; t < level->tribe_count; t++) {
            int first = orders.count;
            ai_decide(ai, sim, fair_opponent(t, control_of(t), 1), &orders);
            if (orders.count > first)
                check_decision(sim, t, orders.items + first, orders.count - first);
        }
        for (int i = 0; i < orders.count; i++)
            sim_apply(sim, orders.items[i], NULL);
        given += orders.count;
        sim_step(sim, NULL);
    }
    assert_true(given > 0 || sim->finished);
    uint64_t checksum = sim_checksum(sim);
    LIST_FREE(&orders);
    ai_free(ai);
    sim_free(sim);
    level_free(level);
    return checksum;
}

static Level *varied_level(uint64_t seed)
{
    Random random = random_stream(seed, 0);
    int tribes = MIN_TRIBES + (int)(seed % (MAX_TRIBES - 1));
    Level *level = random_level(&random, 12 + random_below(&random, 30), tribes);
    level->rules.storm_tick = seed % 3 == 0 ? 300 : 0;
    for (int t = 0; t < tribes; t++) {
        level->tribes[t].temperament = (Temperament)random_below(&random, TEMPERAMENT_COUNT);
        level->tribes[t].team = seed % 2 == 0 ? NO_TEAM : 1 + t % 2;
    }
    if (seed % 4 >= 2)
        embellish(level, &random);
    return level;
}

/* Any change to how the ladder plays changes this number, and calls for a new arena table. */
TEST(decisions_are_legal_remember_nothing_and_are_the_same_everywhere)
{
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 20; seed++)
        hash = hash_mix(hash, play_checked(varied_level(seed), 700));
    assert_int_equal(hash, 0xf44fcc4f993b9872U);
}

static Level *with_patrons(Level *level, int first)
{
    for (int t = 0; t < level->tribe_count; t++) {
        level->tribes[t].patron = (Patron)(FIRST_PATRON + (first + t) % GOD_COUNT);
        level->tribes[t].mana = MAX(level->tribes[t].mana, 600);
    }
    return level;
}

TEST(decisions_with_patrons_are_legal_and_remember_nothing)
{
    for (int seed = 0; seed < 2 * GOD_COUNT; seed++)
        play_checked(with_patrons(varied_level((uint64_t)seed), seed), 500);
}

/* A wheel whose hub touches every other vertex. */
static Level *extreme_level(int vertices, int road_ticks, int rule)
{
    Random random = random_stream((uint64_t)road_ticks, (uint64_t)rule);
    Level *level = random_level(&random, vertices, MAX_TRIBES);
    level->rules = (Rules){rule, rule, rule, rule, 0};
    level->edges.count = 0;
    for (int v = 1; v < vertices; v++) {
        LIST_PUSH(&level->edges, (LevelEdge){0, v, .ticks = road_ticks});
        if (v > 1)
            LIST_PUSH(&level->edges, (LevelEdge){v - 1, v, .ticks = 1 + random_below(&random, 9)});
    }
    Error error = {0};
    assert_true(level_finish(level, &error));
    for (int v = 0; v < vertices; v += 2)
        level->vertices.items[v].garrison = MAX_AMOUNT - random_below(&random, MAX_AMOUNT / 2);
    for (int t = 0; t < MAX_TRIBES; t++)
        level->tribes[t].honey = level->tribes[t].mana = MAX_AMOUNT;
    return level;
}

/* The sanitizers make this a test for overflow. */
TEST(the_largest_amounts_and_longest_roads_are_handled)
{
    static const int ROADS[] = {1, MAX_EDGE_TICKS, 0};
    static const int RULES[] = {1, 10000};
    for (int road = 0; road < COUNT_OF(ROADS); road++) {
        for (int rule = 0; rule < COUNT_OF(RULES); rule++) {
            play_checked(extreme_level(40, ROADS[road], RULES[rule]), 200);
            play_checked(extreme_level(MAX_VERTICES, ROADS[road], RULES[rule]), 7);
            play_checked(with_patrons(extreme_level(40, ROADS[road], RULES[rule]), road + 3 * rule),
                         200);
        }
    }
    play_checked(with_patrons(extreme_level(MAX_VERTICES, 0, 1), 0), 14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decisions_are_legal_remember_nothing_and_are_the_same_everywhere),
        cmocka_unit_test(decisions_with_patrons_are_legal_and_remember_nothing),
        cmocka_unit_test(the_largest_amounts_and_longest_roads_are_handled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
