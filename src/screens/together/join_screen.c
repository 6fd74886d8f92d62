#include <string.h>

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/screens.h"
#include "screens/together/fields.h"
#include "screens/together/visit.h"
#include "transport/finder.h"
#include "ui/form.h"
#include "ui/list_row.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum { WIDTH = 860, HEIGHT = 560, SHORT_HEIGHT = 330, LABEL_WIDTH = 130, BUTTON_WIDTH = 180 };
enum { NOTE_HEIGHT = 28, HEADING_HEIGHT = 32 };

#define FINDING_SECONDS 0.25F

typedef struct {
    Screen screen;
    TextField name, link;
    Finder *finder; /* It is NULL where the local network cannot be heard. */
    Error finder_error;
    Scroll rooms;
} JoinScreen;

static void join(Game *game, RoomLink link)
{
    if (visit_join(game, (ClientOptions){.link = link}))
        game_pop(game);
}

static void join_typed(JoinScreen *self, Game *game)
{
    RoomLink link;
    Error error = {0};
    if (link_read_room(self->link.text, &link, &error))
        join(game, link);
    else
        self->link.refusal = phrase("%s", error.message);
}

static void show_link(JoinScreen *self, const char *text)
{
    static const char SPACES[] = " \t\r\n";
    char link[ADDRESS_BYTES];
    SDL_utf8strlcpy(link, text + strspn(text, SPACES), sizeof link);
    link[strcspn(link, SPACES)] = '\0';
    text_make_printable(link);
    text_field_free(&self->link);
    self->link = text_field_create(link, ADDRESS_BYTES - 1, INPUT_LINE);
}

static void link_row(JoinScreen *self, Game *game, Rect *column)
{
    Ui *ui = &game->ui;
    Rect row = ui_form_row(ui, column, tr("Link"), LABEL_WIDTH);
    Rect paste = rect_cut_right(&row, ui_target(ui, FORM_ROW_HEIGHT));
    rect_cut_right(&row, FORM_GAP);
    if (ui_text_field(ui, row, &self->link, tr("Paste the link that the host sent you")).entered)
        join_typed(self, game);
    if (ui_button(ui, paste, (Button){.icon = "paste", .tip = tr("Paste")})) {
        char *text = SDL_GetClipboardText();
        show_link(self, text);
        SDL_free(text);
    }
    Rect note = rect_cut_top(column, NOTE_HEIGHT);
    note = (Rect){row.x, note.y - FORM_GAP / 2.0F, note.w - LABEL_WIDTH, note.h};
    bool refused = self->link.refusal.text[0];
    bool known = self->link.text[0] &&
                 strcmp(self->link.text, profile_settings(game->profile).network.last_link) == 0;
    text_draw_line(ui->canvas, note,
                   refused ? self->link.refusal.text
                   : known ? tr("This was your last game. If it still runs, your seat is waiting.")
                           : "",
                   PLAIN(15, refused ? COLOUR_BAD : COLOUR_MUTED, ALIGN_LEFT));
}

static void found_rooms_frame(JoinScreen *self, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    TextStyle aside = PLAIN(17, COLOUR_MUTED, ALIGN_LEFT);
    text_draw_line(ui->canvas, rect_cut_top(&box, HEADING_HEIGHT), tr("On your network"),
                   BOLD(19, COLOUR_GOLD, ALIGN_LEFT));
    if (!self->finder) {
        text_draw_paragraph(ui->canvas, box, self->finder_error.message, aside);
        return;
    }
    const FoundRooms *rooms = finder_update(self->finder, ui->seconds);
    ui_wake_in(ui, FINDING_SECONDS);
    if (rooms->count == 0)
        text_draw_paragraph(ui->canvas, box,
                            tr("Looking… A game shows here if its host has listed it."), aside);
    Rect column = ui_scroll_begin(ui, &self->rooms, box);
    for (int i = 0; i < rooms->count; i++) {
        const FoundRoom *room = &rooms->items[i];
        Phrase label = room->title[0] ? phrase("%s (%s)", room->title, room->link.host)
                                      : phrase("%s", room->link.host);
        if (ui_list_row(ui, ui_next_row(&column), (Button){.label = label.text, .icon = "allies"})
                .clicked)
            join(game, room->link);
    }
    ui_scroll_end(ui, &self->rooms, column);
}

static void frame(Screen *screen, Game *game)
{
    JoinScreen *self = (JoinScreen *)screen;
    Ui *ui = &game->ui;
    bool finds = self->finder || error_is_set(&self->finder_error);
    Rect box = finds ? ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title))
                     : ui_dialog(ui, WIDTH, SHORT_HEIGHT, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, BUTTON_GAP);
    link_row(self, game, &box);
    name_row(game, &box, &self->name);
    if (ui_button(ui, rect_cut_right(&footer, BUTTON_WIDTH),
                  (Button){.label = tr("Join"), .primary = true, .disabled = !self->link.text[0]}))
        join_typed(self, game);
    if (ui_button(ui, rect_cut_left(&footer, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    if (finds)
        found_rooms_frame(self, game, box);
}

static void close_screen(Screen *screen, Game *game)
{
    (void)game;
    JoinScreen *self = (JoinScreen *)screen;
    if (self->finder)
        finder_free(self->finder);
    text_field_free(&self->link);
    text_field_free(&self->name);
}

Screen *join_screen(Game *game)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Join a game"), .frame = frame, .close = close_screen};
    JoinScreen *self = NEW(JoinScreen);
    self->screen.type = &TYPE;
    Settings settings = profile_settings(game->profile);
    show_link(self, settings.network.last_link);
    if (game->reach.has_sockets && host_is_possible())
        self->finder = finder_create(&self->finder_error);
    return &self->screen;
}
