#ifndef VIEW_MARKS_H
#define VIEW_MARKS_H

/* Highlights show what the player is doing to the map: what is selected, pointed at or in danger,
 * and which way orders and supply routes go. */

#include "sim/sim.h"
#include "view/stage.h"

enum {
    MARK_SELECTED = 1 << 0,
    MARK_SUNLIT = 1 << 1,
    MARK_POINTED = 1 << 2,
    MARK_SPELL_TARGET = 1 << 3,
    MARK_DOOMED = 1 << 4,
    MARK_UPGRADABLE = 1 << 5,
    MARK_ALLIED = 1 << 6,
};

enum { TRAIL_ORDER = 1 << 0, TRAIL_SUPPLY = 1 << 1 };

typedef struct {
    uint8_t *vertices; /* Each vertex has a set of HIGHLIGHT_ bits. */
    uint8_t *links;    /* Each of Level.links has a set of TRAIL_ bits. */
} Marks;

Marks marks_create(const Level *level);
void marks_free(Marks *marks);

/* Sets a TRAIL_ bit along the way that an army of a vertex's owner would take from it. */
void marks_lay_trail(Marks *marks, const Sim *sim, int from, int to, unsigned trail);

void marks_clear_trail(Marks *marks, const Level *level, unsigned trail);

/* Makes TRAIL_SUPPLY show one tribe's supply routes as they now run. */
void marks_lay_supply(Marks *marks, const Sim *sim, int tribe);

/* The first draws what lies on the ground round a vertex, and the second what is in the air. */
void marks_draw_under(Stage *stage, int vertex, int level, unsigned marks);
void marks_draw_over(Stage *stage, int vertex, int level, unsigned marks);

/* Draws the red halo of a vertex that is about to be struck. */
void marks_draw_threat(Stage *stage, int vertex, int level);

void marks_draw_trails(Stage *stage, const Sim *sim, const Marks *marks);

/* Draws a line of arrowheads, for a drag that has no route yet. */
void marks_draw_pointing(Stage *stage, vec2s from, vec2s to, Colour colour);

/* Draws the box that is being dragged round vertices. */
void selection_box_draw(Canvas *canvas, Rect box);

/* Draws the sign of a vertex that is about to fall. */
void alarm_draw(Canvas *canvas, vec2s centre, float size);

/* Draws one arrowhead, `size` points long, turned along a direction on the screen. */
void arrowhead_draw(Canvas *canvas, vec2s at, vec2s direction, int size, Colour colour);

#endif
