#ifndef SCREENS_LIBRARY_ENTRY_H
#define SCREENS_LIBRARY_ENTRY_H

/* One kept match as the list shows it. Private to this folder. */

#include "screens/screens.h"

enum { ENTRY_HEIGHT = 81 };

/* All zeros is one that has yet to be looked for. */
typedef struct {
    bool sought;
    Image image;
} Thumbnail;

/* Loads a save's picture, or else paints its level in the middle of the canvas. */
Thumbnail entry_thumbnail(Canvas *canvas, const Save *save);

/* Its picture, name, result, length and date. */
void entry_draw(Canvas *canvas, Rect box, const Save *save, const Thumbnail *thumbnail);

/* Asks before deleting. Both arguments must outlive the screen. */
Screen *deletion_screen(const Save *save, const Thumbnail *thumbnail);

#endif
