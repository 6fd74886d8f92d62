#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/screens.h"
#include "screens/skirmish/preview.h"
#include "screens/together/fields.h"
#include "screens/together/invitation.h"
#include "screens/together/lobby_seats.h"
#include "screens/together/map_chooser.h"
#include "screens/together/offers.h"
#include "screens/together/people.h"
#include "screens/together/sayings.h"
#include "screens/together/visit.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum { WIDTH = 1180, HEIGHT = 670, SEATS_WIDTH = 630, GAP = 16, BUTTON_WIDTH = 170 };
enum { MAP_BUTTON_WIDTH = 240, NOTICE_WIDTH = 700, NOTICE_HEIGHT = 310, HEM = 4 };

typedef struct {
    Screen screen;
    TextField name;
    QrCode qr;
    Preview *preview; /* It is NULL until the room has a level. */
    Scroll seats;
} Lobby;

static bool has_open_seat(const Roster *roster)
{
    for (int t = 0; t < roster->tribe_count; t++)
        if (roster_free_seats(roster, t) > 0)
            return true;
    return false;
}

static Phrase what_comes_next(const Client *client)
{
    const Roster *roster = client_roster(client);
    const Member *me = client_me(client);
    bool somebody_plays = false;
    for (int i = 0; i < roster->member_count; i++) {
        const Member *member = &roster->members[i];
        somebody_plays |= member->tribe != NO_TRIBE;
        if (i > 0 && member->tribe != NO_TRIBE && !member->ready &&
            member->presence != PRESENCE_ABSENT)
            return member == me ? phrase("%s", tr("Press Ready when you are."))
                                : phrase(tr("Waiting for %s."), member_name(member).text);
    }
    if (!somebody_plays)
        return phrase("%s", tr("Somebody must take a seat."));
    if (!roster_can_start(roster))
        return phrase("%s", tr("All are on one team, so there is no one to fight"));
    if (!client_is_host(client))
        return phrase("%s", tr("Waiting for the host to start."));
    return phrase("%s", has_open_seat(roster) ? tr("Friends can also take an open seat later.")
                                              : tr("Everyone is ready."));
}

static void footer_frame(Game *game, Rect row)
{
    Ui *ui = &game->ui;
    Client *client = game->visit->client;
    const Member *me = client_me(client);
    Rect onward = rect_cut_right(&row, BUTTON_WIDTH);
    if (client_is_host(client)) {
        bool can_start = roster_can_start(client_roster(client));
        if (ui_button(ui, onward,
                      (Button){.label = tr("Start"), .primary = true, .disabled = !can_start}))
            client_start(client);
    } else if (ui_button(ui, onward,
                         (Button){.label = tr("Ready"),
                                  .icon = me->ready ? "check" : NULL,
                                  .primary = true,
                                  .chosen = me->ready,
                                  .disabled = me->tribe == NO_TRIBE})) {
        client_set_ready(client, !me->ready);
    }
    /* A stray Escape must not close a room that friends have come to. */
    bool alone = client_roster(client)->member_count == 1;
    if (ui_button(ui, rect_cut_left(&row, BUTTON_WIDTH),
                  (Button){.label = tr("Leave"),
                           .key = alone || !client_is_host(client) ? KEY_BACK : KEY_NONE}))
        game_pop(game);
    rect_cut_left(&row, BUTTON_GAP);
    sayings_button(game, rect_cut_left(&row, BUTTON_HEIGHT));
    rect_cut_left(&row, BUTTON_GAP);
    if (client_is_host(client) &&
        ui_button(ui, rect_cut_left(&row, MAP_BUTTON_WIDTH),
                  (Button){.label = tr("Choose a map"), .icon = "map", .text_size = 19}))
        game_push(game, map_chooser(game));
    text_draw_label(ui->canvas, rect_inset(row, GAP, 0), what_comes_next(client).text,
                    PLAIN(18, COLOUR_LINEN, ALIGN_RIGHT));
}

static void map_frame(Lobby *lobby, Game *game, Rect box, const Level *level)
{
    Ui *ui = &game->ui;
    const Client *client = game->visit->client;
    int serial = client_offers_seen(client);
    if (!lobby->preview)
        lobby->preview = preview_create_of_level(ui->canvas, level, serial);
    preview_level_frame(lobby->preview, ui, box, level, serial);
    chatter_draw(&game->visit->chatter, ui, rect_inset(box, FORM_GAP, FORM_GAP));
}

static void draw_story(Canvas *canvas, Rect *column, const char *story)
{
    TextStyle prose = PLAIN(17, COLOUR_INK, ALIGN_LEFT);
    Rect lines = rect_inset(*column, HEM + LARGE_LINEN_MARGIN, 0);
    float height = text_paragraph_height(canvas, lines, story, prose) + 2 * LARGE_LINEN_MARGIN;
    Rect cloth = rect_inset(rect_cut_top(column, height + 2 * FORM_GAP), HEM, FORM_GAP);
    text_draw_centred(canvas, linen_draw(canvas, cloth), story, prose);
}

static void room_frame(Lobby *lobby, Game *game, const Level *level)
{
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(lobby->screen.type->title));
    footer_frame(game, rect_cut_bottom(&box, BUTTON_HEIGHT));
    rect_cut_bottom(&box, ui->canvas->compact ? FORM_GAP : GAP);
    Rect seats = rect_cut_left(&box, SEATS_WIDTH);
    rect_cut_left(&box, GAP);
    invitation_card(game, &box, &lobby->qr);
    map_frame(lobby, game, box, level);

    Rect column = ui_scroll_begin(ui, &lobby->seats, seats);
    name_row(game, &column, &lobby->name);
    lobby_seats_frame(game, &column, level);
    if (level->briefing)
        draw_story(ui->canvas, &column, tr_story(level->briefing));
    ui_scroll_end(ui, &lobby->seats, column);
    visit_draw_trouble(game->visit, ui, rect_centre(ui->canvas->bounds));
}

/* Stands in for the lobby before the room has answered, and after it has refused. */
static void notice_frame(Game *game, ClientStatus status)
{
    Ui *ui = &game->ui;
    const Client *client = game->visit->client;
    bool parted = status.state == CLIENT_PARTED;
    Rect box =
        ui_dialog(ui, NOTICE_WIDTH, NOTICE_HEIGHT, parted ? tr("No game here") : tr("On the way"));
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, GAP);
    Phrase words = parted              ? phrase("%s", parting_explain(status.parting))
                   : client_me(client) ? phrase("%s", tr("Waiting for the map…"))
                                       : phrase(tr("Calling %s…"), client_link(client)->host);
    text_draw_centred(ui->canvas, ui_linen(ui, rect_inset(box, 4, 4)), words.text,
                      PLAIN(19, COLOUR_INK, ALIGN_CENTRE));
    if (ui_button(ui, rect_around(rect_centre(row), BUTTON_WIDTH, row.h),
                  (Button){.label = parted ? tr("Back") : tr("Cancel"), .key = KEY_BACK}))
        game_pop(game);
    ui_note_value(ui, parted ? PARTING_NAMES[status.parting] : "");
}

static void frame(Screen *screen, Game *game)
{
    const Visit *visit = game->visit;
    ClientStatus status = client_status(visit->client);
    const Record *offered = client_offered(visit->client);
    if (status.parting == PARTING_UNREACHABLE && visit->guessed_server) {
        game_pop(game);
        game_go(game, (Destination){.to = SCREEN_NO_SERVER});
    } else if (offered && client_me(visit->client) && visit->phase == ROOM_GATHERING &&
               status.state != CLIENT_PARTED && status.state != CLIENT_JOINING) {
        offer_follow_seats(game);
        room_frame((Lobby *)screen, game, offered->level);
    } else {
        notice_frame(game, status);
    }
}

static void close_lobby(Screen *screen, Game *game)
{
    (void)game;
    Lobby *lobby = (Lobby *)screen;
    if (lobby->preview)
        preview_free(lobby->preview);
    text_field_free(&lobby->name);
}

Screen *lobby_screen(void)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Play together"), .frame = frame, .close = close_lobby};
    Lobby *lobby = NEW(Lobby);
    lobby->screen = (Screen){.type = &TYPE, .in_room = true};
    return &lobby->screen;
}
