/* The campaign's map: which mission a key or a click chooses, and which can be played. */

#include "base/os.h"
#include "screens/campaign/chart.h"
#include "sitting.h"
#include "store/level_file.h"

/* Replaces the campaign with missions titled "1", "2" and so on, and opens its screen. */
static Sitting sitting_on_map(int missions, int won)
{
    Sitting sitting = sitting_open_at((SDL_Point){640, 360});
    Game *game = sitting.game;
    campaign_free(game->campaign);
    game->campaign = NEW(Campaign);
    Random random = random_stream(1, 0);
    for (int i = 0; i < missions; i++) {
        Mission mission = {.name = text_format("%d", i + 1), .level = random_level(&random, 4, 2)};
        free(mission.level->title);
        mission.level->title = text_copy(mission.name);
        LIST_PUSH(&game->campaign->missions, mission);
        if (i < won)
            profile_mission_won(game->profile,
                                &(Record){.level = mission.level, .mission = mission.name}, false);
    }
    game_push(game, campaign_screen(game));
    sitting_skip_story(&sitting);
    sitting_send(&sitting, (SDL_Event){0}, 0, false);
    return sitting;
}

static void click_seal(Sitting *sitting, int number)
{
    const Canvas *canvas = sitting->offscreen.canvas;
    Chart chart = {0};
    chart_frame(&chart, (Rect){0, 0, 860, canvas->bounds.h});
    sitting_click(sitting, chart_place(&chart, number - 1));
}

/* Presses Enter and closes the sitting. `title` is NULL where no mission should start. */
static void assert_plays(Sitting *sitting, const char *title)
{
    sitting_press(sitting, SDL_SCANCODE_RETURN);
    const Screen *bottom = sitting->game->screens.items[0];
    assert_string_equal(bottom->type->title, title ? "Match" : "Campaign");
    if (title)
        assert_string_equal(match_screen_scene(bottom)->stage.level->title, title);
    sitting_close(sitting);
}

TEST(it_opens_on_the_next_mission_and_the_arrows_step_along_the_trail)
{
    Sitting sitting = sitting_on_map(30, 8);
    assert_plays(&sitting, "9");
    sitting = sitting_on_map(30, 8);
    sitting_press(&sitting, SDL_SCANCODE_LEFT);
    sitting_press(&sitting, SDL_SCANCODE_LEFT);
    sitting_press(&sitting, SDL_SCANCODE_RIGHT);
    assert_plays(&sitting, "8");
}

TEST(a_click_chooses_a_seal_but_a_locked_one_does_not_play)
{
    Sitting sitting = sitting_on_map(30, 8);
    click_seal(&sitting, 3);
    assert_plays(&sitting, "3");
    sitting = sitting_on_map(30, 8);
    click_seal(&sitting, 20);
    assert_plays(&sitting, NULL);
}

TEST(no_two_seals_overlap_in_the_smallest_window)
{
    const float widest_seal = 36;
    Chart chart = {0};
    chart_frame(&chart, (Rect){0, 0, MAGNIFIED_POINTS_WIDE - 420, MAGNIFIED_POINTS_HIGH});
    for (int i = 0; i < CHART_PLACES; i++)
        for (int j = 0; j < i; j++)
            assert_true(glms_vec2_distance(chart_place(&chart, i), chart_place(&chart, j)) >
                        widest_seal);
}

TEST(missions_past_the_thirtieth_use_the_places_again)
{
    Sitting sitting = sitting_on_map(34, 33);
    click_seal(&sitting, 2);
    assert_plays(&sitting, "32");
}

TEST(the_difficulty_can_be_set_even_with_no_missions)
{
    Sitting sitting = sitting_on_map(0, 0);
    sitting_press(&sitting, SDL_SCANCODE_RIGHT);
    sitting_press(&sitting, SDL_SCANCODE_RIGHT);
    sitting_press(&sitting, SDL_SCANCODE_RETURN);
    assert_int_equal(profile_settings(sitting.game->profile).difficulty, DIFFICULTY_FIERCE);
    assert_plays(&sitting, NULL);
}

TEST(a_still_map_asks_for_no_frames)
{
    Sitting sitting = sitting_on_map(30, 8);
    for (int frame = 0; frame < 30; frame++)
        sitting_send(&sitting, (SDL_Event){0}, 0.1, false);
    assert_true(isinf(sitting.game->ui.wake_in));
    sitting_close(&sitting);
}

TEST(a_bad_mission_shows_its_fault_and_does_not_bar_the_next)
{
    Level *level = random_level(&(Random){0}, 4, 2);
    text_replace(&level->title, "The second");
    assert_true(os_make_folder("missions", &(Error){0}));
    write_text("missions/1.json", "{\"format\": 1, \"titel\": \"The first\"}");
    assert_true(level_file_write("missions/2.json", level, &(Error){0}));
    level_free(level);
    Sitting sitting = sitting_open();
    campaign_free(sitting.game->campaign);
    sitting.game->campaign = campaign_load("missions");
    game_push(sitting.game, campaign_screen(sitting.game));
    sitting_skip_story(&sitting);
    sitting_choose(&sitting, "Play");
    assert_string_equal(sitting_screen(&sitting), "Campaign");
    assert_true(sitting_shows(&sitting, "unknown key \"titel\""));
    sitting_press(&sitting, SDL_SCANCODE_RIGHT);
    assert_plays(&sitting, "The second");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_opens_on_the_next_mission_and_the_arrows_step_along_the_trail),
        IN_SCRATCH(a_click_chooses_a_seal_but_a_locked_one_does_not_play),
        cmocka_unit_test(no_two_seals_overlap_in_the_smallest_window),
        IN_SCRATCH(missions_past_the_thirtieth_use_the_places_again),
        IN_SCRATCH(the_difficulty_can_be_set_even_with_no_missions),
        IN_SCRATCH(a_still_map_asks_for_no_frames),
        IN_SCRATCH(a_bad_mission_shows_its_fault_and_does_not_bar_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
