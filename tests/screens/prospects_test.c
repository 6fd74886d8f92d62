#include "screens/words/prospects.h"

#include "screens/words/words.h"
#include "support/board.h"
#include "support/matches.h"
#include "support/scripts.h"

enum { SEEDS = 3000, LATEST_START = 120, ENOUGH_CASES = 15, PLENTY = 300 };

/* What became of one marching army, as an onlooker sees it tick by tick. */
typedef struct {
    Forecast outcome;
    LIST(MarchBattle) battles;
    bool arrived, halted;
} Witness;

static const Army *find_army(const Sim *sim, uint32_t id)
{
    for (int a = 0; a < sim->armies.count; a++)
        if (sim->armies.items[a].id == id)
            return &sim->armies.items[a];
    return NULL;
}

static bool holds(const Sim *sim, int tribe, int vertex)
{
    return sim_friends(sim, tribe, sim->vertices[vertex].owner);
}

static void watch_tick(Sim *sim, Order march, Army army, Witness *seen)
{
    EventList events = {0};
    bool hostile = !holds(sim, march.tribe, army.to);
    bool fought = false;
    sim_step(sim, &events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        if (event->tribe != march.tribe || event->vertex != army.to || army.arrives != sim->tick)
            continue;
        fought |= event->kind == EVENT_ASSAULT && hostile && army.links_left > 0;
        seen->halted |= event->kind == EVENT_HALTED;
        seen->arrived |= army.to == march.to &&
                         (event->kind == EVENT_ASSAULT || event->kind == EVENT_REINFORCED);
    }
    const Army *survivors = find_army(sim, army.id);
    MarchBattle battle = {.vertex = army.to,
                          .won = holds(sim, march.tribe, army.to),
                          .go_on = survivors ? survivors->size : 0};
    if (fought)
        LIST_PUSH(&seen->battles, battle);
    seen->outcome.taken_on_the_way += fought && battle.won;
    LIST_FREE(&events);
}

/* Gives the order on a copy, with so many more in its army. */
static Witness watch(const Sim *start, Order march, int32_t more)
{
    Sim *sim = sim_create(start->level);
    sim_copy(sim, start);
    give(sim, march);
    Witness seen = {.outcome.sent = sim->armies.items[sim->armies.count - 1].size};
    sim_swell_army(sim, sim->armies.count - 1, more);
    for (const Army *army; (army = find_army(sim, start->armies_sent)) && !sim->finished;)
        watch_tick(sim, march, *army, &seen);
    if (find_army(sim, start->armies_sent))
        seen.outcome.prospect = PROSPECT_UNKNOWN;
    else if (!seen.arrived)
        seen.outcome.prospect = seen.halted ? PROSPECT_HALTED : PROSPECT_STOPPED;
    else if (!holds(sim, march.tribe, march.to))
        seen.outcome.prospect = PROSPECT_SHORT;
    else
        seen.outcome.prospect =
            holds(start, march.tribe, march.to) ? PROSPECT_REINFORCES : PROSPECT_TAKES;
    seen.outcome.amount = sim->vertices[march.to].garrison;
    sim_free(sim);
    return seen;
}

static bool succeeds_with(const Sim *start, Order march, int32_t more)
{
    Witness seen = watch(start, march, more);
    LIST_FREE(&seen.battles);
    return seen.outcome.prospect == PROSPECT_TAKES || seen.outcome.prospect == PROSPECT_REINFORCES;
}

static void assert_caption_comes_true(const Sim *sim, Order march, const Forecaster *forecaster,
                                      Forecast foretold)
{
    Witness seen = watch(sim, march, 0);
    assert_int_equal(forecaster->battles.count, seen.battles.count);
    for (int i = 0; i < seen.battles.count; i++) {
        assert_int_equal(forecaster->battles.items[i].vertex, seen.battles.items[i].vertex);
        assert_string_equal(words_for_march_battle(forecaster->battles.items[i]).text,
                            words_for_march_battle(seen.battles.items[i]).text);
    }
    if (foretold.prospect == PROSPECT_SHORT) {
        assert_true(succeeds_with(sim, march, foretold.amount));
        assert_false(succeeds_with(sim, march, foretold.amount - 1));
        seen.outcome.prospect = PROSPECT_SHORT;
        seen.outcome.amount = foretold.amount;
    }
    seen.outcome.ticks = foretold.ticks;
    assert_string_equal(words_for_forecast(foretold).text, words_for_forecast(seen.outcome).text);
    LIST_FREE(&seen.battles);
}

TEST(the_caption_of_a_march_is_what_then_happens)
{
    int after_a_capture[PROSPECT_STOPPED + 1] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = random_stream(seed, UINT32_MAX);
        MatchRunner *match = seed % 2 ? random_scripted_match(seed) : random_match(seed);
        play_until(match, seed, random_below(&random, LATEST_START));
        Sim *sim = match->sim;
        int from = random_below(&random, sim->level->vertices.count);
        Order march = order_march(MAX(sim->vertices[from].owner, 0), from,
                                  random_below(&random, sim->level->vertices.count), 100);
        sim->vertices[from].garrison += random_below(&random, PLENTY);
        if (!sim->finished && sim_check(sim, march) == ACCEPTED) {
            Forecaster forecaster = forecaster_create(sim->level);
            Forecast foretold =
                forecast_sends(&forecaster, sim, &(OrderList){.items = &march, .count = 1});
            assert_caption_comes_true(sim, march, &forecaster, foretold);
            after_a_capture[foretold.prospect] += foretold.taken_on_the_way > 0;
            forecaster_free(&forecaster);
        }
        match_free(match);
    }
    assert_in_range(after_a_capture[PROSPECT_TAKES], ENOUGH_CASES, SEEDS);
    assert_in_range(after_a_capture[PROSPECT_SHORT], ENOUGH_CASES, SEEDS);
}

static void assert_march_reads(const char *vertices, const char *caption)
{
    Sim *sim = board_start(board(vertices, "AB10 BC10 CD10"));
    Forecaster forecaster = forecaster_create(sim->level);
    Order march = order_march(RED, A, C, 100);
    Forecast forecast = forecast_sends(&forecaster, sim, &(OrderList){.items = &march, .count = 1});
    assert_string_equal(words_for_forecast(forecast).text, caption);
    forecaster_free(&forecaster);
    board_free(sim);
}

TEST(a_caption_tells_the_whole_march)
{
    assert_march_reads("rs31 -s7 -s10 bs1", "Send 30: takes 1 place first, then takes it with 12");
    assert_march_reads("rs16 -s7 -s10 bs1", "Send 15: takes 1 place first, then 4 short");
    assert_march_reads("rs6 -s7 -s10 bs1", "Send 5: 14 short");
}

static void add_trigger(Level *level, ClauseKind kind, int tribe, int by)
{
    Clause trigger = clause_create(kind);
    trigger.captured = B;
    trigger.tribe = tribe;
    trigger.by = by;
    trigger.at = kind == TRIGGER_REINFORCE ? A : NO_VERTEX;
    trigger.amount = 40;
    trigger.honey = 25;
    LIST_PUSH(&level->triggers, trigger);
}

TEST(a_place_tells_its_reward_until_it_has_been_earned)
{
    Level *level = board("rs31 ba5 bs99", "AB10 BC10");
    add_trigger(level, TRIGGER_REINFORCE, RED, NO_TRIBE);
    add_trigger(level, TRIGGER_GIVE, RED, RED);
    add_trigger(level, TRIGGER_GIVE, RED, BLUE);
    add_trigger(level, TRIGGER_REINFORCE, BLUE, RED);
    Sim *sim = board_start(level);
    const char *told = "Once taken, it gives 1 honey a second.\n"
                       "Taking it brings 40 more warriors, 25 honey.";
    assert_non_null(strstr(words_for_vertex(sim, B, RED).text, told));
    assert_string_equal(words_for_reward(sim, C, RED).text, "");
    give(sim, order_send(RED, A, B, 100));
    step_to(sim, 12);
    give(sim, order_send(BLUE, C, B, 100));
    step_to(sim, 24);
    assert_int_equal(sim->vertices[B].owner, BLUE);
    assert_string_equal(words_for_reward(sim, B, RED).text, "");
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caption_of_a_march_is_what_then_happens),
        cmocka_unit_test(a_caption_tells_the_whole_march),
        cmocka_unit_test(a_place_tells_its_reward_until_it_has_been_earned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
