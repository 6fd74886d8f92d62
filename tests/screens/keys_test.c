/* The table of keys, rebinding, and how bindings are kept. */

#include "screens/settings/stored_keys.h"
#include "support/support.h"

static void assert_sound(const Keymap *keymap)
{
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        for (int keyset = 0; keyset < KEYSET_COUNT; keyset++) {
            Chord chord = keymap_chord(keymap, (Key)key, (Keyset)keyset);
            Key rival = keymap_rival(keymap, (Key)key, chord);
            if (rival)
                fail_msg("%s clashes with %s", KEY_RULES[key].id, KEY_RULES[rival].id);
            assert_true(chord.code || !KEY_RULES[key].usual[keyset].code);
            assert_true(!chord.code || keyset_of(chord.code) == (Keyset)keyset);
        }
    }
}

TEST(every_key_has_a_name_and_a_chord_of_its_own)
{
    assert_sound(&(Keymap){0});
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        const KeyRule *rule = &KEY_RULES[key];
        assert_true(rule->title && rule->where && rule->usual[ON_KEYBOARD].code);
        for (int other = KEY_NONE + 1; other < key; other++)
            assert_string_not_equal(rule->id, KEY_RULES[other].id);
        for (int keyset = 0; keyset < KEYSET_COUNT; keyset++)
            assert_int_equal(keymap_rival(&(Keymap){0}, (Key)key, rule->spare[keyset]), KEY_NONE);
    }
}

static Key random_key(Random *random)
{
    return (Key)(1 + random_below(random, KEY_COUNT - 1));
}

TEST(no_rebinding_makes_a_clash_and_all_come_back_from_the_settings)
{
    Random random = random_stream(1, 0);
    Keymap keymap = {0};
    for (int i = 0; i < 200; i++) {
        Keyset keyset = (Keyset)(i % KEYSET_COUNT);
        Key key = random_key(&random);
        Chord chord = KEY_RULES[random_key(&random)].usual[keyset];
        if (chord.code && keymap_bind(&keymap, key, chord))
            assert_true(chord_equal(keymap_chord(&keymap, key, keyset), chord));
        assert_sound(&keymap);

        Settings settings = DEFAULT_SETTINGS;
        Error trouble = {0};
        keymap_to_settings(&keymap, &settings);
        Keymap again = keymap_from_settings(&settings, &trouble);
        assert_string_equal(trouble.message, "");
        for (int k = KEY_NONE + 1; k < KEY_COUNT; k++)
            assert_true(chord_equal(keymap_chord(&again, (Key)k, keyset),
                                    keymap_chord(&keymap, (Key)k, keyset)));
    }
}

static bool presses(Key key, Uint16 modifiers, SDL_Scancode place, SDL_Keycode letter)
{
    Input input = {0};
    input_add(&input, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {place, letter, modifiers, 0}}});
    return keymap_pressed(&(Keymap){0}, &input, key);
}

TEST(a_clash_in_the_file_is_an_exchange)
{
    Settings settings = DEFAULT_SETTINGS;
    rebindings_add(&settings.keyboard, "upgrade", "Z");
    Keymap keymap = keymap_from_settings(&settings, &(Error){0});
    assert_int_equal(keymap_chord(&keymap, KEY_UPGRADE, ON_KEYBOARD).code, SDL_SCANCODE_Z);
    assert_int_equal(keymap_chord(&keymap, KEY_SPELL_1, ON_KEYBOARD).code, SDL_SCANCODE_E);
}

TEST(hotkeys_go_by_place_and_shortcuts_by_letter)
{
    const SDL_Keycode cyrillic_ya = 0x44F;
    assert_true(presses(KEY_SPELL_1, 0, SDL_SCANCODE_Z, SDLK_w));
    assert_true(presses(KEY_SHARE_25, KMOD_LSHIFT, SDL_SCANCODE_1, SDLK_AMPERSAND));
    assert_true(presses(KEY_UNDO, KMOD_LCTRL, SDL_SCANCODE_W, SDLK_z));
    assert_false(presses(KEY_UNDO, KMOD_LCTRL, SDL_SCANCODE_Z, SDLK_w));
    assert_true(presses(KEY_UNDO, KMOD_LCTRL, SDL_SCANCODE_Z, cyrillic_ya));
    assert_false(presses(KEY_SPELL_1, KMOD_LCTRL, SDL_SCANCODE_Z, SDLK_z));
    assert_false(presses(KEY_NEXT, KMOD_LSHIFT, SDL_SCANCODE_TAB, SDLK_TAB));
}

TEST(a_chord_with_another_modifier_is_not_its_plain_key)
{
    static const Uint16 OTHERS[] = {KMOD_LALT,
                                    KMOD_RALT,
                                    KMOD_MODE,
                                    KMOD_LCTRL | KMOD_RALT,
                                    KMOD_LGUI,
                                    KMOD_RGUI,
                                    KMOD_LALT | KMOD_LSHIFT};
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        Chord chord = KEY_RULES[key].usual[ON_KEYBOARD];
        Uint16 own = (Uint16)((chord.with & WITH_CONTROL ? KMOD_LCTRL : 0) |
                              (chord.with & WITH_SHIFT ? KMOD_LSHIFT : 0));
        assert_true(presses((Key)key, own | KMOD_NUM | KMOD_CAPS, (SDL_Scancode)chord.code, 0));
        for (int i = 0; i < COUNT_OF(OTHERS); i++)
            assert_false(presses((Key)key, own | OTHERS[i], (SDL_Scancode)chord.code, 0));
    }
    assert_true(presses(KEY_FULLSCREEN, KMOD_LALT, SDL_SCANCODE_RETURN, SDLK_RETURN));
    assert_true(presses(KEY_FULLSCREEN, KMOD_RALT, SDL_SCANCODE_RETURN, SDLK_RETURN));
}

TEST(a_key_with_a_name_goes_by_it_wherever_it_has_been_put)
{
    assert_true(presses(KEY_BACK, 0, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE));
    assert_false(presses(KEY_BACK, 0, SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK));
    assert_true(presses(KEY_DELETE, 0, SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE));
    assert_true(presses(KEY_LEFT, 0, SDL_SCANCODE_H, SDLK_LEFT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_has_a_name_and_a_chord_of_its_own),
        cmocka_unit_test(no_rebinding_makes_a_clash_and_all_come_back_from_the_settings),
        cmocka_unit_test(a_clash_in_the_file_is_an_exchange),
        cmocka_unit_test(a_chord_with_another_modifier_is_not_its_plain_key),
        cmocka_unit_test(a_key_with_a_name_goes_by_it_wherever_it_has_been_put),
        cmocka_unit_test(hotkeys_go_by_place_and_shortcuts_by_letter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
