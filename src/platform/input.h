#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

/* What the player did, gathered from SDL's events. A frame gets at most one press, release or
 * key, so that a burst of them is seen in order and none is lost. */

#include <SDL.h>
#include <stdbool.h>

typedef enum { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_TOUCH } Device;
typedef enum { MOUSE_NONE, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

/* Something to press: a scancode, or one of a controller's below. 0 is nothing. */
typedef int Code;

enum {
    /* In the order of SDL's buttons, */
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
    /* and then of its axes: the left stick moves, and the right one looks. */
    PAD_MOVE_LEFT,
    PAD_MOVE_RIGHT,
    PAD_MOVE_UP,
    PAD_MOVE_DOWN,
    PAD_LOOK_LEFT,
    PAD_LOOK_RIGHT,
    PAD_LOOK_UP,
    PAD_LOOK_DOWN,
    PAD_LEFT_TRIGGER, /* A controller's Shift. */
    PAD_RIGHT_TRIGGER,
    CODE_COUNT,
};

enum { MOVE_STICK, LOOK_STICK, STICK_COUNT };
enum { MOST_FINGERS = 2 };

typedef struct {
    SDL_TouchID screen;
    SDL_FingerID id;
    SDL_FPoint at; /* From 0 to 1 across the window. It is kept when the finger lifts. */
} Finger;

typedef struct {
    /* These last from frame to frame. */
    Device device;      /* The one last used. */
    SDL_FPoint pointer; /* In the window's units, which on a dense screen are not pixels. */
    bool pointer_present;
    bool unfocused;
    bool held[CODE_COUNT];
    Uint16 modifiers; /* These are SDL's KMOD_ bits, which follow any remapping of the keys. */
    SDL_FPoint sticks[STICK_COUNT]; /* From -1 to 1. */
    bool pad_has_shapes;            /* Its buttons bear a cross and a circle, not A and B. */
    Finger fingers[MOST_FINGERS];
    int finger_count;

    struct InputFrame {
        bool stirred; /* Something happened that a frame should see. */
        MouseButton pressed, released;
        bool pointer_moved;
        bool called_off; /* The release ends a drag that should come to nothing. */
        float wheel;
        Code key;
        bool key_repeats;
        char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
        bool focus_lost;   /* Or the controller in use was unplugged. */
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

/* Where a stick leans: nowhere inside its dead zone, and from there up to a length of 1. */
SDL_FPoint input_stick(const Input *input, int stick);

/* From 0 to 1, which only a stick comes between. */
float input_strength(const Input *input, Code code);

static inline bool code_is_stick(Code code)
{
    return code >= PAD_MOVE_LEFT && code <= PAD_LOOK_DOWN;
}

#endif
