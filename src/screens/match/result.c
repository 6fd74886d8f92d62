#include "screens/match/result.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/match/aims.h"
#include "screens/match/result_marks.h"
#include "screens/words/words.h"
#include "sim/objectives.h"
#include "sim/standing.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"
#include "view/history_graph.h"

enum { WIDTH = 940, GRAPHS_HEIGHT = 206, ROW_HEIGHT = 25, AXIS_WIDTH = 42, GAP = 14 };
enum { MOST_STORY_HEIGHT = 124, VERDICT_HEIGHT = 28, MARKS_HEIGHT = 68 };

typedef struct {
    Screen screen;
    Attempt *attempt;
    float seconds;
} Result;

static void draw_graph(Canvas *canvas, Rect box, const MatchRunner *match, Measure measure)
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
}

static void draw_totals(Canvas *canvas, Rect box, const Level *level, const History *history)
{
    static const char *const HEADINGS[] = {TR_LATER("Greatest strength"), TR_LATER("Warriors sent"),
                                           TR_LATER("Places taken"), TR_LATER("Upgrades"),
                                           TR_LATER("Spells")};
    enum { COLUMNS = COUNT_OF(HEADINGS), NAME_WIDTH = 220 };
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

/* Returns NULL if there is none to go on to. */
static const Mission *next_mission(const Campaign *campaign, const Attempt *attempt)
{
    int next = campaign_find(campaign, attempt->match->record->mission) + 1;
    bool exists =
        next > 0 && next < campaign->missions.count && campaign->missions.items[next].level;
    return exists && attempt_outcome(attempt) == OUTCOME_VICTORY ? &campaign->missions.items[next]
                                                                 : NULL;
}

static const char *onward_label(const Campaign *campaign, const Mission *next)
{
    bool opens_chapter = (next - campaign->missions.items) % CHAPTER_MISSIONS == 0;
    return opens_chapter ? tr("Next chapter") : tr("Next mission");
}

static void look_back(Game *game, Attempt *attempt, ScreenName viewer)
{
    Error error = {0};
    Replay *replay = replay_open(record_copy(match_record(attempt->match)), &error);
    if (replay)
        game_go(game, (Destination){.to = viewer, .replay = replay});
    else
        toast_notice(&game->toast, &error);
}

static void buttons(Game *game, Rect row, Attempt *attempt)
{
    Ui *ui = &game->ui;
    const Mission *next = next_mission(game->campaign, attempt);
    bool lost = attempt_outcome(attempt) == OUTCOME_DEFEAT;
    int count = 3 + (next || lost);
    int place = 0;
    if (next && ui_button(ui, rect_column(row, place++, count, BUTTON_GAP),
                          (Button){.label = onward_label(game->campaign, next), .primary = true}))
        game_go(game, (Destination){.to = SCREEN_MATCH,
                                    .match = match_start(mission_record(next, game->profile))});
    if (ui_button(ui, rect_column(row, place++, count, BUTTON_GAP),
                  (Button){.label = lost ? tr("Retry") : tr("Play again"), .primary = !next}))
        attempt_restart(attempt, game);
    if (lost &&
        ui_button(ui, rect_column(row, place++, count, BUTTON_GAP),
                  (Button){.label = tr("Rewind"),
                           .icon = "rewind",
                           .tip = tr("Rewind"),
                           .tip_body =
                               tr("Go back to before things went wrong, and take command again.")}))
        look_back(game, attempt, SCREEN_REWIND);
    if (ui_button(ui, rect_column(row, place++, count, BUTTON_GAP),
                  (Button){.label = tr("Watch replay")}))
        look_back(game, attempt, SCREEN_REPLAY);
    const char *back = attempt->match->record->mission ? tr("Campaign")
                       : attempt->options.skirmish     ? tr("Skirmish setup")
                                                       : game_home_label(game, tr("Menu"));
    if (ui_button(ui, rect_column(row, place, count, BUTTON_GAP),
                  (Button){.label = back, .key = KEY_BACK}))
        attempt_go_back(attempt, game);
}

/* Returns an empty phrase if no objective has failed. */
static Phrase reason_for_failure(const Sim *sim)
{
    for (int i = 0; i < sim->level->objectives.count; i++) {
        const Clause *clause = level_objective(sim->level, i);
        if (sim_objective_progress(sim, i).status != GOAL_FAILED)
            continue;
        Phrase words = words_for_objective(sim->level, clause);
        Phrase time = words_for_time(sim->tick);
        if (clause->within > 0 && sim->tick >= clause->within)
            return phrase(tr("Time ran out for this objective: %s"), words.text);
        if (clause->kind == GOAL_ESCORT &&
            !sim_friends(sim, level_hero(sim->level), sim->vertices[sim_cart(sim, i).from].owner))
            return phrase(tr("The cart was caught in a place that was not yours, after %s."),
                          time.text);
        return phrase(tr("This objective failed after %s: %s"), time.text, words.text);
    }
    return (Phrase){""};
}

static Phrase verdict_on(const Attempt *attempt)
{
    const Sim *sim = attempt->match->sim;
    const Level *level = sim->level;
    Phrase time = words_for_time(sim->tick);
    int winner = sim_winner(sim);
    Phrase failure = reason_for_failure(sim);
    if (failure.text[0])
        return failure;
    if (sim->fate == FATE_WON && level->objectives.count > 0)
        return phrase(tr("The %s did all that they set out to do, in %s."),
                      owner_name(level, level_hero(level)).text, time.text);
    if (attempt_outcome(attempt) == OUTCOME_DEFEAT)
        return phrase(tr("The last hearth of the %s went cold after %s."),
                      owner_name(level, attempt->seat->tribe).text, time.text);
    if (winner == NO_TRIBE)
        return phrase("%s", tr("No one is left to claim the land."));
    bool alone = true;
    for (int t = 0; t < level->tribe_count; t++)
        alone &= !is_ally(sim, winner, t);
    return phrase(alone ? tr("The land belongs to the %s, after %s.")
                        : tr("The land belongs to the %s and their allies, after %s."),
                  owner_name(level, winner).text, time.text);
}

static void note_rewind(Canvas *canvas, Rect heading)
{
    TextStyle type = PLAIN(16, COLOUR_MUTED, ALIGN_RIGHT);
    rect_cut_right(&heading, text_draw_line(canvas, heading, tr("Won with a rewind"), type));
    vector_icon(canvas, "rewind", rect_centre(rect_cut_right(&heading, 2 * GAP)), type.size,
                COLOUR_MUTED);
}

/* Returns the room under the heading. */
static Rect open_dialog(Screen *screen, Ui *ui, float height)
{
    const Attempt *attempt = ((Result *)screen)->attempt;
    Outcome outcome = attempt_outcome(attempt);
    Rect box = ui_dialog(ui, WIDTH, height, tr(screen->type->title));
    const char *icon =
        outcome == OUTCOME_VICTORY || outcome == OUTCOME_DECIDED ? "victory" : "defeat";
    float title_width = text_width(ui->canvas, tr(screen->type->title), BOLD(32, 0, ALIGN_LEFT));
    for (int side = -1; side <= 1; side += 2)
        vector_icon(ui->canvas, icon,
                    VEC2(rect_centre(box).x + (float)side * (title_width / 2 + 44),
                         box.y - DIALOG_HEADING + 12),
                    52, COLOUR_WHITE);
    if (outcome == OUTCOME_VICTORY && attempt->match->record->rewound)
        note_rewind(ui->canvas, (Rect){box.x, box.y - DIALOG_HEADING, box.w, ROW_HEIGHT});
    return box;
}

static void frame(Screen *screen, Game *game)
{
    Result *result = (Result *)screen;
    Attempt *attempt = result->attempt;
    const Sim *sim = attempt->match->sim;
    Canvas *canvas = game->ui.canvas;
    const Level *level = sim->level;
    bool won = attempt_outcome(attempt) == OUTCOME_VICTORY;
    const char *ending = won && level->ending ? tr_story(level->ending) : "";
    TextStyle prose = PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE);
    Rect story = {0, 0, WIDTH - 2 * DIALOG_MARGIN, MOST_STORY_HEIGHT};
    float story_height = ending[0] ? text_paragraph_height(canvas, story, ending, prose) : 0;
    float marks_height = won && has_marks(level) ? MARKS_HEIGHT + GAP : 0;
    float table_height = ROW_HEIGHT * (float)(level->tribe_count + 1);
    float height = DIALOG_TRIM + VERDICT_HEIGHT + story_height + marks_height + table_height +
                   BUTTON_HEIGHT + 2 * GAP;
    /* The graphs give way when there is much else to show. */
    float graphs_height = fminf(GRAPHS_HEIGHT, canvas->bounds.h - GAP - height);

    Rect box = open_dialog(screen, &game->ui, height + graphs_height);
    box.y -= GAP / 2.0F;
    box.h += GAP / 2.0F;
    text_draw_line(canvas, rect_cut_top(&box, VERDICT_HEIGHT), verdict_on(attempt).text,
                   BOLD(18, COLOUR_GOLD, ALIGN_CENTRE));
    text_draw_paragraph(canvas, (Rect){box.x, box.y, story.w, story.h}, ending, prose);
    rect_cut_top(&box, story_height + GAP);
    result->seconds += game->ui.delta;
    if (marks_height > 0)
        result_marks_frame(&game->ui, (Rect){box.x, box.y, box.w, MARKS_HEIGHT}, attempt->match,
                           attempt->earlier_best, result->seconds);
    rect_cut_top(&box, marks_height);
    Rect graphs = rect_cut_top(&box, graphs_height);
    draw_graph(canvas, rect_column(graphs, 0, 2, GAP), attempt->match, MEASURE_WARRIORS);
    draw_graph(canvas, rect_column(graphs, 1, 2, GAP), attempt->match, MEASURE_VERTICES);
    rect_cut_top(&box, GAP / 2.0F);
    draw_totals(canvas, box, level, &attempt->match->history);
    buttons(game, rect_cut_bottom(&box, BUTTON_HEIGHT), attempt);
}

static void shown(Screen *screen, Game *game)
{
    toast_dismiss_news(&game->toast);
    match_saver_save(&((Result *)screen)->attempt->saver);
}

Screen *result_screen(Attempt *attempt, Ui *ui)
{
    static const ScreenType TYPES[] = {
        [OUTCOME_VICTORY] = {.title = TR_LATER("Victory"), .frame = frame, .shown = shown},
        [OUTCOME_DEFEAT] = {.title = TR_LATER("Defeat"), .frame = frame, .shown = shown},
        [OUTCOME_DRAW] = {.title = TR_LATER("A draw"), .frame = frame, .shown = shown},
        [OUTCOME_DECIDED] = {.title = TR_LATER("The war is over"), .frame = frame, .shown = shown},
    };
    Outcome outcome = attempt_outcome(attempt);
    Result *result = NEW(Result);
    *result = (Result){.screen.type = &TYPES[outcome], .attempt = attempt};
    history_sample(&attempt->match->history,
                   attempt->match->sim); /* The graphs run to the last tick. */
    ui_sound(ui, outcome == OUTCOME_DEFEAT ? SOUND_DEFEAT : SOUND_VICTORY);
    return &result->screen;
}
