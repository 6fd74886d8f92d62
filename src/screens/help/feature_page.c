#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/pages.h"
#include "view/presentation/buildings.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spells.h"

enum { TABLE_HEIGHT = 72, LABEL_WIDTH = 96, PADDING = 10, EMBLEM = 64 };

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

static void draw_emblem_row(Canvas *canvas, Rect *column, Feature feature, const char *heading,
                            const char *aside)
{
    Rect row = rect_cut_top(column, EMBLEM);
    feature_draw_emblem(canvas, rect_cut_left(&row, EMBLEM), feature);
    row = rect_inset(row, PADDING, PADDING / 2.0F);
    text_draw_line(canvas, rect_cut_top(&row, row.h / 2), heading,
                   BOLD(20, COLOUR_MADDER, ALIGN_LEFT));
    text_draw_label(canvas, row, aside, PLAIN(16, COLOUR_BARK, ALIGN_LEFT));
    rect_cut_top(column, PADDING);
}

static void draw_patron(Canvas *canvas, Rect *column, Feature feature)
{
    const PatronPresentation *god = patron_presentation(feature.patron);
    SpellList spells = spells_of_patron(feature.patron);
    Phrase titles = {""};
    for (int i = 0; i < spells.count; i++)
        titles = phrase("%s%s%s", titles.text, i > 0 ? ", " : "", spell_title(spells.items[i]));
    draw_emblem_row(canvas, column, feature, character_epithet(god->character), tr(god->way));
    topic_draw(canvas, column, "star", tr(god->gift_title), words_for_gift(feature.patron).text);
    topic_draw(canvas, column, "mana", tr("Spells"),
               phrase("%s. %s", titles.text, words_for_any_patron().text).text);
}

static void draw_spell(Canvas *canvas, Rect *column, Feature feature)
{
    const SpellRule *rule = &SPELL_RULES[feature.spell];
    const SpellPresentation *row = spell_presentation(feature.spell);
    draw_emblem_row(canvas, column, feature, tr(row->full_title),
                    spell_is_great(feature.spell)
                        ? tr("A great spell")
                        : character_epithet(patron_presentation(feature.patron)->character));
    topic_draw(canvas, column, "book", tr("The rule"), feature_rule(feature).text);
    if (rule->offer != OFFER_WHEN_LISTED)
        topic_draw(
            canvas, column, "mana", patron_title(PATRON_NONE),
            phrase(tr("A tribe with no patron pays %d mana, and it lands at once."), rule->mana)
                .text);
}

void feature_page_draw(Canvas *canvas, Rect *column, Feature feature)
{
    if (feature.kind == FEATURE_PATRON)
        draw_patron(canvas, column, feature);
    else if (feature.kind == FEATURE_SPELL)
        draw_spell(canvas, column, feature);
    else
        topic_draw(canvas, column, feature_page(feature).icon, tr("The rule"),
                   feature_rule(feature).text);
    topic_draw(canvas, column, "eye", tr("Advice"), tr(feature_page(feature).advice));
    if (feature.kind == FEATURE_BUILDING && building_presentation(feature.building)->strength_title)
        draw_levels(canvas, rect_cut_top(column, TABLE_HEIGHT), feature.building);
}
