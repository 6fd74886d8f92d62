#include "screens/match/pause.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hud/carried.h"
#include "screens/match/aims.h"
#include "screens/match/briefing.h"
#include "screens/match/messages.h"
#include "screens/match/room_exits.h"
#include "screens/match/saga_exits.h"
#include "screens/match/save_dialog.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum { WIDTH = 1140, HEIGHT = 640, BUTTON_WIDTH = 260, COMPACT_BUTTON_WIDTH = 210 };
enum { GAP = 24, TITLE_HEIGHT = 34, AIMS_WIDTH = 270, DIFFICULTY_WIDTH = 280 };

typedef struct {
    Screen screen;
    Attempt *attempt;
    Lessons *lessons;
    const Notifications *notifications;
    Scroll reminder;
    bool asked_to_give_up;
} Pause;

/* The reminder is for a player who comes back to the match days later. */
static void reminder_frame(Pause *pause, Ui *ui, Rect box)
{
    Canvas *canvas = ui->canvas;
    const Attempt *attempt = pause->attempt;
    const Sim *sim = attempt->match->sim;
    Rect story = ui_scroll_begin(ui, &pause->reminder, ui_linen(ui, rect_inset(box, 4, 4)));
    Rect title = rect_cut_top(&story, TITLE_HEIGHT);
    rect_cut_right(&title, GAP + text_draw_line(canvas, title, words_for_time(sim->tick).text,
                                                BOLD(17, COLOUR_BARK, ALIGN_RIGHT)));
    text_draw_line(canvas, title, words_for_title(sim->level->title).text,
                   BOLD(23, COLOUR_MADDER, ALIGN_LEFT));
    Rect aims = rect_cut_right(&story, AIMS_WIDTH);
    rect_cut_right(&story, GAP);
    aims_draw(canvas, &aims, sim, attempt->seat->tribe, attempt->earlier_best);
    briefing_draw_story(canvas, &story, attempt);
    briefing_draw_sides(canvas, &story, attempt);
    carried_list_others(canvas, &aims, sim->level, attempt->seat->tribe);
    /* The story's column is the wider, and holds more unless the story has filled it. */
    bool filled = story.y > aims.y + HEIGHT / 4.0F;
    carried_list_own(canvas, filled ? &aims : &story, sim->level, attempt->seat->tribe);
    ui_scroll_end(ui, &pause->reminder, story.y > aims.y ? story : aims);
}

static void footer_frame(Pause *pause, Game *game, Rect row)
{
    difficulty_control(game, rect_cut_left(&row, DIFFICULTY_WIDTH), pause->attempt->match);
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

static void own_match_buttons(Game *game, Attempt *attempt, Rect *column)
{
    Ui *ui = &game->ui;
    if (ui_button(ui, ui_next_row(column), (Button){.label = tr("Restart")}))
        attempt_restart(attempt, game);
    if (ui_button(ui, ui_next_row(column), (Button){.label = tr("Save")}))
        game_push(game, save_screen(&attempt->saver));
}

static void frame(Screen *screen, Game *game)
{
    Pause *pause = (Pause *)screen;
    Attempt *attempt = pause->attempt;
    const Sim *sim = attempt->match->sim;
    bool has_footer = attempt->match->record->mission || pause->notifications->told.count > 0 ||
                      lesson_now(pause->lessons);
    Ui *ui = &game->ui;
    Rect reminder = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Rect box = rect_cut_left(&reminder, ui->canvas->compact ? COMPACT_BUTTON_WIDTH : BUTTON_WIDTH);
    rect_cut_left(&reminder, GAP - 4);
    rect_cut_top(&box, 4);
    Rect foot = rect_cut_bottom(&reminder, has_footer ? BUTTON_HEIGHT + BUTTON_GAP : 0);
    if (ui_button(ui, ui_next_row(&box),
                  (Button){.label = tr("Resume"), .primary = true, .key = KEY_BACK}) ||
        ui_key(ui, KEY_MENU)) {
        ui_sound(ui, SOUND_RESUME);
        game_pop(game);
    }
    if (attempt->options.together)
        room_menu_buttons(game, attempt, &box, &pause->asked_to_give_up);
    else if (attempt->options.stakes.held)
        saga_menu_buttons(game, attempt, &box, &pause->asked_to_give_up);
    else
        own_match_buttons(game, attempt, &box);
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("How to play")}))
        game_go(game, (Destination){.to = SCREEN_HELP, .rules = &sim->level->rules});
    if (ui_button(ui, ui_next_row(&box), (Button){.label = tr("Settings")}))
        game_go(game, (Destination){.to = SCREEN_SETTINGS});
    if (attempt->options.together)
        room_leave_button(game, ui_next_row(&box));
    else if (ui_button(ui, ui_next_row(&box),
                       (Button){.label = game_home_label(game, tr("Quit to menu"))}))
        game_go(game, (Destination){.to = SCREEN_HOME});
    if (has_footer)
        footer_frame(pause, game, rect_cut_bottom(&foot, BUTTON_HEIGHT));
    reminder_frame(pause, ui, reminder);
}

static void shown(Screen *screen, Game *game)
{
    (void)game;
    match_saver_save(&((Pause *)screen)->attempt->saver);
}

Screen *pause_screen(Attempt *attempt, Lessons *lessons, const Notifications *notifications)
{
    static const ScreenType TYPE = {.title = TR_LATER("Paused"), .frame = frame, .shown = shown};
    /* A room's match goes on under the menu. */
    static const ScreenType IN_ROOM = {
        .title = TR_LATER("The war goes on"), .frame = frame, .shown = shown};
    Pause *pause = NEW(Pause);
    *pause = (Pause){.screen.type = attempt->options.together ? &IN_ROOM : &TYPE,
                     .attempt = attempt,
                     .lessons = lessons,
                     .notifications = notifications};
    return &pause->screen;
}
