/* The settings screen: each choice holds at once, and again after a restart. */

#include "rig/hands.h"

static Rig *open_settings(void)
{
    Rig *rig = rig_open(PLAIN_MACHINE);
    hand_button(rig, DEVICE_KEYBOARD, "Settings");
    rig_wait(rig, 1);
    return rig;
}

static Rig *restart_in_field(Rig *rig)
{
    rig_close(rig);
    return rig_open_field(PLAIN_MACHINE);
}

static void rebind(Rig *rig, Device device, const char *action, Chord chord)
{
    hand_button(rig, device, action);
    hand_strike(rig, chord);
}

TEST(a_key_in_use_is_exchanged_and_both_are_kept)
{
    Rig *rig = open_settings();
    hand_button(rig, DEVICE_KEYBOARD, "Keyboard");
    rebind(rig, DEVICE_KEYBOARD, "Fourth spell", (Chord){SDL_SCANCODE_1, ALONE});
    assert_true(rig_shows(rig, "V now does this: Send a quarter"));
    rebind(rig, DEVICE_KEYBOARD, "Upgrade", (Chord){SDL_SCANCODE_G, WITH_CONTROL});
    rig = restart_in_field(rig);
    hand_strike(rig, (Chord){SDL_SCANCODE_1, ALONE});
    hand_strike(rig, (Chord){SDL_SCANCODE_V, ALONE});
    hand_send(rig, DEVICE_KEYBOARD, HOME, NORTH);
    hand_strike(rig, (Chord){SDL_SCANCODE_E, ALONE});
    hand_strike(rig, (Chord){SDL_SCANCODE_G, ALONE});
    hand_strike(rig, (Chord){SDL_SCANCODE_G, WITH_CONTROL});
    assert_string_equal(rig_orders(rig).text, "wind 0; send 0 1 25; upgrade 1");
    rig_close(rig);
}

TEST(a_key_being_bound_does_nothing_else_and_defaults_come_back)
{
    Rig *rig = open_settings();
    hand_plug_pad(rig);
    hand_button(rig, DEVICE_PAD, "Controller");
    rebind(rig, DEVICE_PAD, "Fifth spell", (Chord){PAD_B, ALONE});
    assert_string_equal(rig_screen(rig), "Settings");
    assert_int_equal(keymap_chord(&rig->game->ui.keymap, KEY_SPELL_5, ON_PAD).code, PAD_B);
    assert_true(profile_settings(rig->game->profile).controller.count >= 2);
    hand_button(rig, DEVICE_PAD, "Restore defaults");
    assert_int_equal(profile_settings(rig->game->profile).controller.count, 0);

    hand_button(rig, DEVICE_PAD, "Fifth spell");
    rig_wait(rig, 7);
    hand_strike(rig, (Chord){PAD_B, ALONE});
    assert_string_equal(rig_screen(rig), "Main menu");
    rig_close(rig);
}

TEST(escape_calls_off_a_rebinding_and_can_be_given_back)
{
    const Chord escape = {SDL_SCANCODE_ESCAPE, ALONE};
    Rig *rig = open_settings();
    hand_button(rig, DEVICE_MOUSE, "Keyboard");
    rebind(rig, DEVICE_MOUSE, "Fifth spell", escape);
    assert_string_equal(rig_screen(rig), "Settings");
    assert_int_equal(profile_settings(rig->game->profile).keyboard.count, 0);

    hand_button(rig, DEVICE_KEYBOARD, "In a match  1/5");
    hand_key(rig, DEVICE_KEYBOARD, KEY_RIGHT);
    rebind(rig, DEVICE_MOUSE, "Cancel, or go back", (Chord){SDL_SCANCODE_J, ALONE});
    rebind(rig, DEVICE_MOUSE, "Cancel, or go back", escape);
    assert_int_equal(keymap_chord(&rig->game->ui.keymap, KEY_BACK, ON_KEYBOARD).code, escape.code);
    rig_close(rig);
}

TEST(a_binding_that_cannot_be_had_is_told_of_and_spoils_no_other)
{
    write_text("settings.json",
               "{\"format\": 2, \"keyboard\": {\"upgrade\": \"Hyper\", \"wind\": \"g\"}}");
    Rig *rig = rig_open(PLAIN_MACHINE);
    assert_true(rig_shows(rig, "\"Hyper\""));
    const Keymap *keymap = &rig->game->ui.keymap;
    assert_int_equal(keymap_chord(keymap, KEY_UPGRADE, ON_KEYBOARD).code, SDL_SCANCODE_E);
    assert_int_equal(keymap_chord(keymap, KEY_SPELL_4, ON_KEYBOARD).code, SDL_SCANCODE_G);
    rig_close(rig);
}

TEST(the_arrows_reach_every_row_of_the_first_page)
{
    Rig *rig = open_settings();
    static const char *const ROWS[] = {"Language", "Display", "Interface size", "Motion", "Music",
                                       "Effects",  "Back"};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        hand_key(rig, DEVICE_KEYBOARD, KEY_DOWN);
        assert_int_equal(rig->game->ui.focus, control_index(&rig->game->ui, ROWS[i]));
    }
    rig_close(rig);
}

TEST(the_interface_grows_and_shrinks_and_clicks_follow_it)
{
    static const int SCALES[] = {MOST_SCALE, LEAST_SCALE};
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        Rig *rig = open_settings();
        hand_button(rig, DEVICE_KEYBOARD, "Interface size");
        for (int step = 0; step < 12; step++)
            hand_key(rig, DEVICE_KEYBOARD, i == 0 ? KEY_RIGHT : KEY_LEFT);
        const float scale = (float)SCALES[i] / USUAL_SCALE;
        assert_float_equal(rig->game->ui.canvas->scale, scale, 0.001F);
        rig = restart_in_field(rig);
        assert_float_equal(rig->game->ui.canvas->scale, scale, 0.001F);
        hand_key(rig, DEVICE_MOUSE, KEY_SHARE_100);
        hand_send(rig, DEVICE_TOUCH, HOME, MILL);
        assert_string_equal(rig_orders(rig).text, "send 0 2 100");
        rig_close(rig);
    }
}

TEST(with_reduced_motion_the_menu_stands_still_and_the_view_does_not_glide)
{
    Rig *rig = open_settings();
    hand_button(rig, DEVICE_KEYBOARD, "Motion");
    hand_key(rig, DEVICE_KEYBOARD, KEY_BACK);
    uint64_t at_once = rig_picture(rig);
    rig_wait(rig, 3);
    assert_int_equal(rig_picture(rig), at_once);

    rig = restart_in_field(rig);
    const Camera *camera = &match_screen_scene(rig_match_screen(rig))->viewport.camera;
    float before = camera->scale;
    hand_hold(rig, SDL_SCANCODE_PAGEUP, true);
    assert_float_equal(camera->scale, before * ZOOM_STEP, 0.01F);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_key_in_use_is_exchanged_and_both_are_kept),
        IN_SCRATCH(a_key_being_bound_does_nothing_else_and_defaults_come_back),
        IN_SCRATCH(escape_calls_off_a_rebinding_and_can_be_given_back),
        IN_SCRATCH(a_binding_that_cannot_be_had_is_told_of_and_spoils_no_other),
        IN_SCRATCH(the_arrows_reach_every_row_of_the_first_page),
        IN_SCRATCH(the_interface_grows_and_shrinks_and_clicks_follow_it),
        IN_SCRATCH(with_reduced_motion_the_menu_stands_still_and_the_view_does_not_glide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
