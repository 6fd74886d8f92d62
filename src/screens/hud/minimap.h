#ifndef SCREENS_HUD_MINIMAP_H
#define SCREENS_HUD_MINIMAP_H

/* The minimap appears when some of the level is out of view. */

#include "ui/ui.h"
#include "view/scene.h"

enum { MINIMAP_REACH = 230 }; /* It reaches this many points from the left edge. */

/* The minimap stands on the window's left edge, `above_bottom` points up. */
void minimap_frame(Ui *ui, Scene *scene, const Sim *sim, float above_bottom);

#endif
