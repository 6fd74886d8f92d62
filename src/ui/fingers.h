#ifndef UI_FINGERS_H
#define UI_FINGERS_H

/* Turns fingers into the pointer and its left button, so that no screen needs to know of them. A
 * finger at rest only hovers: it presses when it moves off or lifts. Two fingers pan
 * and zoom. */

#include "gfx/rect.h"
#include "platform/input.h"

typedef struct {
    enum { FINGERS_OFF, FINGER_RESTING, FINGER_DRAGGING, FINGERS_PINCHING, FINGERS_IGNORED } phase;
    vec2s start;
    bool owes_release;
    vec2s release_at;
    vec2s middle;
    float span; /* Two fingers are this far apart. With fewer it is 0. */

    /* Two fingers moved together by `slide` in this frame, and apart by the factor `spread`. */
    vec2s slide;
    float spread;
} Fingers;

/* Everything is in the window's units. `slop` is how far a finger may wander and still be at
 * rest. One that lifts while `reading` a tooltip clicks nothing. */
void fingers_interpret(Fingers *fingers, Input *input, vec2s window, float slop, bool reading);

/* The fingers that are now down will press nothing, whatever they go on to do. */
void fingers_ignore(Fingers *fingers);

#endif
