#include "screens/match/result_turning.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/turning.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/tooltip.h"
#include "view/history_graph.h"

enum { GAP = 14, REWIND_WIDTH = 226, CHANCES_WIDTH = 190, COMPACT_CHANCES_WIDTH = 110 };

#define SECONDS_BETWEEN_LOOKS 0.1F

ResultTurning result_turning_start(const Attempt *attempt, JobQueue *jobs)
{
    MatchRunner *match = attempt->match;
    return (ResultTurning){.attempt = attempt,
                           .search =
                               turning_search_start(match_record(match), match_confirmed_sim(match),
                                                    attempt->seat->tribe, jobs),
                           .rewind_tick = NO_REWIND};
}

void result_turning_free(ResultTurning *turning)
{
    turning_search_free(turning->search);
}

/* Each moment's chance stands as a column that reaches to the next moment. */
static void draw_chances(Canvas *canvas, Rect box, const TurningPoint *point)
{
    if (point->moment_count == 0)
        return;
    int32_t last_tick = MAX(point->moments[point->moment_count - 1].tick, 1);
    for (int i = 0; i + 1 < point->moment_count; i++) {
        const Moment *moment = &point->moments[i];
        float left = roundf(box.w * (float)moment[0].tick / (float)last_tick);
        float right = roundf(box.w * (float)moment[1].tick / (float)last_tick);
        float height = fmaxf(box.h * (float)moment->chance / 100, 2);
        bool settled = moment->tick >= point->tick;
        Colour colour = !settled ? COLOUR_MUTED : point->won ? COLOUR_GOOD : COLOUR_BAD;
        canvas_fill(canvas, (Rect){box.x + left, box.y + box.h - height, right - left, height},
                    colour_mix(COLOUR_INK, colour, 0.8F));
    }
    Rect even_odds = {box.x, roundf(rect_centre(box).y), box.w, 1};
    canvas_fill(canvas, even_odds, colour_faded(COLOUR_RULE, 0.7F));
    graph_mark_turn(canvas, box, point->tick, last_tick);
}

static void draw_waiting(Ui *ui, Rect box)
{
    float glow = ui->canvas->reduced_motion ? 0 : (float)sin(4 * ui->seconds);
    vector_icon(ui->canvas, "hourglass", rect_centre(box), 22,
                colour_faded(COLOUR_MUTED, 0.7F + 0.25F * glow));
    ui_wake_in(ui, SECONDS_BETWEEN_LOOKS);
}

static const char *rewind_tip(const ResultTurning *turning)
{
    if (turning->rewind_tick == NO_REWIND)
        return tr("This needs a turning point to go back to.");
    if (turning->attempt->options.together)
        return tr("Go back to before the match turned. If you take command there, you leave the "
                  "room and play on alone.");
    if (turning->attempt->match->record->mission)
        return tr("Go back to before the match turned, and take command again. A win from there "
                  "earns only the first star.");
    return tr("Go back to before the match turned, and take command again.");
}

static bool rewind_button(const ResultTurning *turning, Ui *ui, Rect box)
{
    bool ready = turning->rewind_tick != NO_REWIND;
    Phrase label = ready ? phrase(tr("Rewind to %s"), words_for_time(turning->rewind_tick).text)
                         : phrase("%s", tr("Rewind"));
    return ui_button(ui, box,
                     (Button){.label = label.text,
                              .name = tr("Rewind"),
                              .icon = "rewind",
                              .text_size = 19,
                              .disabled = !ready,
                              .tip = tr("Rewind"),
                              .tip_body = rewind_tip(turning)});
}

static void draw_words(Canvas *canvas, Rect box, const TurningWords *words, Colour heading)
{
    text_draw_line(canvas, rect_cut_top(&box, box.h / 2), words->heading.text,
                   BOLD(canvas->compact ? 16 : 19, heading, ALIGN_LEFT));
    text_draw_line(canvas, box, words->detail.text,
                   PLAIN(canvas->compact ? 15 : 17, COLOUR_LINEN, ALIGN_LEFT));
}

bool result_turning_frame(ResultTurning *turning, Ui *ui, Rect box, bool offers_rewind)
{
    if (!turning->search)
        return false;
    Canvas *canvas = ui->canvas;
    const Attempt *attempt = turning->attempt;
    const TurningPoint *point = turning_search_answer(turning->search);
    if (point && point->turned) {
        turning->rewind_tick = point->rewind_tick;
        turning->turning_tick = point->tick;
    }
    ui_panel(ui, box);
    box = rect_inset(box, GAP, (box.h - BUTTON_HEIGHT) / 2);
    bool asked = offers_rewind && rewind_button(turning, ui, rect_cut_right(&box, REWIND_WIDTH));
    Rect chart = rect_cut_left(&box, canvas->compact ? COMPACT_CHANCES_WIDTH : CHANCES_WIDTH);
    chart = rect_inset(chart, 0, 4);
    canvas_fill(canvas, chart, COLOUR_INK);
    TurningWords words = {.heading = phrase("%s", tr("Looking for the turning point")),
                          .detail = phrase("%s", tr("The computer is playing the match on from "
                                                    "many moments, in every seat."))};
    if (point) {
        draw_chances(canvas, chart, point);
        words = words_for_turning_point(attempt->match->sim->level, point, attempt->seat->tribe);
    } else {
        draw_waiting(ui, chart);
    }
    draw_words(canvas, rect_inset(box, GAP, 1), &words, point ? COLOUR_GOLD : COLOUR_MUTED);
    if (point && ui_points_at(ui, chart))
        tooltip_show(ui, chart, tr("Chances of winning"),
                     tr("How often the computer won when it played on from each moment of the "
                        "match, in every seat."),
                     KEY_NONE);
    return asked;
}
