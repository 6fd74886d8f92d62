#ifndef UI_ORNAMENT_H
#define UI_ORNAMENT_H

/* The paper-cut trimmings of which panels are made. Edges are repeated tiles and corners are
 * pictures, so that panels of every size share the same few. */

#include "gfx/canvas.h"

/* A hem is a motif that repeats along the sides of a box. */
typedef enum {
    HEM_BEADS,    /* This is a fine scalloped edge, for dark paper. */
    HEM_SCALLOPS, /* This is a bolder one, with a row of stitches inside it, for linen. */
} Hem;

/* Draws a sheet of grained paper. The hem reaches a few points beyond the box. */
void ornament_sheet(Canvas *canvas, Rect box, Colour paper, Hem hem);

/* Lays a fan of lace in each corner. Its holes show the colour `paper`. */
void ornament_corners(Canvas *canvas, Rect box, float size, Colour lace, Colour paper);

/* Fills a box with a woven band of lozenges, which runs along its longer side. */
void ornament_band(Canvas *canvas, Rect box);

/* Draws a row of small stitches across the middle of a box, to part two things on linen. */
void ornament_stitches(Canvas *canvas, Rect box);

/* Draws a star beside a line of text on linen, in gold or as a bare outline. */
void ornament_star(Canvas *canvas, vec2s centre, bool filled);

/* Draws a sash, whose fringes lie within the box. Returns the room between its woven ends. */
Rect ornament_sash(Canvas *canvas, Rect box, Colour cloth);

/* Draws a scalloped rim round a disc. */
void ornament_medallion(Canvas *canvas, vec2s centre, float radius, Colour rim, Colour face);

/* Draws a scalloped disc of any size with no large picture. Laid one on another they make a sun. */
void ornament_rosette(Canvas *canvas, vec2s centre, float radius, float scallop, Colour colour);

#endif
