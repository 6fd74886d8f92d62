#include "screens/match/pause.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/match/aims.h"
#include "screens/match/briefing.h"
#include "screens/match/messages.h"
#include "screens/match/save_dialog.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 860, BUTTONS = 6, BUTTON_WIDTH = 280, GAP = 32, TITLE_HEIGHT = 36 };

typedef struct {
    Screen screen;
    Attempt *attempt;
    Lessons *lessons;
    const Notifications *notifications;
} Pause;

/* The reminder is for a player who comes back to the match days later. */
static void draw_reminder(Canvas *canvas, Rect box, const Attempt *attempt)
{
    const Sim *sim = attempt->match->sim;
    Rect title = rect_cut_top(&box, TITLE_HEIGHT);
    rect_cut_right(&title, GAP + text_draw_line(canvas, title, words_for_time(sim->tick).text,
                                                BOLD(17, COLOUR_MUTED, ALIGN_RIGHT)));
    text_draw_line(canvas, title, words_for_title(sim->level->title).text,
                   BOLD(22, COLOUR_GOLD, ALIGN_LEFT));
    briefing_draw(canvas, box, attempt);
}

static void footer_frame(Pause *pause, Game *game, Rect row)
{
    difficulty_control(game, rect_cut_left(&row, BUTTON_WIDTH), pause->attempt->match);
    rect_cut_left(&row, BUTTON_GAP);
    if (pause->notifications->told.count > 0 &&
        ui_button(&game->ui, rect_column(row, 1, 2, BUTTON_GAP), (Button){.label = tr("Messages")}))
        game_push(game, messages_screen(pause->notifications));
    if (lesson_now(pause->lessons) && ui_button(&game->ui, rect_column(row, 0, 2, BUTTON_GAP),
                                                (Button){.label = tr("Skip lessons")})) {
        lessons_skip(pause->lessons);
        game_pop(game);
    }
}

static void frame(Screen *screen, Game *game)
{
    Pause *pause = (Pause *)screen;
    Attempt *attempt = pause->attempt;
    const Sim *sim = attempt->match->sim;
    bool has_footer = attempt->match->record->mission || pause->notifications->told.count > 0 ||
                      lesson_now(pause->lessons);
    Ui *ui = &game->ui;
    float width = WIDTH + briefing_aims_room(sim->level);
    float footer = has_footer ? BUTTON_HEIGHT + BUTTON_GAP : 0;
    ui_scale_for_dialog(ui, width);
    float told = briefing_height(ui->canvas, width - 2 * DIALOG_MARGIN - BUTTON_WIDTH - GAP, sim);
    float height =
        fmaxf(BUTTONS * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP, TITLE_HEIGHT + told + footer);
    Rect reminder = ui_dialog(ui, width, DIALOG_TRIM + height, tr("Paused"));
    Rect box = rect_cut_left(&reminder, BUTTON_WIDTH);
    rect_cut_left(&reminder, GAP);
    Rect foot = rect_cut_bottom(&reminder, footer);
    draw_reminder(ui->canvas, reminder, attempt);
    if (ui_button(ui, ui_next_row(&box),
                  (Button){.label = tr("Resume"), .primary = true, .key = KEY_BACK}) ||
        ui_key(ui, KEY_MENU)) {
        ui_sound(ui, SOUND_RESUME);
        game_pop(game);
    }
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Restart")}))
        attempt_restart(attempt, game);
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Save")}))
        game_push(game, save_screen(&attempt->saver));
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("How to play")}))
        game_go(game, (Destination){.to = SCREEN_HELP, .rules = &sim->level->rules});
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Settings")}))
        game_go(game, (Destination){.to = SCREEN_SETTINGS});
    if (ui_button(ui, ui_next_row(&box),
                  (Button){.label = game_home_label(game, tr("Quit to menu"))}))
        game_go(game, (Destination){.to = SCREEN_HOME});
    if (has_footer)
        footer_frame(pause, game, rect_cut_bottom(&foot, BUTTON_HEIGHT));
}

static void shown(Screen *screen, Game *game)
{
    (void)game;
    match_saver_save(&((Pause *)screen)->attempt->saver);
}

Screen *pause_screen(Attempt *attempt, Lessons *lessons, const Notifications *notifications)
{
    static const ScreenType TYPE = {.title = TR_LATER("Paused"), .frame = frame, .shown = shown};
    Pause *pause = NEW(Pause);
    *pause = (Pause){.screen.type = &TYPE,
                     .attempt = attempt,
                     .lessons = lessons,
                     .notifications = notifications};
    return &pause->screen;
}
