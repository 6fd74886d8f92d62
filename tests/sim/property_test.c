/* What must hold in any match, tried on seeded random ones. */

#include "sim/standing.h"
#include "support/matches.h"

enum { MATCHES = 100, TICKS = 300 };

static int64_t all_warriors(const Sim *sim)
{
    int64_t total = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        total += sim->vertices[v].garrison;
    for (int a = 0; a < sim->armies.count; a++)
        total += sim->armies.items[a].size;
    return total;
}

static int64_t marching_for(const Sim *sim, int tribe)
{
    int64_t marching = 0;
    for (int a = 0; a < sim->armies.count; a++)
        marching += sim->armies.items[a].owner == tribe ? sim->armies.items[a].size : 0;
    return marching;
}

/* The least and the most warriors that these events can have cost. */
typedef struct {
    int64_t least, most;
} Losses;

static Losses losses_in(const EventList *events)
{
    Losses losses = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool struck = event->kind == EVENT_SPELL_HIT || event->kind == EVENT_STORM_HIT;
        int64_t exact = (struck + 2 * (event->kind == EVENT_ROAD_FIGHT)) * (int64_t)event->amount;
        losses.least += exact;
        losses.most += event->kind == EVENT_ASSAULT ? 2 * (int64_t)event->amount : exact;
    }
    return losses;
}

static int64_t most_growth(const Sim *sim)
{
    int64_t growth = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        growth += sim_kind(sim, v) == KIND_VILLAGE ? sim->vertices[v].level : 0;
    return sim->tick % sim->level->rules.harvest_ticks == 0 ? growth : 0;
}

static void assert_counts_are_true(const Sim *sim)
{
    Standings standings = sim_standings(sim);
    int armies = 0;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        assert_int_equal(sim->tribes[t].vertex_count, standings.of[t].vertices);
        assert_true(sim->holdings_shrank ||
                    sim->tribes[t].out == (standings.of[t].vertices + marching_for(sim, t) == 0));
        assert_true(sim->tribes[t].honey >= 0 && sim->tribes[t].mana >= 0);
        armies += sim->tribes[t].army_count;
    }
    assert_int_equal(armies, sim->armies.count);
}

TEST(warriors_are_conserved_apart_from_harvests_fights_and_spells)
{
    EventList events = {0};
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        MatchRunner *match = random_match(seed);
        Sim *sim = match->sim;
        Random random = random_stream(seed, 1);
        while (sim->tick < TICKS && !sim->finished) {
            Order order = random_order(&random, sim);
            int64_t before = all_warriors(sim);
            before -= order.kind == ORDER_SURRENDER ? marching_for(sim, order.tribe) : 0;
            events.count = 0;
            sim_apply(sim, order, &events);
            sim_step(sim, &events);
            Losses losses = losses_in(&events);
            assert_true(all_warriors(sim) >= before - losses.most);
            assert_true(all_warriors(sim) <= before - losses.least + most_growth(sim));
            assert_counts_are_true(sim);
        }
        match_free(match);
    }
    LIST_FREE(&events);
}

static MatchRunner *any_match(uint64_t seed)
{
    if (seed % 3 == 0)
        return random_patron_match(seed);
    return seed % 4 == 0 ? random_match(seed) : random_scripted_match(seed);
}

TEST(a_refused_order_changes_nothing_and_the_check_foretells_it)
{
    int seen[REFUSAL_COUNT] = {0};
    for (uint64_t seed = 0; seed < 4 * MATCHES; seed++) {
        MatchRunner *match = any_match(seed);
        Sim *given_all = match->sim;
        Sim *given_good = sim_create(given_all->level);
        Random random = random_stream(seed, 1);
        for (int i = 0; i < TICKS; i++) {
            Order order = random_order(&random, given_all);
            Refusal refusal = sim_check(given_all, order);
            match->events.count = 0;
            assert_int_equal(sim_apply(given_all, order, &match->events), refusal);
            seen[refusal]++;
            if (refusal == ACCEPTED)
                sim_apply(given_good, order, NULL);
            else
                assert_int_equal(match->events.count, 0);
            sim_step(given_all, NULL);
            sim_step(given_good, NULL);
            assert_int_equal(sim_checksum(given_all), sim_checksum(given_good));
        }
        sim_free(given_good);
        match_free(match);
    }
    for (int refusal = 0; refusal < REFUSAL_COUNT; refusal++)
        assert_true(seen[refusal] > 0 || refusal == REFUSED_TOO_MANY_ARMIES);
}

TEST(a_copy_that_runs_ahead_equals_the_original_stepping)
{
    for (uint64_t seed = 0; seed < 4 * MATCHES; seed++) {
        MatchRunner *match = any_match(seed);
        Sim *sim = match->sim;
        Sim *copy = sim_create(sim->level);
        Random random = random_stream(seed, 1);
        for (int round = 0; round < 30; round++) {
            for (int orders = random_below(&random, 8); orders > 0; orders--)
                sim_apply(sim, random_order(&random, sim), NULL);
            uint64_t before = sim_checksum(sim);
            int32_t goal = sim->tick + random_below(&random, 60);
            sim_copy(copy, sim);
            sim_run_until(copy, goal, NULL);
            assert_int_equal(sim_checksum(sim), before);
            while (sim->tick < goal && !sim->finished)
                sim_step(sim, NULL);
            assert_int_equal(sim_checksum(copy), sim_checksum(sim));
            assert_int_equal(copy->finished, sim->finished);
            assert_int_equal(sim_winner(copy), sim_winner(sim));
            if (!sim->finished)
                assert_counts_are_true(sim);
        }
        sim_free(copy);
        match_free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(warriors_are_conserved_apart_from_harvests_fights_and_spells),
        cmocka_unit_test(a_refused_order_changes_nothing_and_the_check_foretells_it),
        cmocka_unit_test(a_copy_that_runs_ahead_equals_the_original_stepping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
