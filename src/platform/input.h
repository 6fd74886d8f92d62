#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

/* What the player did, gathered from SDL's events. A frame gets at most one press, release or
 * key, so that a burst of them is seen in order and none is lost. */

#include <SDL.h>
#include <stdbool.h>

typedef enum { MOUSE_NONE, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

typedef struct {
    /* These last from frame to frame. */
    SDL_FPoint pointer; /* In the window's units, which on a dense screen are not pixels. */
    bool pointer_present;
    bool unfocused;
    bool held[SDL_NUM_SCANCODES];

    struct InputFrame {
        MouseButton pressed, released;
        bool pointer_moved;
        float wheel;
        SDL_Scancode key;
        bool key_repeats;
        char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
        bool focus_lost, textures_lost, quit;
    } now;
} Input;

void input_begin_frame(Input *input);

/* Returns whether the frame is now full, and must be run before another event is added. */
bool input_add(Input *input, const SDL_Event *event);

bool input_shift(const Input *input);
bool input_control(const Input *input);

#endif
