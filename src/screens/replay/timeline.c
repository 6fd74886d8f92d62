#include "screens/replay/timeline.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/words.h"
#include "ui/tooltip.h"
#include "view/heraldry.h"
#include "view/history_graph.h"

enum { STRIP_HEIGHT = 12, STRIP_GAP = 2, TIMES_HEIGHT = 16, MARK_WIDTH = 3, MARK_REACH = 5 };
enum { GRIP = 8, FLAG_WIDTH = 52 };

static float x_of(const Replay *replay, Rect box, int32_t tick)
{
    return box.x + box.w * (float)tick / (float)MAX(replay_record(replay)->last_tick, 1);
}

static void draw_captures(const Replay *replay, Canvas *canvas, Rect strip)
{
    const CaptureList *captures = replay_captures(replay);
    float last_x = -INFINITY;
    for (int i = 0; i < captures->count; i++) {
        Capture capture = captures->items[i];
        float x = x_of(replay, strip, capture.tick);
        if (x - last_x < 1)
            continue;
        last_x = x;
        Rect mark = rect_around(VEC2(x, rect_centre(strip).y), MARK_WIDTH, strip.h - 2);
        canvas_fill(canvas, rect_kept_in(mark, strip),
                    arms_of(replay_sim(replay)->level, capture.tribe)->bright);
    }
}

/* Names the capture whose mark is under the pointer, or else says what the timeline is. */
static Phrase words_for_pointed(const Replay *replay, Rect box, float x)
{
    const CaptureList *captures = replay_captures(replay);
    const Capture *nearest = NULL;
    float least = MARK_REACH;
    for (int i = 0; i < captures->count; i++) {
        float away = fabsf(x_of(replay, box, captures->items[i].tick) - x);
        nearest = away < least ? &captures->items[i] : nearest;
        least = fminf(away, least);
    }
    if (!nearest)
        return phrase(
            "%s", tr("Each tribe's share of the warriors, over its captures. Drag, or press Left "
                     "and Right."));
    const Level *level = replay_sim(replay)->level;
    const char *kind =
        tr(building_presentation(level->vertices.items[nearest->vertex].kind)->topic.title);
    if (nearest->tribe == WILD)
        return phrase(tr("%s lost to the wild"), kind);
    return phrase(tr("%s taken by the %s"), kind, owner_name(level, nearest->tribe).text);
}

static void draw_playhead(const Replay *replay, Canvas *canvas, Rect box, Rect times)
{
    float x = x_of(replay, box, replay_sim(replay)->tick);
    Rect future = box;
    rect_cut_left(&future, x - box.x);
    canvas_fill(canvas, future, colour_faded(COLOUR_INK, 0.45F));
    canvas_fill(canvas, (Rect){x - 2, box.y, 4, box.h}, COLOUR_INK);
    canvas_fill(canvas, (Rect){x - 1, box.y, 2, box.h + 2}, COLOUR_GOLD);

    Rect flag = rect_around(VEC2(x, rect_centre(times).y), FLAG_WIDTH, times.h + 1);
    flag = rect_kept_in(flag, rect_inset(times, -1, -1));
    Rect between_ends = rect_inset(times, FLAG_WIDTH, 0);
    if (flag.x > between_ends.x)
        text_draw_line(canvas, times, "0:00", PLAIN(14, COLOUR_MUTED, ALIGN_LEFT));
    if (flag.x + flag.w < between_ends.x + between_ends.w)
        text_draw_line(canvas, times, words_for_time(replay_record(replay)->last_tick).text,
                       PLAIN(14, COLOUR_MUTED, ALIGN_RIGHT));
    vector_box(canvas, flag, 4, COLOUR_GOLD);
    text_draw_line(canvas, flag, words_for_time(replay_sim(replay)->tick).text,
                   BOLD(14, COLOUR_INK, ALIGN_CENTRE));
}

TimelinePointer timeline_pointer(Ui *ui, Rect box, const Replay *replay)
{
    Interaction touch = ui_interact_named(ui, rect_inset(box, -GRIP, -GRIP), tr("Timeline"));
    double along = glm_clamp_zo((ui->pointer.x - box.x) / box.w);
    return (TimelinePointer){.hovered = touch.hovered,
                             .held = touch.held,
                             .tick = (int32_t)lround(along * replay_record(replay)->last_tick)};
}

void timeline_draw(Ui *ui, Rect box, const Replay *replay, int32_t turning_tick,
                   TimelinePointer pointer)
{
    Canvas *canvas = ui->canvas;
    box = rect_inset(box, 0, -2);
    Rect times = rect_cut_bottom(&box, TIMES_HEIGHT);
    rect_cut_bottom(&box, STRIP_GAP);
    Rect graph = box;
    Rect strip = rect_cut_bottom(&graph, STRIP_HEIGHT);
    rect_cut_bottom(&graph, STRIP_GAP);
    canvas_fill(canvas, graph, COLOUR_INK);
    canvas_fill(canvas, strip, COLOUR_INK);
    graph_draw(canvas, graph, replay_sim(replay)->level, replay_history(replay), MEASURE_SHARES);
    draw_captures(replay, canvas, strip);
    draw_playhead(replay, canvas, box, times);
    graph_mark_turn(canvas, graph, turning_tick, replay_record(replay)->last_tick);
    if (pointer.hovered && !pointer.held) {
        Rect hair = {x_of(replay, box, pointer.tick), box.y, 1, box.h};
        canvas_fill(canvas, hair, COLOUR_MUTED);
        bool on_turn =
            turning_tick > 0 && fabsf(x_of(replay, box, turning_tick) - hair.x) < MARK_REACH;
        Phrase words = on_turn ? phrase("%s", tr("The turning point"))
                               : words_for_pointed(replay, box, ui->pointer.x);
        tooltip_show(ui, rect_inset(hair, 0, -GRIP), words_for_time(pointer.tick).text, words.text,
                     KEY_NONE);
    }
}
