/* The Saga's meetings and great foes as the player comes upon them, and its pages in the hall. */

#include "screens/saga/meeting_tales.h"
#include "screens/saga/share_line.h"
#include "sitting.h"
#include "voyages.h"

enum { RUNS = 12, DAYS = 3 };

static const SagaRun *run_of(const Sitting *sitting)
{
    return sagas_run(sitting->game->profile, SAGA_OWN);
}

static void resume(Sitting *sitting)
{
    saga_resume(sitting->game, SAGA_OWN);
    sitting_idle(sitting, 4, 0.25);
}

static Sitting sit_at_meeting(Meeting meeting, int option, bool lucky)
{
    Sitting sitting = sitting_open();
    voyage_keep_at(sitting.game->profile, meeting, option, lucky);
    resume(&sitting);
    assert_string_equal(sitting_screen(&sitting), "A meeting");
    return sitting;
}

TEST(a_gamble_shows_both_ends_first_and_a_quit_does_not_undo_it)
{
    const OptionTale *told = &MEETING_TALES[MEETING_DICE]->options[1];
    Sitting sitting = sit_at_meeting(MEETING_DICE, 1, false);
    int glory = run_of(&sitting)->baggage.glory;
    assert_true(sitting_shows(&sitting, "+400 to the score"));
    assert_true(sitting_shows(&sitting, "-150 to the score"));
    sitting_choose(&sitting, told->label);
    assert_true(sitting_shows(&sitting, told->mishap));
    sitting_close(&sitting);

    sitting = sitting_open();
    resume(&sitting);
    assert_string_equal(sitting_screen(&sitting), "The river");
    assert_int_equal(run_of(&sitting)->baggage.glory, glory - 150);
    sitting_close(&sitting);
}

TEST(a_meeting_waits_while_the_player_looks_at_the_river)
{
    Sitting sitting = sit_at_meeting(MEETING_BEES, 0, false);
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    assert_string_equal(sitting_screen(&sitting), "The river");
    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    sitting_idle(&sitting, 4, 0.25);
    assert_true(sitting_shows(&sitting, MEETING_TALES[MEETING_BEES]->tale));
    sitting_close(&sitting);
}

TEST(a_last_life_cannot_be_given_away)
{
    Sitting sitting = sitting_open();
    voyage_keep_at(sitting.game->profile, MEETING_RUSALKA, 0, false);
    SagaRun run = *run_of(&sitting);
    run.baggage.lives = 1;
    sagas_keep(sitting.game->profile, &run);
    resume(&sitting);
    sitting_click_on(&sitting, MEETING_TALES[MEETING_RUSALKA]->options[0].label);
    assert_int_equal(run_of(&sitting)->phase, SAGA_AT_MEETING);
    sitting_close(&sitting);
}

TEST(a_great_foe_speaks_before_his_battle_and_after_it)
{
    Sitting sitting = sitting_open();
    Game *game = sitting.game;
    voyage_keep(game->profile, saga_start(1, PATRON_PERUN, 0), SAGA_ROWS, SAGA_IN_BATTLE);
    resume(&sitting);
    assert_string_equal(sitting_screen(&sitting), "Conversation");
    sitting_skip_story(&sitting);
    while (!sitting_is_on(&sitting, "Match"))
        sitting_press(&sitting, SDL_SCANCODE_RETURN);
    make_winner(match_screen_parts(sitting_top(&sitting)).match, 1);
    sitting_idle(&sitting, 20, 0.25);
    assert_true(sitting_shows(&sitting, "Come again. I am paid each time."));
    sitting_close(&sitting);
}

static Sitting sit_in_the_hall(int runs, int days)
{
    Sitting sitting = sitting_open();
    voyage_fill_chronicle(sitting.game->profile, runs, days);
    game_go(sitting.game, (Destination){.to = SCREEN_HALL});
    sitting_choose(&sitting, "Sagas");
    assert_string_equal(sitting_screen(&sitting), "The hall of sagas");
    return sitting;
}

TEST(a_new_player_has_everything_still_to_find)
{
    Sitting sitting = sit_in_the_hall(0, 0);
    assert_true(sitting_shows(&sitting, "No sagas yet"));
    assert_true(sitting_shows(&sitting, phrase("0 of %d", MEETING_COUNT).text));
    sitting_choose(&sitting, "Keepsakes");
    assert_true(sitting_shows(&sitting, "Still to find"));
    sitting_choose(&sitting, "Vows");
    assert_true(sitting_shows(&sitting, "Reach the sea to open the first vow."));
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    assert_string_equal(sitting_screen(&sitting), "The hall");
    sitting_close(&sitting);
}

TEST(runs_are_listed_by_date_or_by_score)
{
    Sitting sitting = sit_in_the_hall(RUNS, 0);
    const Chronicle *chronicle = sagas_chronicle(sitting.game->profile);
    const SagaSummary *best = &chronicle->runs.items[0];
    assert_true(sitting_shows(&sitting, words_for_score(best->score).text));
    for (int i = 0; i < RUNS; i++)
        if (chronicle->runs.items[i].score > best->score)
            best = &chronicle->runs.items[i];
    assert_false(sitting_shows(&sitting, words_for_score(best->score).text));
    sitting_choose(&sitting, "Best first");
    assert_true(sitting_shows(&sitting, words_for_score(best->score).text));
    sitting_close(&sitting);
}

TEST(a_win_shows_the_next_vow_and_days_in_a_row_show_a_streak)
{
    Sitting sitting = sit_in_the_hall(1, DAYS);
    sitting_choose(&sitting, "Vows");
    assert_true(sitting_shows(&sitting, vow_about(1)));
    sitting_choose(&sitting, "Days");
    assert_true(sitting_shows(&sitting, "Longest streak: 3 days in a row"));
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_gamble_shows_both_ends_first_and_a_quit_does_not_undo_it),
        IN_SCRATCH(a_meeting_waits_while_the_player_looks_at_the_river),
        IN_SCRATCH(a_last_life_cannot_be_given_away),
        IN_SCRATCH(a_great_foe_speaks_before_his_battle_and_after_it),
        IN_SCRATCH(a_new_player_has_everything_still_to_find),
        IN_SCRATCH(runs_are_listed_by_date_or_by_score),
        IN_SCRATCH(a_win_shows_the_next_vow_and_days_in_a_row_show_a_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
