#include "screens/hud/objective_panel.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/waves.h"
#include "screens/hud/race_bars.h"
#include "screens/words/words.h"
#include "sim/objectives.h"
#include "ui/panel.h"
#include "ui/tooltip.h"
#include "view/heraldry.h"

enum { LEFT = 12, WIDTH = 244, COMPACT_LEFT = 4, COMPACT_WIDTH = 208 };
enum { PADDING = 10, ICON = 18, ICON_COLUMN = 25, ROW_GAP = 5, RULE_HEIGHT = 7 };
enum { GAUGE_HEIGHT = 17, BAR_HEIGHT = 6, FIGURE_WIDTH = 62, MOST_TEXT_HEIGHT = 60 };
enum { URGENT_TICKS = 20 * TICKS_PER_SECOND, NO_DEADLINE = -1 };

/* Conquest or a race, the next wave and the two stars add a row each. */
enum { MOST_ROWS = MAX_OBJECTIVES + 4 };

typedef struct {
    Phrase text, figure;
    Phrase aside;         /* It stands beside the deadline of a row that has no bar. */
    const Clause *clause; /* This is NULL for plain conquest, a wave and the par time. */
    const char *icon;
    GoalStatus status;
    float share;
    int32_t ticks_left; /* This may be NO_DEADLINE. */
    bool is_star;       /* It decides nothing, and so is set small. */
    float race_height;  /* The bars of a race take so much room under it. */
    bool has_bar, stalled, abandoned;
} ObjectiveRow;

Rect objective_panel_column(const Canvas *canvas, float top, float height)
{
    return canvas->compact ? (Rect){COMPACT_LEFT, top, COMPACT_WIDTH, height}
                           : (Rect){LEFT, top, WIDTH, height};
}

int objectives_shown(const Level *level)
{
    bool has_goal = false;
    for (int i = 0; i < level->objectives.count; i++)
        has_goal |= !clause_is_vow(&level->objectives.items[i]);
    return level->objectives.count + !has_goal;
}

Clause objective_shown(const Level *level, int objective)
{
    int own = objective - (objectives_shown(level) - level->objectives.count);
    if (own >= 0)
        return level->objectives.items[own];
    return level_race(level) ? *level_race(level) : clause_create(GOAL_CONQUER);
}

const char *objective_icon(const Clause *clause)
{
    static const char *const ICONS[CLAUSE_KIND_COUNT] = {
        [GOAL_CONQUER] = "swords",   [GOAL_TAKE] = "flag",         [GOAL_HOLD] = "hourglass",
        [GOAL_SURVIVE] = "shield",   [GOAL_GATHER] = "honey",      [GOAL_ESCORT] = "cart",
        [GOAL_SLAY] = "dragon",      [GOAL_RAISE] = "upgrade",     [GOAL_SETTLE] = "house",
        [VOW_PROTECT] = "allies",    [VOW_KEEP] = "shield",        [VOW_NO_SPELLS] = "mana",
        [VOW_NO_UPGRADES] = "honey", [VOW_FEW_SENDS] = "warriors", [RACE_HOLD] = "sun",
        [RACE_SLAY] = "dragon"};
    return ICONS[clause->kind];
}

/* Returns whether there is anything between not begun and done. */
static bool has_measure(const Level *level, const Clause *clause)
{
    if (clause->kind == GOAL_CONQUER)
        return clause->tribe == NO_TRIBE && level->tribe_count > MIN_TRIBES;
    if (clause->kind == GOAL_TAKE)
        return clause->places.count > 1;
    return clause->kind == VOW_FEW_SENDS || (!clause_is_vow(clause) && clause->kind != GOAL_SLAY);
}

static ObjectiveRow row_for(const Level *level, const Clause *clause)
{
    return (ObjectiveRow){words_for_objective(level, clause), .icon = objective_icon(clause),
                          .has_bar = has_measure(level, clause),
                          .ticks_left = clause->within > 0 ? clause->within : NO_DEADLINE};
}

static void measure(ObjectiveRow *row, const Sim *sim, int objective)
{
    ClauseKind kind = level_objective(sim->level, objective)->kind;
    ObjectiveProgress progress = sim_objective_progress(sim, objective);
    bool timed = kind == GOAL_HOLD || kind == GOAL_SURVIVE;
    row->status = progress.status;
    row->share = (float)progress.done / (float)MAX(progress.total, 1);
    row->stalled = (timed || kind == GOAL_ESCORT) && !progress.counting;
    row->figure = timed ? words_for_wait(progress.total - progress.done)
                        : phrase("%d/%d", progress.done, progress.total);
    /* The rules go on counting for a failed objective, but its clock and its bar must not. */
    row->abandoned = timed && progress.status == GOAL_FAILED;
    if (row->ticks_left != NO_DEADLINE)
        row->ticks_left = MAX(row->ticks_left - progress.tick, 0);
}

static ObjectiveRow par_row(const Level *level, const Sim *sim)
{
    ObjectiveRow row = {words_for_par(level), .icon = "star", .is_star = true,
                        .ticks_left = NO_DEADLINE};
    if (sim && sim->tick > level->par_ticks)
        row.status = GOAL_FAILED;
    return row;
}

static ObjectiveRow wave_row(const Level *level, const Sim *sim, int camp)
{
    int32_t tick = sim ? sim->tick : 0;
    Wave wave = level_next_wave(level, camp, tick);
    bool broken = sim && sim->tribes[level_raiders(level)].vertex_count == 0;
    if (wave.number > wave.count || broken)
        return (ObjectiveRow){phrase("%s", tr("No more waves")), .icon = "warriors",
                              .aside = phrase("%s", tr("Hold on a little longer")),
                              .ticks_left = NO_DEADLINE};
    return (ObjectiveRow){
        phrase(tr("Wave %d of %d"), wave.number, wave.count), .icon = "warriors",
        .aside = phrase(tr_count("%d warrior", "%d warriors", wave.warriors), wave.warriors),
        .ticks_left = wave.tick - tick};
}

/* With no sim, the rows are good only for their sizes. Returns how many there are. A compact window
 * leaves the stars to the pause menu. */
static int list_rows(const Canvas *canvas, const Level *level, const Sim *sim, ObjectiveRow *rows)
{
    int count = 0;
    if (objectives_shown(level) > level->objectives.count) {
        Clause way_to_win = objective_shown(level, 0);
        ObjectiveRow *row = &rows[count++];
        *row = row_for(level, &way_to_win);
        row->has_bar = false;
        row->clause = level_race(level);
        row->race_height = row->clause ? race_bars_height(level) : 0;
    }
    int camp = level_war_camp(level);
    if (camp != NO_VERTEX)
        rows[count++] = wave_row(level, sim, camp);
    for (int i = 0; i < CHALLENGE + !canvas->compact; i++) {
        if (i == CHALLENGE && level->par_ticks > 0)
            rows[count++] = par_row(level, sim);
        if (!level_objective(level, i))
            continue;
        ObjectiveRow *row = &rows[count++];
        *row = row_for(level, level_objective(level, i));
        row->clause = level_objective(level, i);
        row->is_star = i == CHALLENGE;
        row->icon = row->is_star ? "star" : row->icon;
        if (sim)
            measure(row, sim, i);
    }
    return count;
}

static Colour colour_of(const ObjectiveRow *row)
{
    if (row->status == GOAL_OPEN)
        return row->is_star ? COLOUR_MUTED : COLOUR_LINEN;
    if (row->status == GOAL_FAILED)
        return row->is_star ? colour_mix(COLOUR_MUTED, COLOUR_PANEL, 0.35F) : COLOUR_BAD;
    return COLOUR_GOOD;
}

static TextStyle type_of(const ObjectiveRow *row)
{
    return row->is_star ? PLAIN(14, colour_of(row), ALIGN_LEFT)
                        : BOLD(15, colour_of(row), ALIGN_LEFT);
}

static bool has_gauge(const ObjectiveRow *row)
{
    return row->has_bar || row->ticks_left != NO_DEADLINE || row->aside.text[0];
}

static float row_height(Canvas *canvas, const ObjectiveRow *row)
{
    Rect room = objective_panel_column(canvas, 0, MOST_TEXT_HEIGHT);
    room.w -= 2 * PADDING + ICON_COLUMN;
    return text_paragraph_height(canvas, room, row->text.text, type_of(row)) +
           (float)(has_gauge(row) * GAUGE_HEIGHT) + row->race_height;
}

static bool starts_stars(const ObjectiveRow *rows, int index)
{
    return index > 0 && rows[index].is_star && !rows[index - 1].is_star;
}

static Rect box_for(Canvas *canvas, const ObjectiveRow *rows, int count, float top)
{
    Rect box = objective_panel_column(canvas, top, 2 * PADDING - ROW_GAP);
    for (int i = 0; i < count; i++)
        box.h +=
            row_height(canvas, &rows[i]) + ROW_GAP + (float)(starts_stars(rows, i) * RULE_HEIGHT);
    return box;
}

Rect objective_panel_box(Canvas *canvas, const Level *level, float top)
{
    ObjectiveRow rows[MOST_ROWS];
    return box_for(canvas, rows, list_rows(canvas, level, NULL, rows), top);
}

static void draw_deadline(Canvas *canvas, Rect box, const ObjectiveRow *row)
{
    bool urgent = row->status == GOAL_OPEN && row->ticks_left <= URGENT_TICKS;
    Colour colour = row->status != GOAL_OPEN || row->is_star ? colour_of(row)
                    : urgent                                 ? COLOUR_BAD
                                                             : COLOUR_GOLD;
    vector_icon(canvas, "hourglass", rect_centre(rect_cut_left(&box, ICON)), 14, COLOUR_WHITE);
    text_draw_line(canvas, box, words_for_wait(row->ticks_left).text, BOLD(15, colour, ALIGN_LEFT));
}

static void draw_gauge(Canvas *canvas, Rect box, const ObjectiveRow *row)
{
    if (row->ticks_left != NO_DEADLINE)
        draw_deadline(canvas, rect_cut_left(&box, FIGURE_WIDTH), row);
    if (row->aside.text[0])
        text_draw_line(canvas, box, row->aside.text, BOLD(14, COLOUR_MUTED, ALIGN_LEFT));
    if (!row->has_bar || row->abandoned)
        return;
    Colour colour = row->status != GOAL_OPEN       ? colour_of(row)
                    : row->stalled || row->is_star ? COLOUR_MUTED
                                                   : COLOUR_GOLD;
    float figure = text_draw_line(canvas, box, row->figure.text, BOLD(14, colour, ALIGN_RIGHT));
    rect_cut_right(&box, ICON * ceilf(figure / ICON) + ROW_GAP);
    Rect bar = rect_around(rect_centre(box), box.w, BAR_HEIGHT);
    vector_box(canvas, bar, BAR_HEIGHT / 2.0F, COLOUR_RAISED);
    bar.w = fmaxf(bar.w * fminf(row->share, 1), BAR_HEIGHT);
    if (row->share > 0)
        vector_box(canvas, bar, BAR_HEIGHT / 2.0F, colour);
}

/* Met and failed differ in sign as well as in colour. */
static void draw_sign(Canvas *canvas, vec2s centre, const ObjectiveRow *row)
{
    if (row->status == GOAL_OPEN) {
        vector_icon(canvas, row->icon, centre, row->is_star ? ICON - 4 : ICON,
                    row->is_star ? COLOUR_GOLD : COLOUR_WHITE);
        return;
    }
    vector_disc(canvas, centre, ICON / 2.0F, colour_of(row));
    vector_icon(canvas, row->status == GOAL_MET ? "check" : "close", centre, ICON - 6, COLOUR_INK);
}

/* Returns whether it is pointed at. */
static bool draw_row(Ui *ui, Rect box, const ObjectiveRow *row)
{
    bool pointed = ui_points_at(ui, box);
    if (row->is_star && pointed)
        tooltip_show(ui, box, tr("A star"), tr("You can win without it."), KEY_NONE);
    Rect margin = rect_cut_left(&box, ICON_COLUMN);
    draw_sign(ui->canvas, VEC2(margin.x + ICON / 2.0F, margin.y + ICON / 2.0F), row);
    text_draw_paragraph(ui->canvas, (Rect){box.x, box.y, box.w, MOST_TEXT_HEIGHT}, row->text.text,
                        type_of(row));
    if (has_gauge(row))
        draw_gauge(ui->canvas, rect_cut_bottom(&box, GAUGE_HEIGHT), row);
    return pointed;
}

const Clause *objective_panel_frame(Ui *ui, const Sim *sim, int player, float top)
{
    ObjectiveRow rows[MOST_ROWS];
    int count = list_rows(ui->canvas, sim->level, sim, rows);
    Rect box = box_for(ui->canvas, rows, count, top);
    ui_panel(ui, box);
    box = rect_inset(box, PADDING, PADDING);
    const Clause *pointed = NULL;
    for (int i = 0; i < count; i++) {
        if (starts_stars(rows, i)) {
            Rect rule = rect_cut_top(&box, RULE_HEIGHT);
            canvas_fill(ui->canvas, rect_cut_top(&rule, 1), COLOUR_RAISED);
        }
        Rect place = rect_cut_top(&box, row_height(ui->canvas, &rows[i]));
        rect_cut_top(&box, ROW_GAP);
        pointed = draw_row(ui, place, &rows[i]) ? rows[i].clause : pointed;
        if (rows[i].race_height > 0)
            race_bars_draw(ui->canvas, rect_cut_bottom(&place, rows[i].race_height), sim, player);
    }
    return pointed;
}

bool objectives_are_the_enemys(const Sim *sim, int player)
{
    return player != NO_TRIBE && sim->level->objectives.count > 0 &&
           !sim_friends(sim, player, level_hero(sim->level));
}

Phrase words_for_enemy_objectives(const Level *level)
{
    return phrase(tr("Objectives of the %s"), owner_name(level, level_hero(level)).text);
}

void objective_panel_name_owner(Ui *ui, const Sim *sim, int player, float top)
{
    if (!objectives_are_the_enemys(sim, player))
        return;
    Rect box = objective_panel_box(ui->canvas, sim->level, top);
    ui_caption(ui, VEC2(rect_centre(box).x, box.y + box.h + ICON),
               words_for_enemy_objectives(sim->level).text, 15, COLOUR_BAD);
}
