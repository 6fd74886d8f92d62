#include "screens/saga/option_card.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/saga/meeting_words.h"
#include "ui/panel.h"
#include "view/presentation/keepsakes.h"

enum { GAP = 16, SIGN_GAP = 6 };

typedef struct {
    float label, text, line, side, top;
} CardSizes;

static CardSizes sizes_for(const Canvas *canvas)
{
    return canvas->compact
               ? (CardSizes){.label = 19, .text = 15, .line = 21, .side = 14, .top = 6}
               : (CardSizes){.label = 23, .text = 18, .line = 28, .side = 22, .top = 10};
}

/* Changes are set like words, from left to right and then on the next line. */
typedef struct {
    Canvas *canvas;
    Rect room;
    bool draws, barred;
} Pen;

static void draw_change(const Pen *pen, Rect box, const Change *change, TextStyle style)
{
    Rect sign = rect_cut_left(&box, box.h);
    if (change->keepsake != KEEPSAKE_NONE)
        keepsake_draw(pen->canvas, rect_inset(sign, -2, -2), change->keepsake,
                      (Cutout){.greyed = pen->barred});
    else
        vector_icon(pen->canvas, change->icon, rect_centre(sign), sign.h - SIGN_GAP,
                    colour_faded(change->tint, pen->barred ? 0.5F : 1));
    rect_cut_left(&box, SIGN_GAP);
    style.colour = pen->barred ? COLOUR_FLAX : change->welcome ? COLOUR_GOOD : COLOUR_BAD;
    text_draw_line(pen->canvas, box, change->text.text, style);
}

/* `chance` is 0 for what is sure. */
static void set_terms(Pen *pen, Terms terms, const Bargain *bargain, int chance)
{
    CardSizes sizes = sizes_for(pen->canvas);
    TextStyle style = BOLD(sizes.text, COLOUR_LINEN, ALIGN_LEFT);
    Changes changes = changes_of(terms, bargain);
    float indent = chance ? 4 * sizes.text : 0;
    Rect line = {0};
    for (int i = 0; i < changes.count; i++) {
        const Change *change = &changes.items[i];
        float width = sizes.line + SIGN_GAP + text_width(pen->canvas, change->text.text, style) + 1;
        if (width > line.w) {
            line = rect_cut_top(&pen->room, sizes.line);
            Rect odds = rect_cut_left(&line, indent);
            if (pen->draws && chance && i == 0) {
                vector_icon(pen->canvas, "dice", rect_centre(rect_cut_left(&odds, sizes.line)),
                            sizes.text, COLOUR_MUTED);
                text_draw_line(pen->canvas, odds, phrase("%d%%", chance).text, style);
            }
        }
        Rect box = rect_cut_left(&line, fminf(width + GAP, line.w));
        if (pen->draws)
            draw_change(pen, box, change, style);
    }
}

static void set_bargain(Pen *pen, OptionCard card)
{
    const MeetingOption *rule = card.bargain->rule;
    set_terms(pen, card.settled ? bargain_outcome(card.bargain) : rule->sure, card.bargain, 0);
    if (card.settled)
        return;
    set_terms(pen, rule->won, card.bargain, rule->chance);
    set_terms(pen, rule->lost, card.bargain, 100 - rule->chance);
}

static float heading_height(CardSizes sizes)
{
    return sizes.line + 4;
}

float option_card_height(Canvas *canvas, float width, OptionCard card)
{
    CardSizes sizes = sizes_for(canvas);
    Pen pen = {.canvas = canvas, .room.w = width - 2 * sizes.side};
    set_bargain(&pen, card);
    return pen.room.y + heading_height(sizes) + 2 * sizes.top;
}

void option_card_draw(Canvas *canvas, Rect box, OptionCard card)
{
    CardSizes sizes = sizes_for(canvas);
    float spare = box.h - option_card_height(canvas, box.w, card);
    panel_draw(canvas, box);
    if (card.lit) {
        vector_box(canvas, box, 6, card.barred ? COLOUR_PANEL : COLOUR_RAISED);
        vector_outline(canvas, rect_inset(box, -2, -2), 8, 3,
                       card.barred ? COLOUR_RULE : COLOUR_GOLD);
    }
    box = rect_inset(box, sizes.side, sizes.top + floorf(spare / 2));
    Rect heading = rect_cut_top(&box, heading_height(sizes));
    if (card.note)
        heading.w -=
            GAP + text_draw_line(
                      canvas, heading, card.note,
                      BOLD(sizes.text - 1, card.barred ? COLOUR_BAD : COLOUR_GOLD, ALIGN_RIGHT));
    text_draw_line(canvas, heading, card.label,
                   BOLD(sizes.label, card.barred ? COLOUR_FLAX : COLOUR_LINEN, ALIGN_LEFT));
    set_bargain(&(Pen){.canvas = canvas, .room = box, .draws = true, .barred = card.barred}, card);
}

/* No gamble names a keepsake on both of its sides. */
static KeepsakeList keepsakes_named(const Bargain *bargain)
{
    const Terms parts[] = {bargain->rule->sure, bargain->rule->won, bargain->rule->lost};
    KeepsakeList named = {0};
    for (int part = 0; part < COUNT_OF(parts); part++) {
        Changes changes = changes_of(parts[part], bargain);
        for (int i = 0; i < changes.count; i++)
            if (changes.items[i].keepsake != KEEPSAKE_NONE)
                keepsake_list_add(&named, changes.items[i].keepsake);
    }
    return named;
}

static Rect room_for_rule(Rect row, float sign)
{
    rect_cut_left(&row, sign + GAP / 2.0F);
    return row;
}

void bargain_draw_keepsakes(Canvas *canvas, Rect box, const Bargain *bargain)
{
    CardSizes sizes = sizes_for(canvas);
    TextStyle prose = PLAIN(canvas->compact ? 14 : 16, COLOUR_LINEN, ALIGN_LEFT);
    KeepsakeList named = keepsakes_named(bargain);
    if (named.count == 0)
        return;
    float sign = 2 * sizes.line;
    float title = sizes.text + 4;
    Rect column = room_for_rule(rect_inset(box, GAP / 2.0F, 0), sign);
    float heights[MOST_KEEPSAKES] = {0};
    float total = 0;
    for (int i = 0; i < named.count; i++) {
        Phrase rule = words_for_keepsake(named.items[i]);
        heights[i] = fmaxf(sign, title + text_paragraph_height(canvas, column, rule.text, prose));
        total += heights[i] + SIGN_GAP;
    }
    box = rect_cut_bottom(&box, total + 2 * sizes.top - SIGN_GAP);
    panel_draw(canvas, box);
    box = rect_inset(box, GAP / 2.0F, sizes.top);
    for (int i = 0; i < named.count; i++) {
        Rect row = rect_cut_top(&box, heights[i] + SIGN_GAP);
        Keepsake keepsake = named.items[i];
        keepsake_draw(canvas, (Rect){row.x, row.y, sign, sign}, keepsake, (Cutout){0});
        row = room_for_rule(row, sign);
        text_draw_line(canvas, rect_cut_top(&row, title), keepsake_title(keepsake),
                       BOLD(sizes.text, COLOUR_GOLD, ALIGN_LEFT));
        text_draw_paragraph(canvas, row, words_for_keepsake(keepsake).text, prose);
    }
}
