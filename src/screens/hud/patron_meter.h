#ifndef SCREENS_HUD_PATRON_METER_H
#define SCREENS_HUD_PATRON_METER_H

/* Shows in the top bar whom a tribe follows, and which of its spells it could cast. */

#include "sim/sim.h"
#include "ui/ui.h"

bool level_has_patrons(const Level *level);

/* Draws nothing for a tribe that has no patron or is out. */
void patron_meter_frame(Ui *ui, Rect box, const Sim *sim, int tribe);

#endif
