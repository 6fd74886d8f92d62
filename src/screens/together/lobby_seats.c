#include "screens/together/lobby_seats.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/waves.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/skirmish/seats.h"
#include "screens/together/offers.h"
#include "screens/together/people.h"
#include "screens/together/visit.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "view/heraldry.h"

enum { ROW_HEIGHT = 48, ROW_GAP = 4, EMBLEM_WIDTH = 44, PLAYER_WIDTH = 146, TEAM_WIDTH = 140 };
enum { HEADING_HEIGHT = 24, NAME_HEIGHT = 22, CELL_GAP = 6 };

typedef struct {
    Rect emblem, name, action, player, patron, team;
} LobbyCells;

typedef struct {
    int tribe;            /* A watcher's row has NO_TRIBE. */
    int number;           /* Its controls are told apart by this. */
    const Member *member; /* It is NULL unless somebody sits here. */
} LobbyRow;

static Rect cut_cell(Rect *row, float width)
{
    Rect cell = rect_cut_right(row, width);
    rect_cut_right(row, CELL_GAP);
    return cell;
}

static LobbyCells cells_of(const Ui *ui, Rect row)
{
    float side = ui_target(ui, FORM_ROW_HEIGHT);
    row = rect_around(rect_centre(row), row.w - CELL_GAP, side);
    LobbyCells cells = {.emblem = rect_cut_left(&row, EMBLEM_WIDTH)};
    cells.team = cut_cell(&row, TEAM_WIDTH);
    cells.patron = cut_cell(&row, side);
    cells.player = cut_cell(&row, PLAYER_WIDTH);
    cells.action = cut_cell(&row, side);
    cells.name = row;
    return cells;
}

static Phrase numbered(const char *name, LobbyRow row)
{
    return phrase("%s %d", name, row.number);
}

static void draw_name(Canvas *canvas, Rect box, const char *name, const char *aside, Colour colour)
{
    box = rect_around(rect_centre(box), box.w, 2 * NAME_HEIGHT - 2);
    text_draw_line(canvas, aside ? rect_cut_top(&box, NAME_HEIGHT) : box, name,
                   BOLD(18, colour, ALIGN_LEFT));
    if (aside)
        text_draw_line(canvas, box, aside, PLAIN(14, COLOUR_MUTED, ALIGN_LEFT));
}

static void draw_who(Canvas *canvas, LobbyCells cells, const Client *client, const Level *level,
                     LobbyRow row)
{
    bool watches = row.tribe == NO_TRIBE;
    Phrase tribe = watches ? phrase("%s", tr("Watches")) : owner_name(level, row.tribe);
    if (watches)
        vector_icon(canvas, "eye", rect_centre(cells.emblem), 22, COLOUR_MUTED);
    else
        emblem_draw(canvas, rect_centre(cells.emblem), arms_of(level, row.tribe), 0.75F);
    if (row.member)
        draw_name(canvas, cells.name, member_name(row.member).text, tribe.text,
                  row.member == client_me(client) ? COLOUR_GOLD : COLOUR_LINEN);
    else if (client_roster(client)->tribes[row.tribe].control == CONTROL_HUMAN)
        draw_name(canvas, cells.name, tr("Open seat"), tribe.text, COLOUR_MANA);
    else
        draw_name(canvas, cells.name, tribe.text, NULL, COLOUR_MUTED);
}

/* An open seat can be taken, one's own can be left, and the host can send anyone else away. */
static void action_button(Ui *ui, Rect box, Client *client, LobbyRow row)
{
    const Member *me = client_me(client);
    if (!row.member) {
        Phrase name = numbered(tr("Sit here"), row);
        if (roster_free_seats(client_roster(client), row.tribe) > 0 && me->tribe != row.tribe &&
            ui_button(ui, box, (Button){.icon = "flag", .tip = tr("Sit here"), .name = name.text}))
            client_sit(client, row.tribe);
    } else if (row.member == me) {
        if (row.tribe != NO_TRIBE &&
            ui_button(ui, box, (Button){.icon = "eye", .tip = tr("Only watch")}))
            client_sit(client, NO_TRIBE);
    } else if (client_is_host(client)) {
        Phrase name = numbered(tr("Send away"), row);
        if (ui_button(ui, box,
                      (Button){.icon = "close", .tip = tr("Send away"), .name = name.text}))
            client_remove(client, row.member->id);
    }
}

static void draw_readiness(Canvas *canvas, Rect box, const Roster *roster, const Member *member)
{
    bool hosts = member == &roster->members[0];
    if (member->presence != PRESENCE_HERE) {
        box = rect_inset(box, box.w / 8, 0);
        member_draw_sign(canvas, &box, member);
    } else if (hosts) {
        text_draw_line(canvas, box, tr("The host"), BOLD(17, COLOUR_LINEN, ALIGN_CENTRE));
    } else if (member->tribe != NO_TRIBE) {
        text_draw_line(canvas, box, member->ready ? tr("Ready") : tr("Not ready"),
                       BOLD(17, member->ready ? COLOUR_GOOD : COLOUR_MUTED, ALIGN_CENTRE));
    }
}

static void set_patron(Game *game, void *owner, int tribe, Patron patron)
{
    (void)owner;
    Client *client = game->visit->client;
    TribeSetting setting = client_roster(client)->tribes[tribe];
    setting.patron = patron;
    client_set_tribe(client, tribe, setting);
}

static void patron_cell(Game *game, Rect box, LobbyRow row, Patron patron, bool may_change)
{
    if (!may_change && patron == PATRON_NONE)
        return;
    Ui *ui = &game->ui;
    bool pressed = patron_button(ui, box, patron, numbered(tr("Patron"), row).text);
    ui_last_control(ui)->disabled = !may_change;
    PatronQuestion question = {
        .current = patron, .offers_none = true, .chosen = set_patron, .tribe = row.tribe};
    if (pressed && may_change)
        game_push(game, patron_chooser(&question));
}

static void setting_cells(Game *game, LobbyCells cells, LobbyRow row)
{
    Ui *ui = &game->ui;
    Client *client = game->visit->client;
    const Roster *roster = client_roster(client);
    TextStyle fixed = PLAIN(17, COLOUR_MUTED, ALIGN_CENTRE);
    TribeSetting before = roster->tribes[row.tribe];
    TribeSetting setting = before;
    bool hosts = client_is_host(client);
    int raiders = level_raiders(client_offered(client)->level);
    bool raids = row.tribe == raiders;
    if (!row.member && hosts && row.tribe != roster->shared_tribe &&
        !client_offered(client)->mission) {
        ui_name_next(ui, numbered(tr("Played by"), row).text);
        setting.control = raids ? raiders_stepper(ui, cells.player, setting.control)
                                : shared_seat_stepper(ui, cells.player, setting.control);
    } else if (!row.member && setting.control != CONTROL_HUMAN) {
        text_draw_line(ui->canvas, cells.player, seat_title(setting.control), fixed);
    }

    bool may_change = hosts || client_me(client)->tribe == row.tribe;
    patron_cell(game, cells.patron, row, setting.patron, may_change && !roster->patrons_fixed);
    if (raiders != NO_TRIBE) {
        draw_part_in_siege(ui->canvas, cells.team, raids);
    } else if (may_change && !roster->teams_fixed) {
        ui_name_next(ui, numbered(tr("Allies"), row).text);
        team_stepper(ui, cells.team, &setting.team);
    } else {
        text_draw_line(ui->canvas, cells.team, words_for_team(setting.team).text, fixed);
    }
    if (setting.control != before.control || setting.team != before.team)
        client_set_tribe(client, row.tribe, setting);
}

static Rect next_row(const Ui *ui, Rect *column)
{
    Rect row = rect_cut_top(column, ROW_HEIGHT + (float)(ui->canvas->compact ? ROW_GAP : 0));
    rect_cut_top(column, ROW_GAP);
    return row;
}

static void row_frame(Game *game, Rect *column, const Level *level, LobbyRow row)
{
    Ui *ui = &game->ui;
    Client *client = game->visit->client;
    Rect box = next_row(ui, column);
    bool own = row.member && row.member == client_me(client);
    vector_box(ui->canvas, box, FORM_GAP,
               own ? COLOUR_RAISED : colour_mix(COLOUR_PANEL, COLOUR_INK, 0.7F));
    LobbyCells cells = cells_of(ui, box);
    draw_who(ui->canvas, cells, client, level, row);
    action_button(ui, cells.action, client, row);
    if (row.member)
        draw_readiness(ui->canvas, cells.player, client_roster(client), row.member);
    if (row.tribe != NO_TRIBE)
        setting_cells(game, cells, row);
}

static void add_seat_button(Game *game, Rect box)
{
    const Visit *visit = game->visit;
    if (!add_tribe_button(&game->ui, box))
        return;
    MapRecipe recipe = offered_recipe(game);
    recipe.controls[recipe.tribes] = CONTROL_HUMAN;
    mapgen_set_tribes(&recipe, recipe.tribes + 1);
    offer_recipe(game, recipe, client_roster(visit->client)->shared_tribe != NO_TRIBE);
}

void lobby_seats_frame(Game *game, Rect *column, const Level *level)
{
    Ui *ui = &game->ui;
    const Roster *roster = client_roster(game->visit->client);
    LobbyCells headings = cells_of(ui, rect_cut_top(column, HEADING_HEIGHT));
    TextStyle heading = PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE);
    text_draw_at(ui->canvas, rect_centre(headings.patron), tr("Patron"), heading);
    text_draw_at(ui->canvas, rect_centre(headings.team), tr("Allies"), heading);

    int number = 0;
    for (int t = 0; t < roster->tribe_count && t < level->tribe_count; t++)
        for (int seat = 0; seat <= (t == roster->shared_tribe); seat++)
            row_frame(
                game, column, level,
                (LobbyRow){.tribe = t, .number = ++number, .member = member_at(roster, t, seat)});
    const Visit *visit = game->visit;
    bool adds =
        client_is_host(visit->client) && visit->offers_recipe && visit->recipe.tribes < MAX_TRIBES;
    if (adds)
        add_seat_button(game, rect_inset(next_row(ui, column), 0, ROW_GAP - 1));
    for (int i = 0; member_at(roster, NO_TRIBE, i); i++)
        row_frame(game, column, level,
                  (LobbyRow){.tribe = NO_TRIBE,
                             .number = ++number,
                             .member = member_at(roster, NO_TRIBE, i)});
    for (int row = number + adds; row < MAX_TRIBES && !level->briefing && !ui->canvas->compact;
         row++)
        vector_outline(ui->canvas, next_row(ui, column), FORM_GAP, 1, COLOUR_RAISED);
}
