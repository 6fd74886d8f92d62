#ifndef SCREENS_HALL_WALL_H
#define SCREENS_HALL_WALL_H

/* Every page of the hall is a wall of logs, with things that hang from its beams, and a cloth
 * beside it that tells of one of them. */

#include "gfx/cutout.h"
#include "ui/ui.h"

enum { WALL_GAP = 12 };

/* Fills the window with logs, and returns the room for a page. */
Rect wall_begin(Ui *ui);

/* Takes the cloth's place off the right of that room, under the title if there is height for it. */
Rect wall_cut_cloth(Ui *ui, Rect *room, const char *title);

typedef struct {
    Rect box;
    int count, columns;
} Shelves;

/* Returns the room for one thing, and draws its beam if it is the first on it. */
Rect shelves_cell(Canvas *canvas, Shelves shelves, int place);

/* Declares a thing that is only looked at, which becomes the one `shown` when it is chosen. */
void wall_look_at(Ui *ui, Rect cell, const char *name, int place, int *shown);

typedef struct {
    bool found, lit, chosen;
} Hanging;

/* Draws a nail and a cord, and returns the square for the thing that hangs there. */
Rect hanging_draw(Canvas *canvas, Rect cell, Hanging hanging);

/* What is still to find is a shadow of itself. */
Cutout hanging_look(bool found);

/* Writes a few words across the foot of that square. */
void hanging_draw_tag(Canvas *canvas, Rect square, const char *text);

/* The texts are in the player's language, and stand in this order. */
typedef struct {
    const char *title;
    Phrase rule;
    const char *story; /* This may be NULL. */
    Phrase source, status;
    bool wordy; /* The rule is long, so it is set smaller. */
} Legend;

/* Draws the cloth, and returns the room at its top for a picture. */
Rect legend_draw(Ui *ui, Rect cloth, const Legend *legend);

/* Draws a cloth that is bare but for the words at its foot, and returns the room above them. */
Rect cloth_begin(Ui *ui, Rect cloth, const char *status);

/* Takes a title's room off the top of a cloth's. */
void cloth_draw_title(Canvas *canvas, Rect *box, const char *title);

#endif
