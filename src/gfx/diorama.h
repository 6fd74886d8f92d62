#ifndef GFX_DIORAMA_H
#define GFX_DIORAMA_H

/* A diorama is a paper-cut scene whose pieces slide in and move. docs/art.md gives its format. */

#include "gfx/canvas.h"

enum { DIORAMA_WIDTH = 1600, DIORAMA_HEIGHT = 900 };

typedef struct Diorama Diorama;

/* Reads papercut/scenes/NAME/scene.json. A damaged one is reported on stderr, and is empty. */
Diorama *diorama_open(const Canvas *canvas, const char *name);
void diorama_free(Diorama *diorama);

/* Lets time pass, and brings on the pieces whose cue is at most `cue`. Returns whether any is still
 * on its way in. */
bool diorama_advance(Diorama *diorama, float seconds, int cue);

/* Fills a box of the diorama's shape. With reduced motion, every cued piece stands in its place. */
void diorama_draw(const Diorama *diorama, Canvas *canvas, Rect box);

#endif
