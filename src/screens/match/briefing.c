#include "screens/match/briefing.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hud/objective_panel.h"
#include "screens/hud/top_bar.h"
#include "screens/match/aims.h"
#include "screens/match/pointing.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/heraldry.h"

enum { WIDTH = 660, MOST_TEXT_HEIGHT = 380, GAP = 14, AIMS_WIDTH = 300, AIMS_GAP = 36 };
enum { MOST_ACROSS = 3, SIDE_HEIGHT = 44, EMBLEM_ROOM = 34, NAME_HEIGHT = 20 };
enum { BAR_WIDTH = 860 };

#define PROSE PLAIN(19, COLOUR_LINEN, ALIGN_LEFT)

typedef struct {
    Screen screen;
    Attempt *attempt;
    Stage *stage;
} Briefing;

static const char *story_of(const Level *level)
{
    if (!level->briefing && level->objectives.count > 0)
        return tr("Meet every objective to win. Wild places never attack.");
    return level->briefing
               ? tr_story(level->briefing)
               : tr("The last tribe or team with a place or an army wins the land. Wild "
                    "places never attack, and you need not take them all.");
}

static int rows_of_sides(const Level *level)
{
    return (level->tribe_count + MOST_ACROSS - 1) / MOST_ACROSS;
}

static float sides_height(const Level *level)
{
    return (float)(rows_of_sides(level) * SIDE_HEIGHT);
}

static void draw_side(Canvas *canvas, Rect box, const Sim *sim, int player, int tribe)
{
    const Level *level = sim->level;
    emblem_draw(canvas, rect_centre(rect_cut_left(&box, EMBLEM_ROOM)), arms_of(level, tribe),
                0.66F);
    box = rect_inset(box, 4, 3);
    text_draw_line(canvas, rect_cut_top(&box, NAME_HEIGHT), owner_name(level, tribe).text,
                   BOLD(17, COLOUR_LINEN, ALIGN_LEFT));
    if (tribe == player)
        text_draw_line(canvas, box, tr("You"), BOLD(15, COLOUR_GOLD, ALIGN_LEFT));
    else if (is_ally(sim, player, tribe))
        text_draw_line(canvas, box, tr("Ally"), BOLD(15, COLOUR_GOOD, ALIGN_LEFT));
    else
        text_draw_line(canvas, box,
                       player != NO_TRIBE ? tr("Enemy")
                                          : words_for_team(level->tribes[tribe].team).text,
                       PLAIN(15, COLOUR_MUTED, ALIGN_LEFT));
}

float briefing_aims_room(const Level *level)
{
    return level->objectives.count > 0 || has_marks(level) ? AIMS_WIDTH + AIMS_GAP : 0;
}

float briefing_height(Canvas *canvas, float width, const Sim *sim)
{
    const Level *level = sim->level;
    Rect room = {0, 0, width - briefing_aims_room(level), MOST_TEXT_HEIGHT};
    float told =
        text_paragraph_height(canvas, room, story_of(level), PROSE) + GAP + sides_height(level);
    return room.w < width ? fmaxf(told, aims_height(canvas, AIMS_WIDTH, sim)) : told;
}

void briefing_draw(Canvas *canvas, Rect box, const Attempt *attempt)
{
    const Sim *sim = attempt->match->sim;
    const Level *level = sim->level;
    if (briefing_aims_room(level) > 0) {
        aims_draw(canvas, rect_cut_right(&box, AIMS_WIDTH), sim, attempt->seat->tribe,
                  attempt->earlier_best);
        Rect gap = rect_cut_right(&box, AIMS_GAP);
        canvas_fill(canvas, rect_around(rect_centre(gap), 1, gap.h), COLOUR_RAISED);
    }
    Rect sides = rect_cut_bottom(&box, sides_height(level));
    text_draw_paragraph(canvas, box, story_of(level), PROSE);
    int across = (level->tribe_count + rows_of_sides(level) - 1) / rows_of_sides(level);
    Rect row = {0};
    for (int t = 0; t < level->tribe_count; t++) {
        if (t % across == 0)
            row = rect_cut_top(&sides, SIDE_HEIGHT);
        draw_side(canvas, rect_column(row, t % across, MOST_ACROSS, 0), sim, attempt->seat->tribe,
                  t);
    }
}

/* This and show_field return the room that they leave for the buttons. */
static Rect tell_story(Ui *ui, const Attempt *attempt)
{
    const Sim *sim = attempt->match->sim;
    float width = WIDTH + briefing_aims_room(sim->level);
    ui_scale_for_dialog(ui, width);
    float told = briefing_height(ui->canvas, width - 2 * DIALOG_MARGIN, sim);
    float height = DIALOG_TRIM + told + GAP + BUTTON_HEIGHT;
    Rect box = ui_dialog(ui, width, height, words_for_title(sim->level->title).text);
    briefing_draw(ui->canvas, rect_cut_top(&box, told), attempt);
    return rect_cut_bottom(&box, BUTTON_HEIGHT);
}

static Rect show_field(Ui *ui, Stage *stage, const Sim *sim, int player)
{
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    Rect window = ui->canvas->bounds;
    Rect bar = {(window.w - BAR_WIDTH) / 2, window.h - TOOLBAR_HEIGHT, BAR_WIDTH,
                BUTTON_HEIGHT + 2 * BUTTON_GAP};
    top_bar_standings(ui, sim, player);
    top_bar_stores(ui, sim, player);
    point_at_objective(stage, sim, objective_panel_frame(ui, sim, TOP_BAR_HEIGHT));
    ui_panel(ui, bar);
    return rect_inset(bar, BUTTON_GAP, BUTTON_GAP);
}

bool briefing_shows_field(const Attempt *attempt)
{
    return attempt->options.story_told && attempt->seat->tribe != NO_TRIBE;
}

static void frame(Screen *screen, Game *game)
{
    const Briefing *briefing = (Briefing *)screen;
    Attempt *attempt = briefing->attempt;
    Ui *ui = &game->ui;
    Rect row = briefing_shows_field(attempt)
                   ? show_field(ui, briefing->stage, attempt->match->sim, attempt->seat->tribe)
                   : tell_story(ui, attempt);
    if (ui_button(ui, rect_column(row, 2, 3, BUTTON_GAP),
                  (Button){.label = tr("Begin"), .primary = true}))
        game_pop(game);
    if (ui_button(ui, rect_column(row, 0, 3, BUTTON_GAP),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        attempt_go_back(attempt, game);
    difficulty_control(game, rect_column(row, 1, 3, BUTTON_GAP), attempt->match);
}

Screen *briefing_screen(Attempt *attempt, Stage *stage)
{
    static const ScreenType TYPE = {.title = TR_LATER("Briefing"), .frame = frame};
    Briefing *briefing = NEW(Briefing);
    *briefing = (Briefing){.screen.type = &TYPE, .attempt = attempt, .stage = stage};
    return &briefing->screen;
}
