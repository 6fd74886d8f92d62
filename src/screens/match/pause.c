#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/match/match_screen_state.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 860, BUTTONS = 6, BUTTON_WIDTH = 280, GAP = 32, TITLE_HEIGHT = 36 };

typedef struct {
    Screen screen;
    MatchScreen *self;
} Pause;

/* For a player who comes back to the match days later. */
static void draw_reminder(Canvas *canvas, Rect box, const MatchScreen *self)
{
    Rect title = rect_cut_top(&box, TITLE_HEIGHT);
    rect_cut_right(&title, GAP + text_draw_line(canvas, title, words_for_time(self->sim->tick).text,
                                                BOLD(17, COLOUR_MUTED, ALIGN_RIGHT)));
    text_draw_line(canvas, title, words_for_title(self->sim->level->title).text,
                   BOLD(22, COLOUR_GOLD, ALIGN_LEFT));
    briefing_draw(canvas, box, self);
}

static bool has_footer(const MatchScreen *self)
{
    return self->match->record->mission || self->notifications.told.count > 0 || lesson_now(self);
}

static void footer_frame(MatchScreen *self, Rect row)
{
    Game *game = self->game;
    difficulty_control(self, rect_cut_left(&row, BUTTON_WIDTH));
    rect_cut_left(&row, BUTTON_GAP);
    if (self->notifications.told.count > 0 &&
        ui_button(&game->ui, rect_column(row, 1, 2, BUTTON_GAP), (Button){.label = tr("Messages")}))
        game_push(game, messages_screen(self));
    if (lesson_now(self) && ui_button(&game->ui, rect_column(row, 0, 2, BUTTON_GAP),
                                      (Button){.label = tr("Skip lessons")})) {
        lessons_skip(self);
        game_pop(game);
    }
}

static void frame(Screen *screen, Game *game)
{
    MatchScreen *self = ((Pause *)screen)->self;
    Ui *ui = &game->ui;
    float width = WIDTH + briefing_aims_room(self);
    float footer = has_footer(self) ? BUTTON_HEIGHT + BUTTON_GAP : 0;
    float told = briefing_height(ui->canvas, width - 2 * DIALOG_MARGIN - BUTTON_WIDTH - GAP, self);
    float height =
        fmaxf(BUTTONS * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP, TITLE_HEIGHT + told + footer);
    Rect reminder = ui_dialog(ui, width, DIALOG_TRIM + height, tr("Paused"));
    Rect box = rect_cut_left(&reminder, BUTTON_WIDTH);
    rect_cut_left(&reminder, GAP);
    Rect foot = rect_cut_bottom(&reminder, footer);
    draw_reminder(ui->canvas, reminder, self);
    if (ui_button(ui, ui_next_row(&box),
                  (Button){tr("Resume"), .primary = true, .key = KEY_BACK}) ||
        ui_key(ui, KEY_MENU)) {
        ui_sound(ui, SOUND_RESUME);
        game_pop(game);
    }
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Restart")}))
        match_screen_restart(self);
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Save")}))
        game_push(game, save_screen(self));
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("How to play")}))
        game_go(game, (Destination){.to = SCREEN_HELP, .rules = &self->sim->level->rules});
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Settings")}))
        game_go(game, (Destination){.to = SCREEN_SETTINGS});
    if (ui_button(ui, ui_next_row(&box),
                  (Button){.label = game_home_label(game, tr("Quit to menu"))}))
        game_go(game, (Destination){.to = SCREEN_HOME});
    if (footer > 0)
        footer_frame(self, rect_cut_bottom(&foot, BUTTON_HEIGHT));
}

/* Saving draws over the canvas, so it comes between frames. */
static void shown(Screen *screen, Game *game)
{
    (void)game;
    match_screen_save(((Pause *)screen)->self);
}

Screen *pause_screen(MatchScreen *self)
{
    static const ScreenType TYPE = {TR_LATER("Paused"), frame, .shown = shown};
    Pause *pause = NEW(Pause);
    *pause = (Pause){{.type = &TYPE}, self};
    ui_sound(&self->game->ui, SOUND_PAUSE);
    return &pause->screen;
}
