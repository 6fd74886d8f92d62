/* The Saga as it is played: by presses, across sittings, and with no way round a loss. */

#include "saga/score.h"
#include "saga/vows.h"
#include "screens/saga/river_map.h"
#include "screens/saga/seals.h"
#include "sitting.h"
#include "view/presentation/keepsakes.h"
#include "voyages.h"

enum { SEED = 5, MOST_FRAMES = 4000 };

static const SagaRun *run_of(const Sitting *sitting)
{
    return sagas_run(sitting->game->profile, SAGA_OWN);
}

static MatchRunner *battle_of(const Sitting *sitting)
{
    return sitting_match(sitting).match;
}

static void wait_to_leave(Sitting *sitting, const char *screen)
{
    for (int frames = 0; sitting_is_on(sitting, screen); frames++) {
        if (frames == MOST_FRAMES)
            fail_msg("it stays on \"%s\" in twist %d", screen, saga_stop(run_of(sitting))->twist);
        sitting_idle(sitting, 1, 0.25);
    }
    sitting_skip_story(sitting);
}

static Sitting sit_at(Voyage voyage)
{
    Sitting sitting = sitting_open();
    voyage_open(sitting.game, saga_start(SEED, PATRON_PERUN, 0), voyage);
    sitting_idle(&sitting, 1, 0);
    sitting_skip_story(&sitting);
    return sitting;
}

static void open_menu(Sitting *sitting)
{
    *sitting = sitting_open();
    game_go(sitting->game, (Destination){.to = SCREEN_HOME});
    sitting_idle(sitting, 1, 0);
}

static void quit_and_continue(Sitting *sitting)
{
    sitting_close(sitting);
    open_menu(sitting);
    sitting_choose(sitting, "Continue");
}

static Sitting sit_some_way_into_a_battle(void)
{
    Sitting sitting = sit_at(VOYAGE_IN_BATTLE);
    sitting_choose(&sitting, "Begin");
    sitting_idle(&sitting, 30, 0.25);
    assert_true(battle_of(&sitting)->sim->tick > 0);
    return sitting;
}

static void give_up(Sitting *sitting)
{
    sitting_press(sitting, SDL_SCANCODE_ESCAPE);
    sitting_choose(sitting, "Give up");
    sitting_choose(sitting, "Really give up?");
    wait_to_leave(sitting, "Match");
    assert_string_equal(sitting_screen(sitting), "Defeat");
}

/* Every enemy surrenders at once. A cart or the dragon still needs places to be taken. */
static void win(MatchRunner *match)
{
    enum { TICKS_BETWEEN_ORDERS = 200 };
    make_winner(match, 0);
    const Sim *sim = match->sim;
    while (!match_is_over(match)) {
        int target = sim->tick / TICKS_BETWEEN_ORDERS % sim->level->vertices.count;
        for (int v = 0; v < sim->level->vertices.count; v++)
            match_order(match, order_send(0, v, target, 100));
        for (int i = 0; i < TICKS_BETWEEN_ORDERS && !match_is_over(match); i++)
            match_step(match);
    }
}

/* All but the battles is Enter, on whatever has the focus. */
static void press_on(Sitting *sitting)
{
    if (sitting_is_on(sitting, "Match")) {
        win(battle_of(sitting));
        wait_to_leave(sitting, "Match");
    } else if (sitting_is_on(sitting, "The river")) {
        sitting_press(sitting, SDL_SCANCODE_RETURN);
        wait_to_leave(sitting, "The river");
    } else {
        sitting_idle(sitting, 8, 0.25);
        sitting_press(sitting, SDL_SCANCODE_RETURN);
    }
}

TEST(a_whole_run_is_sailed_by_enter_and_opens_a_vow)
{
    Sitting sitting = sit_at(VOYAGE_AT_SPRINGS);
    for (int presses = 0; !sitting_is_on(&sitting, "The saga's end"); presses++) {
        assert_true(presses < 10 * SAGA_ROWS);
        press_on(&sitting);
    }
    SagaSummary summary = saga_summary(run_of(&sitting));
    assert_true(summary.won);
    assert_true(summary.keepsakes.count >= 3);
    assert_int_equal(count_saves(sitting.game->profile, SHELF_REPLAYS),
                     summary.battles_won + summary.battles_lost);
    assert_int_equal(count_saves(sitting.game->profile, SHELF_UNFINISHED), 0);

    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    assert_string_equal(sitting_screen(&sitting), "The river");
    assert_int_equal(run_of(&sitting)->visit_count, 0);
    assert_int_equal(run_of(&sitting)->vow, 1);
    assert_true(sitting_shows(&sitting, vow_about(1)));
    sitting_close(&sitting);
}

TEST(the_menu_starts_both_runs_and_continues_the_later)
{
    Sitting sitting;
    open_menu(&sitting);
    sitting_choose(&sitting, "Saga");
    sitting_choose(&sitting, "Set out");
    assert_string_equal(sitting_screen(&sitting), "The river");
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    sitting_choose(&sitting, "Sail today's river");
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    assert_string_equal(sitting_screen(&sitting), "Main menu");
    assert_true(sitting_shows(&sitting, "Saga of the day"));
    assert_non_null(saga_going_on(sitting.game, SAGA_OWN));
    sitting_close(&sitting);
}

TEST(the_arrows_choose_the_stop_that_is_sailed_to)
{
    Sitting sitting = sit_at(VOYAGE_AT_SPRINGS);
    sitting_press(&sitting, SDL_SCANCODE_RIGHT);
    assert_true(sitting_shows(&sitting, run_of(&sitting)->river.rows[0].stops[1].title));
    press_on(&sitting);
    assert_int_equal(saga_stop(run_of(&sitting))->lane, 1);
    sitting_close(&sitting);
}

static void touch(Sitting *sitting, Uint32 type, vec2s at)
{
    sitting_touch(sitting, type, at);
    sitting_idle(sitting, 1, 0.05);
}

TEST(a_tap_chooses_a_stop_and_a_drag_does_not)
{
    Sitting sitting = sit_at(VOYAGE_AT_SPRINGS);
    sitting_idle(&sitting, 30, 0.25);
    const SagaStop *stop = &run_of(&sitting)->river.rows[1].stops[1];
    RiverMap map = river_map_create(run_of(&sitting));
    valley_fit(&map.valley, sitting.offscreen.canvas);
    vec2s seal = rect_centre(seal_box(run_of(&sitting), &map.valley, stop));
    river_map_free(&map);

    vec2s dragged = VEC2(seal.x - 200, seal.y);
    touch(&sitting, SDL_FINGERDOWN, seal);
    touch(&sitting, SDL_FINGERMOTION, dragged);
    touch(&sitting, SDL_FINGERUP, dragged);
    assert_true(sitting_shows(&sitting, "Sail here"));

    touch(&sitting, SDL_FINGERDOWN, dragged);
    touch(&sitting, SDL_FINGERUP, dragged);
    assert_true(sitting_shows(&sitting, stop_title(stop)));
    assert_true(sitting_shows(&sitting, "Further downriver"));
    sitting_close(&sitting);
}

TEST(a_controller_chooses_a_stop_and_sails_to_it)
{
    Sitting sitting = sit_at(VOYAGE_AT_SPRINGS);
    sitting_press_on_pad(&sitting, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    sitting_press_on_pad(&sitting, SDL_CONTROLLER_BUTTON_A);
    wait_to_leave(&sitting, "The river");
    assert_int_equal(saga_stop(run_of(&sitting))->lane, 1);
    sitting_close(&sitting);
}

TEST(a_great_foe_bars_the_way_until_the_last_life_is_lost)
{
    Sitting sitting = sit_at(VOYAGE_BEFORE_LAST_FOE);
    assert_true(sitting_shows(&sitting, "A great foe bars the river"));
    for (int lives = run_of(&sitting)->baggage.lives; lives > 0; lives--) {
        press_on(&sitting);
        sitting_choose(&sitting, "Begin");
        give_up(&sitting);
        assert_true(sitting_shows(&sitting, lives > 1 ? "meet this foe again" : "your last life"));
        sitting_choose(&sitting, "Lose a life");
        assert_int_equal(sitting_shows(&sitting, "the foe still bars the river"), lives > 1);
    }
    assert_string_equal(sitting_screen(&sitting), "The saga's end");
    assert_int_equal(sagas_chronicle(sitting.game->profile)->patrons[PATRON_PERUN].runs, 1);
    sitting_close(&sitting);
}

TEST(a_battle_that_is_quit_goes_on_from_the_same_moment)
{
    Sitting sitting = sit_some_way_into_a_battle();
    int32_t tick = battle_of(&sitting)->sim->tick;
    quit_and_continue(&sitting);
    assert_string_equal(sitting_screen(&sitting), "Paused");
    assert_int_equal(battle_of(&sitting)->sim->tick, tick);

    sitting_do(&sitting, (SDL_Event){0});
    assert_int_equal(control_find(&sitting.game->ui, "Restart"), NO_CONTROL);
    assert_int_equal(control_find(&sitting.game->ui, "Save"), NO_CONTROL);
    assert_int_equal(count_saves(sitting.game->profile, SHELF_UNFINISHED), 0);
    sitting_close(&sitting);
}

TEST(a_defeat_waits_through_a_quit_and_then_costs_a_life)
{
    Sitting sitting = sit_some_way_into_a_battle();
    give_up(&sitting);
    quit_and_continue(&sitting);
    assert_string_equal(sitting_screen(&sitting), "Defeat");
    assert_int_equal(count_saves(sitting.game->profile, SHELF_REPLAYS), 0);
    assert_true(sitting_shows(&sitting, "sail on without the prize"));

    sitting_choose(&sitting, "Lose a life");
    assert_string_equal(sitting_screen(&sitting), "The river");
    assert_int_equal(run_of(&sitting)->baggage.lives, SAGA_LIVES - 1);
    assert_int_equal(run_of(&sitting)->phase, SAGA_ON_RIVER);
    sitting_close(&sitting);
}

TEST(looking_back_is_free_and_taking_command_spends_a_rewind)
{
    Sitting sitting = sit_some_way_into_a_battle();
    for (int left = SAGA_REWINDS; left > 0; left--) {
        give_up(&sitting);
        sitting_choose(&sitting, "Rewind");
        sitting_click_on(&sitting, "Back");
        assert_int_equal(run_of(&sitting)->baggage.rewinds, left);

        sitting_choose(&sitting, "Rewind");
        sitting_click_on(&sitting, "Take command");
        quit_and_continue(&sitting);
        assert_int_equal(run_of(&sitting)->baggage.rewinds, left - 1);
        assert_false(match_is_over(battle_of(&sitting)));
        sitting_skip_story(&sitting);
        sitting_press(&sitting, SDL_SCANCODE_RETURN);
    }
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    sitting_choose(&sitting, "Rewind");
    assert_string_equal(sitting_screen(&sitting), "Paused");
    sitting_choose(&sitting, "Resume");
    give_up(&sitting);
    sitting_do(&sitting, (SDL_Event){0});
    assert_int_equal(control_find(&sitting.game->ui, "Rewind"), NO_CONTROL);
    sitting_close(&sitting);
}

TEST(a_victory_tells_what_it_adds_to_the_score)
{
    Sitting sitting = sit_some_way_into_a_battle();
    int before = saga_score(run_of(&sitting)).total;
    press_on(&sitting);
    SagaRun after = *run_of(&sitting);
    saga_settle(&after, true, sitting_match(&sitting).match->sim->tick);
    int total = saga_score(&after).total;
    assert_true(sitting_shows(&sitting, phrase("rises by %d, to %d", total - before, total).text));
    sitting_choose(&sitting, "Sail on");
    assert_int_equal(saga_score(run_of(&sitting)).total, total);
    sitting_close(&sitting);
}

TEST(a_card_says_that_its_enemys_gift_is_not_the_players)
{
    Sitting sitting = sit_at(VOYAGE_BEFORE_LAST_FOE);
    for (int tabs = 0; !sitting_shows(&sitting, "This works for the enemy"); tabs++) {
        assert_true(tabs < 4);
        sitting_press(&sitting, SDL_SCANCODE_TAB);
        sitting_idle(&sitting, 8, 0.25);
    }
    sitting_close(&sitting);
}

TEST(the_pause_shows_a_runs_keepsakes_without_scrolling)
{
    Sitting sitting = sit_at(VOYAGE_AT_SPRINGS);
    SagaRun run = *run_of(&sitting);
    run.baggage.keepsakes = (KeepsakeList){
        .count = 4, .items = {KEEPSAKE_DRUM, KEEPSAKE_CANDLE, KEEPSAKE_AMBER, KEEPSAKE_TUSK}};
    run.vow = SAGA_VOWS; /* So the enemy carries one too. */
    sagas_keep(sitting.game->profile, &run);
    quit_and_continue(&sitting);
    press_on(&sitting);
    sitting_choose(&sitting, "Begin");
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    assert_true(sitting_shows(&sitting, keepsake_title(KEEPSAKE_TUSK)));
    sitting_idle(&sitting, 2, 0);
    assert_int_equal(control_find(&sitting.game->ui, "scroll"), NO_CONTROL);
    sitting_close(&sitting);
}

TEST(the_offer_is_the_same_after_a_quit)
{
    Sitting sitting = sit_at(VOYAGE_AT_PRIZE);
    Keepsake wanted = run_of(&sitting)->offer.items[1];
    quit_and_continue(&sitting);
    sitting_click_on(&sitting, keepsake_title(wanted));
    assert_string_equal(sitting_screen(&sitting), "The river");
    assert_int_equal(keepsake_list_count(&run_of(&sitting)->baggage.keepsakes, wanted), 1);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_whole_run_is_sailed_by_enter_and_opens_a_vow),
        IN_SCRATCH(the_menu_starts_both_runs_and_continues_the_later),
        IN_SCRATCH(the_arrows_choose_the_stop_that_is_sailed_to),
        IN_SCRATCH(a_tap_chooses_a_stop_and_a_drag_does_not),
        IN_SCRATCH(a_controller_chooses_a_stop_and_sails_to_it),
        IN_SCRATCH(a_great_foe_bars_the_way_until_the_last_life_is_lost),
        IN_SCRATCH(a_battle_that_is_quit_goes_on_from_the_same_moment),
        IN_SCRATCH(a_defeat_waits_through_a_quit_and_then_costs_a_life),
        IN_SCRATCH(looking_back_is_free_and_taking_command_spends_a_rewind),
        IN_SCRATCH(a_victory_tells_what_it_adds_to_the_score),
        IN_SCRATCH(a_card_says_that_its_enemys_gift_is_not_the_players),
        IN_SCRATCH(the_pause_shows_a_runs_keepsakes_without_scrolling),
        IN_SCRATCH(the_offer_is_the_same_after_a_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
