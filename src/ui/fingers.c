#include "ui/fingers.h"

static vec2s place_of(const Input *input, int finger, vec2s window)
{
    SDL_FPoint at = input->fingers[finger].at;
    return VEC2(at.x * window.x, at.y * window.y);
}

static void point(Input *input, vec2s at)
{
    input->pointer = (SDL_FPoint){at.x, at.y};
    input->pointer_present = input->now.pointer_moved = true;
}

static void call_off_drag(const Fingers *fingers, Input *input)
{
    if (fingers->phase == FINGER_DRAGGING) {
        input->now.released = MOUSE_LEFT;
        input->now.called_off = true;
    }
}

static void pinch(Fingers *fingers, Input *input, vec2s window)
{
    call_off_drag(fingers, input);
    fingers->phase = FINGERS_PINCHING;
    vec2s first = place_of(input, 0, window);
    vec2s second = place_of(input, 1, window);
    vec2s middle = glms_vec2_lerp(first, second, 0.5F);
    float span = fmaxf(glms_vec2_distance(first, second), 1);
    if (fingers->span > 0) {
        fingers->slide = glms_vec2_sub(middle, fingers->middle);
        fingers->spread = span / fingers->span;
    }
    fingers->middle = middle;
    fingers->span = span;
    input->pointer = (SDL_FPoint){middle.x, middle.y};
}

static void follow_one(Fingers *fingers, Input *input, vec2s at, float slop, bool reading)
{
    bool lifted = input->finger_count == 0;
    if (fingers->phase == FINGER_DRAGGING) {
        point(input, at);
        input->now.released = lifted ? MOUSE_LEFT : MOUSE_NONE;
        return;
    }
    bool moved = glms_vec2_distance(at, fingers->start) > slop;
    point(input, fingers->start);
    if (!moved && (!lifted || reading))
        return;
    input->now.pressed = MOUSE_LEFT;
    fingers->phase = FINGER_DRAGGING;
    fingers->owes_release = lifted;
    fingers->release_at = moved ? at : fingers->start;
}

void fingers_interpret(Fingers *fingers, Input *input, vec2s window, float slop, bool reading)
{
    vec2s at = place_of(input, 0, window);
    fingers->slide = VEC2(0, 0);
    fingers->spread = 1;
    fingers->span = input->finger_count == MOST_FINGERS ? fingers->span : 0;
    input->pointer_present &= input->device != DEVICE_TOUCH;
    if (fingers->phase == FINGERS_OFF && input->finger_count > 0) {
        fingers->phase = FINGER_RESTING;
        fingers->start = at;
    }
    if (fingers->owes_release) {
        point(input, fingers->release_at);
        input->now.released = MOUSE_LEFT;
        fingers->owes_release = false;
    } else if (input->now.fingers_lost) {
        call_off_drag(fingers, input);
    } else if (input->finger_count == MOST_FINGERS) {
        pinch(fingers, input, window);
    } else if (fingers->phase == FINGER_RESTING || fingers->phase == FINGER_DRAGGING) {
        follow_one(fingers, input, at, slop, reading);
    }
    if (input->finger_count == 0)
        fingers->phase = FINGERS_OFF;
}

void fingers_ignore(Fingers *fingers)
{
    if (fingers->phase != FINGERS_OFF)
        fingers->phase = FINGERS_IGNORED;
}
