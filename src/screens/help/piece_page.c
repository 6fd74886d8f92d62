#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/pages.h"
#include "view/numerals.h"

enum { TABLE_HEIGHT = 72, LABEL_WIDTH = 110, PADDING = 10 };

static Phrase strength_at(Piece stronghold, int level)
{
    if (stronghold == PIECE_WATCHTOWER)
        return phrase("%d", level);
    return words_for_might(stronghold == PIECE_GORD ? KIND_GORD : KIND_FORGE, level);
}

static void draw_levels(Canvas *canvas, Rect box, Piece stronghold)
{
    static const char *const MEASURES[] = {[PIECE_GORD] = TR_LATER("Defence"),
                                           [PIECE_WATCHTOWER] = TR_LATER("Kills"),
                                           [PIECE_FORGE] = TR_LATER("Attack")};
    vector_box(canvas, box, 6, COLOUR_INK);
    box = rect_inset(box, PADDING, PADDING);
    Rect levels = rect_cut_top(&box, box.h / 2);
    TextStyle label = PLAIN(16, COLOUR_MUTED, ALIGN_LEFT);
    text_draw_line(canvas, rect_cut_left(&levels, LABEL_WIDTH), tr("Level"), label);
    text_draw_line(canvas, rect_cut_left(&box, LABEL_WIDTH), tr(MEASURES[stronghold]), label);
    for (int i = 0; i < MAX_VERTEX_LEVEL; i++) {
        text_draw_line(canvas, rect_column(levels, i, MAX_VERTEX_LEVEL, 0),
                       phrase("%d", i + 1).text, PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
        text_draw_line(canvas, rect_column(box, i, MAX_VERTEX_LEVEL, 0),
                       strength_at(stronghold, i + 1).text, BOLD(17, COLOUR_LINEN, ALIGN_CENTRE));
    }
}

void piece_page_draw(Canvas *canvas, Rect box, Piece piece)
{
    if (piece <= PIECE_FORGE)
        draw_levels(canvas, rect_cut_bottom(&box, TABLE_HEIGHT), piece);
    topic_draw(canvas, &box, PIECE_WORDS[piece].icon, tr("The rule"), piece_rule(piece).text);
    topic_draw(canvas, &box, "eye", tr("Advice"), tr(PIECE_WORDS[piece].advice));
}
