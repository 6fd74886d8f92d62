#include "hands.h"

enum { PATIENCE = 200, STEPS_BEFORE_GUESSING = 12, NEAR_POINTS = 14 };

void hand_plug_pad(Rig *rig)
{
    rig->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, PAD_RIGHT - PAD_A + 1, 0));
    assert_non_null(rig->pad);
    hand_hold(rig, PAD_LEFT_TRIGGER, false);
    hand_hold(rig, PAD_RIGHT_TRIGGER, false);
}

void hand_unplug_pad(Rig *rig)
{
    SDL_JoystickClose(rig->pad);
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    rig_breathe(rig);
}

void hand_hold(Rig *rig, Code code, bool down)
{
    if (code < PAD_A)
        SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .keysym = {(SDL_Scancode)code, .mod = rig->modifiers}}});
    else if (code >= PAD_LEFT_TRIGGER)
        SDL_JoystickSetVirtualAxis(rig->pad,
                                   SDL_CONTROLLER_AXIS_TRIGGERLEFT + code - PAD_LEFT_TRIGGER,
                                   down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    else
        SDL_JoystickSetVirtualButton(rig->pad, code - PAD_A, down);
    rig_breathe(rig);
}

static void hold_modifiers(Rig *rig, Chord chord, bool down)
{
    rig->modifiers = KMOD_NONE;
    if (chord.code >= PAD_A && chord.with & WITH_SHIFT)
        hand_hold(rig, PAD_LEFT_TRIGGER, down);
    else if (down)
        rig->modifiers = (Uint16)((chord.with & WITH_SHIFT ? KMOD_LSHIFT : 0) |
                                  (chord.with & WITH_CONTROL ? KMOD_LCTRL : 0) |
                                  (chord.with & WITH_ALT ? KMOD_LALT : 0));
}

void hand_strike(Rig *rig, Chord chord)
{
    rig_wait_until_ready(rig);
    hold_modifiers(rig, chord, true);
    hand_hold(rig, chord.code, true);
    hold_modifiers(rig, chord, false);
    hand_hold(rig, chord.code, false);
}

void hand_strike_hastily(Rig *rig, Code code)
{
    hand_hold(rig, code, true);
    hand_hold(rig, code, false);
}

void hand_lean(Rig *rig, int stick, vec2s lean)
{
    for (int axis = 0; axis < 2; axis++)
        SDL_JoystickSetVirtualAxis(rig->pad, 2 * stick + axis,
                                   (Sint16)(lean.raw[axis] * SDL_JOYSTICK_AXIS_MAX));
    rig_breathe(rig);
}

void hand_finger(Rig *rig, Uint32 type, int finger, vec2s at)
{
    Rect window = rig->game->ui.canvas->bounds;
    rig_push(rig, (SDL_Event){.tfinger = {type, .fingerId = finger, .x = at.x / window.w,
                                          .y = at.y / window.h}});
}

static void use_mouse(Rig *rig, Uint32 type, vec2s at)
{
    at = glms_vec2_scale(at, rig->game->ui.canvas->scale / rig->machine.density);
    if (type == SDL_MOUSEMOTION)
        rig_push(rig, (SDL_Event){.motion = {type, .x = (int)at.x, .y = (int)at.y}});
    else
        rig_push(rig, (SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = (int)at.x,
                                             .y = (int)at.y}});
}

bool hand_points(Device device)
{
    return device == DEVICE_MOUSE || device == DEVICE_TOUCH;
}

static void nudge(Rig *rig, Device device, vec2s way)
{
    if (device == DEVICE_PAD) {
        hand_lean(rig, MOVE_STICK, glms_vec2_normalize(way));
        hand_lean(rig, MOVE_STICK, VEC2(0, 0));
    } else if (fabsf(way.x) > fabsf(way.y)) {
        hand_strike(rig, (Chord){way.x < 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT, ALONE});
    } else {
        hand_strike(rig, (Chord){way.y < 0 ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN, ALONE});
    }
}

static void steer(Rig *rig, Device device, vec2s goal)
{
    const Ui *ui = &rig->game->ui;
    assert_true(ui->steering.on);
    for (int i = 0; glms_vec2_distance(goal, ui->pointer) > NEAR_POINTS; i++) {
        assert_true(i < PATIENCE);
        nudge(rig, device, glms_vec2_sub(goal, ui->pointer));
    }
}

static void use_pointer(Rig *rig, Device device, vec2s at, Uint32 finger, Uint32 mouse)
{
    if (device == DEVICE_TOUCH) {
        hand_finger(rig, finger, 0, at);
    } else if (device == DEVICE_MOUSE) {
        use_mouse(rig, mouse, at);
    } else {
        steer(rig, device, at);
        if (mouse != SDL_MOUSEMOTION)
            hand_hold(rig, ui_key_chord(&rig->game->ui, KEY_CONFIRM).code,
                      mouse == SDL_MOUSEBUTTONDOWN);
    }
}

void hand_down(Rig *rig, Device device, vec2s at)
{
    rig_wait_until_ready(rig);
    use_pointer(rig, device, at, SDL_FINGERDOWN, SDL_MOUSEBUTTONDOWN);
}

void hand_click_hastily(Rig *rig, Device device, vec2s at)
{
    use_pointer(rig, device, at, SDL_FINGERDOWN, SDL_MOUSEBUTTONDOWN);
    hand_up(rig, device, at);
}

void hand_move(Rig *rig, Device device, vec2s at)
{
    use_pointer(rig, device, at, SDL_FINGERMOTION, SDL_MOUSEMOTION);
}

void hand_up(Rig *rig, Device device, vec2s at)
{
    use_pointer(rig, device, at, SDL_FINGERUP, SDL_MOUSEBUTTONUP);
}

void hand_click(Rig *rig, Device device, vec2s at)
{
    hand_down(rig, device, at);
    hand_up(rig, device, at);
}

void hand_key(Rig *rig, Device device, Key key)
{
    if (hand_points(device))
        hand_click(rig, device, rect_centre(match_screen_button(rig_match_screen(rig), key)));
    else
        hand_strike(rig, keymap_chord(&rig->game->ui.keymap, key,
                                      device == DEVICE_PAD ? ON_PAD : ON_KEYBOARD));
}

void hand_button(Rig *rig, Device device, const char *name)
{
    const Ui *ui = &rig->game->ui;
    int control = control_index(ui, name);
    if (hand_points(device)) {
        hand_click(rig, device, rect_centre(ui->controls.items[control].box));
        return;
    }
    for (int i = 0; ui_focused_control(ui) != control; i++) {
        assert_true(i < PATIENCE);
        hand_key(rig, device, KEY_NEXT);
    }
    hand_key(rig, device, KEY_CONFIRM);
}

void hand_choose(Rig *rig, Device device, int vertex)
{
    if (hand_points(device)) {
        hand_click(rig, device, rig_place(rig, vertex));
        return;
    }
    MatchScreenParts parts = rig_match(rig);
    Random random = random_stream(0, 0);
    if (parts.order_input->pointed == NO_VERTEX)
        hand_key(rig, device, KEY_NEXT);
    for (int i = 0; parts.order_input->pointed != vertex && !match_is_over(parts.match); i++) {
        assert_true(i < PATIENCE);
        vec2s way = glms_vec2_sub(rig_place(rig, vertex),
                                  rig_place(rig, MAX(parts.order_input->pointed, 0)));
        bool guesses = i > STEPS_BEFORE_GUESSING && i % 2;
        nudge(rig, device, guesses ? glms_vec2_rotate(way, random_between(&random, -2, 2)) : way);
    }
    if (!match_is_over(parts.match))
        hand_key(rig, device, KEY_CONFIRM);
}

void hand_send(Rig *rig, Device device, int from, int to)
{
    if (hand_points(device)) {
        hand_down(rig, device, rig_place(rig, from));
        hand_move(rig, device, rig_place(rig, to));
        hand_up(rig, device, rig_place(rig, to));
    } else {
        hand_choose(rig, device, from);
        hand_choose(rig, device, to);
    }
}
