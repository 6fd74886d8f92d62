#ifndef VIEW_LAND_PAINTING_DRAWN_PROPS_H
#define VIEW_LAND_PAINTING_DRAWN_PROPS_H

/* The decorations that have no sprite sheet. Each is a few tapered strokes, drawn at any size. */

#include "land/decoration_kinds.h"
#include "view/land_painting/easel.h"

enum { DRAWN_PROP_VARIANTS = 6 };

bool prop_is_drawn(DecorationKind kind);

/* Makes sprites like those of a sheet. `scale` is in pixels to a map unit. */
void drawn_prop_bake(const Scenery *scenery, DecorationKind kind, int variant, float scale,
                     Sprite *body, Sprite *shadow);

#endif
