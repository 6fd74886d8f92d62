#ifndef SCREENS_LIBRARY_ENTRY_H
#define SCREENS_LIBRARY_ENTRY_H

/* The rows of the lists of kept matches and of own levels. Private to this folder. */

#include "screens/screens.h"

enum { ENTRY_HEIGHT = 81, ACTION_HEIGHT = 42 };

/* All zeros is one that has yet to be looked for. */
typedef struct {
    bool sought;
    Image image;
} Thumbnail;

/* Paints it in the middle of the canvas. */
Thumbnail level_thumbnail(Canvas *canvas, const Level *level);
void thumbnails_forget(Thumbnail *thumbnails, int count);

/* Loads a save's picture, or else paints its level. */
Thumbnail entry_thumbnail(Canvas *canvas, const Save *save);

/* Its picture, name, result, length and date. */
void entry_draw(Canvas *canvas, Rect box, const Save *save, const Thumbnail *thumbnail);

/* The parts of that. The first returns the room for words, and `key` tells the picture apart. */
Rect entry_draw_picture(Canvas *canvas, Rect box, const Thumbnail *thumbnail, uint64_t key);
void entry_draw_fact(Canvas *canvas, Rect *line, const char *icon, const char *text);
Phrase words_for_date(int64_t microseconds);

/* Takes a button's place off the right of a row. */
Rect entry_cut_action(Rect *row, float width);

/* What an empty list shows. */
void entries_draw_none(Canvas *canvas, Rect box, const char *icon, const char *title,
                       const char *advice);

#endif
