#include "screens/match/result.h"

#include "base/language.h"
#include "screens/match/prize.h"
#include "screens/match/result_charts.h"
#include "screens/match/result_scenery.h"
#include "screens/match/result_tale.h"
#include "screens/match/result_turning.h"
#include "screens/match/room_exits.h"
#include "screens/match/saga_exits.h"
#include "screens/together/visit.h"
#include "sim/standing.h"
#include "ui/button.h"
#include "view/heraldry.h"

enum { GAP = 14 };

typedef enum { WAY_NONE, WAY_ONWARD, WAY_AGAIN, WAY_BACK } WayOut;

typedef struct {
    Screen screen;
    Attempt *attempt;
    ResultTale tale;
    Prizes prizes; /* They are handed over as the player leaves. */
    WayOut leaving;
    ResultTurning turning;
    bool shows_charts;
    float seconds;
} Result;

typedef struct {
    Rect portrait, crest, sash, card;
    Rect charts; /* They take the place of all those. */
    Rect turning, buttons;
} ResultLayout;

static ResultLayout lay_out(const Canvas *canvas)
{
    bool compact = canvas->compact;
    Rect box = scenery_stage(canvas);
    ResultLayout layout = {.buttons = rect_cut_bottom(&box, BUTTON_HEIGHT)};
    rect_cut_bottom(&box, compact ? 7 : GAP);
    float turning_height = (float)(BUTTON_HEIGHT + (compact ? 4 : GAP));
    layout.turning = rect_inset(rect_cut_bottom(&box, turning_height), 4, 0);
    rect_cut_bottom(&box, compact ? 10 : GAP);
    layout.charts = rect_inset(box, 4, 4);
    Rect left = rect_cut_left(&box, compact ? 240 : 400);
    layout.portrait = rect_cut_bottom(&left, left.w * PORTRAIT_TALLNESS);
    rect_cut_left(&box, compact ? GAP : 2 * GAP);
    layout.crest = rect_cut_top(&box, compact ? 62 : 128);
    layout.sash = rect_cut_top(&box, compact ? 38 : 68);
    rect_cut_top(&box, compact ? 10 : GAP);
    layout.card = rect_inset(box, 6, 0);
    return layout;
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

static void look_back(Result *result, Game *game, ScreenName viewer)
{
    attempt_look_back(result->attempt, game,
                      (Destination){.to = viewer,
                                    .rewind_tick = result->turning.rewind_tick,
                                    .turning_tick = result->turning.turning_tick});
}

static void go_out(Result *result, Game *game)
{
    const Mission *next = next_mission(game->campaign, result->attempt);
    switch (result->leaving) {
    case WAY_ONWARD:
        game_go(game, (Destination){.to = SCREEN_MATCH,
                                    .match = match_start(
                                        hall_mission_record(game->campaign, next, game->profile))});
        break;
    case WAY_AGAIN:
        attempt_restart(result->attempt, game);
        break;
    case WAY_BACK:
        attempt_go_back(result->attempt, game);
        break;
    case WAY_NONE:
        break;
    }
    result->leaving = WAY_NONE;
}

static void leave(Result *result, Game *game, WayOut way)
{
    result->leaving = way;
    if (result->prizes.count > 0)
        game_push(game, prize_screen(&result->prizes));
    else
        go_out(result, game);
    result->prizes.count = 0;
}

/* They are declared from the right, where the way onward is, so that it has the focus first. */
static void buttons(Result *result, Game *game, Rect row)
{
    Ui *ui = &game->ui;
    Attempt *attempt = result->attempt;
    const Mission *next = next_mission(game->campaign, attempt);
    bool lost = attempt_outcome(attempt) == OUTCOME_DEFEAT;
    int count = 4 + (next != NULL);
    int place = count;
    if (next && ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                          (Button){.label = onward_label(game->campaign, next), .primary = true}))
        leave(result, game, WAY_ONWARD);
    if (ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                  (Button){.label = lost ? tr("Retry") : tr("Play again"),
                           .text_size = 19,
                           .primary = !next}))
        leave(result, game, WAY_AGAIN);
    if (ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                  (Button){.label = tr("Watch replay"), .text_size = 19}))
        look_back(result, game, SCREEN_REPLAY);
    result->shows_charts ^=
        ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                  (Button){.label = tr("Charts"), .text_size = 19, .chosen = result->shows_charts});
    const char *back = attempt->match->record->mission ? tr("Campaign")
                       : attempt->options.skirmish     ? tr("Skirmish setup")
                                                       : game_home_label(game, tr("Menu"));
    if (ui_button(ui, rect_column(row, 0, count, BUTTON_GAP),
                  (Button){.label = back, .text_size = 19, .key = KEY_BACK}))
        leave(result, game, WAY_BACK);
}

/* The host may take the room onward at any time, so the prizes do not wait for the player to
 * leave. */
static void buttons_in_room(Result *result, Game *game, Rect row)
{
    enum { SECONDS_BEFORE_PRIZES = 3 };
    room_result_buttons(game, result->attempt, row, next_mission(game->campaign, result->attempt),
                        &result->shows_charts);
    if (result->prizes.count > 0 && result->seconds > SECONDS_BEFORE_PRIZES)
        leave(result, game, WAY_NONE);
}

/* With no stars to show, the rosette bears the arms of the player, or else of the winner. */
static void draw_arms(Canvas *canvas, Rect crest, const Attempt *attempt, bool glad)
{
    const Sim *sim = attempt->match->sim;
    int tribe = attempt->seat->tribe != NO_TRIBE ? attempt->seat->tribe : sim_winner(sim);
    cutout_draw(canvas, rect_around(rect_centre(crest), crest.h, crest.h),
                (Cutout){.name = "honours/rosette", .greyed = !glad});
    if (tribe != NO_TRIBE)
        emblem_draw(canvas, rect_centre(crest), arms_of(sim->level, tribe),
                    0.46F * crest.h / BADGE_HEIGHT);
}

static void frame(Screen *screen, Game *game)
{
    Result *result = (Result *)screen;
    Ui *ui = &game->ui;
    Outcome outcome = attempt_outcome(result->attempt);
    result->seconds += ui->delta;
    Scenery scenery = {.glad = outcome == OUTCOME_VICTORY || outcome == OUTCOME_DECIDED,
                       .seconds = result->seconds};
    ResultLayout layout = lay_out(ui->canvas);
    scenery_draw_sky(ui, scenery, VEC2(rect_centre(layout.sash).x, layout.sash.y));
    bool in_saga = result->attempt->options.stakes.held;
    if (result->attempt->options.together)
        buttons_in_room(result, game, layout.buttons);
    else if (!in_saga)
        buttons(result, game, layout.buttons);
    else if (saga_result_buttons(game, result->attempt, layout.buttons, &result->shows_charts))
        look_back(result, game, SCREEN_REWIND);
    if (result_turning_frame(&result->turning, ui, layout.turning, !in_saga))
        look_back(result, game, SCREEN_REWIND);
    if (result->shows_charts) {
        result_charts_draw(ui, layout.charts, result->attempt->match, result->turning.turning_tick);
        return;
    }
    face_draw_portrait(ui->canvas, ui_arriving(ui, layout.portrait), tale_teller(&result->tale));
    prizes_draw_pinned(ui, layout.portrait, &result->prizes, result->seconds);
    awards_draw_stars(ui, layout.crest, &result->tale.awards, result->seconds);
    if (result->tale.awards.count == 0)
        draw_arms(ui->canvas, layout.crest, result->attempt, scenery.glad);
    scenery_draw_sash(ui->canvas, scenery, layout.sash, layout.crest.h, tr(screen->type->title));
    tale_frame(&result->tale, ui, ui_arriving(ui, layout.card), result->seconds);
    if (result->attempt->options.together)
        chatter_draw(&game->visit->chatter, ui, rect_inset(ui->canvas->bounds, GAP, 2 * GAP));
}

static void shown(Screen *screen, Game *game)
{
    toast_dismiss_news(&game->toast);
    match_saver_save(&((Result *)screen)->attempt->saver);
    go_out((Result *)screen, game);
}

static void close_result(Screen *screen, Game *game)
{
    (void)game;
    result_turning_free(&((Result *)screen)->turning);
}

/* A record that will not replay is reported if the player asks to see it. */
static void look_for_mistakes(Result *result)
{
    Attempt *attempt = result->attempt;
    Replay *replay = replay_open(record_copy(match_record(attempt->match)), &(Error){0});
    if (!replay)
        return;
    PostMortem facts = post_mortem(replay, attempt->seat->tribe);
    result->turning.rewind_tick = facts.rewind_tick;
    if (!attempt->gave_up)
        result->tale.mistakes = words_for_mistakes(attempt->match->sim, &facts);
    replay_free(replay);
}

Screen *result_screen(Attempt *attempt, Game *game)
{
    static const ScreenType TYPES[] = {
        [OUTCOME_VICTORY] = {.title = TR_LATER("Victory"),
                             .frame = frame,
                             .shown = shown,
                             .close = close_result},
        [OUTCOME_DEFEAT] = {.title = TR_LATER("Defeat"),
                            .frame = frame,
                            .shown = shown,
                            .close = close_result},
        [OUTCOME_DRAW] = {.title = TR_LATER("A draw"),
                          .frame = frame,
                          .shown = shown,
                          .close = close_result},
        [OUTCOME_DECIDED] = {.title = TR_LATER("The war is over"),
                             .frame = frame,
                             .shown = shown,
                             .close = close_result},
    };
    Outcome outcome = attempt_outcome(attempt);
    Result *result = NEW(Result);
    *result = (Result){.screen.type = &TYPES[outcome],
                       .attempt = attempt,
                       .turning = result_turning_start(attempt, game->ui.canvas->jobs),
                       .tale = {.attempt = attempt, .awards = awards_for(attempt)}};
    result->prizes = prizes_claim(game, attempt, &result->tale.awards);
    if (attempt->options.stakes.held)
        result->tale.reckoning = saga_reckoning(game, attempt);
    if (outcome == OUTCOME_DEFEAT)
        look_for_mistakes(result);
    /* The graphs run to the last tick. */
    history_sample(&attempt->match->history, attempt->match->sim);
    ui_sound(&game->ui, outcome == OUTCOME_DEFEAT ? SOUND_DEFEAT : SOUND_VICTORY);
    return &result->screen;
}
