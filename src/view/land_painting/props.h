#ifndef VIEW_LAND_PAINTING_PROPS_H
#define VIEW_LAND_PAINTING_PROPS_H

/* Everything that stands on the ground: decorations, boats and bridges, with their shadows. */

#include "view/land_painting/easel.h"

/* Keeps the sprites that it has baked for one scale. Each thread has its own. */
typedef struct Props Props;

Props *props_create(const Scenery *scenery);
void props_free(Props *props);

void props_paint(Props *props, Easel *easel);

#endif
