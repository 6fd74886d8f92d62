#include "screens/match/result_marks.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/match/aims.h"
#include "sim/objectives.h"

enum { GAP = 10, STAR = 42, STAR_COLUMN = 62, NOTE_HEIGHT = 20, POP_STEPS = 6 };

#define FIRST_SECONDS 0.7F
#define SECONDS_BETWEEN 0.5F
#define POP_SECONDS 0.3F
#define POP_GROWTH 0.7F

static const char *note_on(const Record *record, bool earned, bool had)
{
    if (earned)
        return had || !record->mission ? tr("Earned") : tr("A new mark");
    if (had)
        return tr("Earned before");
    return record->rewound ? tr("Not after a rewind") : tr("Not this time");
}

/* `age` is the seconds since its turn came, and is negative until then. */
static void draw_mark(Canvas *canvas, Rect box, const Record *record, MissionMark mark, bool earned,
                      bool had, float age)
{
    bool lit = earned && age >= 0;
    vector_box(canvas, box, 8, lit ? colour_mix(COLOUR_RAISED, COLOUR_GOLD, 0.12F) : COLOUR_INK);
    if (lit)
        vector_outline(canvas, box, 8, 2, COLOUR_GOLD);
    float pop = lit && !canvas->reduced_motion ? fmaxf(1 - age / POP_SECONDS, 0) : 0;
    vector_icon(canvas, "star", rect_centre(rect_cut_left(&box, STAR_COLUMN)),
                STAR * (1 + POP_GROWTH * ceilf(pop * POP_STEPS) / POP_STEPS),
                lit || (had && !earned) ? COLOUR_GOLD : UNEARNED_TINT);
    Phrase words = words_for_mark(record->level, mark);
    TextStyle type = BOLD(15, lit ? COLOUR_LINEN : COLOUR_MUTED, ALIGN_LEFT);
    rect_cut_right(&box, GAP / 2.0F);
    Rect room = {box.x, box.y, box.w, box.h - NOTE_HEIGHT};
    room.h = text_paragraph_height(canvas, room, words.text, type);
    room.y += (box.h - room.h - NOTE_HEIGHT) / 2;
    text_draw_paragraph(canvas, (Rect){room.x, room.y, room.w, box.h - NOTE_HEIGHT}, words.text,
                        type);
    if (age >= 0)
        text_draw_line(canvas, (Rect){room.x, room.y + room.h, room.w, NOTE_HEIGHT},
                       note_on(record, earned, had),
                       PLAIN(14, lit ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_LEFT));
}

void result_marks_frame(Ui *ui, Rect box, MatchRunner *match, MissionResult earlier_best,
                        float seconds)
{
    const Level *level = match->sim->level;
    MissionResult win = result_of_win(match_record(match), sim_challenge_met(match->sim));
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
        draw_mark(ui->canvas, rect_column(box, place++, count, GAP), match->record, mark, earned,
                  mark_is_earned(level, earlier_best, mark), age);
    }
}
