/* What is foretold of a cast is what then happens, if no one gives another order. */

#include "match/forecast.h"
#include "sim/standing.h"
#include "support/board.h"
#include "support/matches.h"

enum { SEEDS = 700, LATEST_START = 100, CASTS_TRIED = 14, ENOUGH_CASES = 20, MOST_VERTICES = 16 };

static void step_for(Sim *sim, int32_t ticks, EventList *events)
{
    for (int32_t i = 0; i < ticks; i++)
        sim_step(sim, events);
}

static int64_t sum_of(const EventList *events, int id, EventKind kind)
{
    int64_t sum = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->kind == kind && event->index == id)
            sum += event->amount;
    }
    return sum;
}

static void assert_place(const Sim *sim, int vertex, PlaceForecast forecast)
{
    assert_holds(sim, vertex, forecast.owner, forecast.garrison);
}

/* `sim` is a copy, which plays on tick by tick as a real match does. */
static void assert_comes_true(Sim *sim, const Sim *outset, Order cast, CastForecast forecast)
{
    int id = outset->spells_cast;
    EventList events = {0};
    sim_copy(sim, outset);
    step_for(sim, forecast.ticks, NULL);
    assert_place(sim, cast.to, forecast.target_without);

    sim_copy(sim, outset);
    assert_int_equal(sim_apply(sim, cast, &events), ACCEPTED);
    step_for(sim, forecast.ticks, &events);
    assert_place(sim, cast.to, forecast.target);
    for (int i = 0; !sim->finished && i < sim->castings.count; i++)
        assert_int_not_equal(sim->castings.items[i].id, id);
    assert_int_equal(forecast.kills,
                     sum_of(&events, id, EVENT_SPELL_HIT) + sum_of(&events, id, EVENT_ARMY_HIT));
    assert_int_equal(forecast.moved, sum_of(&events, id, EVENT_SPELL_LIFTED) +
                                         sum_of(&events, id, EVENT_ARMY_CHARMED));
    assert_int_equal(forecast.raised, sum_of(&events, id, EVENT_SPELL_RAISED));
    assert_int_equal(forecast.honey, sum_of(&events, id, EVENT_SPELL_GAVE));
    LIST_FREE(&events);
}

TEST(every_spells_forecast_comes_true)
{
    int seen[SPELL_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = random_stream(seed, UINT32_MAX);
        MatchRunner *match = random_patron_match(seed);
        play_until(match, seed, random_below(&random, LATEST_START));
        const Sim *sim = match->sim;
        Forecaster forecaster = forecaster_create(sim->level);
        Sim *copy = sim_create(sim->level);
        uint64_t checksum = sim_checksum(sim);
        for (int i = 0; i < CASTS_TRIED && !sim->finished; i++) {
            Order cast = random_cast(&random, sim, random_below(&random, sim->level->tribe_count));
            CastForecast forecast = forecast_cast(&forecaster, sim, cast);
            if (sim_check(sim, cast) != ACCEPTED) {
                assert_int_equal(forecast.kills + forecast.moved + forecast.places, 0);
                continue;
            }
            assert_comes_true(copy, sim, cast, forecast);
            seen[cast.spell]++;
        }
        assert_int_equal(sim_checksum(sim), checksum);
        sim_free(copy);
        forecaster_free(&forecaster);
        match_free(match);
    }
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        assert_in_range(seen[spell], ENOUGH_CASES, SEEDS);
}

static int64_t warriors_of_enemies(const Sim *sim)
{
    return sim_standings(sim).of[BLUE].warriors;
}

/* Nothing grows or fights here, so the events can be held against the state itself. */
TEST(the_kills_foretold_are_the_warriors_who_go_missing)
{
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        const SpellRule *rule = &SPELL_RULES[spell];
        if (rule->kills + rule->kills_percent + rule->army_kills_percent == 0 ||
            rule->action == ACTION_CONVERT)
            continue;
        Level *level = board("rs5 bs150 bs90 bs70", "AB10 BC900 CD10");
        level->tribes[RED] = (LevelTribe){.id = level->tribes[RED].id,
                                          .mana = 1000,
                                          .lists_spells = true,
                                          .spells = {.count = 1, .items = {spell}}};
        Sim *sim = board_start(level);
        give(sim, order_send(BLUE, B, C, 50));
        Forecaster forecaster = forecaster_create(level);
        Order cast = order_cast_between(RED, spell, C, B);
        CastForecast forecast = forecast_cast(&forecaster, sim, cast);
        int64_t before = warriors_of_enemies(sim);
        give(sim, cast);
        step_for(sim, forecast.ticks, NULL);
        assert_true(forecast.kills > 0);
        assert_int_equal(before - warriors_of_enemies(sim), forecast.kills);
        forecaster_free(&forecaster);
        board_free(sim);
    }
}

TEST(a_place_that_an_announced_spell_will_take_is_doomed)
{
    Level *level = board("rs5 rs40 bs5", "AB10 BC10");
    level->tribes[BLUE].patron = PATRON_MOKOSH;
    level->tribes[BLUE].mana = 1000;
    Sim *sim = board_start(level);
    give(sim, order_cast(BLUE, SPELL_TAKEOVER, B));
    Forecaster forecaster = forecaster_create(level);
    bool doomed[MOST_VERTICES];
    forecast_losses(&forecaster, sim, RED, doomed);
    assert_true(doomed[B] && !doomed[A]);
    forecaster_free(&forecaster);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spells_forecast_comes_true),
        cmocka_unit_test(the_kills_foretold_are_the_warriors_who_go_missing),
        cmocka_unit_test(a_place_that_an_announced_spell_will_take_is_doomed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
