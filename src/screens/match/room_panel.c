#include "screens/match/room_panel.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "match/mirror.h"
#include "screens/hud/carried.h"
#include "screens/hud/top_bar.h"
#include "screens/match/toolbar_layout.h"
#include "screens/together/people.h"
#include "screens/together/sayings.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "ui/tooltip.h"
#include "view/heraldry.h"

enum { GAP = 10, PADDING = 7, ROW_HEIGHT = 22, EMBLEM_WIDTH = 24, PAUSE_WIDTH = 13, BUTTON = 32 };
enum { BANNER_SIZE = 19, BANNER_DROP = 34, COUNTDOWN_RADIUS = 54 };

/* A phone has room only for those whose line needs a sign. */
static bool is_listed(const Canvas *canvas, const Member *member)
{
    return member->tribe != NO_TRIBE && (!canvas->compact || member->presence != PRESENCE_HERE);
}

static void draw_pauses(Ui *ui, Rect *row, const Member *member)
{
    Rect box = rect_cut_right(row, PAUSES_EACH * PAUSE_WIDTH);
    if (ui_points_at(ui, box))
        tooltip_show(ui, box, phrase(tr("Pauses left: %d"), member->pauses_left).text, NULL,
                     KEY_NONE);
    for (int i = 0; i < PAUSES_EACH; i++)
        vector_icon(ui->canvas, "hourglass", rect_centre(rect_cut_left(&box, PAUSE_WIDTH)),
                    PAUSE_WIDTH, i < member->pauses_left ? COLOUR_MUTED : COLOUR_RAISED);
}

static void draw_member(Ui *ui, Rect row, const Client *client, const Level *level,
                        const Member *member)
{
    emblem_draw(ui->canvas, rect_centre(rect_cut_left(&row, EMBLEM_WIDTH)),
                arms_of(level, member->tribe), 0.42F);
    if (member->presence == PRESENCE_HERE && !roster_is_cooperative(client_roster(client)))
        draw_pauses(ui, &row, member);
    member_draw_sign(ui->canvas, &row, member);
    text_draw_line(ui->canvas, row, member_name(member).text,
                   BOLD(15, member == client_me(client) ? COLOUR_GOLD : COLOUR_LINEN, ALIGN_LEFT));
}

static void draw_watchers(Ui *ui, Rect box, const Roster *roster)
{
    Phrase names = {""};
    int count = 0;
    for (; member_at(roster, NO_TRIBE, count); count++)
        names = phrase("%s%s%s", names.text, count > 0 ? ", " : "",
                       member_name(member_at(roster, NO_TRIBE, count)).text);
    if (count == 0)
        return;
    if (ui_points_at(ui, box))
        tooltip_show(ui, box, tr("Watchers"), names.text, KEY_NONE);
    vector_icon(ui->canvas, "eye", rect_centre(rect_cut_left(&box, EMBLEM_WIDTH)), 17,
                COLOUR_MUTED);
    text_draw_line(ui->canvas, box, phrase("%d", count).text, BOLD(15, COLOUR_MUTED, ALIGN_LEFT));
}

static void buttons_frame(Game *game, Rect row, bool plays, RoomMarks *marks)
{
    Ui *ui = &game->ui;
    sayings_button(game, rect_cut_right(&row, row.h));
    rect_cut_right(&row, PADDING / 2.0F);
    Button ping = {.icon = "flag",
                   .chosen = marks->aiming,
                   .tip = tr("Mark a place"),
                   .tip_body = tr("Shows your side where to look."),
                   .key_shown = KEY_PING};
    if (plays)
        marks->aiming ^= ui_button(ui, rect_cut_right(&row, row.h), ping);
    draw_watchers(ui, row, client_roster(game->visit->client));
}

/* It keeps clear of the keepsakes, and on a phone of the toolbar. */
static Rect column_under_clock(Canvas *canvas, const Level *level, int tribe)
{
    Rect clock = top_bar_right_box(canvas);
    ToolbarLayout toolbar = toolbar_layout(canvas, level, tribe);
    Rect room = toolbar_room_left(&toolbar, canvas->bounds, canvas->bounds.w);
    float right = fminf(clock.x + clock.w, room.x + room.w - PADDING);
    float top = clock.y + clock.h + GAP + (tribe == NO_TRIBE ? 0 : carried_height(level, tribe));
    return (Rect){right - clock.w, top, clock.w, room.h - top};
}

static Rect people_box(const Game *game, const Attempt *attempt)
{
    Canvas *canvas = game->ui.canvas;
    const Roster *roster = client_roster(game->visit->client);
    int rows = 0;
    bool has_signs = false;
    for (int i = 0; i < roster->member_count; i++) {
        const Member *member = &roster->members[i];
        rows += is_listed(canvas, member);
        has_signs |= member->tribe != NO_TRIBE && member->presence != PRESENCE_HERE;
    }
    float button = ui_target(&game->ui, BUTTON);
    Rect column = column_under_clock(canvas, attempt->match->sim->level, attempt->seat->tribe);
    Rect box = rect_cut_top(&column, (float)(rows * ROW_HEIGHT + 2 * PADDING) + button);
    bool watched = member_at(roster, NO_TRIBE, 0);
    float least = (watched ? 3.0F : 2.0F) * (button + PADDING / 2.0F) + 1.5F * PADDING;
    return rect_cut_right(&box, has_signs ? box.w : rows > 0 ? 0.8F * box.w : least);
}

/* The list widens when a line needs a sign, and the view should not have to move then. */
Rect room_panel_box(const Game *game, const Attempt *attempt)
{
    Canvas *canvas = game->ui.canvas;
    Rect box = people_box(game, attempt);
    Rect column = column_under_clock(canvas, attempt->match->sim->level, attempt->seat->tribe);
    return canvas->compact ? box : rect_cut_top(&column, box.h);
}

static void people_frame(Game *game, const Attempt *attempt, Rect box, RoomMarks *marks)
{
    Ui *ui = &game->ui;
    const Client *client = game->visit->client;
    const Roster *roster = client_roster(client);
    const Level *level = attempt->match->sim->level;
    ui_panel(ui, box);
    box = rect_inset(box, PADDING, PADDING);
    for (int i = 0; i < roster->member_count; i++)
        if (is_listed(ui->canvas, &roster->members[i]) &&
            roster->members[i].tribe < level->tribe_count)
            draw_member(ui, rect_cut_top(&box, ROW_HEIGHT), client, level, &roster->members[i]);
    buttons_frame(game, box, attempt->seat->tribe != NO_TRIBE, marks);
}

/* Returns NULL if the room will grant what the player has just asked of time, or they asked
 * nothing. */
static const char *refusal_of(MirrorRequests requests, const Roster *roster, const Member *me)
{
    if (requests.speed == NOT_ASKED && requests.paused == NOT_ASKED)
        return NULL;
    if (me->tribe == NO_TRIBE)
        return tr("Only those who play can change time");
    if (roster_is_cooperative(roster))
        return NULL;
    if (requests.speed != NOT_ASKED)
        return tr("The speed is fixed between rivals");
    if (!requests.paused)
        return roster->paused_by == me->id ? NULL
                                           : tr("Only the one who stopped time can let it run");
    return me->pauses_left == 0 ? tr("You have no pauses left") : NULL;
}

static void explain_refusal(Game *game, const Mirror *mirror)
{
    const Client *client = game->visit->client;
    const char *refusal =
        mirror && client_me(client)
            ? refusal_of(mirror->requests, client_roster(client), client_me(client))
            : NULL;
    if (!refusal)
        return;
    toast_news(&game->toast, refusal, COLOUR_BAD);
    ui_sound(&game->ui, SOUND_REFUSE);
}

static void draw_countdown(Ui *ui, const Visit *visit, const Attempt *attempt, vec2s top)
{
    int left = MAX(1, COUNTDOWN_SECONDS - (int)(ui->seconds - visit->phase_began));
    int tribe = attempt->seat->tribe;
    const Level *level = attempt->match->sim->level;
    vec2s centre = VEC2(top.x, top.y + COUNTDOWN_RADIUS + BANNER_DROP);
    ornament_medallion(ui->canvas, centre, COUNTDOWN_RADIUS,
                       tribe == NO_TRIBE ? COLOUR_MADDER : arms_on_panel(arms_of(level, tribe)),
                       COLOUR_LINEN);
    text_draw_at(ui->canvas, centre, phrase("%d", left).text, BOLD(60, COLOUR_INK, ALIGN_CENTRE));
    if (tribe != NO_TRIBE)
        ui_caption(ui, top, phrase(tr("Your tribe: %s"), owner_name(level, tribe).text).text,
                   BANNER_SIZE, arms_of(level, tribe)->bright);
}

/* The pause in which a story is read is nobody's doing. */
static Phrase words_for_pause(const Ui *ui, const Client *client, const Sim *sim)
{
    const Roster *roster = client_roster(client);
    const Member *holder = roster_member(roster, roster->paused_by);
    const Member *me = client_me(client);
    Phrase words = holder && holder != me && sim->tick > 0
                       ? phrase(tr("%s has stopped time."), member_name(holder).text)
                       : phrase("%s.", tr("Time is stopped"));
    if (!roster_is_cooperative(roster))
        return phrase("%s %s", words.text, tr("It runs again within a minute."));
    if (!me || me->tribe == NO_TRIBE || ui_device(ui) == DEVICE_TOUCH)
        return words;
    return phrase("%s %s", words.text,
                  phrase(tr("%s lets it run."), ui_key_name(ui, KEY_HALT).text).text);
}

static void draw_banner(Ui *ui, const Visit *visit, const Attempt *attempt, bool aiming)
{
    Rect window = ui->canvas->bounds;
    vec2s top = VEC2(window.w / 2, TOP_BAR_HEIGHT + BANNER_DROP);
    vec2s line = ui->canvas->compact ? VEC2(top.x, window.h - BANNER_DROP) : top;
    if (match_is_over(attempt->match) || visit_draw_trouble(visit, ui, line))
        return;
    if (aiming)
        ui_caption(ui, line, tr("Choose the place to mark"), BANNER_SIZE, COLOUR_GOLD);
    else if (attempt->match->paused)
        ui_caption(ui, line, words_for_pause(ui, visit->client, attempt->match->sim).text, 16,
                   COLOUR_MANA);
    else if (visit->phase == ROOM_STARTING)
        draw_countdown(ui, visit, attempt, top);
}

void room_panel_frame(Game *game, const Attempt *attempt, RoomMarks *marks)
{
    explain_refusal(game, attempt->match->mirror);
    Rect box = people_box(game, attempt);
    people_frame(game, attempt, box, marks);
    box.y += box.h + GAP / 2.0F;
    chatter_draw(&game->visit->chatter, &game->ui, box);
    draw_banner(&game->ui, game->visit, attempt, marks->aiming);
}
