#include "platform/input.h"

void input_begin_frame(Input *input)
{
    input->now = (struct InputFrame){0};
}

static void move_pointer(Input *input, int x, int y)
{
    input->pointer = (SDL_FPoint){(float)x, (float)y};
    input->pointer_present = input->now.pointer_moved = true;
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

static bool add_key(Input *input, const SDL_KeyboardEvent *event)
{
    bool down = event->type == SDL_KEYDOWN;
    input->held[event->keysym.scancode] = down;
    if (down) {
        input->now.key = event->keysym.scancode;
        input->now.key_repeats = event->repeat;
    }
    return down;
}

static void add_window_event(Input *input, Uint8 what)
{
    if (what == SDL_WINDOWEVENT_LEAVE)
        input->pointer_present = false;
    if (what == SDL_WINDOWEVENT_FOCUS_GAINED || what == SDL_WINDOWEVENT_RESTORED)
        input->unfocused = false;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED)
        input->unfocused = input->now.focus_lost = true;
}

bool input_add(Input *input, const SDL_Event *event)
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
    case SDL_WINDOWEVENT:
        add_window_event(input, event->window.event);
        return false;
    case SDL_RENDER_TARGETS_RESET:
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

bool input_shift(const Input *input)
{
    return input->held[SDL_SCANCODE_LSHIFT] || input->held[SDL_SCANCODE_RSHIFT];
}

bool input_control(const Input *input)
{
    return input->held[SDL_SCANCODE_LCTRL] || input->held[SDL_SCANCODE_RCTRL];
}
