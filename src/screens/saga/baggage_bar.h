#ifndef SCREENS_SAGA_BAGGAGE_BAR_H
#define SCREENS_SAGA_BAGGAGE_BAR_H

/* Shows what a run has. Each thing is a control, so that any device can bring up its tooltip. */

#include "gfx/text_layout.h"
#include "saga/run.h"
#include "ui/ui.h"

enum { BAGGAGE_HEIGHT = 46 };

/* Takes the patron, the lives, the rewinds and the score off the left of a row. */
void baggage_standing(Ui *ui, Rect *row, const SagaRun *run);

/* Shows the lives and the rewinds on a small panel at the foot of a box. These are no controls. */
void baggage_chances(Ui *ui, Rect room, Align align, const SagaRun *run);

/* Shows the vow, the stores and what awaits the next battle on a panel, if there are any. */
void baggage_extras(Ui *ui, vec2s corner, const SagaRun *run);

/* Shows the keepsakes on a panel in the middle of a row, if there are any. */
void baggage_keepsakes(Ui *ui, Rect row, const SagaRun *run);

/* Makes a box a control that does nothing but show a tooltip. */
void baggage_explain(Ui *ui, Rect box, const char *title, const char *body);

#endif
