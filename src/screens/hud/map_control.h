#ifndef SCREENS_HUD_MAP_CONTROL_H
#define SCREENS_HUD_MAP_CONTROL_H

/* Lets the player move about a scene with the wheel, the keys, two fingers, the right or middle
 * button, and in fullscreen the pointer at the screen's edge. */

#include "ui/ui.h"
#include "view/scene.h"

typedef struct {
    MouseButton dragging;
    vec2s last_pointer;
    float dragged; /* The pointer has moved this many points since the button went down. */
} MapControl;

/* `may_drag` is false where a press belongs to the caller. */
void map_control_update(MapControl *control, Ui *ui, Viewport *viewport, bool may_drag);

/* Returns where a tribe, which may be NO_TRIBE, would have the view open. */
vec2s home_of(const Sim *sim, int tribe);

#endif
