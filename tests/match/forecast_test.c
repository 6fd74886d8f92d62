#include "match/forecast.h"

#include <string.h>

#include "support/board.h"
#include "support/matches.h"
#include "support/scripts.h"

enum { SEEDS = 2400, LATEST_START = 120, MOST_VERTICES = 16, ENOUGH_CASES = 20 };

/* A match in full swing, and one tribe's sends from several vertices to one. */
typedef struct {
    MatchRunner *match;
    Sim *sim;
    Forecaster forecaster;
    int tribe, target, earlier_armies;
    OrderList sends;
} Trial;

static Trial trial_create(uint64_t seed, MatchRunner *(*make_match)(uint64_t))
{
    Random random = random_stream(seed, UINT32_MAX);
    MatchRunner *match = make_match(seed);
    play_until(match, seed, random_below(&random, LATEST_START));
    const Level *level = match->sim->level;
    Trial trial = {match, match->sim, .forecaster = forecaster_create(level)};
    trial.earlier_armies = trial.sim->armies.count;
    trial.tribe = random_below(&random, level->tribe_count);
    trial.target = random_below(&random, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++)
        if (random_below(&random, 3) > 0)
            LIST_PUSH(&trial.sends,
                      order_send(trial.tribe, v, trial.target, 1 + random_below(&random, 100)));
    return trial;
}

static MatchRunner *any_match(uint64_t seed)
{
    if (seed % 5 == 0)
        return random_patron_match(seed);
    return seed % 2 ? random_scripted_match(seed) : random_match(seed);
}

static void trial_free(Trial *trial)
{
    LIST_FREE(&trial->sends);
    forecaster_free(&trial->forecaster);
    match_free(trial->match);
}

static bool has_target(const Trial *trial, const Sim *sim)
{
    return sim_friends(sim, trial->tribe, sim->vertices[trial->target].owner);
}

/* Gives the sends in earnest, and returns how many warriors left home. */
static int64_t send_all(Trial *trial)
{
    int64_t sent = 0;
    for (int i = 0; i < trial->sends.count; i++) {
        const Vertex *from = &trial->sim->vertices[trial->sends.items[i].from];
        sent += from->garrison;
        sim_apply(trial->sim, trial->sends.items[i], NULL);
        sent -= from->garrison;
    }
    return sent;
}

/* Steps once, and returns whether any of the tribe's warriors reached the target. */
static bool step_arrives(Trial *trial)
{
    EventList events = {0};
    sim_step(trial->sim, &events);
    bool arrived = false;
    for (int i = 0; i < events.count; i++) {
        Event event = events.items[i];
        arrived |= (event.kind == EVENT_ASSAULT || event.kind == EVENT_REINFORCED) &&
                   event.tribe == trial->tribe && event.vertex == trial->target;
    }
    LIST_FREE(&events);
    return arrived;
}

/* Whether the target would be theirs after so many ticks if the army due last had more. */
static bool takes_with_more(const Trial *trial, const Sim *outset, int64_t ticks, int32_t more)
{
    Sim *sim = sim_create(outset->level);
    sim_copy(sim, outset);
    int last = sim->armies.count - 1;
    for (int a = last; a >= trial->earlier_armies; a--)
        if (sim_army_route(sim, &sim->armies.items[a]).ticks >
            sim_army_route(sim, &sim->armies.items[last]).ticks)
            last = a;
    sim->armies.items[last].size += more;
    for (int64_t tick = 0; tick < ticks; tick++)
        sim_step(sim, NULL);
    bool taken = has_target(trial, sim);
    sim_free(sim);
    return taken;
}

static void assert_comes_true(Trial *trial, Forecast forecast)
{
    const int32_t plenty = 1000;
    Sim *sim = trial->sim;
    Sim *outset = sim_create(sim->level);
    bool had_target = has_target(trial, sim);
    bool arrived = false;
    assert_int_equal(send_all(trial), forecast.sent);
    sim_copy(outset, sim);
    for (int64_t tick = 0; tick < forecast.ticks; tick++)
        arrived |= step_arrives(trial);
    if (!arrived && (forecast.sent == 0 || sim->tick < outset->tick + forecast.ticks)) {
        assert_int_equal(forecast.prospect, PROSPECT_UNKNOWN);
    } else if (!arrived) {
        assert_in_range(forecast.prospect, PROSPECT_HALTED, PROSPECT_STOPPED);
    } else if (has_target(trial, sim)) {
        assert_int_equal(forecast.prospect, had_target ? PROSPECT_REINFORCES : PROSPECT_TAKES);
        assert_int_equal(forecast.amount, sim->vertices[trial->target].garrison);
    } else {
        assert_int_equal(forecast.prospect, PROSPECT_SHORT);
        /* No number helps an army that is stopped by a closed edge or the end of the match. */
        assert_true(takes_with_more(trial, outset, forecast.ticks, forecast.amount) ||
                    !takes_with_more(trial, outset, forecast.ticks, plenty));
        assert_false(takes_with_more(trial, outset, forecast.ticks, forecast.amount - 1));
    }
    sim_free(outset);
}

TEST(a_forecast_comes_true_when_no_one_else_acts)
{
    int seen[PROSPECT_STOPPED + 1] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Trial trial = trial_create(seed, any_match);
        uint64_t checksum = sim_checksum(trial.sim);
        Forecast forecast = forecast_sends(&trial.forecaster, trial.sim, &trial.sends);
        assert_int_equal(sim_checksum(trial.sim), checksum);
        assert_comes_true(&trial, forecast);
        seen[forecast.prospect]++;
        trial_free(&trial);
    }
    for (int prospect = 0; prospect < COUNT_OF(seen); prospect++)
        assert_in_range(seen[prospect], prospect == PROSPECT_HALTED ? 0 : ENOUGH_CASES, SEEDS);
}

TEST(the_doomed_vertices_are_those_that_fall)
{
    int falls = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Trial trial = trial_create(seed, random_match);
        Sim *sim = trial.sim;
        /* The storm and supply routes take vertices too, but not with armies now on their way. */
        trial.match->record->level->rules.storm_tick = 0;
        for (int v = 0; v < sim->level->vertices.count; v++)
            sim->vertices[v].supply_to = NO_VERTEX;
        bool doomed[MOST_VERTICES] = {0};
        bool own[MOST_VERTICES] = {0};
        bool fell[MOST_VERTICES] = {0};
        forecast_losses(&trial.forecaster, sim, trial.tribe, doomed);
        for (int v = 0; v < sim->level->vertices.count; v++)
            own[v] = sim->vertices[v].owner == trial.tribe;
        while (sim->armies.count > 0 && !sim->finished) {
            sim_step(sim, NULL);
            for (int v = 0; v < sim->level->vertices.count; v++)
                fell[v] |= own[v] && sim->vertices[v].owner != trial.tribe;
        }
        assert_memory_equal(doomed, fell, sizeof doomed);
        falls += memchr(fell, true, sizeof fell) != NULL;
        trial_free(&trial);
    }
    assert_in_range(falls, ENOUGH_CASES, SEEDS);
}

static Forecast forecast_all_from_a(const Sim *sim, int target)
{
    Forecaster forecaster = forecaster_create(sim->level);
    Order send = order_send(RED, A, target, 100);
    Forecast forecast = forecast_sends(&forecaster, sim, &(OrderList){&send, 1, 1});
    forecaster_free(&forecaster);
    return forecast;
}

static int32_t shortfall_beside_blue(const char *vertices)
{
    Sim *sim = board_start(board(vertices, "AC10 BC10"));
    give(sim, order_send(BLUE, B, C, 100));
    Forecast forecast = forecast_all_from_a(sim, C);
    assert_int_equal(forecast.prospect, PROSPECT_SHORT);
    board_free(sim);
    return forecast.amount;
}

TEST(in_a_fight_of_three_the_strongest_must_be_outnumbered)
{
    assert_int_equal(shortfall_beside_blue("rs6 bs21 -s30"), 26);
    assert_int_equal(shortfall_beside_blue("rs6 bs41 -s30"), 36);
    assert_int_equal(shortfall_beside_blue("rs21 bs21 -s3"), 1);
}

TEST(defenders_fall_short_of_a_tie)
{
    assert_int_equal(shortfall_beside_blue("rs6 bs41 rs30"), 5);
}

TEST(a_march_beyond_the_horizon_is_not_judged)
{
    Sim *sim = board_start(board("rs21 bs5 -s5", "AB6000 AC6001"));
    assert_int_equal(forecast_all_from_a(sim, B).prospect, PROSPECT_TAKES);
    assert_int_equal(forecast_all_from_a(sim, C).prospect, PROSPECT_UNKNOWN);
    board_free(sim);
}

TEST(a_spell_kills_as_many_as_foretold)
{
    static const int KILLS[] = {100, 50 + 19, 75};
    Level *level = board("rs5 bs150 bs20", "AB10 BC10");
    level->tribes[RED].mana = SPELL_RULES[SPELL_TAKEOVER].mana;
    Sim *sim = board_start(level);
    Forecaster forecaster = forecaster_create(level);
    for (int i = 0; i < COUNT_OF(KILLS); i++)
        assert_int_equal(
            forecast_cast(&forecaster, sim, order_cast(RED, level->spells.items[i], B)).kills,
            KILLS[i]);
    forecaster_free(&forecaster);
    board_free(sim);
}

static void assert_short(Level *level, int32_t amount)
{
    Sim *sim = board_start(level);
    Forecast forecast = forecast_all_from_a(sim, B);
    assert_int_equal(forecast.prospect, PROSPECT_SHORT);
    assert_int_equal(forecast.amount, amount);
    board_free(sim);
}

TEST(the_shortfall_counts_walls_forges_and_tolls)
{
    /* Twenty march each time. Against 30 who count for 45, it takes 46. */
    assert_short(board("ra21 bg30", "AB10"), 26);
    /* With a forge, 26 count for 31.2. */
    assert_short(board("ra21 ba30 rf1", "AB10 AC10"), 6);
    /* Of 62, the rusalka leaves 31. */
    Level *level = board("ra21 ba30", "AB10");
    Clause rusalka = clause_create(CREATURE_RUSALKA);
    rusalka.amount = 50;
    LIST_PUSH(&rusalka.places, A);
    LIST_PUSH(&rusalka.places, B);
    LIST_PUSH(&level->creatures, rusalka);
    assert_short(level, 42);
}

TEST(a_flood_that_comes_first_is_foreseen)
{
    Level *level = board("ra21 ra1 ba1", "AB30 BC30");
    level->edges.items[1].kind = EDGE_FORD;
    level->edges.items[1].flood = (Tides){.first = 20, .every = 400, .lasts = 100};
    Sim *sim = board_start(level);
    assert_int_equal(forecast_all_from_a(sim, C).prospect, PROSPECT_HALTED);
    board_free(sim);
}

TEST(a_forecast_gives_up_on_a_level_too_busy_to_see_through)
{
    Level *level = board("rs99 bs1", "AB5000");
    for (int t = 0; t < MAX_TRIGGERS; t++) {
        Clause *gift = add_clause(&level->triggers, TRIGGER_GIVE, "");
        gift->tribe = BLUE;
        gift->first = t;
        gift->every = TICKS_PER_SECOND;
    }
    Sim *sim = board_start(level);
    Forecaster forecaster = forecaster_create(level);
    OrderList sends = {0};
    LIST_PUSH(&sends, order_send(RED, A, B, 100));
    assert_int_equal(forecast_sends(&forecaster, sim, &sends).prospect, PROSPECT_UNKNOWN);

    give(sim, order_send(RED, A, B, 100));
    sim_run_until(sim, 4000, NULL);
    sim_copy(forecaster.future, sim);
    assert_true(sim_look_ahead(forecaster.future, 5000, NULL));
    assert_int_equal(sim_winner(forecaster.future), RED);
    LIST_FREE(&sends);
    forecaster_free(&forecaster);
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forecast_comes_true_when_no_one_else_acts),
        cmocka_unit_test(the_shortfall_counts_walls_forges_and_tolls),
        cmocka_unit_test(a_flood_that_comes_first_is_foreseen),
        cmocka_unit_test(the_doomed_vertices_are_those_that_fall),
        cmocka_unit_test(in_a_fight_of_three_the_strongest_must_be_outnumbered),
        cmocka_unit_test(defenders_fall_short_of_a_tie),
        cmocka_unit_test(a_march_beyond_the_horizon_is_not_judged),
        cmocka_unit_test(a_spell_kills_as_many_as_foretold),
        cmocka_unit_test(a_forecast_gives_up_on_a_level_too_busy_to_see_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
