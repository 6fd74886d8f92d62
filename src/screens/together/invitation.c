#include "screens/together/invitation.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/together/visit.h"
#include "ui/button.h"
#include "ui/form.h"
#include "ui/panel.h"

enum { WIDTH = 900, HEIGHT = 470, GAP = 18, BACK_WIDTH = 160, COPY_WIDTH = 230 };
enum { CARD_HEIGHT = 150, HEADING_HEIGHT = 28, LINK_LINE_HEIGHT = 21 };

typedef struct {
    Screen screen;
    QrCode qr;
} Invitation;

static Phrase link_of(const Game *game)
{
    return link_text(client_link(game->visit->client));
}

static void copy_button(Game *game, Rect box, bool primary)
{
    Button copy = {
        .label = tr("Copy the link"), .icon = "copy", .text_size = 18, .primary = primary};
    if (ui_button(&game->ui, box, copy)) {
        SDL_SetClipboardText(link_of(game).text);
        toast_news(&game->toast, tr("The link is copied"), COLOUR_GOOD);
    }
    ui_note_value(&game->ui, link_of(game).text);
}

/* Only a room whose server runs in this game is on the local network. */
static void announce_switch(Game *game, Rect box)
{
    Settings settings = profile_settings(game->profile);
    Button button = {.label = tr("List it on the local network"),
                     .text_size = 17,
                     .is_switch = true,
                     .chosen = settings.network.announces,
                     .tip = tr("List it on the local network"),
                     .tip_body = tr("Anyone on your network can then come in without the link.")};
    if (!game->visit->host || !ui_button(&game->ui, box, button))
        return;
    settings.network.announces = !settings.network.announces;
    profile_set_settings(game->profile, settings);
    visit_apply_settings(game);
}

/* A link has no spaces to break at, so the room's name has a line of its own. */
static void write_link(Canvas *canvas, Rect *column, const Visit *visit)
{
    const RoomLink *link = client_link(visit->client);
    RoomLink server = *link;
    server.room = (Token){0};
    TextStyle style = PLAIN(16, COLOUR_INK, ALIGN_LEFT);
    text_draw_line(canvas, rect_cut_top(column, HEADING_HEIGHT),
                   visit->lacks_page ? tr("Friends paste this under Join")
                                     : tr("Send a friend this link"),
                   BOLD(20, COLOUR_MADDER, ALIGN_LEFT));
    text_draw_line(canvas, rect_cut_top(column, LINK_LINE_HEIGHT), link_text(&server).text, style);
    text_draw_line(canvas, rect_cut_top(column, LINK_LINE_HEIGHT),
                   phrase("#%s", link->room.text).text, style);
}

void invitation_card(Game *game, Rect *column, QrCode *qr)
{
    Ui *ui = &game->ui;
    Button enlarge = {.tip = tr("QR code")};
    bool enlarges = false;
    if (ui->canvas->compact) {
        Rect row = ui_next_row(column);
        enlarge = (Button){.icon = "qr-code", .tip = enlarge.tip};
        copy_button(game, rect_cut_left(&row, row.w - row.h - FORM_GAP), false);
        enlarges = ui_button(ui, rect_cut_right(&row, row.h), enlarge);
    } else {
        Rect box = ui_linen(ui, rect_inset(rect_cut_top(column, CARD_HEIGHT), 4, 0));
        box = rect_inset(box, -2, -5);
        Rect square = rect_cut_right(&box, box.h);
        rect_cut_right(&box, FORM_GAP);
        write_link(ui->canvas, &box, game->visit);
        Rect row = rect_cut_bottom(&box, FORM_ROW_HEIGHT + 4);
        copy_button(game, rect_cut_left(&row, COPY_WIDTH), false);
        Interaction interaction = ui_button_interact(ui, square, enlarge);
        qr_code_draw(qr, ui->canvas, square, link_of(game));
        if (interaction.focused)
            vector_outline(ui->canvas, square, BUTTON_CORNER, 2, COLOUR_MADDER);
        enlarges = interaction.clicked;
        rect_cut_top(column, FORM_GAP);
        announce_switch(game, rect_cut_top(column, game->visit->host ? FORM_ROW_HEIGHT : 0));
        rect_cut_top(column, FORM_GAP);
    }
    if (enlarges)
        game_push(game, invitation_screen());
}

static const char *whom_it_serves(const Visit *visit)
{
    return visit->host ? tr("The game runs on this computer, so the link works on your own "
                            "network. To play across the internet, name a server in the settings.")
                       : tr("Whoever opens the link takes a free seat, or else watches. It also "
                            "leads a player back to their own seat.");
}

static void frame(Screen *screen, Game *game)
{
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    qr_code_draw(&((Invitation *)screen)->qr, ui->canvas, rect_cut_right(&box, box.h),
                 link_of(game));
    rect_cut_right(&box, GAP);
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    copy_button(game, rect_cut_right(&footer, COPY_WIDTH), true);
    if (ui_button(ui, rect_cut_left(&footer, BACK_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    rect_cut_bottom(&box, FORM_GAP);
    announce_switch(game, rect_cut_bottom(&box, game->visit->host ? BUTTON_HEIGHT : 0));
    box = ui_linen(ui, rect_inset(box, 4, 4));
    write_link(ui->canvas, &box, game->visit);
    rect_cut_top(&box, FORM_GAP);
    text_draw_paragraph(ui->canvas, box, whom_it_serves(game->visit),
                        PLAIN(19, COLOUR_BARK, ALIGN_LEFT));
}

Screen *invitation_screen(void)
{
    static const ScreenType TYPE = {.title = TR_LATER("Invite"), .frame = frame};
    Invitation *invitation = NEW(Invitation);
    invitation->screen.type = &TYPE;
    return &invitation->screen;
}
