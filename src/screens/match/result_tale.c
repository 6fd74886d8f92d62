#include "screens/match/result_tale.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/words.h"
#include "ui/ornament.h"
#include "ui/panel.h"

enum { RULE_HEIGHT = 18, BYLINE_HEIGHT = 24, FIGURES_HEIGHT = 70, ICON_COLUMN = 54 };
enum { MISTAKE_GAP = 6, LEAST_MISTAKE_HEIGHT = 36, SIGN_RADIUS = 13, LIST_WIDTH = 540 };

static const char *ending_of(const Attempt *attempt)
{
    const char *ending = attempt->match->sim->level->ending;
    return ending && attempt_outcome(attempt) == OUTCOME_VICTORY ? tr_story(ending) : NULL;
}

static Voice voice_of(const Attempt *attempt)
{
    return ending_of(attempt) ? attempt->match->sim->level->ending_voice : (Voice){0};
}

Face tale_teller(const ResultTale *tale)
{
    static const Mood MOODS[] = {[OUTCOME_VICTORY] = MOOD_GLAD,
                                 [OUTCOME_DEFEAT] = MOOD_WORRIED,
                                 [OUTCOME_DRAW] = MOOD_SLY,
                                 [OUTCOME_DECIDED] = MOOD_CALM};
    Voice voice = voice_of(tale->attempt);
    if (voice.speaker != CHARACTER_NONE)
        return face_of(voice);
    return (Face){.character = CHARACTER_BEEKEEPER, .mood = MOODS[attempt_outcome(tale->attempt)]};
}

/* The words are as large as will fit, and scroll if they would be too small. */
static void closing_word_frame(ResultTale *tale, Ui *ui, Rect box, const char *text)
{
    Canvas *canvas = ui->canvas;
    TextStyle style = PLAIN(canvas->compact ? 20 : 24, COLOUR_INK, ALIGN_CENTRE);
    style = text_fit_paragraph(canvas, box, text, style, SMALLEST_COMPACT_TEXT);
    if (text_paragraph_height(canvas, (Rect){.w = box.w, .h = INFINITY}, text, style) <= box.h) {
        text_draw_centred(canvas, box, text, style);
        return;
    }
    Rect column = ui_scroll_begin(ui, &tale->scroll, box);
    rect_cut_top(&column, text_draw_paragraph(canvas, column, text, style));
    ui_scroll_end(ui, &tale->scroll, column);
}

/* Returns nothing if what follows needs no heading. */
static Phrase heading_of_foot(const ResultTale *tale)
{
    const MatchRunner *match = tale->attempt->match;
    if (tale->mistakes.count > 0)
        return phrase("%s", tr("What went wrong"));
    if (attempt_outcome(tale->attempt) != OUTCOME_VICTORY)
        return (Phrase){0};
    Phrase time = words_for_time(match->sim->tick);
    return match->record->rewound ? phrase("%s, %s", tr("Won with a rewind"), time.text)
                                  : phrase(tr("Won in %s"), time.text);
}

/* The stitches part in the middle for a heading. */
static void draw_rule(Canvas *canvas, Rect box, const char *heading)
{
    if (!heading[0]) {
        ornament_stitches(canvas, box);
        return;
    }
    float words = text_draw_line(canvas, box, heading, BOLD(17, COLOUR_BARK, ALIGN_CENTRE));
    float side = (box.w - words - RULE_HEIGHT) / 2;
    ornament_stitches(canvas, rect_cut_left(&box, side));
    ornament_stitches(canvas, rect_cut_right(&box, side));
}

static void draw_mistakes(Canvas *canvas, Rect *box, const Mistakes *mistakes)
{
    TextStyle style = PLAIN(canvas->compact ? 15 : 19, COLOUR_INK, ALIGN_LEFT);
    for (int i = mistakes->count - 1; i >= 0; i--) {
        const Mistake *mistake = &mistakes->items[i];
        Rect room = {0, 0, box->w - ICON_COLUMN, box->h};
        float height = text_paragraph_height(canvas, room, mistake->text.text, style);
        Rect row = rect_cut_bottom(box, fmaxf(height + MISTAKE_GAP, LEAST_MISTAKE_HEIGHT));
        vec2s sign = rect_centre(rect_cut_left(&row, ICON_COLUMN));
        ornament_medallion(canvas, sign, SIGN_RADIUS, COLOUR_BRASS, COLOUR_PANEL);
        vector_icon(canvas, mistake->icon, sign, SIGN_RADIUS + 3, COLOUR_WHITE);
        text_draw_centred(canvas, row, mistake->text.text, style);
    }
}

static void draw_figures(Canvas *canvas, Rect box, Totals totals)
{
    static const char *const TITLES[] = {TR_LATER("Warriors sent"), TR_LATER("Places taken"),
                                         TR_LATER("Upgrades"), TR_LATER("Spells")};
    const int64_t figures[] = {totals.warriors_sent, totals.captures, totals.upgrades,
                               totals.spells};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        Rect column = rect_column(box, i, COUNT_OF(TITLES), 0);
        text_draw_line(canvas, rect_cut_bottom(&column, BYLINE_HEIGHT), tr(TITLES[i]),
                       PLAIN(16, COLOUR_BARK, ALIGN_CENTRE));
        text_draw_line(canvas, column, short_amount(figures[i]).text,
                       BOLD(32, COLOUR_MADDER, ALIGN_CENTRE));
    }
}

/* Takes what it needs off the bottom of the card. */
static void draw_foot(const ResultTale *tale, Canvas *canvas, Rect *box, float seconds)
{
    const Attempt *attempt = tale->attempt;
    if (tale->mistakes.count > 0) {
        draw_mistakes(canvas, box, &tale->mistakes);
    } else if (tale->awards.count > 0) {
        Rect foot = rect_cut_bottom(box, (float)(tale->awards.count * AWARD_ROW_HEIGHT));
        awards_draw_list(canvas, rect_around(rect_centre(foot), LIST_WIDTH, foot.h), &tale->awards,
                         attempt->match->record, seconds);
    } else if (attempt->seat->tribe != NO_TRIBE) {
        draw_figures(canvas, rect_cut_bottom(box, FIGURES_HEIGHT),
                     attempt->match->history.totals[attempt->seat->tribe]);
    } else {
        return;
    }
    draw_rule(canvas, rect_cut_bottom(box, RULE_HEIGHT + MISTAKE_GAP), heading_of_foot(tale).text);
}

/* It is left out where a long list of mistakes leaves room only for the closing word. */
static void draw_reckoning(Canvas *canvas, Rect *box, const char *text)
{
    if (!text[0] || box->h < 2 * BYLINE_HEIGHT)
        return;
    Rect row = rect_cut_bottom(box, fmaxf(RULE_HEIGHT, box->h / 4));
    text_draw_line(canvas, row, text, BOLD(canvas->compact ? 15 : 19, COLOUR_MADDER, ALIGN_CENTRE));
}

void tale_frame(ResultTale *tale, Ui *ui, Rect box, float seconds)
{
    const Attempt *attempt = tale->attempt;
    box = rect_inset(ui_linen(ui, box), MISTAKE_GAP, ui->canvas->compact ? -4 : -10);
    draw_foot(tale, ui->canvas, &box, seconds);
    draw_reckoning(ui->canvas, &box, tale->reckoning.text);
    Character speaker = voice_of(attempt).speaker;
    if (speaker != CHARACTER_NONE)
        text_draw_line(ui->canvas, rect_cut_top(&box, BYLINE_HEIGHT), character_title(speaker),
                       BOLD(19, COLOUR_MADDER, ALIGN_CENTRE));
    Phrase verdict =
        words_for_verdict(attempt->match->sim, attempt->seat->tribe, attempt_outcome(attempt));
    closing_word_frame(tale, ui, box, ending_of(attempt) ? ending_of(attempt) : verdict.text);
}
