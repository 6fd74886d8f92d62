/* The same game on dense, quick, slow and sleepy machines. */

#include "rig/hands.h"
#include "screens/screens.h"
#include "store/level_file.h"
#include "support/matches.h"

enum { HOUR_SECONDS = 3600, IDLE_SECONDS = 20, MOST_SLEEPS_A_SECOND = 70 };

TEST(clicks_and_fingers_land_on_a_dense_screen_and_through_a_resize)
{
    static const float DENSITIES[] = {1, 1.5F, 2};
    for (int i = 0; i < 2 * COUNT_OF(DENSITIES); i++) {
        Device device = i % 2 ? DEVICE_TOUCH : DEVICE_MOUSE;
        Rig *rig = rig_open_field((Machine){{1920, 1080}, DENSITIES[i / 2], .hertz = 60});
        hand_key(rig, device, KEY_SHARE_25);
        hand_down(rig, device, rig_place(rig, NORTH));
        hand_move(rig, device, rig_place(rig, HOME));
        rig_resize(rig, (SDL_Point){1200, 1020});
        hand_move(rig, device, rig_place(rig, MILL));
        hand_up(rig, device, rig_place(rig, MILL));
        assert_string_equal(rig_orders(rig).text, "send 1 2 25");
        rig_close(rig);
    }
}

/* A still picture with text and land in it. */
static Rig *open_settings(Machine machine)
{
    Rig *rig = rig_open(machine);
    Settings settings = profile_settings(rig->game->profile);
    settings.reduced_motion = true;
    game_set_settings(rig->game, settings);
    game_replace_all(rig->game, main_menu_screen(rig->game));
    game_push(rig->game, settings_screen(rig->game));
    return rig;
}

TEST(text_is_baked_for_the_pixels_whatever_the_density_or_the_earlier_size)
{
    const SDL_Point pixels = {1350, 760};
    Rig *rig = open_settings((Machine){pixels, 1, .hertz = 60});
    uint64_t sharp = rig_picture(rig);
    rig_close(rig);

    /* Any denser, and the window would be as small as a phone's. */
    rig = open_settings((Machine){{1280, 730}, 1.4F, .hertz = 60});
    assert_int_not_equal(rig_picture(rig), sharp);
    rig_resize(rig, pixels);
    assert_int_equal(rig_picture(rig), sharp);
    rig_close(rig);
}

TEST(the_picture_comes_back_and_only_lost_textures_are_made_again)
{
    for (int renderer = 0; renderer < 2; renderer++) {
        Rig *rig = open_settings((Machine){{640, 360}, 1, .hertz = 60, .renderer = renderer});
        uint64_t before = rig_picture(rig);
        for (Uint32 type = SDL_RENDER_TARGETS_RESET; type <= SDL_RENDER_DEVICE_RESET; type++) {
            int made = rig->textures_made;
            SDL_FillRect(SDL_GetWindowSurface(rig->window.handle), NULL, 0);
            rig_push(rig, (SDL_Event){.type = type});
            assert_int_equal(rig_picture(rig), before);
            assert_int_equal(rig->textures_made > made,
                             renderer && type == SDL_RENDER_DEVICE_RESET);
        }
        rig_close(rig);
    }
}

static MatchRunner *war_of_opponents(void)
{
    MatchRunner *match = random_match(4);
    match->record->controls[0] = CONTROL_CLASSIC;
    return match;
}

TEST(every_refresh_rate_gives_the_same_speed_and_result)
{
    enum { SECONDS = 10 };
    static const int RATES[] = {30, 60, 144};
    for (int i = 0; i < 2 * COUNT_OF(RATES); i++) {
        Rig *rig = rig_open((Machine){{640, 360}, 1, .hertz = RATES[i / 2], .vsync = i % 2});
        game_replace_all(rig->game, match_screen(rig->game, war_of_opponents(), (MatchOptions){0}));
        rig_tell_window(rig, SDL_WINDOWEVENT_EXPOSED);
        const Sim *sim = rig_match(rig).match->sim;
        int start = sim->tick;
        rig->frames = 0;
        rig_wait(rig, SECONDS);
        assert_in_range(sim->tick - start, SECONDS * TICKS_PER_SECOND - 1,
                        SECONDS * TICKS_PER_SECOND + 1);
        assert_in_range(rig->frames, SECONDS * RATES[i / 2] - 3, SECONDS * RATES[i / 2] + 3);

        MatchRunner *unpaced = war_of_opponents();
        play_to(unpaced, sim->tick);
        assert_int_equal(sim_checksum(sim), sim_checksum(unpaced->sim));
        match_free(unpaced);
        rig_close(rig);
    }
}

TEST(an_hour_of_sleep_brings_no_burst_of_ticks)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    rig_wait(rig, 1);
    int before = rig_match(rig).match->sim->tick;
    rig->clock += HOUR_SECONDS;
    rig_wait(rig, 1);
    assert_in_range(rig_match(rig).match->sim->tick - before, TICKS_PER_SECOND,
                    TICKS_PER_SECOND + TICKS_PER_SECOND / 4 + 1);
    rig_close(rig);
}

static void assert_comes_to_rest(Rig *rig)
{
    rig_wait(rig, IDLE_SECONDS);
    rig->frames = rig->sleeps = 0;
    rig_wait(rig, IDLE_SECONDS);
    assert_int_equal(rig->frames, 0);
    assert_in_range(rig->sleeps, 1, IDLE_SECONDS * MOST_SLEEPS_A_SECOND);
}

TEST(a_paused_match_runs_no_frames_even_with_a_trembling_stick)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    hand_plug_pad(rig);
    hand_key(rig, DEVICE_PAD, KEY_HALT);
    assert_comes_to_rest(rig);
    hand_key(rig, DEVICE_PAD, KEY_MENU);
    assert_comes_to_rest(rig);
    hand_lean(rig, MOVE_STICK, VEC2(0.1F, 0));
    hand_lean(rig, MOVE_STICK, VEC2(0, 0.1F));
    assert_int_equal(rig->frames, 0);
    rig_close(rig);
}

TEST(a_lesson_does_not_keep_a_halted_mission_busy)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    rig_play(rig, level_copy(rig->game->campaign->missions.items[0].level));
    hand_key(rig, DEVICE_KEYBOARD, KEY_HALT);
    assert_non_null(lesson_now(rig_match(rig).lessons));
    assert_comes_to_rest(rig);
    rig_close(rig);
}

static void fidget(Screen *screen, Game *game)
{
    (void)screen;
    ui_wake_in(&game->ui, 0);
}

TEST(no_screen_can_keep_a_minimised_or_unfocused_window_busy)
{
    static const ScreenType FIDGET = {"Fidget", .frame = fidget};
    static const SDL_WindowEventID AWAY_AND_BACK[][2] = {
        {SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED},
        {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED}};
    Rig *rig = rig_open(PLAIN_MACHINE);
    Screen *screen = NEW(Screen);
    screen->type = &FIDGET;
    game_replace_all(rig->game, screen);
    for (int i = 0; i < COUNT_OF(AWAY_AND_BACK); i++) {
        rig_tell_window(rig, AWAY_AND_BACK[i][0]);
        assert_comes_to_rest(rig);
        rig_tell_window(rig, AWAY_AND_BACK[i][1]);
        rig_wait(rig, 3);
        assert_true(rig->frames >= 3 * PLAIN_MACHINE.hertz);
    }
    rig_close(rig);
}

TEST(the_screensaver_is_held_off_only_while_a_match_runs_in_focus)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_play_field(rig);
    assert_false(SDL_IsScreenSaverEnabled());
    hand_key(rig, DEVICE_KEYBOARD, KEY_HALT);
    assert_true(SDL_IsScreenSaverEnabled());
    hand_key(rig, DEVICE_KEYBOARD, KEY_HALT);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_tell_window(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_close(rig);
}

TEST(keys_type_only_while_a_field_has_the_keyboard)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    assert_false(SDL_IsTextInputActive());
    hand_key(rig, DEVICE_KEYBOARD, KEY_MENU);
    hand_button(rig, DEVICE_KEYBOARD, "Save");
    assert_true(SDL_IsTextInputActive());
    hand_key(rig, DEVICE_KEYBOARD, KEY_BACK);
    assert_false(SDL_IsTextInputActive());
    assert_false(SDL_GetHintBoolean("SDL_ENABLE_SCREEN_KEYBOARD", true));
    assert_false(SDL_GetHintBoolean("SDL_PEN_TOUCH_EVENTS", true));
    rig_close(rig);
}

TEST(a_touch_that_is_broken_off_gives_no_order_and_does_not_stick)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    rig_push(rig, (SDL_Event){.tfinger = {SDL_FINGERDOWN, .touchId = FORGETFUL_SCREEN,
                                          .fingerId = 9, .x = 0.5F, .y = 0.5F}});
    hand_send(rig, DEVICE_TOUCH, HOME, MILL);
    assert_string_equal(rig_orders(rig).text, "send 0 2 50");

    hand_finger(rig, SDL_FINGERDOWN, 5, rig_place(rig, HOME));
    hand_finger(rig, SDL_FINGERMOTION, 5, rig_place(rig, NORTH));
    rig_tell_window(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    rig_tell_window(rig, SDL_WINDOWEVENT_FOCUS_GAINED);
    hand_button(rig, DEVICE_TOUCH, "Resume");
    hand_send(rig, DEVICE_TOUCH, NORTH, MILL);
    assert_string_equal(rig_orders(rig).text, "send 0 2 50; send 1 2 50");
    rig_close(rig);
}

TEST(the_window_and_its_least_size_fit_a_small_desktop)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_DISPLAY_USABLE_BOUNDS, "0,0,960,500");
    Window window;
    WindowOptions options = {.last_size = {1900, 1000}, .icon_path = ""};
    assert_true(window_open(&window, options, &(Error){0}));
    SDL_Point least = {0};
    SDL_GetWindowMinimumSize(window.handle, &least.x, &least.y);
    assert_true(window.size.x <= 960 && window.size.y < 500);
    assert_true(least.x <= window.size.x && least.y <= window.size.y);
    window_close(&window);
}

TEST(an_idle_editor_rereads_its_file_even_out_of_focus)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    Level *level = random_level(&(Random){0}, 6, 2);
    OwnLevel own = own_level_open(rig->game->profile, "level.json");
    game_replace_all(rig->game, editor_screen(rig->game, own));
    rig_breathe(rig);
    rig_tell_window(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    rig_wait(rig, IDLE_SECONDS);
    text_replace(&level->title, "Changed outside");
    assert_true(level_file_write("level.json", level, &(Error){0}));
    rig_wait(rig, 2);
    assert_true(rig_shows(rig, "Changed outside"));
    level_free(level);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(clicks_and_fingers_land_on_a_dense_screen_and_through_a_resize),
        IN_SCRATCH(text_is_baked_for_the_pixels_whatever_the_density_or_the_earlier_size),
        IN_SCRATCH(the_picture_comes_back_and_only_lost_textures_are_made_again),
        IN_SCRATCH(every_refresh_rate_gives_the_same_speed_and_result),
        IN_SCRATCH(an_hour_of_sleep_brings_no_burst_of_ticks),
        IN_SCRATCH(a_paused_match_runs_no_frames_even_with_a_trembling_stick),
        IN_SCRATCH(a_lesson_does_not_keep_a_halted_mission_busy),
        IN_SCRATCH(no_screen_can_keep_a_minimised_or_unfocused_window_busy),
        IN_SCRATCH(the_screensaver_is_held_off_only_while_a_match_runs_in_focus),
        IN_SCRATCH(keys_type_only_while_a_field_has_the_keyboard),
        IN_SCRATCH(a_touch_that_is_broken_off_gives_no_order_and_does_not_stick),
        IN_SCRATCH(the_window_and_its_least_size_fit_a_small_desktop),
        IN_SCRATCH(an_idle_editor_rereads_its_file_even_out_of_focus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
