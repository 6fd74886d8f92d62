#ifndef VIEW_PORTRAIT_H
#define VIEW_PORTRAIT_H

/* Still pictures of levels and matches, for lists. */

#include "view/scene.h"

/* A level as it opens, made by drawing it in a box of the canvas, which is left there. */
Image portrait_of_level(Canvas *canvas, Rect box, const Level *level);

/* A scene as it is now, shrunk to this many pixels across. It draws over the whole canvas. */
Image portrait_of_scene(Scene *scene, const Sim *sim, int width);

/* Fills a box with the middle of an image. `key` tells the image from all others. */
void portrait_draw(Canvas *canvas, Rect box, const Image *image, uint64_t key);

#endif
