#include "screens/story/speech_card.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/faces.h"

enum { LEAST_HEIGHT = 122, MOST_TEXT_HEIGHT = 150, NAME_HEIGHT = 28, GAP = 12, INDENT = 10 };
enum { BUTTONS_WIDTH = 124, SKIP_HEIGHT = 32, FACE_SIZE = 136, FACE_ROOM = 92, PIP_STEP = 13 };

static TextStyle prose(const Canvas *canvas)
{
    return PLAIN(canvas->compact ? 18 : 21, COLOUR_INK, ALIGN_LEFT);
}

static Rect words_room(Rect card, Speech speech)
{
    Rect room = rect_inset(card, LINEN_MARGIN + INDENT, LINEN_MARGIN - 4);
    rect_cut_left(&room, speech.shows_face ? FACE_ROOM : 0);
    rect_cut_right(&room, BUTTONS_WIDTH + GAP);
    return room;
}

float speech_card_height(Canvas *canvas, float width, Speech speech)
{
    Rect room = words_room((Rect){.w = width}, speech);
    room.h = MOST_TEXT_HEIGHT;
    float text = text_paragraph_height(canvas, room, speech.text, prose(canvas));
    return fmaxf(LEAST_HEIGHT, text + NAME_HEIGHT + 2 * (LINEN_MARGIN - 4));
}

static void draw_heading(Canvas *canvas, Rect row, Speech speech)
{
    Rect pips = rect_cut_right(&row, (float)(speech.line_count * PIP_STEP));
    for (int i = 0; speech.line_count > 1 && i < speech.line_count; i++)
        vector_disc(canvas, rect_centre(rect_cut_left(&pips, PIP_STEP)), 3.5F,
                    i <= speech.line ? COLOUR_MADDER : COLOUR_FLAX);
    Character speaker = speech.voice.speaker;
    TextStyle name = BOLD(20, COLOUR_MADDER, ALIGN_LEFT);
    rect_cut_left(&row, text_draw_line(canvas, row, character_title(speaker), name) + GAP);
    TextStyle aside = PLAIN(15, COLOUR_BARK, ALIGN_LEFT);
    if (text_width(canvas, character_epithet(speaker), aside) < row.w)
        text_draw_line(canvas, row, character_epithet(speaker), aside);
}

/* The last line has only the one button, which the key for going back also presses. */
static int buttons_frame(Ui *ui, Rect column, Speech speech)
{
    bool last = speech.line == speech.line_count - 1;
    float skip_height = ui_target(ui, SKIP_HEIGHT);
    column = rect_around(rect_centre(column), column.w, BUTTON_HEIGHT + 4 + skip_height);
    Button onward = {.label = tr("Go on"), .primary = true, .key = last ? KEY_BACK : KEY_NONE};
    int next = speech.line + ui_button(ui, rect_cut_top(&column, BUTTON_HEIGHT), onward);
    Button skip = {.label = tr("Skip"), .key = KEY_BACK, .text_size = 15};
    if (!last && ui_button(ui, rect_cut_bottom(&column, skip_height), skip))
        return speech.line_count;
    return next;
}

int speech_card_frame(Ui *ui, Rect card, Speech speech)
{
    Canvas *canvas = ui->canvas;
    Rect cloth = ui_linen(ui, card);
    Rect words = words_room(card, speech);
    if (speech.shows_face) {
        vec2s centre = VEC2(words.x - GAP - FACE_SIZE / 2.0F, rect_centre(card).y - 2);
        face_draw_medallion(canvas, rect_around(centre, FACE_SIZE, FACE_SIZE),
                            face_of(speech.voice));
    }
    draw_heading(canvas, rect_cut_top(&words, NAME_HEIGHT), speech);
    text_draw_paragraph(canvas, words, speech.text, prose(canvas));
    Rect column = rect_cut_right(&cloth, BUTTONS_WIDTH + INDENT / 2.0F);
    column.w = BUTTONS_WIDTH;
    int next = buttons_frame(ui, column, speech);
    bool clicked = ui->input->now.released == MOUSE_LEFT && !ui->input->now.called_off &&
                   !ui_points_at(ui, column) && ui_is_ready(ui);
    if (!clicked || next != speech.line)
        return next;
    ui_sound(ui, SOUND_PAGE);
    return next + 1;
}
