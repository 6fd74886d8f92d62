#include "screens/hud/race_bars.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/race.h"
#include "view/heraldry.h"
#include "view/numerals.h"

enum { BAR_HEIGHT = 20, BAR_GAP = 3, CORNER = 4, CAPTION_HEIGHT = 21, TEXT_SIZE = 14 };
enum { EMBLEM_WIDTH = 18, ICON = 14, MARGIN = 4, FIGURE_WIDTH = 36 };

static bool has_betrayal(const Level *level)
{
    for (int t = 0; t < level->triggers.count; t++)
        if (level->triggers.items[t].kind == TRIGGER_BETRAY)
            return true;
    return false;
}

/* Allies share the bar of the first of them, unless they may yet part. */
static int bar_of(const Level *level, int tribe)
{
    int team = level->tribes[tribe].team;
    for (int t = 0; t < tribe && team != NO_TEAM && !has_betrayal(level); t++)
        if (level->tribes[t].team == team)
            return t;
    return tribe;
}

float race_bars_height(const Level *level)
{
    int bars = 0;
    for (int t = 0; t < level->tribe_count; t++)
        bars += bar_of(level, t) == t;
    return (float)(bars * (BAR_GAP + BAR_HEIGHT) + CAPTION_HEIGHT);
}

static void draw_progress(Canvas *canvas, Rect box, RaceProgress progress, const Arms *arms)
{
    vector_box(canvas, box, CORNER, COLOUR_INK);
    Rect done = box;
    done.w = fmaxf(roundf(box.w * (float)progress.done / (float)progress.total), 2 * CORNER);
    if (progress.done > 0)
        vector_box(canvas, done, CORNER, colour_mix(arms_on_panel(arms), COLOUR_INK, 0.45F));
    if (progress.gaining)
        vector_outline(canvas, box, CORNER, 1.5F, COLOUR_GOLD);
}

static void draw_bar(Canvas *canvas, Rect box, const Sim *sim, int side)
{
    const Level *level = sim->level;
    RaceProgress progress = sim_race_progress(sim, side);
    draw_progress(canvas, box, progress, arms_of(level, side));
    box = rect_inset(box, MARGIN, 0);
    bool is_in = false;
    for (int t = side; t < level->tribe_count; t++) {
        if (bar_of(level, t) != side)
            continue;
        is_in |= !sim->tribes[t].out;
        emblem_draw(canvas, rect_centre(rect_cut_left(&box, EMBLEM_WIDTH)), arms_of(level, t),
                    0.42F);
    }
    bool timed = level_race(level)->kind == RACE_HOLD;
    Phrase figure = timed ? words_for_wait(progress.total - progress.done)
                          : phrase("%d/%d", progress.done, progress.total);
    Colour ink = is_in ? COLOUR_LINEN : COLOUR_MUTED;
    text_draw_line(canvas, rect_cut_right(&box, FIGURE_WIDTH), figure.text,
                   BOLD(TEXT_SIZE, progress.gaining ? COLOUR_GOLD : ink, ALIGN_RIGHT));
    if (timed && progress.places > 0)
        text_draw_line(canvas, rect_cut_right(&box, ICON), phrase("%d", progress.places).text,
                       BOLD(TEXT_SIZE, ink, ALIGN_CENTRE));
    const char *icon = timed ? "sun" : "hides";
    if (progress.places > 0 || !is_in)
        vector_icon(canvas, is_in ? icon : "defeat", rect_centre(rect_cut_right(&box, ICON)), ICON,
                    COLOUR_WHITE);
    text_draw_line(canvas, rect_inset(box, MARGIN, 0), words_for_side(sim, side).text,
                   BOLD(TEXT_SIZE, ink, ALIGN_LEFT));
}

/* Takes its room from the right of the box. */
static void draw_next_waking(Canvas *canvas, Rect *box, const Sim *sim)
{
    int32_t wakes = sim_race_next_waking(sim);
    text_draw_line(canvas, rect_cut_right(box, FIGURE_WIDTH),
                   words_for_wait(wakes - sim->tick).text,
                   BOLD(TEXT_SIZE, COLOUR_GOLD, ALIGN_RIGHT));
    vector_icon(canvas, "dragon", rect_centre(rect_cut_right(box, ICON)), ICON + 2, COLOUR_WHITE);
}

void race_bars_draw(Canvas *canvas, Rect box, const Sim *sim, int player)
{
    for (int t = 0; t < sim->level->tribe_count; t++) {
        if (bar_of(sim->level, t) != t)
            continue;
        rect_cut_top(&box, BAR_GAP);
        draw_bar(canvas, rect_cut_top(&box, BAR_HEIGHT), sim, t);
    }
    rect_cut_top(&box, BAR_GAP);
    box = rect_inset(box, MARGIN, 0);
    if (level_race(sim->level)->kind == RACE_SLAY && !sim->finished)
        draw_next_waking(canvas, &box, sim);
    text_draw_line(
        canvas, box, words_for_lead(sim, player).text,
        BOLD(TEXT_SIZE + 1, colour_of_news(sim, player, sim_race_leader(sim)), ALIGN_LEFT));
}
