#include "screens/match/aims.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hud/objective_panel.h"
#include "screens/words/words.h"
#include "sim/objectives.h"
#include "ui/form.h"

enum { HEADING_HEIGHT = 28, ICON = 22, ICON_COLUMN = 32, ROW_GAP = 6, MOST_ROW_HEIGHT = 72 };

bool has_marks(const Level *level)
{
    return mark_is_offered(level, MARK_PAR) || mark_is_offered(level, MARK_CHALLENGE);
}

Phrase words_for_mark(const Level *level, MissionMark mark)
{
    if (mark == MARK_CHALLENGE)
        return words_for_objective_in_full(level, level_objective(level, CHALLENGE));
    return mark == MARK_PAR ? words_for_par(level) : phrase("%s", tr("Win the mission"));
}

/* The same code measures and draws. */
typedef struct {
    Canvas *canvas;
    Rect room;
    bool draws;
} AimsColumn;

static void heading(AimsColumn *column, const char *text)
{
    Rect box = rect_cut_top(&column->room, HEADING_HEIGHT);
    if (column->draws)
        text_draw_line(column->canvas, box, text, BOLD(17, COLOUR_GOLD, ALIGN_LEFT));
}

static void row(AimsColumn *column, const char *icon, Colour tint, const char *text, TextStyle type)
{
    Rect box = column->room;
    box.h = MOST_ROW_HEIGHT;
    Rect margin = rect_cut_left(&box, ICON_COLUMN);
    rect_cut_top(&column->room, text_paragraph_height(column->canvas, box, text, type) + ROW_GAP);
    if (!column->draws)
        return;
    vector_icon(column->canvas, icon, VEC2(margin.x + ICON / 2.0F, margin.y + ICON / 2.0F), ICON,
                tint);
    text_draw_paragraph(column->canvas, box, text, type);
}

static float write_aims(AimsColumn column, const Sim *sim, int player, MissionResult earlier_best)
{
    const Level *level = sim->level;
    float top = column.room.y;
    heading(&column, objectives_are_the_enemys(sim, player) ? words_for_enemy_objectives(level).text
                                                            : tr("Objectives"));
    for (int i = 0; i < objectives_shown(level); i++) {
        Clause clause = objective_shown(level, i);
        int own = i - (objectives_shown(level) - level->objectives.count);
        bool met = own >= 0 && sim_objective_progress(sim, own).status == GOAL_MET;
        row(&column, met ? "check" : objective_icon(&clause), met ? COLOUR_GOOD : COLOUR_WHITE,
            words_for_objective_in_full(level, &clause).text, BOLD(17, COLOUR_LINEN, ALIGN_LEFT));
    }
    if (has_marks(level))
        heading(&column, tr("Marks"));
    for (MissionMark mark = 0; has_marks(level) && mark < MARK_COUNT; mark++)
        if (mark_is_offered(level, mark))
            row(&column, "star",
                mark_is_earned(level, earlier_best, mark) ? COLOUR_GOLD : UNEARNED_TINT,
                words_for_mark(level, mark).text, PLAIN(16, COLOUR_LINEN, ALIGN_LEFT));
    return column.room.y - top;
}

float aims_height(Canvas *canvas, float width, const Sim *sim)
{
    return write_aims((AimsColumn){.canvas = canvas, .room.w = width}, sim, NO_TRIBE,
                      (MissionResult){0});
}

void aims_draw(Canvas *canvas, Rect box, const Sim *sim, int player, MissionResult earlier_best)
{
    write_aims((AimsColumn){.canvas = canvas, .room = box, .draws = true}, sim, player,
               earlier_best);
}

void difficulty_control(Game *game, Rect box, MatchRunner *match)
{
    const Record *record = match->record;
    if (!record->mission)
        return;
    const DifficultyWords *words = &DIFFICULTY_WORDS[record->difficulty];
    Phrase label = phrase(tr("Difficulty: %s"), tr(words->title));
    ui_name_next(&game->ui, tr("Difficulty"));
    int chosen = ui_stepper(&game->ui, box,
                            (Dial){.value = (int)record->difficulty,
                                   .most = DIFFICULTY_COUNT - 1,
                                   .text = label.text,
                                   .tip = tr(words->title),
                                   .tip_body = tr(words->effect)});
    if (chosen == (int)record->difficulty)
        return;
    Settings settings = profile_settings(game->profile);
    settings.difficulty = chosen;
    game_set_settings(game, settings);
    match_set_difficulty(match, (Difficulty)chosen);
}
