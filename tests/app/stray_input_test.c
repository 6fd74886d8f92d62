/* Input that was meant for one screen never acts on the next, and deliberate input still does. */

#include "rig/hands.h"
#include "screens/screens.h"
#include "screens/story/tale_screen.h"
#include "support/matches.h"

enum { MOST_BREATHS = 1000, BURST_PRESSES = 8 };

static const Device POINTERS[] = {DEVICE_MOUSE, DEVICE_TOUCH};

static vec2s place_of(Rig *rig, const char *control)
{
    rig_wait(rig, 1);
    return rect_centre(control_named(&rig->game->ui, control)->box);
}

static bool is_on(const Rig *rig, const char *screen)
{
    return strcmp(rig_screen(rig), screen) == 0;
}

/* Leaves the rig in a match that has just been won, before its result comes up. */
static Rig *open_won_match(void)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    hand_plug_pad(rig);
    Level *level = valid_level(
        "{'format': 1, 'title': 'Duel', 'tribes': [{'id': 'us', 'control': 'human'},"
        "{'id': 'them', 'control': 'human'}], 'vertices': ["
        "{'id': 'home', 'kind': 'village', 'x': -9, 'y': 0, 'garrison': 900, 'owner': 'us'},"
        "{'id': 'camp', 'kind': 'village', 'x': 9, 'y': 0, 'garrison': 1, 'owner': 'them'}],"
        "'edges': [{'a': 'home', 'b': 'camp', 'ticks': 4}]}");
    rig_play(rig, level);
    hand_send(rig, DEVICE_MOUSE, 0, 1);
    rig_wait(rig, 0.5);
    assert_string_equal(rig_screen(rig), "Match");
    return rig;
}

static void wait_for_victory(Rig *rig)
{
    for (int i = 0; !is_on(rig, "Victory"); i++) {
        assert_true(i < MOST_BREATHS);
        rig_breathe(rig);
    }
}

TEST(no_key_or_button_dismisses_a_result_that_has_just_come_up)
{
    static const Code CODES[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                 PAD_A, PAD_B};
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        Rig *rig = open_won_match();
        wait_for_victory(rig);
        rig_wait(rig, 0.3);
        for (int press = 0; press < BURST_PRESSES; press++) {
            hand_strike_hastily(rig, CODES[i]);
            assert_string_equal(rig_screen(rig), "Victory");
            rig_wait(rig, 0.1);
        }
        rig_wait(rig, 0.3);
        hand_strike_hastily(rig, CODES[i]);
        assert_string_not_equal(rig_screen(rig), "Victory");
        rig_close(rig);
    }
}

TEST(a_result_outlasts_a_press_in_the_very_frame_that_brings_it)
{
    Rig *rig = open_won_match();
    for (int i = 0; !is_on(rig, "Victory"); i++) {
        assert_true(i < MOST_BREATHS);
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_1}});
        rig_wait(rig, 0.001);
    }
    hand_strike_hastily(rig, SDL_SCANCODE_SPACE);
    assert_string_equal(rig_screen(rig), "Victory");
    rig_close(rig);
}

TEST(no_click_or_finger_left_over_from_the_match_presses_the_result)
{
    Rig *rig = open_won_match();
    wait_for_victory(rig);
    rig_wait(rig, 1);
    vec2s button = rect_centre(rig->game->ui.controls.items[rig->game->ui.focus].box);
    rig_close(rig);
    for (int i = 0; i < 2 * COUNT_OF(POINTERS); i++) {
        Device device = POINTERS[i / 2];
        bool down_already = i % 2;
        rig = open_won_match();
        if (down_already)
            hand_down(rig, device, button);
        wait_for_victory(rig);
        rig_wait(rig, down_already ? 1 : 0.25);
        if (down_already)
            hand_up(rig, device, button);
        else
            hand_click_hastily(rig, device, button);
        assert_string_equal(rig_screen(rig), "Victory");
        hand_click(rig, device, button);
        assert_string_not_equal(rig_screen(rig), "Victory");
        rig_close(rig);
    }
}

TEST(a_double_click_presses_nothing_on_the_screen_that_its_first_half_brought)
{
    for (int i = 0; i < COUNT_OF(POINTERS); i++) {
        Rig *rig = rig_open(PLAIN_MACHINE);
        rig_wait(rig, 1);
        Rect under = control_named(&rig->game->ui, "Settings")->box;
        hand_button(rig, POINTERS[i], "Settings");
        rig_wait(rig, 1);
        Rect both = rect_overlap(under, control_named(&rig->game->ui, "Back")->box);
        assert_true(both.w > 0 && both.h > 0);
        hand_click(rig, POINTERS[i], rect_centre(both));
        rig_wait(rig, 0.2);
        hand_click_hastily(rig, POINTERS[i], rect_centre(both));
        assert_string_equal(rig_screen(rig), "Main menu");
        rig_close(rig);
    }
}

/* With no story in the way, two presses lead from the main menu to a briefing. */
static Rig *rig_without_story(void)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    tale_remember(rig->game, TALE_OPENING);
    tale_remember(rig->game, TALE_FOREST);
    ClauseList *lines = &rig->game->campaign->missions.items[0].level->opening;
    while (lines->count > 0)
        clause_free(&lines->items[--lines->count]);
    return rig;
}

TEST(a_double_press_opens_one_screen_however_slow_that_is_to_come)
{
    static const Code CODES[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, PAD_A};
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        Rig *rig = rig_without_story();
        hand_plug_pad(rig);
        hand_strike_hastily(rig, CODES[i]);
        rig->clock += 2;
        hand_strike_hastily(rig, CODES[i]);
        assert_string_equal(rig_screen(rig), "Campaign");
        rig_wait(rig, 0.1);
        hand_strike_hastily(rig, CODES[i]);
        assert_string_equal(rig_screen(rig), "Briefing");
        rig_close(rig);
    }
}

TEST(another_key_or_place_acts_at_once_and_so_does_going_back)
{
    Rig *rig = rig_without_story();
    vec2s settings = place_of(rig, "Settings");
    hand_strike_hastily(rig, SDL_SCANCODE_RETURN);
    hand_strike_hastily(rig, SDL_SCANCODE_SPACE);
    assert_string_equal(rig_screen(rig), "Briefing");
    hand_strike_hastily(rig, SDL_SCANCODE_ESCAPE);
    hand_strike_hastily(rig, SDL_SCANCODE_ESCAPE);
    assert_string_equal(rig_screen(rig), "Main menu");
    hand_click_hastily(rig, DEVICE_MOUSE, settings);
    hand_click_hastily(rig, DEVICE_MOUSE, rect_centre(control_named(&rig->game->ui, "Back")->box));
    assert_string_equal(rig_screen(rig), "Main menu");
    rig_close(rig);
}

TEST(what_is_held_from_the_last_screen_neither_repeats_nor_types)
{
    const SDL_Event repeat = {
        .key = {SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_DOWN}}};
    Rig *rig = open_won_match();
    hand_hold(rig, PAD_RIGHT, true);
    wait_for_victory(rig);
    int focus = rig->game->ui.focus;
    for (int i = 0; i < 50; i++) {
        rig_push(rig, repeat);
        assert_int_equal(rig->game->ui.focus, focus);
    }
    rig_close(rig);

    rig = rig_open_field(PLAIN_MACHINE);
    hand_key(rig, DEVICE_KEYBOARD, KEY_MENU);
    hand_move(rig, DEVICE_MOUSE, place_of(rig, "Save"));
    hand_hold(rig, SDL_SCANCODE_SPACE, true);
    assert_string_equal(rig_screen(rig), "Save the match");
    rig_push(rig, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "#"}});
    assert_false(rig_shows(rig, "#"));
    hand_hold(rig, SDL_SCANCODE_SPACE, false);
    rig_push(rig, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "#"}});
    assert_true(rig_shows(rig, "#"));
    rig_close(rig);
}

TEST(a_double_press_on_an_action_does_not_bind_it)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    hand_button(rig, DEVICE_KEYBOARD, "Settings");
    hand_button(rig, DEVICE_KEYBOARD, "Keyboard");
    hand_button(rig, DEVICE_KEYBOARD, "Upgrade");
    hand_strike_hastily(rig, SDL_SCANCODE_RETURN);
    assert_true(rig_shows(rig, "Press a key"));
    assert_int_equal(profile_settings(rig->game->profile).keyboard.count, 0);
    rig_close(rig);
}

TEST(alt_with_enter_fills_the_screen_and_sends_no_army)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    hand_choose(rig, DEVICE_KEYBOARD, HOME);
    hand_key(rig, DEVICE_KEYBOARD, KEY_RIGHT);
    hand_strike(rig, (Chord){SDL_SCANCODE_RETURN, WITH_ALT});
    assert_true(profile_settings(rig->game->profile).fullscreen);
    assert_string_equal(rig_orders(rig).text, "");
    hand_key(rig, DEVICE_KEYBOARD, KEY_CONFIRM);
    assert_string_equal(rig_orders(rig).text, "send 0 2 50");
    rig_close(rig);
}

TEST(a_hotkey_leaves_the_wording_with_the_device_that_points)
{
    for (int i = 0; i < COUNT_OF(POINTERS); i++) {
        Rig *rig = rig_open_field(PLAIN_MACHINE);
        hand_choose(rig, POINTERS[i], HOME);
        hand_key(rig, DEVICE_KEYBOARD, KEY_HALT);
        hand_key(rig, DEVICE_KEYBOARD, KEY_SHARE_25);
        assert_int_equal(ui_device(&rig->game->ui), POINTERS[i]);
        hand_key(rig, DEVICE_KEYBOARD, KEY_RIGHT);
        assert_int_equal(ui_device(&rig->game->ui), DEVICE_KEYBOARD);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(no_key_or_button_dismisses_a_result_that_has_just_come_up),
        IN_SCRATCH(a_result_outlasts_a_press_in_the_very_frame_that_brings_it),
        IN_SCRATCH(no_click_or_finger_left_over_from_the_match_presses_the_result),
        IN_SCRATCH(a_double_click_presses_nothing_on_the_screen_that_its_first_half_brought),
        IN_SCRATCH(a_double_press_opens_one_screen_however_slow_that_is_to_come),
        IN_SCRATCH(another_key_or_place_acts_at_once_and_so_does_going_back),
        IN_SCRATCH(what_is_held_from_the_last_screen_neither_repeats_nor_types),
        IN_SCRATCH(a_double_press_on_an_action_does_not_bind_it),
        IN_SCRATCH(alt_with_enter_fills_the_screen_and_sends_no_army),
        IN_SCRATCH(a_hotkey_leaves_the_wording_with_the_device_that_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
