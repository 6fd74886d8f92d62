#ifndef VIEW_BUILDING_MODEL_H
#define VIEW_BUILDING_MODEL_H

/* Chooses the sheets that show a vertex, by its kind, look, level, weather and owner's patron. */

#include "gfx/sheets.h"
#include "sim/sim.h"

typedef struct {
    Sheet *sheet;
    int frame;   /* A landmark may have a second, for when a tribe holds it. */
    Sheet *idol; /* It stands on the sheet's POINT_IDOL, and is NULL where there is none. */
    float size, idol_size; /* Each is drawn so many times as large as it was modelled. */
} BuildingModel;

/* The level is the building's, which lags behind the vertex's while it is being upgraded. */
BuildingModel building_model(Sheets *sheets, const Sim *sim, int vertex, int level);

#endif
