#ifndef UI_INPUT_GUARD_H
#define UI_INPUT_GUARD_H

/* Keeps input that was meant for one screen from acting on the next.
 *
 * - A screen that the player asked for ignores only a quick repeat of the press that brought it,
 *   such as the second half of a double-click. Any other press acts at once.
 * - A screen that came by itself ignores every press until the player can have noticed it.
 * - A key that was already down does not repeat or type on the new screen. */

#include "gfx/rect.h"
#include "platform/input.h"

/* A press is of a key or a controller's button, or else of the pointer. */
typedef struct {
    Code key;
    bool by_pointer;
    SDL_FPoint at; /* This is in the window's units. */
} Press;

typedef enum { GUARD_NOTHING, GUARD_SAME_PRESS, GUARD_EVERY_PRESS } GuardKind;

/* A guard of all zeros lets everything through. */
typedef struct {
    GuardKind kind;
    Press cause;            /* This press brought the screen up. */
    Press latest;           /* This is the last press, whether it was ignored or not. */
    bool latest_is_ignored; /* Its repeats and its text are ignored too. */
    int frames;             /* The screen has run this many, counted no further than is needed. */
    float age, ends_at;     /* These are seconds for which the screen has been on view. */
} InputGuard;

/* Starts guarding a screen that has just come up. */
void input_guard_raise(InputGuard *guard, GuardKind kind);

/* Returns whether the new screen is still in its first frame, so that nobody has seen it. */
bool input_guard_is_fresh(const InputGuard *guard);

bool input_guard_is_up(const InputGuard *guard);

/* Takes out of a frame's input whatever is to be ignored. `touched` says that a finger has just
 * come down at the pointer. Returns whether a press was ignored. */
bool input_guard_filter(InputGuard *guard, Input *input, bool touched, float elapsed);

#endif
