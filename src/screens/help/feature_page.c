#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/pages.h"
#include "view/presentation/buildings.h"

enum { TABLE_HEIGHT = 72, LABEL_WIDTH = 96, PADDING = 10 };

static void draw_levels(Canvas *canvas, Rect box, VertexKind kind)
{
    vector_box(canvas, box, 4, COLOUR_PANEL);
    box = rect_inset(box, PADDING, PADDING);
    Rect levels = rect_cut_top(&box, box.h / 2);
    TextStyle label = PLAIN(16, COLOUR_MUTED, ALIGN_LEFT);
    text_draw_line(canvas, rect_cut_left(&levels, LABEL_WIDTH), tr("Level"), label);
    text_draw_line(canvas, rect_cut_left(&box, LABEL_WIDTH),
                   tr(building_presentation(kind)->strength_title), label);
    for (int i = 0; i < MAX_VERTEX_LEVEL; i++) {
        text_draw_line(canvas, rect_column(levels, i, MAX_VERTEX_LEVEL, 0),
                       phrase("%d", i + 1).text, PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
        text_draw_line(canvas, rect_column(box, i, MAX_VERTEX_LEVEL, 0),
                       words_for_strength(kind, i + 1).text, BOLD(17, COLOUR_LINEN, ALIGN_CENTRE));
    }
}

void feature_page_draw(Canvas *canvas, Rect *column, Feature feature)
{
    topic_draw(canvas, column, feature_page(feature).icon, tr("The rule"),
               feature_rule(feature).text);
    topic_draw(canvas, column, "eye", tr("Advice"), tr(feature_page(feature).advice));
    if (feature.kind == FEATURE_BUILDING && building_presentation(feature.building)->strength_title)
        draw_levels(canvas, rect_cut_top(column, TABLE_HEIGHT), feature.building);
}
