#ifndef VIEW_HIGHLIGHTS_H
#define VIEW_HIGHLIGHTS_H

/* Highlights show what the player is doing to the map: what is selected, pointed at or in danger,
 * and which way orders and supply routes go. */

#include "sim/sim.h"
#include "view/stage.h"

enum {
    HIGHLIGHT_SELECTED = 1 << 0,
    HIGHLIGHT_SUNLIT = 1 << 1,
    HIGHLIGHT_POINTED = 1 << 2,
    HIGHLIGHT_SPELL_TARGET = 1 << 3,
    HIGHLIGHT_DOOMED = 1 << 4,
    HIGHLIGHT_UPGRADABLE = 1 << 5,
    HIGHLIGHT_ALLIED = 1 << 6,
    HIGHLIGHT_OWN = 1 << 7, /* It is not drawn, but cards keep off it. */
};

enum {
    TRAIL_ORDER = 1 << 0,
    TRAIL_SUPPLY = 1 << 1,
    TRAIL_SPELL_TARGET = 1 << 2,
    TRAIL_SPELL_POINTED = 1 << 3,
};

typedef struct {
    uint8_t *vertices; /* Each vertex has a set of HIGHLIGHT_ bits. */
    uint8_t *links;    /* Each of Level.links has a set of TRAIL_ bits. */
} Highlights;

Highlights highlights_create(const Level *level);
void highlights_free(Highlights *highlights);

/* Sets a TRAIL_ bit along the way that an army of a vertex's owner would take from it. */
void highlights_lay_trail(Highlights *highlights, const Sim *sim, int from, int to, unsigned trail);

void highlights_clear_trail(Highlights *highlights, const Level *level, unsigned trail);

/* Makes TRAIL_SUPPLY show one tribe's supply routes as they now run. */
void highlights_lay_supply(Highlights *highlights, const Sim *sim, int tribe);

/* The first draws what lies on the ground round a vertex, and the second what is in the air. */
void highlights_draw_under(Stage *stage, int vertex, int level, unsigned highlights);
void highlights_draw_over(Stage *stage, int vertex, int level, unsigned highlights);

/* Draws the red halo of a vertex that is about to be struck. */
void highlights_draw_threat(Stage *stage, int vertex, int level);

void highlights_draw_trails(Stage *stage, const Sim *sim, const Highlights *highlights);

/* Draws a line of arrowheads, for a drag that has no route yet. */
void highlights_draw_pointing(Stage *stage, vec2s from, vec2s to, Colour colour);

/* Draws the box that is being dragged round vertices. */
void selection_box_draw(Canvas *canvas, Rect box);

/* Draws the sign of a vertex that is about to fall. */
void alarm_draw(Canvas *canvas, vec2s centre, float size);

/* Draws one arrowhead, `size` points long, turned along a direction on the screen. */
void arrowhead_draw(Canvas *canvas, vec2s at, vec2s direction, int size, Colour colour);

#endif
