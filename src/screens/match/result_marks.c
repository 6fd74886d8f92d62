#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/match/match_screen_state.h"
#include "sim/objectives.h"

/* The marks of a won mission, which light up one after another. */

enum { GAP = 10, STAR = 42, STAR_COLUMN = 62, NOTE_HEIGHT = 20, POP_STEPS = 6 };

#define FIRST_SECONDS 0.7F
#define SECONDS_BETWEEN 0.5F
#define POP_SECONDS 0.3F
#define POP_GROWTH 0.7F

static const char *note_on(const MatchScreen *self, MissionMark mark, bool earned)
{
    bool had = mark_is_earned(self->sim->level, self->earlier_best, mark);
    if (earned)
        return had || !self->match->record->mission ? tr("Earned") : tr("A new mark");
    if (had)
        return tr("Earned before");
    return self->match->record->rewound ? tr("Not after a rewind") : tr("Not this time");
}

/* `age` is the seconds since its turn came, and is negative until then. */
static void draw_mark(const MatchScreen *self, Rect box, MissionMark mark, bool earned, float age)
{
    Canvas *canvas = self->game->ui.canvas;
    bool lit = earned && age >= 0;
    bool had = mark_is_earned(self->sim->level, self->earlier_best, mark);
    vector_box(canvas, box, 8, lit ? colour_mix(COLOUR_RAISED, COLOUR_GOLD, 0.12F) : COLOUR_INK);
    if (lit)
        vector_outline(canvas, box, 8, 2, COLOUR_GOLD);
    float pop = lit && !canvas->reduced_motion ? fmaxf(1 - age / POP_SECONDS, 0) : 0;
    vector_icon(canvas, "star", rect_centre(rect_cut_left(&box, STAR_COLUMN)),
                STAR * (1 + POP_GROWTH * ceilf(pop * POP_STEPS) / POP_STEPS),
                lit || (had && !earned) ? COLOUR_GOLD : UNEARNED_TINT);
    Phrase words = words_for_mark(self->sim->level, mark);
    TextStyle type = BOLD(15, lit ? COLOUR_LINEN : COLOUR_MUTED, ALIGN_LEFT);
    rect_cut_right(&box, GAP / 2.0F);
    Rect room = {box.x, box.y, box.w, box.h - NOTE_HEIGHT};
    room.h = text_paragraph_height(canvas, room, words.text, type);
    room.y += (box.h - room.h - NOTE_HEIGHT) / 2;
    text_draw_paragraph(canvas, (Rect){room.x, room.y, room.w, box.h - NOTE_HEIGHT}, words.text,
                        type);
    if (age >= 0)
        text_draw_line(canvas, (Rect){room.x, room.y + room.h, room.w, NOTE_HEIGHT},
                       note_on(self, mark, earned),
                       PLAIN(14, lit ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_LEFT));
}

void result_marks_frame(MatchScreen *self, Rect box, float seconds)
{
    Ui *ui = &self->game->ui;
    const Level *level = self->sim->level;
    MissionResult win = result_of_win(match_record(self->match), sim_challenge_met(self->sim));
    int count = 1 + mark_is_offered(level, MARK_PAR) + mark_is_offered(level, MARK_CHALLENGE);
    int place = 0;
    for (MissionMark mark = 0; mark < MARK_COUNT; mark++) {
        if (!mark_is_offered(level, mark))
            continue;
        bool earned = mark_is_earned(level, win, mark);
        float age = seconds - FIRST_SECONDS - SECONDS_BETWEEN * (float)place;
        if (earned && age >= 0 && age < ui->delta)
            ui_sound(ui, SOUND_MARK);
        if (age < POP_SECONDS)
            ui_wake_in(ui, 0);
        draw_mark(self, rect_column(box, place++, count, GAP), mark, earned, age);
    }
}
