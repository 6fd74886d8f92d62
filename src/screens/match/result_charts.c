#include "screens/match/result_charts.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/words.h"
#include "ui/panel.h"
#include "view/heraldry.h"
#include "view/history_graph.h"

enum { ROW_HEIGHT = 25, AXIS_WIDTH = 48, GAP = 14 };

static void draw_graph(Canvas *canvas, Rect box, const MatchRunner *match, Measure measure,
                       int32_t turning_tick)
{
    const History *history = &match->history;
    TextStyle figures = PLAIN(14, COLOUR_MUTED, ALIGN_RIGHT);
    float axis = rect_cut_left(&box, AXIS_WIDTH).x + AXIS_WIDTH - 8;
    text_draw_line(canvas, rect_cut_top(&box, 26),
                   measure == MEASURE_WARRIORS ? tr("Warriors") : tr("Places held"),
                   BOLD(17, COLOUR_GOLD, ALIGN_LEFT));
    Rect times = rect_cut_bottom(&box, 24);
    text_draw_line(canvas, times, "0:00", PLAIN(14, COLOUR_MUTED, ALIGN_LEFT));
    text_draw_line(canvas, times, words_for_time(match->sim->tick).text, figures);

    canvas_fill(canvas, box, COLOUR_INK);
    int64_t ceiling = graph_ceiling(history, measure);
    for (int half = 0; half <= 2; half++) {
        float y = box.y + box.h * (1 - (float)half / 2);
        canvas_fill(canvas, (Rect){box.x, y, box.w, 1}, COLOUR_RAISED);
        text_draw_at(canvas, VEC2(axis, y), short_amount(ceiling * half / 2).text, figures);
    }
    graph_draw(canvas, box, match->sim->level, history, measure);
    graph_mark_turn(canvas, box, turning_tick, match->sim->tick);
}

static void draw_totals(Canvas *canvas, Rect box, const Level *level, const History *history)
{
    static const char *const HEADINGS[] = {TR_LATER("Greatest strength"), TR_LATER("Warriors sent"),
                                           TR_LATER("Places taken"), TR_LATER("Upgrades"),
                                           TR_LATER("Spells")};
    enum { COLUMNS = COUNT_OF(HEADINGS), NAME_WIDTH = 190 };
    Rect headings = rect_cut_top(&box, ROW_HEIGHT);
    rect_cut_left(&headings, NAME_WIDTH);
    for (int c = 0; c < COLUMNS; c++)
        text_draw_line(canvas, rect_column(headings, c, COLUMNS, 0), tr(HEADINGS[c]),
                       PLAIN(15, COLOUR_MUTED, ALIGN_CENTRE));

    for (int t = 0; t < level->tribe_count; t++) {
        Rect row = rect_cut_top(&box, ROW_HEIGHT);
        if (t % 2 == 0)
            vector_box(canvas, row, 4, colour_mix(COLOUR_PANEL, COLOUR_RAISED, 0.6F));
        Rect name = rect_cut_left(&row, NAME_WIDTH);
        emblem_draw(canvas, rect_centre(rect_cut_left(&name, AXIS_WIDTH)), arms_of(level, t), 0.5F);
        text_draw_line(canvas, name, owner_name(level, t).text,
                       BOLD(16, arms_of(level, t)->bright, ALIGN_LEFT));
        int64_t peak = 0;
        for (int i = 0; i < history->samples.count; i++)
            peak = MAX(peak, history->samples.items[i].warriors[t]);
        Totals totals = history->totals[t];
        int64_t figures[COLUMNS] = {peak, totals.warriors_sent, totals.captures, totals.upgrades,
                                    totals.spells};
        for (int c = 0; c < COLUMNS; c++)
            text_draw_line(canvas, rect_column(row, c, COLUMNS, 0), short_amount(figures[c]).text,
                           BOLD(16, COLOUR_LINEN, ALIGN_CENTRE));
    }
}

void result_charts_draw(Ui *ui, Rect box, const MatchRunner *match, int32_t turning_tick)
{
    Canvas *canvas = ui->canvas;
    const Level *level = match->sim->level;
    ui_panel(ui, box);
    float margin = canvas->compact ? GAP : 2 * GAP;
    box = rect_inset(box, margin, margin - GAP / 2.0F);
    Rect table = rect_cut_bottom(&box, ROW_HEIGHT * (float)(level->tribe_count + 1));
    draw_graph(canvas, rect_column(box, 0, 2, GAP), match, MEASURE_WARRIORS, turning_tick);
    draw_graph(canvas, rect_column(box, 1, 2, GAP), match, MEASURE_VERTICES, turning_tick);
    draw_totals(canvas, table, level, &match->history);
}
