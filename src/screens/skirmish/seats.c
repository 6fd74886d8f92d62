#include "screens/skirmish/seats.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/patrons/patron_chooser.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/form.h"
#include "view/heraldry.h"

enum { EMBLEM_WIDTH = 30, PLAYER_WIDTH = 146, TEAM_WIDTH = 146, HEADING_HEIGHT = 28 };
enum { MOST_TEAMS = MAX_TRIBES / 2 };

static const struct {
    Control control;
    const char *title, *description;
} PLAYERS[CONTROL_COUNT] = {
    {.control = CONTROL_HUMAN,
     .title = TR_LATER("You"),
     .description = TR_LATER("You lead one tribe at most. Give them all to opponents to watch.")},
    {.control = CONTROL_EASY,
     .title = TR_LATER("Gentle"),
     .description = TR_LATER("Slow and short-sighted. Right for a first match.")},
    {.control = CONTROL_NORMAL,
     .title = TR_LATER("Fair"),
     .description = TR_LATER("A fair fight once you know the rules.")},
    {.control = CONTROL_HARD,
     .title = TR_LATER("Fierce"),
     .description = TR_LATER("Quick to punish a thin defence.")},
    {.control = CONTROL_MASTER,
     .title = TR_LATER("Master"),
     .description = TR_LATER("The strongest, though it has no more warriors or honey than you.")},
    {.control = CONTROL_CLASSIC,
     .title = TR_LATER("Classic"),
     .description = TR_LATER("Attacks its weakest neighbours, and never surrenders.")},
};

bool seats_include_player(const MapRecipe *recipe)
{
    for (int t = 0; t < recipe->tribes; t++)
        if (recipe->controls[t] == CONTROL_HUMAN && t != mapgen_raiders(recipe))
            return true;
    return false;
}

static int player_of(Control control)
{
    int player = 0;
    while (player < CONTROL_COUNT - 1 && PLAYERS[player].control != control)
        player++;
    return player;
}

const char *seat_title(Control control)
{
    return tr(PLAYERS[player_of(control)].title);
}

static Control step_player(Ui *ui, Rect box, Control control, const char *title, const char *about)
{
    Dial dial = {.value = player_of(control),
                 .most = CONTROL_COUNT - 1,
                 .text = title,
                 .tip = title,
                 .tip_body = about};
    return PLAYERS[ui_stepper(ui, box, dial)].control;
}

Control seat_stepper(Ui *ui, Rect box, Control control)
{
    return step_player(ui, box, control, seat_title(control),
                       tr(PLAYERS[player_of(control)].description));
}

Control shared_seat_stepper(Ui *ui, Rect box, Control control)
{
    if (control != CONTROL_HUMAN)
        return seat_stepper(ui, box, control);
    return step_player(ui, box, control, tr("A friend"),
                       tr("An opponent minds the seat until somebody takes it."));
}

Control raiders_stepper(Ui *ui, Rect box, Control control)
{
    int player = player_of(control == CONTROL_HUMAN ? CONTROL_NORMAL : control);
    Dial dial = {.value = player,
                 .least = player_of(CONTROL_EASY),
                 .most = CONTROL_COUNT - 1,
                 .text = tr(PLAYERS[player].title),
                 .tip = tr(PLAYERS[player].title),
                 .tip_body = tr("A stronger opponent also sends greater waves.")};
    return PLAYERS[ui_stepper(ui, box, dial)].control;
}

static void player_stepper(Ui *ui, Rect box, MapRecipe *recipe, int tribe)
{
    Control control = tribe == mapgen_raiders(recipe)
                          ? raiders_stepper(ui, box, recipe->controls[tribe])
                          : seat_stepper(ui, box, recipe->controls[tribe]);
    for (int t = 0; t < MAX_TRIBES && control == CONTROL_HUMAN; t++)
        if (recipe->controls[t] == CONTROL_HUMAN)
            recipe->controls[t] = CONTROL_NORMAL;
    recipe->controls[tribe] = control;
}

void team_stepper(Ui *ui, Rect box, int *team)
{
    Phrase text = words_for_team(*team);
    *team = ui_stepper(
        ui, box, (Dial){.value = *team, .least = NO_TEAM, .most = MOST_TEAMS, .text = text.text});
}

void draw_part_in_siege(Canvas *canvas, Rect box, bool raids)
{
    text_draw_line(canvas, box, raids ? tr("Raiders") : tr("Defenders"),
                   BOLD(17, raids ? COLOUR_BAD : COLOUR_MUTED, ALIGN_CENTRE));
}

typedef struct {
    Rect name, patron, player, team;
} SeatCells;

static SeatCells cells_of(Rect row)
{
    Rect team = rect_cut_right(&row, TEAM_WIDTH);
    rect_cut_right(&row, FORM_GAP);
    Rect player = rect_cut_right(&row, PLAYER_WIDTH);
    rect_cut_right(&row, FORM_GAP);
    Rect patron = rect_cut_right(&row, fmaxf(row.h, FORM_ROW_HEIGHT));
    return (SeatCells){.name = row, .patron = patron, .player = player, .team = team};
}

/* Returns whether its patron was pressed. */
static bool seat_row(Ui *ui, Rect row, MapRecipe *recipe, const Level *level, int tribe)
{
    SeatCells cells = cells_of(row);
    bool asks = patron_button(ui, cells.patron, recipe->patrons[tribe],
                              phrase("%s %d", tr("Patron"), tribe + 1).text);
    ui_name_next(ui, phrase("%s %d", tr("Played by"), tribe + 1).text);
    player_stepper(ui, cells.player, recipe, tribe);
    if (mapgen_raiders(recipe) == NO_TRIBE) {
        ui_name_next(ui, phrase("%s %d", tr("Allies"), tribe + 1).text);
        team_stepper(ui, cells.team, &recipe->teams[tribe]);
    } else {
        draw_part_in_siege(ui->canvas, cells.team, tribe == mapgen_raiders(recipe));
    }
    if (tribe >= level->tribe_count)
        return false;
    vec2s emblem = rect_centre(rect_cut_left(&cells.name, EMBLEM_WIDTH));
    cells.name = rect_inset(cells.name, FORM_GAP, 0);
    emblem_draw(ui->canvas, emblem, arms_of(level, tribe), 0.7F);
    text_draw_line(ui->canvas, cells.name, owner_name(level, tribe).text,
                   BOLD(18, COLOUR_LINEN, ALIGN_LEFT));
    return asks;
}

bool add_tribe_button(Ui *ui, Rect box)
{
    return ui_button(ui, box,
                     (Button){.label = tr("Add a tribe"), .icon = "plus", .text_size = 17});
}

int seats_frame(Ui *ui, Rect *column, MapRecipe *recipe, const Level *level)
{
    SeatCells headings = cells_of(rect_cut_top(column, HEADING_HEIGHT));
    text_draw_at(ui->canvas, rect_centre(headings.patron), tr("Patron"),
                 PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
    text_draw_line(ui->canvas, headings.player, tr("Played by"),
                   PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
    text_draw_line(ui->canvas, headings.team, tr("Allies"), PLAIN(16, COLOUR_MUTED, ALIGN_CENTRE));
    int asking = NO_TRIBE;
    int seated = recipe->tribes;
    int rows = ui->scrolling ? MIN(seated + 1, MAX_TRIBES) : MAX_TRIBES;
    for (int t = 0; t < rows; t++) {
        Rect row = rect_cut_top(column, ui_target(ui, FORM_ROW_HEIGHT));
        rect_cut_top(column, FORM_GAP);
        if (t < seated)
            asking = seat_row(ui, row, recipe, level, t) ? t : asking;
        else if (t == seated)
            mapgen_set_tribes(recipe, seated + add_tribe_button(ui, row));
        else
            vector_outline(ui->canvas, row, 6, 1, COLOUR_RAISED);
    }
    return asking;
}
