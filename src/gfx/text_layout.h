#ifndef GFX_TEXT_LAYOUT_H
#define GFX_TEXT_LAYOUT_H

/* These functions draw text. Any UTF-8 of any length is safe: what is a little too long for its box
 * is set a little smaller, and what still does not fit ends in an ellipsis. A compact canvas sets
 * nothing smaller than SMALLEST_COMPACT_TEXT, unless the whole screen has been shrunk. */

#include "gfx/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Colour colour;
    Weight weight;
    Align align;
} TextStyle;

#define PLAIN(size, colour, align) ((TextStyle){size, colour, WEIGHT_PLAIN, align})
#define BOLD(size, colour, align) ((TextStyle){size, colour, WEIGHT_BOLD, align})

/* This describes one line or paragraph as it was set. */
typedef struct {
    const char *text;
    Rect ink; /* It runs from the top of the first line's capitals to the last baseline. */
    float size;
    bool cut; /* It ended in an ellipsis, or a word was broken. */
} Lettering;

/* A canvas tells its proofreader, if it has one, of all text, even in a frame that is unseen. */
struct Proofreader {
    void (*read)(Proofreader *proofreader, Lettering lettering);
};

/* Measures a line, but no further than the window is wide. */
float text_width(Canvas *canvas, const char *text, TextStyle style);

/* Draws one line, midway down the box, and returns its width. */
float text_draw_line(Canvas *canvas, Rect box, const char *text, TextStyle style);

/* Draws one line, aligned on a point that is midway up its capitals, and returns its width. */
float text_draw_at(Canvas *canvas, vec2s at, const char *text, TextStyle style);

/* Wraps at spaces and line endings from the top of the box. Returns the height used. */
float text_draw_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style);

/* Draws a paragraph midway down the box. */
void text_draw_centred(Canvas *canvas, Rect box, const char *text, TextStyle style);

/* Draws one line if that fits, and otherwise two smaller ones. */
void text_draw_label(Canvas *canvas, Rect box, const char *text, TextStyle style);

/* Returns the longest line that text_draw_paragraph would make in a box this wide. */
float text_paragraph_width(Canvas *canvas, float room, const char *text, TextStyle style);

/* Returns the height that text_draw_paragraph would use. */
float text_paragraph_height(Canvas *canvas, Rect box, const char *text, TextStyle style);

/* Both return the style at the largest size, from its own down to `least`, at which a text fits: as
 * one line in this much room, or as a paragraph in a box. */
TextStyle text_fit_line(Canvas *canvas, float room, const char *text, TextStyle style, float least);
TextStyle text_fit_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style,
                             float least);

#endif
