#ifndef UI_PAD_REPEAT_H
#define UI_PAD_REPEAT_H

/* Makes a controller press as a keyboard does: a flick of a stick is one press, and a direction
 * that is held repeats. */

#include "gfx/rect.h"
#include "platform/input.h"

typedef struct {
    Code button;              /* This was pressed last, and is still held. */
    vec2s leans[STICK_COUNT]; /* Each stick last pressed here, and has not returned. */
    double due;
} PadRepeat;

/* Returns how soon it needs another frame. */
float pad_repeat(PadRepeat *repeat, Input *input, double seconds);

#endif
