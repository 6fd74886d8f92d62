#include "screens/match/lesson_card.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/hud/objective_panel.h"
#include "screens/match/toolbar_layout.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/faces.h"
#include "view/presentation/spells.h"

enum { GAP = 12, PADDING = 14, MOST_WIDTH = 860, BUTTONS_WIDTH = 128, HOW_HEIGHT = 22 };
enum { MOST_TEXT_HEIGHT = 110, HEIGHT = 100, COMPACT_HEIGHT = 84, COMPACT_HOW_HEIGHT = 32 };

#define PRAISE 0xFF2F6B34U
#define FRAME_SECONDS (1.0F / 30)

/* Each lesson is put once for the mouse and once for a finger. */
static const char *const GESTURES[CLAUSE_KIND_COUNT][2] = {
    [LESSON_SEND] = {TR_LATER(
                         "Drag from your place to the other, or click one and then the other."),
                     TR_LATER("Drag from your place to the other, or tap one and then the other.")},
    [LESSON_UPGRADE] = {TR_LATER("Click the place, and then Upgrade."),
                        TR_LATER("Tap the place, and then Upgrade.")},
    [LESSON_CAST] = {TR_LATER("Click the spell, and then its target."),
                     TR_LATER("Tap the spell, and then its target.")},
    [LESSON_SUPPLY] = {TR_LATER("Drag from one place to the other with the right button."),
                       TR_LATER("Tap the first place, then Supply, then the other place.")},
    [LESSON_SELECT_ALL] = {TR_LATER("Click the button at the arrow."),
                           TR_LATER("Tap the button at the arrow.")},
};

static Phrase how_by_keys(const Ui *ui, ClauseKind kind, Key own)
{
    Phrase choose = ui_key_name(ui, KEY_CONFIRM);
    if (kind == LESSON_SEND)
        return phrase(tr("Move to your place and press %s, then to the other and press it again."),
                      choose.text);
    if (kind == LESSON_UPGRADE)
        return phrase(tr("Move to the place and press %s."), ui_key_name(ui, KEY_UPGRADE).text);
    if (kind == LESSON_CAST)
        return phrase(tr("Press %s, then move to the target and press %s."),
                      ui_key_name(ui, own).text, choose.text);
    if (kind == LESSON_SUPPLY)
        return phrase(tr("Move to the first place and press %s, then to the other and press %s."),
                      ui_key_name(ui, KEY_SUPPLY).text, choose.text);
    return phrase(tr("Press %s."), ui_key_name(ui, own).text);
}

/* This is for when the places to send from are already chosen. */
static Phrase how_to_finish_sending(const Ui *ui)
{
    if (ui_device(ui) == DEVICE_MOUSE)
        return phrase("%s", tr("Now click the place to send them to."));
    if (ui_device(ui) == DEVICE_TOUCH)
        return phrase("%s", tr("Now tap the place to send them to."));
    return phrase(tr("Move to the place and press %s."), ui_key_name(ui, KEY_CONFIRM).text);
}

static Phrase how_to(const Ui *ui, const Lessons *lessons, const Clause *lesson, bool pressing)
{
    const LessonTask *task = &lessons->now.task;
    bool casts = lesson->kind == LESSON_CAST;
    bool one_press =
        lesson->kind == LESSON_SHARE || (casts && !spell_has_target((Spell)lesson->spell));
    ClauseKind like = one_press                        ? LESSON_SELECT_ALL
                      : lesson->kind == LESSON_CAPTURE ? LESSON_SEND
                                                       : lesson->kind;
    if (like == LESSON_SEND && !pressing && order_input_has_selected(lessons->input, task->from))
        return how_to_finish_sending(ui);
    if (ui_device(ui) == DEVICE_MOUSE || ui_device(ui) == DEVICE_TOUCH)
        return phrase("%s", tr(GESTURES[like][ui_device(ui) == DEVICE_TOUCH]));
    const SpellList *spells = sim_spells(lessons->input->match->sim, lessons->input->seat->tribe);
    return how_by_keys(ui, like, casts ? spell_key(spells, (Spell)lesson->spell) : task->control);
}

/* Returns an empty phrase if there is nothing to wait for. */
static Phrase wait_for(const Lessons *lessons, const Clause *lesson)
{
    const Sim *sim = lessons->input->match->sim;
    const LessonTask *task = &lessons->now.task;
    const Tribe *tribe = &sim->tribes[lessons->input->seat->tribe];
    if (task->ready || (task->to == NO_VERTEX && lesson->kind != LESSON_CAST))
        return (Phrase){""};
    if (lesson->kind == LESSON_CAST)
        return phrase(tr("Wait for mana: you have %d of %d."), tribe->mana,
                      sim_spell_cost(sim, lessons->input->seat->tribe, (Spell)lesson->spell));
    if (lesson->kind == LESSON_UPGRADE)
        return phrase(tr("Wait for honey: you have %d of %d."), tribe->honey,
                      sim_upgrade_cost(sim, task->to));
    if (task->marching)
        return phrase("%s", tr("Your warriors are on their way."));
    return phrase(
        "%s", task->from == NO_VERTEX
                  ? tr("Take the places on the way there first.")
                  : tr("Too few so far: wait, send a larger share, or send from several places."));
}

static void draw_how(Ui *ui, Rect box, const Lessons *lessons, const Clause *lesson, bool pressing)
{
    Phrase text = wait_for(lessons, lesson);
    const char *icon = text.text[0] ? "hourglass" : "pointer";
    Colour colour = text.text[0] ? COLOUR_BARK : COLOUR_MADDER;
    if (lessons->now.done) {
        text = phrase("%s", tr("Well done."));
        icon = "check";
        colour = PRAISE;
    } else if (!text.text[0]) {
        text = how_to(ui, lessons, lesson, pressing);
    }
    vector_icon(ui->canvas, icon, rect_centre(rect_cut_left(&box, HOW_HEIGHT)), 18, colour);
    text_draw_label(ui->canvas, rect_inset(box, 4, 0), text.text, BOLD(16, colour, ALIGN_LEFT));
}

/* A compact card has room for one button. The pause menu can always skip the lessons. */
static void only_button(Ui *ui, Rect box, Lessons *lessons, const Clause *lesson)
{
    box = rect_around(rect_centre(box), box.w, THUMB_POINTS);
    if (lesson->kind != LESSON_READ) {
        if (ui_button(ui, box, (Button){.label = tr("Skip lessons"), .text_size = 14}))
            lessons_skip(lessons);
    } else if (ui_button(ui, box, (Button){.label = tr("Go on"), .primary = true})) {
        lessons_continue(lessons);
    }
}

static void buttons(Ui *ui, Rect box, Lessons *lessons, const Clause *lesson)
{
    Rect upper = rect_cut_top(&box, 40);
    if (lesson->kind != LESSON_READ && lessons_hold_time(lessons))
        text_draw_line(ui->canvas, rect_cut_bottom(&upper, HOW_HEIGHT), tr("Time waits for you"),
                       PLAIN(14, COLOUR_BARK, ALIGN_CENTRE));
    if (lesson->kind != LESSON_READ)
        text_draw_line(ui->canvas, upper,
                       phrase(tr("%d of %d"), lessons->step + 1, lessons->count).text,
                       BOLD(16, COLOUR_BARK, ALIGN_CENTRE));
    else if (ui_button(ui, upper, (Button){.label = tr("Go on"), .primary = true}))
        lessons_continue(lessons);
    if (ui_button(ui, rect_cut_bottom(&box, 26),
                  (Button){.label = tr("Skip lessons"), .text_size = 14}))
        lessons_skip(lessons);
}

static float usual_height(const Canvas *canvas)
{
    return canvas->compact ? COMPACT_HEIGHT : HEIGHT;
}

float under_lesson_card(const Canvas *canvas)
{
    return TOP_BAR_HEIGHT + usual_height(canvas) + GAP + GAP / 2.0F;
}

/* The card stands beside the objectives, and in the middle of the window if there is room. */
static Rect card_place(const Canvas *canvas, Rect room)
{
    Rect objectives = objective_panel_column(canvas, 0, 0);
    rect_cut_left(&room, objectives.x + objectives.w - room.x);
    room = rect_inset(room, GAP + 2, 0);
    Rect box =
        rect_around(rect_centre(canvas->bounds), fminf(room.w, MOST_WIDTH), usual_height(canvas));
    box.y = TOP_BAR_HEIGHT + GAP;
    return rect_kept_in(box, room);
}

void lesson_card_frame(Ui *ui, Lessons *lessons, Rect room, bool pressing)
{
    const Clause *lesson = lesson_now(lessons);
    if (!lesson)
        return;
    TextStyle type = PLAIN(ui->canvas->compact ? 15 : 18, COLOUR_INK, ALIGN_LEFT);
    Rect box = card_place(ui->canvas, room);
    Rect text = {box.x + PADDING + 8, box.y + PADDING, box.w - 3 * PADDING - BUTTONS_WIDTH - 8,
                 MOST_TEXT_HEIGHT};
    bool spoken = lesson->voice.speaker != CHARACTER_NONE;
    Rect face = {box.x - GAP / 2.0F, box.y - 2, box.h + 4, box.h + 4};
    rect_cut_left(&text, spoken ? face.w - 2 * GAP : 0);
    float height = text_paragraph_height(ui->canvas, text, tr_story(lesson->text), type);
    float how_height = ui->canvas->compact ? COMPACT_HOW_HEIGHT : HOW_HEIGHT;
    box.h = fmaxf(box.h, height + how_height + 2 * PADDING);
    ui_linen(ui, box);
    face_draw_medallion(ui->canvas, face, face_of(lesson->voice));
    text_draw_paragraph(ui->canvas, text, tr_story(lesson->text), type);
    box = rect_inset(box, PADDING + 4, PADDING);
    Rect how = {text.x, box.y + box.h - how_height + 2, text.w, how_height};
    if (lesson->kind != LESSON_READ)
        draw_how(ui, how, lessons, lesson, pressing);
    else if (ui_device(ui) == DEVICE_KEYBOARD || ui_device(ui) == DEVICE_PAD)
        text_draw_line(ui->canvas, how,
                       phrase(tr("Press %s to go on."), ui_key_name(ui, KEY_CONFIRM).text).text,
                       BOLD(16, COLOUR_MADDER, ALIGN_LEFT));
    (ui->canvas->compact ? only_button : buttons)(ui, rect_cut_right(&box, BUTTONS_WIDTH), lessons,
                                                  lesson);
    if (!lessons->input->match->paused)
        ui_wake_in(ui, FRAME_SECONDS);
}
