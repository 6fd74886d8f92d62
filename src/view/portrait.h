#ifndef VIEW_PORTRAIT_H
#define VIEW_PORTRAIT_H

/* Makes still pictures of levels and matches, for lists. */

#include "view/land_grower.h"
#include "view/scene.h"

/* Returns a picture of a level as it opens. This draws over a box of the canvas. */
Image portrait_of_level(Canvas *canvas, Rect box, const Level *level);

/* Makes the same picture over several frames. It starts as zeros. */
typedef struct {
    const Level *level;
    LandGrower *grower;
    Scene *scene;
    Sim *sim;
} PortraitMaker;

/* Call this in each frame until it returns a picture that is not empty. With another level it
 * starts afresh. This draws over a box of the canvas. */
Image portrait_maker_advance(PortraitMaker *maker, Canvas *canvas, Rect box, const Level *level);
void portrait_maker_clear(PortraitMaker *maker);

/* Returns a picture of a scene, shrunk to this many pixels across. This draws over the whole
 * canvas. */
Image portrait_of_scene(Scene *scene, const Sim *sim, int width);

/* Fills a box with the middle of an image. `key` tells the image from all others. */
void portrait_draw(Canvas *canvas, Rect box, const Image *image, uint64_t key);

#endif
