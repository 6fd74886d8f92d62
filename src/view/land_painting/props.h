#ifndef VIEW_LAND_PAINTING_PROPS_H
#define VIEW_LAND_PAINTING_PROPS_H

/* Everything that stands on the ground: decorations, boats and bridges, with their shadows. */

#include "view/land_painting/easel.h"

/* Keeps the sprites that it has baked for one scale. Each thread has its own. */
typedef struct Props Props;

Props *props_create(const Scenery *scenery);
void props_free(Props *props);

/* Call these in this order for each chunk. The second paints what lies flat, the reflections, and
 * every shadow that the easel has gathered. */
void props_place(Props *props, Easel *easel);
void props_paint_low(Props *props, Easel *easel);
void props_paint_standing(Props *props, Easel *easel);

#endif
