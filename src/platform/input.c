#include "platform/input.h"

#include <math.h>

#define DEAD_ZONE 0.25F
#define TRIGGER_PULLED 0.5F
#define TRIGGER_LET_GO 0.3F

void input_begin_frame(Input *input)
{
    input->now = (struct InputFrame){0};
}

static void move_pointer(Input *input, int x, int y)
{
    input->pointer = (SDL_FPoint){(float)x, (float)y};
    input->pointer_present = input->now.pointer_moved = true;
    input->device = DEVICE_MOUSE;
}

static bool add_button(Input *input, const SDL_MouseButtonEvent *event)
{
    _Static_assert(MOUSE_RIGHT == SDL_BUTTON_RIGHT, "the buttons keep SDL's numbers");
    if (event->button > SDL_BUTTON_RIGHT)
        return false;
    move_pointer(input, event->x, event->y);
    if (event->type == SDL_MOUSEBUTTONDOWN)
        input->now.pressed = (MouseButton)event->button;
    else
        input->now.released = (MouseButton)event->button;
    return true;
}

/* A release fills the frame too, as Enter may be working the pointer. */
static bool add_code(Input *input, Code code, bool down, Device device)
{
    input->held[code] = down;
    if (down) {
        input->now.key = code;
        input->device = device;
    }
    return true;
}

/* A key that types goes by its place, so that hotkeys keep their pattern on every layout. A key
 * that has a name, such as Escape, goes by that name wherever the player has put it. */
static Code code_of_key(SDL_Keysym key)
{
    static const Code CONTROL_CHARACTERS[] = {[SDLK_BACKSPACE] = SDL_SCANCODE_BACKSPACE,
                                              [SDLK_TAB] = SDL_SCANCODE_TAB,
                                              [SDLK_RETURN] = SDL_SCANCODE_RETURN,
                                              [SDLK_ESCAPE] = SDL_SCANCODE_ESCAPE,
                                              [SDLK_DELETE] = SDL_SCANCODE_DELETE};
    if (key.sym >= 0 && key.sym <= SDLK_DELETE && CONTROL_CHARACTERS[key.sym])
        return CONTROL_CHARACTERS[key.sym];
    Code named = key.sym ^ SDLK_SCANCODE_MASK;
    return named > 0 && named < SDL_NUM_SCANCODES ? named : (Code)key.scancode;
}

static bool add_key(Input *input, const SDL_KeyboardEvent *event)
{
    Code code = code_of_key(event->keysym);
    input->modifiers = event->keysym.mod;
    /* Chords with the system's own key belong to the desktop. */
    bool down = event->type == SDL_KEYDOWN && !(input->modifiers & KMOD_GUI);
    add_code(input, code, down, DEVICE_KEYBOARD);
    input->now.key_repeats = event->repeat;

    /* A shortcut such as Ctrl+Z goes by its letter, wherever the layout has put it. */
    SDL_Keycode letter = event->keysym.sym;
    if (down && input_control(input) && letter >= SDLK_a && letter <= SDLK_z) {
        input->now.key = SDL_SCANCODE_A + letter - SDLK_a;
        input->held[code] = false; /* Otherwise Ctrl+S would end by panning. */
    }
    return true;
}

static void note_pad(Input *input, SDL_JoystickID which)
{
    SDL_GameControllerType type =
        SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(which));
    input->pad_has_shapes = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                            type == SDL_CONTROLLER_TYPE_PS5;
    input->device = DEVICE_PAD;
}

static bool add_pad_button(Input *input, const SDL_ControllerButtonEvent *event)
{
    _Static_assert(PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "SDL's order is kept");
    if (event->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return false;
    note_pad(input, event->which);
    return add_code(input, PAD_A + event->button, event->type == SDL_CONTROLLERBUTTONDOWN,
                    DEVICE_PAD);
}

static bool leans(SDL_FPoint stick)
{
    return hypotf(stick.x, stick.y) > DEAD_ZONE;
}

/* Returns whether the movement matters, as a stick trembles even at rest. */
static bool add_stick(Input *input, const SDL_ControllerAxisEvent *event)
{
    SDL_FPoint *stick = &input->sticks[event->axis / 2];
    bool leant = leans(*stick);
    *(event->axis % 2 ? &stick->y : &stick->x) = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    if (leans(*stick))
        note_pad(input, event->which);
    return leant || leans(*stick);
}

static bool add_trigger(Input *input, const SDL_ControllerAxisEvent *event)
{
    bool left = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    Code code = left ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
    float pull = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
    bool down = pull > (input->held[code] ? TRIGGER_LET_GO : TRIGGER_PULLED);
    if (down == input->held[code])
        return false;
    note_pad(input, event->which);
    return add_code(input, code, down, DEVICE_PAD);
}

static void unplug_pad(Input *input, SDL_JoystickID which)
{
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(which));
    for (Code code = PAD_A; code < CODE_COUNT; code++)
        input->held[code] = false;
    SDL_zeroa(input->sticks);
    if (input->device == DEVICE_PAD) {
        input->device = DEVICE_KEYBOARD;
        input->now.focus_lost = true;
    }
}

static bool add_finger(Input *input, const SDL_TouchFingerEvent *event)
{
    /* A laptop's touchpad reports fingers too, but they are not on the picture. */
    if (event->touchId && SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return false;
    int slot = 0;
    while (slot < input->finger_count && input->fingers[slot].id != event->fingerId)
        slot++;
    if (slot == input->finger_count && slot < MOST_FINGERS && event->type == SDL_FINGERDOWN)
        input->finger_count++;
    if (slot == input->finger_count)
        return false;
    input->device = DEVICE_TOUCH;
    input->fingers[slot] =
        (Finger){.screen = event->touchId, .id = event->fingerId, .at = {event->x, event->y}};
    if (event->type == SDL_FINGERUP)
        input->fingers[slot] = input->fingers[--input->finger_count];
    return event->type != SDL_FINGERMOTION;
}

static void drop_fingers(Input *input)
{
    if (input->finger_count > 0)
        input->now.fingers_lost = input->now.needs_frame = true;
    input->finger_count = 0;
}

static bool is_lost(Finger finger)
{
    if (SDL_GetTouchDeviceType(finger.screen) != SDL_TOUCH_DEVICE_DIRECT)
        return false;
    for (int i = 0; i < SDL_GetNumTouchFingers(finger.screen); i++) {
        const SDL_Finger *listed = SDL_GetTouchFinger(finger.screen, i);
        if (listed && listed->id == finger.id)
            return false;
    }
    return true;
}

void input_drop_lost_fingers(Input *input)
{
    for (int i = 0; i < input->finger_count; i++)
        if (input->fingers[i].screen && is_lost(input->fingers[i]))
            drop_fingers(input);
}

static void add_window_event(Input *input, Uint8 what)
{
    if (what == SDL_WINDOWEVENT_EXPOSED || what == SDL_WINDOWEVENT_SIZE_CHANGED)
        input->now.needs_repaint = true;
    if (what == SDL_WINDOWEVENT_LEAVE)
        input->pointer_present = false;
    if (what == SDL_WINDOWEVENT_FOCUS_GAINED || what == SDL_WINDOWEVENT_RESTORED)
        input->unfocused = false;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED) {
        input->unfocused = input->now.focus_lost = true;
        drop_fingers(input);
    }
}

static bool add_event(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        move_pointer(input, event->motion.x, event->motion.y);
        return false;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return add_button(input, &event->button);
    case SDL_MOUSEWHEEL:
        input->now.wheel += event->wheel.preciseY;
        return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return add_key(input, &event->key);
    case SDL_TEXTINPUT:
        SDL_strlcpy(input->now.text, event->text.text, sizeof input->now.text);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return add_pad_button(input, &event->cbutton);
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug_pad(input, event->cdevice.which);
        return false;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return add_finger(input, &event->tfinger);
    case SDL_WINDOWEVENT:
        add_window_event(input, event->window.event);
        return false;
    case SDL_RENDER_TARGETS_RESET:
        input->now.needs_repaint = true;
        return false;
    case SDL_RENDER_DEVICE_RESET:
        input->now.textures_lost = true;
        return false;
    case SDL_QUIT:
        input->now.quit = true;
        return true;
    default:
        return false;
    }
}

bool input_add(Input *input, const SDL_Event *event)
{
    bool full = false;
    bool joystick = event->type >= SDL_JOYAXISMOTION && event->type < SDL_CONTROLLERAXISMOTION;
    if (event->type != SDL_CONTROLLERAXISMOTION) {
        full = add_event(input, event);
        input->now.needs_frame |= !joystick; /* A joystick's events come again as a controller's. */
    } else if (event->caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        input->now.needs_frame |= add_stick(input, &event->caxis);
    } else {
        full = add_trigger(input, &event->caxis);
    }
    input->now.needs_frame |= full;
    input->unfocused &= !input->now.pressed;
    return full;
}

bool input_shift(const Input *input)
{
    return input->modifiers & KMOD_SHIFT || input->held[PAD_LEFT_TRIGGER];
}

/* Some systems report AltGr, which types the Polish letters, as Control with the right Alt. */
bool input_control(const Input *input)
{
    return input->modifiers & KMOD_CTRL && !(input->modifiers & KMOD_RALT);
}

bool input_alt(const Input *input)
{
    return input->modifiers & (KMOD_ALT | KMOD_MODE);
}

SDL_FPoint input_stick(const Input *input, int stick)
{
    SDL_FPoint raw = input->sticks[stick];
    if (!leans(raw))
        return (SDL_FPoint){0, 0};
    float length = hypotf(raw.x, raw.y);
    float share = (fminf(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
    return (SDL_FPoint){raw.x * share, raw.y * share};
}

float input_strength(const Input *input, Code code)
{
    if (!code_is_stick(code))
        return input->held[code] ? 1 : 0;
    int axis = (code - PAD_MOVE_LEFT) / 2;
    SDL_FPoint stick = input_stick(input, axis / 2);
    float lean = axis % 2 ? stick.y : stick.x;
    return fmaxf((code - PAD_MOVE_LEFT) % 2 ? lean : -lean, 0);
}
