/* Prizes are handed over, chosen in the hall, and taken on missions. */

#include "sitting.h"
#include "store/player/hall.h"
#include "view/presentation/patrons.h"

enum { RESULT_FRAMES = 10, MOST_PRESSES = 2000 };

static void assert_on(Sitting *sitting, const char *screen)
{
    sitting_skip_story(sitting);
    assert_string_equal(sitting_screen(sitting), screen);
}

/* This leaves the match's screen on top, with its enemies just surrendered. */
static void win_mission_at_once(Game *game, int mission)
{
    MatchRunner *match = match_start(hall_mission_record(
        game->campaign, &game->campaign->missions.items[mission], game->profile));
    game_replace_all(
        game, match_screen(game, match, (MatchOptions){.no_lessons = true, .heard.closing = true}));
    make_winner(match, 0);
}

static void win(Sitting *sitting, int number)
{
    win_mission_at_once(sitting->game, number - 1);
    sitting_idle(sitting, RESULT_FRAMES, 0.25);
    assert_on(sitting, "Victory");
}

static const LevelTribe *hero(const Sitting *sitting)
{
    return sitting_match(sitting).match->sim->level->tribes;
}

static void assert_carries_only(const KeepsakeList *carried, Keepsake keepsake)
{
    assert_int_equal(carried->count, 1);
    assert_int_equal(carried->items[0], keepsake);
}

TEST(the_first_keepsake_goes_on_the_next_mission_and_is_given_once)
{
    Sitting sitting = sitting_open();
    win(&sitting, 1);
    sitting_choose(&sitting, "Next mission");
    assert_on(&sitting, "A prize");
    sitting_choose(&sitting, "Go on");
    assert_on(&sitting, "Briefing");
    assert_carries_only(&hero(&sitting)->keepsakes, KEEPSAKE_SPOON);

    win(&sitting, 1);
    sitting_choose(&sitting, "Play again");
    assert_on(&sitting, "Match");
    assert_carries_only(&hero(&sitting)->keepsakes, KEEPSAKE_SPOON);
    sitting_close(&sitting);
}

TEST(a_god_and_a_keepsake_are_each_taken_or_left)
{
    Sitting sitting = sitting_open();
    win(&sitting, 1);
    win(&sitting, 3);
    sitting_choose(&sitting, "Next mission");
    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    sitting_choose(&sitting, "Hang it in the hall");
    assert_on(&sitting, "Briefing");
    assert_int_equal(hero(&sitting)->patron, PATRON_PERUN);
    assert_carries_only(&hero(&sitting)->keepsakes, KEEPSAKE_SPOON);
    sitting_close(&sitting);
}

TEST(stars_that_make_room_are_a_prize_too)
{
    Sitting sitting = sitting_open();
    int number = 0;
    while (hall_of(sitting.game->campaign, sitting.game->profile).room == 1)
        win(&sitting, ++number);
    sitting_choose(&sitting, "Campaign");
    sitting_choose(&sitting, "Go on");
    assert_on(&sitting, "A prize");
    sitting_choose(&sitting, "The hall");
    assert_on(&sitting, "The hall");
    sitting_close(&sitting);
}

TEST(the_card_leads_to_the_hall_where_only_what_is_won_can_be_taken)
{
    Sitting sitting = sitting_open();
    win(&sitting, 1);
    win(&sitting, 2);
    sitting_choose(&sitting, "Campaign");
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    assert_on(&sitting, "Campaign");
    sitting_choose(&sitting, "Keepsakes");
    sitting_click_on(&sitting, "The Lendians' cup");
    sitting_choose(&sitting, "The holy coal");
    sitting_choose(&sitting, "Perun");
    Outfit outfit = profile_settings(sitting.game->profile).outfit;
    assert_carries_only(&outfit.keepsakes, KEEPSAKE_CUP);
    assert_int_equal(outfit.patron, PATRON_NONE);
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    sitting_choose(&sitting, "Play");
    assert_on(&sitting, "Briefing");
    assert_carries_only(&hero(&sitting)->keepsakes, KEEPSAKE_CUP);
    sitting_close(&sitting);
}

static void tap(Sitting *sitting, const char *name)
{
    sitting_do(sitting, (SDL_Event){0});
    vec2s at = rect_centre(control_named(&sitting->game->ui, name)->box);
    sitting_touch(sitting, SDL_FINGERDOWN, at);
    sitting_touch(sitting, SDL_FINGERUP, at);
    sitting_idle(sitting, 2, 0.25);
}

TEST(a_finger_reads_about_a_keepsake_before_it_takes_it)
{
    Sitting sitting = sitting_open();
    win(&sitting, 1);
    win(&sitting, 2);
    game_push(sitting.game, hall_screen());
    for (int taps = 1; taps <= 2; taps++) {
        tap(&sitting, "The Lendians' cup");
        Outfit outfit = profile_settings(sitting.game->profile).outfit;
        assert_carries_only(&outfit.keepsakes, taps == 1 ? KEEPSAKE_SPOON : KEEPSAKE_CUP);
    }
    sitting_close(&sitting);
}

TEST(continue_keeps_what_the_match_began_with)
{
    Sitting sitting = sitting_open();
    win(&sitting, 1);
    sitting_choose(&sitting, "Next mission");
    sitting_choose(&sitting, "Go on");
    assert_on(&sitting, "Briefing");
    match_step(sitting_match(&sitting).match);
    hall_store(&(Hall){0}, sitting.game->profile);
    sitting_close(&sitting);

    sitting = sitting_open();
    game_push(sitting.game, main_menu_screen(sitting.game));
    sitting_choose(&sitting, "Continue");
    assert_on(&sitting, "Paused");
    assert_carries_only(&hero(&sitting)->keepsakes, KEEPSAKE_SPOON);
    sitting_close(&sitting);
}

/* Perun is won in the third mission, and is allowed in the fourth but not in the eighth. */
static Sitting follow_perun(void)
{
    Sitting sitting = sitting_open();
    win(&sitting, 3);
    hall_store(&(Hall){.chosen.patron = PATRON_PERUN}, sitting.game->profile);
    return sitting;
}

static void go_on_from(Sitting *sitting, int number)
{
    win(sitting, number);
    win(sitting, number); /* The second win has no prize. */
    sitting_choose(sitting, "Next mission");
    assert_on(sitting, "Briefing");
}

TEST(the_briefing_says_when_the_patron_must_stay_behind)
{
    Sitting sitting = follow_perun();
    go_on_from(&sitting, 7);
    assert_int_equal(hero(&sitting)->patron, PATRON_NONE);
    assert_true(sitting_shows(&sitting, "Perun has no part in this tale"));
    go_on_from(&sitting, 3);
    assert_int_equal(hero(&sitting)->patron, PATRON_PERUN);
    assert_false(sitting_shows(&sitting, "has no part in this tale"));
    sitting_close(&sitting);
}

TEST(a_god_who_has_not_been_won_can_be_read_about_but_not_followed)
{
    Sitting sitting = sitting_open();
    for (int number = 1; number <= 3; number++)
        win(&sitting, number);
    game_replace_all(sitting.game, main_menu_screen(sitting.game));
    sitting_choose(&sitting, "Campaign");
    assert_on(&sitting, "Campaign");
    sitting_choose(&sitting, "Patron");
    for (int won = 0; won <= 1; won++) {
        Patron god = won ? PATRON_PERUN : PATRON_SVAROG;
        sitting_click_on(&sitting, patron_title(god));
        assert_true(sitting_shows(&sitting, patron_presentation(god)->gift_title));
        sitting_click_on(&sitting, patron_presentation(god)->choice);
        assert_on(&sitting, won ? "Campaign" : "Patrons");
        assert_int_equal(profile_settings(sitting.game->profile).outfit.patron,
                         won ? god : PATRON_NONE);
    }
    sitting_close(&sitting);
}

/* Moves the focus with the cross alone, and presses A. */
static void choose_on_pad(Sitting *sitting, const char *name)
{
    const Ui *ui = &sitting->game->ui;
    Random random = random_stream(1, 0);
    sitting_do(sitting, (SDL_Event){0});
    for (int presses = 0; ui_focused_control(ui) != control_index(ui, name); presses++) {
        assert_true(presses < MOST_PRESSES);
        sitting_press_on_pad(sitting,
                             (Uint8)(SDL_CONTROLLER_BUTTON_DPAD_UP + random_below(&random, 4)));
    }
    sitting_press_on_pad(sitting, SDL_CONTROLLER_BUTTON_A);
}

TEST(a_controller_chooses_a_god_and_a_keepsake_in_the_hall)
{
    Sitting sitting = sitting_open();
    for (int number = 1; number <= 3; number++)
        win(&sitting, number);
    game_push(sitting.game, hall_screen());
    choose_on_pad(&sitting, "The Lendians' cup");
    choose_on_pad(&sitting, "Perun");
    Outfit outfit = profile_settings(sitting.game->profile).outfit;
    assert_carries_only(&outfit.keepsakes, KEEPSAKE_CUP);
    assert_int_equal(outfit.patron, PATRON_PERUN);
    sitting_press_on_pad(&sitting, SDL_CONTROLLER_BUTTON_B);
    assert_on(&sitting, "Victory");
    sitting_close(&sitting);
}

TEST(a_rewind_keeps_what_the_match_began_with)
{
    Sitting sitting = sitting_open();
    Game *game = sitting.game;
    win(&sitting, 1);
    MatchRunner *match = match_start(
        hall_mission_record(game->campaign, &game->campaign->missions.items[1], game->profile));
    play_to(match, 10 * TICKS_PER_SECOND);
    game_replace_all(
        game, match_screen(game, match, (MatchOptions){.no_lessons = true, .heard.defeat = true}));
    make_winner(match, 1);
    hall_store(&(Hall){0}, game->profile);
    sitting_idle(&sitting, RESULT_FRAMES, 0.25);
    assert_on(&sitting, "Defeat");
    sitting_choose(&sitting, "Rewind");
    sitting_idle(&sitting, 2, 0.25);
    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    assert_on(&sitting, "Match");
    assert_carries_only(&hero(&sitting)->keepsakes, KEEPSAKE_SPOON);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_first_keepsake_goes_on_the_next_mission_and_is_given_once),
        IN_SCRATCH(a_god_and_a_keepsake_are_each_taken_or_left),
        IN_SCRATCH(stars_that_make_room_are_a_prize_too),
        IN_SCRATCH(the_card_leads_to_the_hall_where_only_what_is_won_can_be_taken),
        IN_SCRATCH(a_finger_reads_about_a_keepsake_before_it_takes_it),
        IN_SCRATCH(continue_keeps_what_the_match_began_with),
        IN_SCRATCH(the_briefing_says_when_the_patron_must_stay_behind),
        IN_SCRATCH(a_god_who_has_not_been_won_can_be_read_about_but_not_followed),
        IN_SCRATCH(a_controller_chooses_a_god_and_a_keepsake_in_the_hall),
        IN_SCRATCH(a_rewind_keeps_what_the_match_began_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
