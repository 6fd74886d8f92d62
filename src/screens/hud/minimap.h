#ifndef SCREENS_HUD_MINIMAP_H
#define SCREENS_HUD_MINIMAP_H

/* The minimap appears when some of the level is out of view. */

#include "ui/ui.h"
#include "view/scene.h"

enum { MINIMAP_REACH = 230 }; /* It reaches this many points from the left edge. */

/* `corner` is the minimap's lower left one. */
void minimap_frame(Ui *ui, Scene *scene, const Sim *sim, vec2s corner);

#endif
