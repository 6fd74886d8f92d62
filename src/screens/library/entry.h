#ifndef SCREENS_LIBRARY_ENTRY_H
#define SCREENS_LIBRARY_ENTRY_H

/* The rows of the lists of kept matches and of own levels. Private to this folder. */

#include "screens/screens.h"

enum { ENTRY_HEIGHT = 81, ACTION_HEIGHT = THUMB_POINTS };
enum { PAINTING_WIDTH = 544, PAINTING_HEIGHT = 300 };

/* A thumbnail of all zeros has yet to be loaded. */
typedef struct {
    bool loaded;
    Image image;
} Thumbnail;

/* A level is painted here, in the middle of the canvas, where a dialog then covers it. */
Rect painting_box(const Canvas *canvas);

Thumbnail level_thumbnail(Canvas *canvas, const Level *level);
void thumbnails_forget(Thumbnail *thumbnails, int count);

/* Loads a save's picture, or else paints its level. */
Thumbnail entry_thumbnail(Canvas *canvas, const Save *save);

/* Draws a save's picture, name, result, length and date. */
void entry_draw(Canvas *canvas, Rect box, const Save *save, const Thumbnail *thumbnail);

/* Draws the picture at the left of a row, and returns the room for words. `key` tells this picture
 * from all others. */
Rect entry_draw_picture(Canvas *canvas, Rect box, const Thumbnail *thumbnail, uint64_t key);

/* Each takes its words' room off the left of a line. A fact that does not fit is left out. */
void entry_draw_state(Canvas *canvas, Rect *line, const char *text, Colour colour);
void entry_draw_fact(Canvas *canvas, Rect *line, const char *icon, const char *text);
void entry_draw_places(Canvas *canvas, Rect *line, const Level *level);

Phrase words_for_date(int64_t microseconds);

/* Takes a row off the top of a list that has room left for so many. */
Rect entry_cut_row(Rect *list, int rows_left);

/* Takes a button's place off the right of a row. */
Rect entry_cut_action(Rect *row, float width);

/* Draws what a list shows while it is empty. */
void entries_draw_none(Canvas *canvas, Rect box, const char *icon, const char *title,
                       const char *advice);

#endif
