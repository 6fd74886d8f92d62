/* The game with one device at a time: mouse, keyboard, controller and touch. */

#include "rig/hands.h"
#include "screens/match/toolbar_layout.h"
#include "screens/saga/meeting_tales.h"
#include "view/presentation/spells.h"
#include "voyages.h"

enum { LONGEST_MISSION_SECONDS = 600 };

#define ON_EACH_DEVICE(name)                                                                       \
    static void name##_with(Rig *rig, Device device);                                              \
    static void name(void **state)                                                                 \
    {                                                                                              \
        (void)state;                                                                               \
        on_each_device(name##_with);                                                               \
    }                                                                                              \
    static void name##_with(Rig *rig, Device device)

static void on_each_device(void (*test)(Rig *rig, Device device))
{
    for (int device = DEVICE_MOUSE; device <= DEVICE_TOUCH; device++) {
        void *folder = NULL;
        print_message("Device %d\n", device);
        assert_int_equal(scratch_enter(&folder), 0);
        Rig *rig = rig_open(PLAIN_MACHINE);
        if (device == DEVICE_PAD)
            hand_plug_pad(rig);
        test(rig, (Device)device);
        assert_int_equal(ui_device(&rig->game->ui), device);
        rig_close(rig);
        assert_int_equal(scratch_leave(&folder), 0);
    }
}

static void carry_out(Rig *rig, Device device, Order order)
{
    MatchScreenParts parts = rig_match(rig);
    if (order.kind != ORDER_SEND || match_is_over(parts.match) ||
        sim_check(parts.match->sim, order) != ACCEPTED)
        return;
    hand_key(rig, device, (Key)(KEY_SHARE_25 + (order.percent - 1) / 25));
    hand_send(rig, device, order.from, order.to);
}

static void follow_lesson(Rig *rig, Device device)
{
    const Lessons *lessons = rig_match(rig).lessons;
    LessonTask task = lessons->now.task;
    if (lessons->now.done || !task.ready)
        return;
    if (task.control)
        hand_key(rig, device, task.control);
    else if (rig_match(rig).order_input->selection.count > 0)
        hand_choose(rig, device, task.to);
    else
        hand_send(rig, device, task.from, task.to);
}

/* The hands do as the lessons say, and then as an opponent advises. */
static void fight(Rig *rig, Device device)
{
    MatchScreenParts parts = rig_match(rig);
    Ai *adviser = ai_create(parts.match->sim->level);
    OrderList orders = {0};
    while (!match_is_over(parts.match) && rig->clock < LONGEST_MISSION_SECONDS) {
        assert_string_equal(rig_screen(rig), "Match");
        orders.count = 0;
        if (lesson_now(parts.lessons))
            follow_lesson(rig, device);
        else
            ai_decide(adviser, parts.match->sim, fair_opponent(parts.seat->tribe, CONTROL_HARD, 0),
                      &orders);
        for (int i = 0; i < orders.count; i++)
            carry_out(rig, device, orders.items[i]);
        rig_breathe(rig);
    }
    LIST_FREE(&orders);
    ai_free(adviser);
}

static void hear_out(Rig *rig, Device device, const char *button)
{
    for (rig_wait(rig, 1); rig_shows(rig, "Go on"); rig_wait(rig, 1))
        hand_button(rig, device, rig_shows(rig, button) ? button : "Go on");
}

ON_EACH_DEVICE(the_first_mission_is_won_from_the_main_menu)
{
    hand_button(rig, device, "Campaign");
    hear_out(rig, device, "Go on");
    hand_button(rig, device, "Play");
    hear_out(rig, device, "Skip");
    hand_button(rig, device, "Begin");
    fight(rig, device);
    rig_wait(rig, 5);
    hear_out(rig, device, "Skip");
    assert_string_equal(rig_screen(rig), "Victory");
    assert_true(profile_mission(rig->game->profile, "01-the-clearing", 0).won);
}

ON_EACH_DEVICE(every_order_can_be_given)
{
    rig_play_field(rig);
    hand_key(rig, device, KEY_SHARE_25);
    hand_send(rig, device, HOME, MILL);
    hand_key(rig, device, KEY_SHARE_75);
    hand_key(rig, device, KEY_SELECT_ALL);
    hand_choose(rig, device, MILL);
    hand_choose(rig, device, NORTH);
    hand_key(rig, device, KEY_UPGRADE);
    hand_choose(rig, device, NORTH);
    hand_key(rig, device, KEY_SUPPLY);
    hand_choose(rig, device, HOME);
    static const Spell SPELLS[] = {SPELL_FROST, SPELL_WIND, SPELL_THUNDERBOLT, SPELL_EARTHQUAKE,
                                   SPELL_TAKEOVER};
    for (int i = 0; i < COUNT_OF(SPELLS); i++) {
        hand_key(rig, device,
                 spell_key(sim_spells(rig_match(rig).match->sim, rig_match(rig).seat->tribe),
                           SPELLS[i]));
        if (spell_has_target(SPELLS[i]))
            hand_choose(rig, device, CAMP);
    }
    assert_string_equal(rig_orders(rig).text,
                        "send 0 2 25; send 0 2 75; send 1 2 75; upgrade 1; supply 1 0; frost 3; "
                        "wind 0; thunderbolt 3; earthquake 3; takeover 3");
}

/* A finger's first touch only shows the option. */
ON_EACH_DEVICE(a_meeting_is_settled_and_then_found_in_the_hall)
{
    const MeetingTale *tale = MEETING_TALES[MEETING_SPINNER];
    voyage_keep_at(rig->game->profile, MEETING_SPINNER, 0, false);
    const SagaRun *run = sagas_run(rig->game->profile, SAGA_OWN);
    int rewinds = run->baggage.rewinds;
    saga_resume(rig->game, SAGA_OWN);
    rig_wait(rig, 1);
    if (device == DEVICE_TOUCH)
        hand_button(rig, device, tale->options[2].label);
    assert_int_equal(run->phase, SAGA_AT_MEETING);
    hand_button(rig, device, tale->options[2].label);
    assert_int_equal(run->baggage.rewinds, rewinds + 1);
    hand_button(rig, device, "Sail on");
    assert_string_equal(rig_screen(rig), "The river");

    hand_button(rig, device, "Back");
    hand_button(rig, device, "The hall");
    hand_button(rig, device, "Meetings");
    assert_true(rig_shows(rig, "Still to meet"));
    hand_button(rig, device, tale->title);
    assert_true(rig_shows(rig, "Met on the river"));
}

ON_EACH_DEVICE(a_place_beyond_the_wild_is_marched_on)
{
    rig_play_field(rig);
    hand_send(rig, device, HOME, CAMP);
    hand_key(rig, device, KEY_SELECT_ALL);
    hand_choose(rig, device, CAMP);
    assert_string_equal(rig_orders(rig).text, "march 0 3 50; march 0 3 50; march 1 3 50");
}

ON_EACH_DEVICE(a_save_can_be_given_a_name)
{
    rig_play_field(rig);
    rig_tell_window(rig, SDL_WINDOWEVENT_FOCUS_LOST);
    rig_tell_window(rig, SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_wait(rig, 1);
    hand_button(rig, device, "Save");
    rig_wait(rig, 1);
    if (device == DEVICE_KEYBOARD) {
        rig_push(rig, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "żu"}});
        hand_key(rig, device, KEY_CONFIRM);
    } else {
        Rect field = control_named(&rig->game->ui, "A name")->box;
        if (device == DEVICE_MOUSE)
            hand_click(rig, device, rect_centre(rect_cut_right(&field, field.h)));
        else
            hand_button(rig, device, "A name");
        hand_button(rig, device, "ż");
        hand_button(rig, device, "u");
        hand_button(rig, device, "k");
        hand_button(rig, device, "erase");
        hand_button(rig, device, "check");
    }
    rig_wait(rig, 1);
    SaveList saves = saves_list(rig->game->profile, SHELF_NAMED);
    assert_int_equal(saves.count, 1);
    assert_string_equal(saves.items[0].summary.name.text, "żu");
    saves_free_list(&saves);
}

ON_EACH_DEVICE(a_level_can_be_drawn_and_tried)
{
    const vec2s west = VEC2(400, 300);
    const vec2s east = VEC2(720, 420);
    hand_button(rig, device, "Editor");
    rig_wait(rig, 1);
    hand_button(rig, device, "Start");
    rig_wait(rig, 1);
    hand_click(rig, device, west);
    hand_down(rig, device, west);
    hand_move(rig, device, east);
    hand_up(rig, device, east);
    const Level *level = editor_screen_stage(rig->game->screens.items[0])->level;
    assert_int_equal(level->vertices.count, 2);
    assert_int_equal(level->edges.count, 1);
    hand_button(rig, device, "Play");
    assert_string_equal(rig_screen(rig), "Match");
}

static const Camera *camera_of(const Rig *rig)
{
    return &match_screen_scene(rig_match_screen(rig))->viewport.camera;
}

TEST(a_controller_is_taken_up_in_mid_match_and_unplugging_it_pauses)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    assert_false(rig_shows(rig, "LT"));
    hand_plug_pad(rig);
    hand_key(rig, DEVICE_PAD, KEY_NEXT_SHARE);
    assert_true(rig_shows(rig, "LT"));
    hand_send(rig, DEVICE_PAD, NORTH, MILL);
    assert_string_equal(rig_orders(rig).text, "send 1 2 75");
    hand_key(rig, DEVICE_PAD, KEY_BACK);
    assert_string_equal(rig_screen(rig), "Match");
    hand_key(rig, DEVICE_PAD, KEY_MENU);
    assert_string_equal(rig_screen(rig), "Paused");
    hand_key(rig, DEVICE_PAD, KEY_MENU);
    assert_string_equal(rig_screen(rig), "Match");
    hand_unplug_pad(rig);
    assert_string_equal(rig_screen(rig), "Paused");
    rig_close(rig);
}

TEST(a_flick_is_one_jump_and_a_held_stick_goes_on)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    const OrderInput *order_input = rig_match(rig).order_input;
    hand_plug_pad(rig);
    hand_key(rig, DEVICE_PAD, KEY_BACK);
    hand_lean(rig, MOVE_STICK, VEC2(1, 0.1F));
    hand_lean(rig, MOVE_STICK, VEC2(0.7F, -0.7F));
    assert_int_equal(order_input->pointed, MILL);
    hand_lean(rig, MOVE_STICK, VEC2(1, 0));
    rig_wait(rig, 1);
    assert_int_equal(order_input->pointed, CAMP);
    rig_close(rig);
}

TEST(the_right_stick_pans_and_with_the_trigger_zooms)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    hand_plug_pad(rig);
    Camera before = *camera_of(rig);
    hand_hold(rig, PAD_LEFT_TRIGGER, true);
    hand_lean(rig, LOOK_STICK, VEC2(0, -1));
    rig_wait(rig, 1);
    assert_true(camera_of(rig)->scale > 1.5F * before.scale);
    hand_lean(rig, LOOK_STICK, VEC2(0, 0));
    hand_hold(rig, PAD_LEFT_TRIGGER, false);
    hand_lean(rig, LOOK_STICK, VEC2(1, 0));
    rig_wait(rig, 0.5);
    assert_true(camera_of(rig)->centre.x > before.centre.x + 2);
    rig_close(rig);
}

TEST(a_second_finger_calls_off_a_drag_and_the_land_follows_both)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    const vec2s shift = VEC2(60, 20);
    hand_down(rig, DEVICE_TOUCH, rig_place(rig, HOME));
    hand_move(rig, DEVICE_TOUCH, rig_place(rig, MILL));
    hand_finger(rig, SDL_FINGERDOWN, 1, rig_place(rig, NORTH));
    vec2s mill = glms_vec2_add(rig_place(rig, MILL), shift);
    vec2s north = glms_vec2_sub(rig_place(rig, NORTH), glms_vec2_scale(shift, 2));
    float span = glms_vec2_distance(mill, north) /
                 glms_vec2_distance(rig_place(rig, MILL), rig_place(rig, NORTH));
    float scale = camera_of(rig)->scale;
    vec2s middle = glms_vec2_lerp(mill, north, 0.5F);
    hand_finger(rig, SDL_FINGERMOTION, 0, mill);
    hand_finger(rig, SDL_FINGERMOTION, 1, north);
    hand_finger(rig, SDL_FINGERUP, 1, north);
    hand_up(rig, DEVICE_TOUCH, mill);
    rig_wait(rig, 1);
    assert_float_equal(camera_of(rig)->scale, scale * span, 0.1F);
    assert_true(glms_vec2_distance(middle, glms_vec2_lerp(rig_place(rig, MILL),
                                                          rig_place(rig, NORTH), 0.5F)) < 15);
    assert_string_equal(rig_orders(rig).text, "");
    rig_close(rig);
}

TEST(a_long_press_shows_the_tooltip_and_presses_nothing)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    vec2s wind = rect_centre(match_screen_button(rig_match_screen(rig), KEY_SPELL_4));
    rig_wait(rig, 1);
    for (int time = 0; time < 2; time++) {
        hand_down(rig, DEVICE_TOUCH, wind);
        assert_false(rig_shows(rig, "Stribog"));
        rig_wait(rig, 1);
        assert_true(rig_shows(rig, "Stribog"));
        hand_up(rig, DEVICE_TOUCH, wind);
    }
    assert_string_equal(rig_orders(rig).text, "");
    rig_close(rig);
}

TEST(the_keyboard_can_drag_with_the_pointer)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    hand_key(rig, DEVICE_KEYBOARD, KEY_POINTER);
    hand_down(rig, DEVICE_KEYBOARD, rig_place(rig, NORTH));
    hand_move(rig, DEVICE_KEYBOARD, rig_place(rig, MILL));
    assert_string_equal(rig_orders(rig).text, "");
    hand_up(rig, DEVICE_KEYBOARD, rig_place(rig, MILL));
    assert_string_equal(rig_orders(rig).text, "send 1 2 50");
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_mission_is_won_from_the_main_menu),
        cmocka_unit_test(every_order_can_be_given),
        cmocka_unit_test(a_place_beyond_the_wild_is_marched_on),
        cmocka_unit_test(a_meeting_is_settled_and_then_found_in_the_hall),
        cmocka_unit_test(a_save_can_be_given_a_name),
        cmocka_unit_test(a_level_can_be_drawn_and_tried),
        IN_SCRATCH(a_controller_is_taken_up_in_mid_match_and_unplugging_it_pauses),
        IN_SCRATCH(a_flick_is_one_jump_and_a_held_stick_goes_on),
        IN_SCRATCH(the_right_stick_pans_and_with_the_trigger_zooms),
        IN_SCRATCH(a_second_finger_calls_off_a_drag_and_the_land_follows_both),
        IN_SCRATCH(a_long_press_shows_the_tooltip_and_presses_nothing),
        IN_SCRATCH(the_keyboard_can_drag_with_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
