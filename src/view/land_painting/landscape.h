#ifndef VIEW_LAND_PAINTING_LANDSCAPE_H
#define VIEW_LAND_PAINTING_LANDSCAPE_H

/* Draws a land: ground, water, roads, bridges and decorations. The picture is painted in the
 * background, in chunks that are kept while they are near the view. */

#include "base/jobs.h"
#include "gfx/camera.h"
#include "gfx/draw_list.h"
#include "gfx/sheets.h"
#include "view/land_painting/territory.h"

typedef struct Landscape Landscape;

/* The land and the sheets must outlive the landscape. */
Landscape *landscape_create(const Land *land, Sheets *sheets, JobQueue *jobs);
void landscape_free(Landscape *landscape);

/* After sunset a fire burns at each held place. Put them all out and light them again before each
 * frame: only the land round those that have changed is painted afresh. */
void landscape_put_out_fires(Landscape *landscape);
void landscape_light_fire(Landscape *landscape, vec2s at);

/* From now on the land is dyed by this territory, or with NULL by none. */
void landscape_show_territory(Landscape *landscape, const Territory *territory);

/* Fills the whole window, and returns whether the picture is final. With `wait` it always is.
 * Without, it never stalls: what is not ready is stretched from another scale or sketched, so
 * keep drawing until it returns true. */
bool landscape_draw(Landscape *landscape, DrawList *list, const Camera *camera, bool wait);

/* Moves the water that landscape_draw has just drawn: streaks on rivers, glints on lakes. */
void landscape_draw_water(Landscape *landscape, DrawList *list, const Camera *camera,
                          double seconds);

/* 0xRRGGBB for one pixel of a small map, where a pixel is `units_per_pixel` wide. */
uint32_t landscape_colour_at(const Landscape *landscape, vec2s at, float units_per_pixel);

#endif
