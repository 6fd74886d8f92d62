#include "screens/match/saga_exits.h"

#include "base/language.h"
#include "screens/match/give_up.h"
#include "screens/saga/saga_words.h"
#include "ui/button.h"

enum { TEXT_SIZE = 19, TWO_LINE_TEXT_SIZE = 17 };

static const SagaRun *run_of(const Game *game, const Attempt *attempt)
{
    return sagas_run(game->profile, attempt->options.stakes.saga);
}

static bool rewind_button(Ui *ui, Rect box, const SagaRun *run, bool primary)
{
    Phrase left = words_for_rewinds(run->baggage.rewinds);
    return ui_button(ui, box,
                     (Button){.label = tr("Rewind"),
                              .detail = left.text,
                              .text_size = TWO_LINE_TEXT_SIZE,
                              .primary = primary,
                              .disabled = run->baggage.rewinds == 0,
                              .tip = tr("Rewind"),
                              .tip_body = tr("Looking back is free. Taking command at an earlier "
                                             "moment spends a rewind.")});
}

void saga_menu_buttons(Game *game, Attempt *attempt, Rect *column, bool *asked)
{
    enum { LOOK_BACK_TICKS = 30 * TICKS_PER_SECOND };
    if (rewind_button(&game->ui, ui_next_row(column), run_of(game, attempt), false))
        attempt_look_back(
            attempt, game,
            (Destination){.to = SCREEN_REWIND,
                          .rewind_tick = attempt->match->sim->tick - LOOK_BACK_TICKS});
    give_up_button(game, attempt, ui_next_row(column), asked);
}

Phrase saga_reckoning(const Game *game, const Attempt *attempt)
{
    return words_for_reckoning(run_of(game, attempt), attempt_outcome(attempt) == OUTCOME_VICTORY,
                               attempt->match->sim->tick);
}

/* Once nothing hangs on it, the battle is a replay like any other. */
static void settle(Game *game, Attempt *attempt)
{
    SagaRun run = *run_of(game, attempt);
    saga_settle(&run, attempt_outcome(attempt) == OUTCOME_VICTORY, attempt->match->sim->tick);
    sagas_keep(game->profile, &run);
    match_saver_release(&attempt->saver);
    attempt_go_back(attempt, game);
}

static bool onward_button(Ui *ui, Rect box, const SagaRun *run, bool won)
{
    if (won)
        return ui_button(ui, box, (Button){.label = tr("Sail on"), .primary = true});
    Phrase left = phrase(tr("Lives left after it: %d"), run->baggage.lives - 1);
    return ui_button(ui, box,
                     (Button){.label = tr("Lose a life"),
                              .detail = run->baggage.lives > 1 ? left.text : tr("The saga ends"),
                              .text_size = TWO_LINE_TEXT_SIZE,
                              .primary = run->baggage.rewinds == 0});
}

/* The first has the focus, so a hasty press never costs a life that a rewind could save. */
bool saga_result_buttons(Game *game, Attempt *attempt, Rect row, bool *charts)
{
    Ui *ui = &game->ui;
    const SagaRun *run = run_of(game, attempt);
    bool won = attempt_outcome(attempt) == OUTCOME_VICTORY;
    bool can_rewind = !won && run->baggage.rewinds > 0;
    int count = 3 + can_rewind;
    bool rewinds =
        can_rewind && rewind_button(ui, rect_column(row, 3, count, BUTTON_GAP), run, true);
    if (onward_button(ui, rect_column(row, 2, count, BUTTON_GAP), run, won))
        settle(game, attempt);
    *charts ^=
        ui_button(ui, rect_column(row, 1, count, BUTTON_GAP),
                  (Button){.label = tr("Charts"), .text_size = TEXT_SIZE, .chosen = *charts});
    if (ui_button(ui, rect_column(row, 0, count, BUTTON_GAP),
                  (Button){.label = tr("Menu"), .text_size = TEXT_SIZE, .key = KEY_BACK}))
        game_go(game, (Destination){.to = SCREEN_HOME});
    return rewinds;
}
