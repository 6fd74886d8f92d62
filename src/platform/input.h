#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

/* An Input gathers what the player did from SDL's events. A frame gets at most one press, release
 * or key, so that a burst of them is seen in order and none is lost. */

#include <SDL.h>
#include <stdbool.h>

typedef enum { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_TOUCH } Device;
typedef enum { MOUSE_NONE, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* A code stands for something to press. It is a scancode, a value below, or 0 for nothing. */
typedef int Code;

enum {
    /* The buttons are in SDL's order. */
    PAD_A = SDL_NUM_SCANCODES,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_BUMPER,
    PAD_RIGHT_BUMPER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    /* So are the axes. The left stick moves, and the right one looks. */
    PAD_MOVE_LEFT,
    PAD_MOVE_RIGHT,
    PAD_MOVE_UP,
    PAD_MOVE_DOWN,
    PAD_LOOK_LEFT,
    PAD_LOOK_RIGHT,
    PAD_LOOK_UP,
    PAD_LOOK_DOWN,
    PAD_LEFT_TRIGGER, /* This is a controller's Shift. */
    PAD_RIGHT_TRIGGER,
    CODE_COUNT,
};

enum { MOVE_STICK, LOOK_STICK, STICK_COUNT };
enum { MOST_FINGERS = 2 };

typedef struct {
    SDL_TouchID screen;
    SDL_FingerID id;
    SDL_FPoint at; /* It runs from 0 to 1 across the window, and outlasts the touch. */
} Finger;

typedef struct {
    /* These last from frame to frame. */
    Device device;      /* The player used this one last. */
    SDL_FPoint pointer; /* It is in the window's units, which may be several pixels each. */
    bool pointer_present;
    bool unfocused;
    bool held[CODE_COUNT];
    Uint16 modifiers; /* These are SDL's KMOD_ bits, which follow any remapping of the keys. */
    SDL_FPoint sticks[STICK_COUNT]; /* Each axis runs from -1 to 1. */
    bool pad_has_shapes;            /* Its buttons bear a cross and a circle, not A and B. */
    Finger fingers[MOST_FINGERS];
    int finger_count;

    struct InputFrame {
        bool needs_frame; /* Something happened that a frame should see. */
        MouseButton pressed, released;
        bool pointer_moved;
        bool called_off; /* The release ends a drag that should come to nothing. */
        float wheel;
        Code key;
        bool key_repeats;
        char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
        bool focus_lost;   /* Unplugging the controller in use counts as this too. */
        bool fingers_lost; /* The touch was broken off, so it must press nothing. */
        bool needs_repaint, textures_lost, quit;
    } now;
} Input;

void input_begin_frame(Input *input);

/* Returns whether the frame is now full, and must be run before another event is added.
 * Controllers are opened and closed here as they come and go. */
bool input_add(Input *input, const SDL_Event *event);

/* Forgets a touch that the system has broken off without lifting its fingers. Call it only when no
 * event is waiting, since SDL's list of fingers runs ahead of its queue. */
void input_drop_lost_fingers(Input *input);

bool input_shift(const Input *input);
bool input_control(const Input *input);
bool input_alt(const Input *input);

/* Returns a stick's lean, whose length rises from 0 at the edge of its dead zone to 1. */
SDL_FPoint input_stick(const Input *input, int stick);

/* Returns how hard a code is pressed, from 0 to 1. Only a stick gives values in between. */
float input_strength(const Input *input, Code code);

static inline bool code_is_stick(Code code)
{
    return code >= PAD_MOVE_LEFT && code <= PAD_LOOK_DOWN;
}

#endif
