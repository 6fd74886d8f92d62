#ifndef UI_PROMPT_H
#define UI_PROMPT_H

/* A prompt is a picture of what to press, as key caps or a controller's buttons. Each function
 * draws one with the middle of its right edge at a point, and returns its width. */

#include "ui/ui.h"

enum { PROMPT_HEIGHT = 20 };

/* These follow the device in use. Under a finger, or with no chord, the prompt is empty. */
float ui_prompt(Ui *ui, vec2s right, Key key);
float ui_prompt_width(Ui *ui, Key key);

float ui_chord(Ui *ui, vec2s right, Chord chord);
float ui_chord_width(Ui *ui, Chord chord);

#endif
