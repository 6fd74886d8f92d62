#ifndef VIEW_HERALDRY_H
#define VIEW_HERALDRY_H

/* A tribe is shown by a colour and a shape together, so that no player depends on colour alone. */

#include "gfx/canvas.h"
#include "level/level.h"

enum { BADGE_HEIGHT = 36, ARMS_WILD = BANNER_COUNT };

typedef struct {
    Colour colour;
    Colour ink;        /* A number on the colour is written in this. */
    Colour bright;     /* Text and light against the dark use this. */
    const char *shape; /* This SVG path is centred on the number. */
} Arms;

extern const Arms ARMS[BANNER_COUNT + 1];

/* The owner may be WILD. */
const Arms *arms_of(const Level *level, int owner);

/* Returns the colour for a filled area on a dark panel, where even the black tribe must show. */
Colour arms_on_panel(const Arms *arms);
Phrase owner_name(const Level *level, int owner);

/* A badge is BADGE_HEIGHT times its `size` high, and widens for its number. */
float badge_width(int64_t amount, float size);
void badge_draw(Canvas *canvas, vec2s centre, const Arms *arms, int64_t amount, float size);

/* Draws a badge's shape with no number. */
void emblem_draw(Canvas *canvas, vec2s centre, const Arms *arms, float size);

#endif
