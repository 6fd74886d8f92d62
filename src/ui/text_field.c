#include "ui/text_field.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "ui/text_box.h"
#include "ui/text_edit.h"

enum { PADDING = 12, CARET_WIDTH = 2, CARET_HEIGHT = 24, TEXT_SIZE = 20 };
enum { LOW_BOX = 34, LOW_TEXT_SIZE = 17 };

static TextStyle letters_in(Rect line, Colour colour)
{
    return PLAIN(line.h > LOW_BOX ? TEXT_SIZE : LOW_TEXT_SIZE, colour, ALIGN_LEFT);
}

TextField text_field_create(const char *text, int most_bytes, InputKind kind)
{
    TextField field = {.text = text_copy(text), .most_bytes = most_bytes, .kind = kind};
    text_edit_select_all(&field);
    field.anchor = kind == INPUT_PARAGRAPHS ? field.caret : 0;
    return field;
}

void text_field_free(TextField *field)
{
    free(field->text);
    *field = (TextField){0};
}

Phrase text_field_note(const Canvas *canvas, const TextField *field)
{
    if (field->refusal.text[0])
        return field->refusal;
    Phrase missing = typeface_missing_letters(canvas->fonts[WEIGHT_PLAIN], field->text, false);
    return missing.text[0] ? phrase(tr("The typeface cannot show these letters: %s"), missing.text)
                           : missing;
}

static float width_between(Canvas *canvas, Rect line, const char *text, int start, int end)
{
    return text_width(canvas, phrase("%.*s", end - start, text + start).text,
                      letters_in(line, COLOUR_LINEN));
}

/* A long text is shown without its start, so that the caret stays in view. */
static int first_shown(Canvas *canvas, Rect line, const TextField *field)
{
    enum { MOST_BYTES_SHOWN = 400 };
    int start = text_letter_before(field->text, MAX(0, field->caret - MOST_BYTES_SHOWN));
    while (start < field->caret &&
           width_between(canvas, line, field->text, start, field->caret) > line.w - TEXT_SIZE)
        start = text_letter_after(field->text, start);
    return start;
}

static void draw_editing(Canvas *canvas, Rect line, const TextField *field)
{
    int start = first_shown(canvas, line, field);
    float caret = width_between(canvas, line, field->text, start, field->caret);
    float anchor =
        fminf(width_between(canvas, line, field->text, start, MAX(field->anchor, start)), line.w);
    Rect mark = rect_around(rect_centre(line), line.w, CARET_HEIGHT);
    canvas_fill(canvas,
                rect_between(VEC2(mark.x + caret, mark.y), VEC2(mark.x + anchor, mark.y + mark.h)),
                COLOUR_SELECTION);
    text_draw_line(canvas, line, field->text + start, letters_in(line, COLOUR_LINEN));
    rect_cut_left(&mark, caret);
    canvas_fill(canvas, rect_cut_left(&mark, CARET_WIDTH), COLOUR_GOLD);
}

Typing ui_text_field(Ui *ui, Rect box, TextField *field, const char *hint)
{
    const struct InputFrame *now = &ui->input->now;
    bool had_focus = ui->typing && ui->focus == ui->controls.count;
    Interaction interaction = ui_interact_to_type(ui, box);
    Rect line = rect_inset(box, PADDING, 0);
    if (interaction.focused || interaction.hovered)
        rect_cut_right(&line, OFFER_WIDTH - PADDING);
    bool clicked_again =
        interaction.held && had_focus && now->pressed && !text_box_offers_keys(ui, box);
    bool was_selected = field->caret != field->anchor;
    if (!interaction.focused || clicked_again)
        text_edit_select_all(field);
    if (clicked_again && was_selected)
        field->anchor = field->caret;
    if (interaction.focused && (now->key == SDL_SCANCODE_HOME || now->key == SDL_SCANCODE_END))
        text_edit_move_caret(ui, field,
                             now->key == SDL_SCANCODE_END ? (int)strlen(field->text) : 0);
    Typing typing =
        text_edit_update(ui, box, field, interaction,
                         interaction.focused ? first_shown(ui->canvas, line, field) : 0);

    text_box_draw(ui->canvas, box, interaction, field->refusal.text[0]);
    if (!field->text[0])
        text_draw_line(ui->canvas, (Rect){line.x + 2 * CARET_WIDTH, line.y, line.w, line.h}, hint,
                       letters_in(line, COLOUR_HINT));
    if (interaction.focused)
        draw_editing(ui->canvas, line, field);
    else
        text_draw_line(ui->canvas, line, field->text, letters_in(line, COLOUR_LINEN));
    return typing;
}
