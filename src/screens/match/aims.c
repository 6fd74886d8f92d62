#include "screens/match/aims.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hud/objective_panel.h"
#include "screens/words/words.h"
#include "sim/objectives.h"
#include "ui/form.h"
#include "ui/ornament.h"

enum { HEADING_HEIGHT = 28, ICON = 22, ICON_COLUMN = 32, ROW_GAP = 4 };

bool has_stars(const Level *level)
{
    return star_is_offered(level, STAR_PAR) || star_is_offered(level, STAR_CHALLENGE);
}

Phrase words_for_star(const Level *level, MissionStar star)
{
    if (star == STAR_CHALLENGE)
        return words_for_objective_in_full(level, level_objective(level, CHALLENGE));
    return star == STAR_PAR ? words_for_par(level) : phrase("%s", tr("Win the mission"));
}

static void heading(Canvas *canvas, Rect *column, const char *text)
{
    text_draw_line(canvas, rect_cut_top(column, HEADING_HEIGHT), text,
                   BOLD(18, COLOUR_MADDER, ALIGN_LEFT));
}

/* Returns where its sign goes. */
static vec2s row(Canvas *canvas, Rect *column, const char *text, TextStyle style)
{
    Rect box = *column;
    Rect margin = rect_cut_left(&box, ICON_COLUMN);
    rect_cut_top(column, text_draw_paragraph(canvas, box, text, style) + ROW_GAP);
    return VEC2(margin.x + ICON / 2.0F, margin.y + ICON / 2.0F);
}

static bool is_missed(const Sim *sim, MissionStar star)
{
    if (star == STAR_CHALLENGE)
        return sim_objective_progress(sim, CHALLENGE).status == GOAL_FAILED;
    return star == STAR_PAR && sim->tick > sim->level->par_ticks;
}

void aims_draw(Canvas *canvas, Rect *column, const Sim *sim, int player, MissionResult earlier_best)
{
    const Level *level = sim->level;
    heading(canvas, column,
            objectives_are_the_enemys(sim, player) ? words_for_enemy_objectives(level).text
                                                   : tr("Objectives"));
    for (int i = 0; i < objectives_shown(level); i++) {
        Clause clause = objective_shown(level, i);
        int own = i - (objectives_shown(level) - level->objectives.count);
        bool met = own >= 0 && sim_objective_progress(sim, own).status == GOAL_MET;
        vec2s sign = row(canvas, column, words_for_objective_in_full(level, &clause).text,
                         BOLD(canvas->compact ? 15 : 17, COLOUR_INK, ALIGN_LEFT));
        vector_disc(canvas, sign, ICON / 2.0F + 1, COLOUR_PANEL);
        vector_icon(canvas, met ? "check" : objective_icon(&clause), sign, ICON - 7,
                    met ? COLOUR_GOOD : COLOUR_WHITE);
    }
    if (level_race(level))
        row(canvas, column, tr("Or defeat every enemy"),
            PLAIN(canvas->compact ? 15 : 16, COLOUR_INK, ALIGN_LEFT));
    if (!has_stars(level))
        return;
    heading(canvas, column, tr("Stars"));
    for (MissionStar star = 0; star < STAR_COUNT; star++) {
        if (!star_is_offered(level, star))
            continue;
        Phrase words = words_for_star(level, star);
        bool missed = is_missed(sim, star);
        vec2s sign =
            row(canvas, column, missed ? phrase(tr("Missed: %s"), words.text).text : words.text,
                PLAIN(canvas->compact ? 15 : 16, missed ? COLOUR_BARK : COLOUR_INK, ALIGN_LEFT));
        ornament_star(canvas, sign, star_is_earned(level, earlier_best, star));
    }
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
