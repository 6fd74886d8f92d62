/* Skirmish, Settings and How to play, worked as a player would, with no window. */

#include "app/sitting.h"
#include "level/waves.h"
#include "mapgen/mapgen.h"
#include "screens/help/pages.h"
#include "screens/screens.h"
#include "screens/skirmish/preview.h"
#include "support/files.h"

enum { WIDTH = 1280, HEIGHT = 720 };

static void press(Sitting *sitting, SDL_Scancode key, int times)
{
    for (int i = 0; i < times; i++)
        sitting_press(sitting, key);
}

static void open_screen(Sitting *sitting, Screen *(*screen)(Game *game))
{
    *sitting = sitting_open_at((SDL_Point){WIDTH, HEIGHT});
    game_push(sitting->game, screen(sitting->game));
    sitting_do(sitting, (SDL_Event){0});
}

static void work(Sitting *sitting, const char *control, SDL_Scancode key, int times)
{
    sitting_focus(sitting, control);
    press(sitting, key, times);
}

/* Returns the level of the match, or NULL if none would start. */
static const Level *start(Sitting *sitting)
{
    sitting_choose(sitting, "Start");
    const Screen *screen = sitting->game->screens.items[0];
    return strcmp(screen->type->title, "Match") == 0 ? match_screen_scene(screen)->stage.level
                                                     : NULL;
}

TEST(a_skirmish_is_what_was_set_up)
{
    Sitting sitting;
    open_screen(&sitting, skirmish_screen);
    sitting_focus(&sitting, "Seed");
    sitting_do(&sitting, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "42"}});
    work(&sitting, "Size", SDL_SCANCODE_RIGHT, 3);
    work(&sitting, "Tribes", SDL_SCANCODE_RIGHT, 1);
    work(&sitting, "Season", SDL_SCANCODE_RIGHT, SEASON_COUNT);
    work(&sitting, "Played by 2", SDL_SCANCODE_LEFT, CONTROL_COUNT);
    work(&sitting, "Played by 3", SDL_SCANCODE_RETURN, 2);
    const Level *level = start(&sitting);

    Level *wanted = mapgen_generate(&(MapRecipe){.seed = 42, .tribes = 3, .vertices = 32});
    assert_string_equal(level->title, wanted->title);
    assert_int_equal(level->seed, 42);
    assert_int_equal(level->vertices.count, wanted->vertices.count);
    assert_int_equal(level->land.season, SEASON_WINTER);
    assert_int_equal(level->tribe_count, 3);
    assert_int_equal(level->tribes[0].control, CONTROL_NORMAL);
    assert_int_equal(level->tribes[1].control, CONTROL_HUMAN);
    assert_int_equal(level->tribes[2].control, CONTROL_MASTER);
    level_free(wanted);
    sitting_close(&sitting);
}

TEST(a_skirmish_waits_until_there_is_an_enemy)
{
    Sitting sitting;
    open_screen(&sitting, skirmish_screen);
    work(&sitting, "Allies 1", SDL_SCANCODE_RIGHT, 1);
    work(&sitting, "Allies 2", SDL_SCANCODE_RIGHT, 1);
    assert_null(start(&sitting));
    work(&sitting, "Tribes", SDL_SCANCODE_RIGHT, 1);
    const Level *level = start(&sitting);
    assert_non_null(level);
    assert_int_equal(level->tribes[0].team, 1);
    assert_int_equal(level->tribes[1].team, 1);
    assert_int_equal(level->tribes[2].team, NO_TEAM);
    sitting_close(&sitting);
}

TEST(strongholds_are_ticked_on_and_off)
{
    Sitting sitting;
    open_screen(&sitting, skirmish_screen);
    assert_true(control_named(&sitting.game->ui, "Strongholds")->chosen);
    sitting_choose(&sitting, "Strongholds");
    assert_false(control_named(&sitting.game->ui, "Strongholds")->chosen);
    assert_non_null(start(&sitting));
    assert_false(sitting.game->last_skirmish.strongholds);
    sitting_close(&sitting);
}

TEST(the_way_to_win_the_switches_and_the_region_outlast_the_die_and_the_game)
{
    Sitting sitting;
    open_screen(&sitting, skirmish_screen);
    sitting_choose(&sitting, "Dragon hunt");
    sitting_choose(&sitting, "Floods");
    work(&sitting, "Region", SDL_SCANCODE_RIGHT, 1 + REGION_MARSH);
    sitting_choose(&sitting, "Another map");
    assert_int_equal(start(&sitting)->land.region, REGION_MARSH);
    sitting_close(&sitting);

    open_screen(&sitting, skirmish_screen);
    const Level *level = start(&sitting);
    assert_int_equal(level_race(level)->kind, RACE_SLAY);
    assert_int_equal(level->creatures.count, 1);
    assert_true(level->floods.count > 0);
    assert_int_equal(level->land.region, REGION_MARSH);
    sitting_close(&sitting);
}

TEST(a_player_in_the_last_seat_defends_against_the_waves)
{
    Sitting sitting;
    open_screen(&sitting, skirmish_screen);
    work(&sitting, "Played by 2", SDL_SCANCODE_LEFT, CONTROL_COUNT);
    sitting_choose(&sitting, "Hold out");
    const Ui *ui = &sitting.game->ui;
    assert_int_equal(ui_focused_control(ui), control_index(ui, "Hold out"));
    sitting_choose(&sitting, "Add a tribe");
    const Level *level = start(&sitting);
    assert_int_equal(level->tribes[0].control, CONTROL_HUMAN);
    assert_int_equal(level_raiders(level), 2);
    sitting_close(&sitting);
}

TEST(patrons_differ_at_first_and_each_seat_may_take_another_or_none)
{
    Sitting sitting;
    open_screen(&sitting, skirmish_screen);
    work(&sitting, "Tribes", SDL_SCANCODE_RIGHT, MAX_TRIBES);
    const Level *level = start(&sitting);
    unsigned followed = 0;
    for (int t = 0; t < MAX_TRIBES; t++)
        followed |= 1U << level->tribes[t].patron;
    assert_int_equal(followed, (1U << PATRON_COUNT) - (1U << FIRST_PATRON));
    Patron third = level->tribes[2].patron;

    game_replace_all(sitting.game, skirmish_screen(sitting.game));
    sitting_idle(&sitting, 1, 0);
    static const char *const PRESSES[] = {"Patron 1", "Mokosh",    "March with Mokosh",
                                          "Patron 2", "No patron", "Patron 3",
                                          "Perun",    "Back"};
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        sitting_choose(&sitting, PRESSES[i]);
    level = start(&sitting);
    assert_int_equal(level->tribes[0].patron, PATRON_MOKOSH);
    assert_int_equal(level->tribes[1].patron, PATRON_NONE);
    assert_int_equal(level->tribes[2].patron, third);
    sitting_close(&sitting);
}

TEST(the_preview_seats_teams_as_the_match_will)
{
    Sitting sitting;
    open_screen(&sitting, settings_screen);
    Ui *ui = &sitting.game->ui;
    MapRecipe recipe = {.seed = 7, .tribes = 4, .vertices = 30};
    Preview *preview = preview_create(ui->canvas, &recipe);
    recipe.teams[0] = recipe.teams[2] = 1;
    preview_frame(preview, ui, ui->canvas->bounds, &recipe);

    Level *wanted = mapgen_generate(&recipe);
    const LevelVertex *shown = preview_level(preview)->vertices.items;
    for (int v = 0; v < wanted->vertices.count; v++) {
        assert_int_equal(shown[v].owner, wanted->vertices.items[v].owner);
        assert_memory_equal(&shown[v].at, &wanted->vertices.items[v].at, sizeof(Point));
    }
    level_free(wanted);
    preview_free(preview);
    sitting_close(&sitting);
}

TEST(volumes_follow_the_keys_and_the_pointer_and_are_kept)
{
    Sitting sitting;
    open_screen(&sitting, settings_screen);
    work(&sitting, "Music", SDL_SCANCODE_LEFT, 2);
    vec2s middle = rect_centre(control_named(&sitting.game->ui, "Effects")->box);
    SDL_Point knob = (SDL_Point){(int)middle.x, (int)middle.y};
    sitting_do(&sitting, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                                .x = knob.x, .y = knob.y}});
    assert_int_equal(profile_settings(sitting.game->profile).effects_volume, MAX_VOLUME / 2);
    sitting_do(&sitting, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = WIDTH - 1}});
    sitting_close(&sitting);

    Profile *profile = profile_open(".", test_jobs());
    assert_int_equal(profile_settings(profile).music_volume, DEFAULT_SETTINGS.music_volume - 10);
    assert_int_equal(profile_settings(profile).effects_volume, MAX_VOLUME);
    close_quietly(profile);
}

TEST(enter_leafs_through_how_to_play_and_then_closes_it)
{
    Sitting sitting;
    open_screen(&sitting, help_screen);
    press(&sitting, SDL_SCANCODE_LEFT, 1);
    press(&sitting, SDL_SCANCODE_RETURN, FIRST_STEPS - 1);
    assert_int_equal(sitting.game->screens.count, 1);
    press(&sitting, SDL_SCANCODE_RETURN, 1);
    assert_int_equal(sitting.game->screens.count, 0);
    sitting_close(&sitting);
}

TEST(how_to_play_opens_on_five_pages_that_ask_no_finger_for_a_click_or_a_key)
{
    Sitting sitting = sitting_open();
    game_push(sitting.game, help_screen(sitting.game));
    for (int page = 1; page <= 5; page++) {
        sitting.input.device = DEVICE_TOUCH;
        assert_true(sitting_shows(&sitting, phrase("%d of 5", page).text));
        assert_false(sitting_shows(&sitting, "click") || sitting_shows(&sitting, "Space"));
        sitting_press(&sitting, SDL_SCANCODE_RIGHT);
    }
    assert_true(sitting_shows(&sitting, "Press Space"));
    assert_true(sitting_shows(&sitting, "Done"));
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_skirmish_is_what_was_set_up),
        IN_SCRATCH(a_skirmish_waits_until_there_is_an_enemy),
        IN_SCRATCH(strongholds_are_ticked_on_and_off),
        IN_SCRATCH(the_way_to_win_the_switches_and_the_region_outlast_the_die_and_the_game),
        IN_SCRATCH(a_player_in_the_last_seat_defends_against_the_waves),
        IN_SCRATCH(patrons_differ_at_first_and_each_seat_may_take_another_or_none),
        IN_SCRATCH(the_preview_seats_teams_as_the_match_will),
        IN_SCRATCH(volumes_follow_the_keys_and_the_pointer_and_are_kept),
        IN_SCRATCH(enter_leafs_through_how_to_play_and_then_closes_it),
        IN_SCRATCH(how_to_play_opens_on_five_pages_that_ask_no_finger_for_a_click_or_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
