#include "screens/match/room_exits.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/match/give_up.h"
#include "screens/together/invitation.h"
#include "screens/together/offers.h"
#include "screens/together/sayings.h"
#include "screens/together/visit.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { LOST_WIDTH = 800, LOST_HEIGHT = 330, LOST_AFTER_SECONDS = 6, GAP = 16, TEXT_SIZE = 19 };

/* The menu */

/* Returns NO_TRIBE if no tribe that still fights has one. */
static int tribe_with_free_seat(const Roster *roster, const Sim *sim)
{
    for (int t = 0; t < roster->tribe_count && t < sim->level->tribe_count; t++)
        if (roster_free_seats(roster, t) > 0 && !sim->tribes[t].out)
            return t;
    return NO_TRIBE;
}

void room_menu_buttons(Game *game, Attempt *attempt, Rect *column, bool *asked)
{
    Ui *ui = &game->ui;
    Client *client = game->visit->client;
    if (ui_button(ui, ui_next_row(column), (Button){.label = tr("Invite")}))
        game_push(game, invitation_screen());
    int tribe = attempt->seat->tribe;
    if (tribe == NO_TRIBE) {
        tribe = tribe_with_free_seat(client_roster(client), attempt->match->sim);
        if (ui_button(ui, ui_next_row(column),
                      (Button){.label = tr("Take a seat"), .disabled = tribe == NO_TRIBE}))
            client_sit(client, tribe);
        return;
    }
    give_up_button(game, attempt, ui_next_row(column), asked);
}

void room_leave_button(Game *game, Rect box)
{
    bool closes = game->visit->host && client_roster(game->visit->client)->member_count > 1;
    Button leave = {.label = tr("Leave"),
                    .detail = closes ? tr("and close the room") : NULL,
                    .text_size = closes ? 17 : TEXT_SIZE};
    if (ui_button(&game->ui, box, leave))
        game_go(game, (Destination){.to = SCREEN_HOME});
}

/* The result */

static void rematch_button(Game *game, Rect box, bool primary)
{
    Client *client = game->visit->client;
    const Roster *roster = client_roster(client);
    const Member *me = client_me(client);
    ClientStatus status = client_status(client);
    int players = 0;
    int willing = 0;
    for (int i = 0; i < roster->member_count; i++) {
        const Member *member = &roster->members[i];
        bool plays = member->tribe != NO_TRIBE && member->presence != PRESENCE_ABSENT;
        players += plays;
        willing += plays && member->ready;
    }
    bool parted = status.state == CLIENT_PARTED;
    Phrase count = phrase(tr("%d of %d ready"), willing, players);
    Button rematch = {.label = tr("Rematch"),
                      .detail = parted        ? tr("The room is closed")
                                : willing > 0 ? count.text
                                              : NULL,
                      .text_size = parted || willing > 0 ? 17 : TEXT_SIZE,
                      .primary = primary,
                      .chosen = me && me->ready && !parted,
                      .disabled = parted || !me || me->tribe == NO_TRIBE,
                      .tip = parted ? tr("The room is closed") : NULL,
                      .tip_body = parted ? parting_explain(status.parting) : NULL};
    if (ui_button(&game->ui, box, rematch) && me)
        client_set_ready(client, !me->ready);
}

/* They are declared from the right, where the way onward is, so that it has the focus first. */
void room_result_buttons(Game *game, Attempt *attempt, Rect row, const Mission *next, bool *charts)
{
    Ui *ui = &game->ui;
    const Visit *visit = game->visit;
    bool lost = room_is_lost(game);
    bool over = visit->phase == ROOM_OVER || lost || attempt->match->sim->finished;
    bool leads = over && !lost && client_is_host(visit->client);
    bool goes_on = leads && next;
    Rect say = rect_cut_left(&row, BUTTON_HEIGHT);
    rect_cut_left(&row, BUTTON_GAP);
    int count = 3 + leads + goes_on;
    int place = count;
    if (goes_on && ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                             (Button){.label = tr("Next mission"), .primary = true}))
        offer_mission(game, next);
    Rect onward = rect_column(row, --place, count, BUTTON_GAP);
    if (over) {
        rematch_button(game, onward, !goes_on);
    } else if (ui_button(ui, onward, (Button){.label = tr("Watch the rest"), .primary = true})) {
        attempt->watches_on = true;
        game_pop(game);
    }
    if (leads && ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                           (Button){.label = tr("To the lobby"), .text_size = TEXT_SIZE}))
        offer_again(game);
    *charts ^=
        ui_button(ui, rect_column(row, --place, count, BUTTON_GAP),
                  (Button){.label = tr("Charts"), .text_size = TEXT_SIZE, .chosen = *charts});
    room_leave_button(game, rect_column(row, 0, count, BUTTON_GAP));
    sayings_button(game, say);
}

/* A room that has gone */

typedef struct {
    Screen screen;
    Attempt *attempt;
} LostRoom;

bool room_is_lost(const Game *game)
{
    return client_status(game->visit->client).state == CLIENT_PARTED ||
           game->visit->seconds_unheard > LOST_AFTER_SECONDS;
}

static void play_on_alone(Game *game, Attempt *attempt)
{
    Error error = {0};
    Record *record = record_copy(match_record(attempt->match));
    MatchRunner *match = match_resume(record, record->last_tick, &error);
    if (match)
        game_go(game, (Destination){.to = SCREEN_MATCH, .match = match, .options.halted = true});
    else
        toast_notice(&game->toast, &error);
}

static void lost_frame(Screen *screen, Game *game)
{
    Ui *ui = &game->ui;
    Attempt *attempt = ((LostRoom *)screen)->attempt;
    ClientStatus status = client_status(game->visit->client);
    if (!room_is_lost(game))
        game_pop(game);
    Rect box = ui_dialog(ui, LOST_WIDTH, LOST_HEIGHT, tr(screen->type->title));
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, GAP);
    const char *cause = status.state == CLIENT_PARTED
                            ? parting_explain(status.parting)
                            : tr("The host does not answer. The game keeps trying to get back.");
    text_draw_centred(ui->canvas, ui_linen(ui, rect_inset(box, 4, 4)),
                      phrase("%s\n%s", cause, tr("The match so far is among your replays.")).text,
                      PLAIN(TEXT_SIZE, COLOUR_INK, ALIGN_CENTRE));
    bool plays = attempt->seat->tribe != NO_TRIBE;
    if (ui_button(
            ui, rect_column(row, 2, 3, BUTTON_GAP),
            (Button){.label = plays ? tr("Play on alone") : tr("Watch the rest"), .primary = true}))
        play_on_alone(game, attempt);
    bool can_host = visit_can_host(game);
    Button host = {.label = tr("Host it again"),
                   .disabled = !can_host,
                   .tip = tr("Host it again"),
                   .tip_body = tr("Opens a new room at this moment of the match. Send the others "
                                  "its link.")};
    if (ui_button(ui, rect_column(row, 1, 3, BUTTON_GAP), host))
        visit_host_again(game);
    if (ui_button(ui, rect_column(row, 0, 3, BUTTON_GAP), (Button){.label = tr("Leave")}))
        game_go(game, (Destination){.to = SCREEN_HOME});
}

static void lost_shown(Screen *screen, Game *game)
{
    (void)game;
    match_saver_save(&((LostRoom *)screen)->attempt->saver);
}

Screen *room_lost_screen(Attempt *attempt)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Cut off"), .frame = lost_frame, .shown = lost_shown};
    LostRoom *self = NEW(LostRoom);
    *self = (LostRoom){.screen.type = &TYPE, .attempt = attempt};
    return &self->screen;
}
