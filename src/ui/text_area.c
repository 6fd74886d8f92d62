#include "ui/text_area.h"

#include "base/number.h"
#include "gfx/text_layout.h"
#include "ui/text_box.h"
#include "ui/text_edit.h"

enum { PADDING = 10, CARET_WIDTH = 2, TEXT_SIZE = 17, LINE_HEIGHT = 23 };

#define LETTERS PLAIN(TEXT_SIZE, COLOUR_LINEN, ALIGN_LEFT)

/* Line i runs from starts[i] to starts[i + 1], with its closing space or line ending. */
typedef struct {
    Canvas *canvas;
    const char *text;
    int count;
    LIST(int) starts;
} WrappedLines;

static Phrase part_of(const char *text, int start, int end)
{
    return phrase("%.*s", end - start, text + start);
}

static float width_of(const WrappedLines *lines, int start, int end)
{
    return text_width(lines->canvas, part_of(lines->text, start, end).text, LETTERS);
}

/* After the last line this is past the text's closing zero, so that every line ends alike. */
static int next_line(const WrappedLines *lines, int start, float room)
{
    const char *text = lines->text;
    int next = start;
    for (int end = start; next == start || text[end++] == ' '; next = end + 1) {
        end += (int)strcspn(text + end, " \n");
        if (width_of(lines, start, end) > room)
            break;
    }
    if (next > start)
        return next;
    do /* One word is wider than the line. */
        next = text_letter_after(text, next);
    while (text[next] && width_of(lines, start, text_letter_after(text, next)) <= room);
    return next;
}

/* The caller frees the list of starts. */
static WrappedLines lines_of(Canvas *canvas, const TextField *field, float width)
{
    WrappedLines lines = {.canvas = canvas, .text = field->text};
    int start = 0;
    for (int length = (int)strlen(field->text); start <= length; lines.count++) {
        LIST_PUSH(&lines.starts, start);
        start = next_line(&lines, start, width - 2 * PADDING);
    }
    LIST_PUSH(&lines.starts, start);
    return lines;
}

static int line_at(const WrappedLines *lines, int offset)
{
    int line = 0;
    while (line + 1 < lines->count && lines->starts.items[line + 1] <= offset)
        line++;
    return line;
}

/* Returns the place in a line that is nearest to `x` points from its left. */
static int offset_at(const WrappedLines *lines, int line, float x)
{
    line = CLAMP(line, 0, lines->count - 1);
    int start = lines->starts.items[line];
    int at = start;
    for (int next; (next = text_letter_after(lines->text, at)) > at; at = next)
        if (next >= lines->starts.items[line + 1] ||
            width_of(lines, start, at) + width_of(lines, start, next) > 2 * x)
            break;
    return at;
}

/* Up from the first line and Down from the last are left to move the focus. */
static void move_by_lines(Ui *ui, TextField *field, const WrappedLines *lines)
{
    Code key = ui->input->now.key;
    int line = line_at(lines, field->caret);
    int wanted = line + (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP);
    if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END)
        text_edit_move_caret(ui, field,
                             offset_at(lines, line, key == SDL_SCANCODE_HOME ? 0 : INFINITY));
    else if (wanted != line && wanted >= 0 && wanted < lines->count)
        text_edit_move_caret(
            ui, field,
            offset_at(lines, wanted, width_of(lines, lines->starts.items[line], field->caret)));
}

static void take_pointer(const Ui *ui, Rect page, TextField *field, const WrappedLines *lines)
{
    int line = (int)floorf((ui->pointer.y - page.y) / LINE_HEIGHT);
    field->caret = offset_at(lines, line, ui->pointer.x - page.x);
    if (ui->input->now.pressed && !input_shift(ui->input))
        field->anchor = field->caret;
}

static void draw_lines(const WrappedLines *lines, Rect page, const TextField *field, bool focused)
{
    int length = (int)strlen(field->text);
    for (int line = 0; line < lines->count; line++) {
        Rect row = rect_cut_top(&page, LINE_HEIGHT);
        int start = lines->starts.items[line];
        int end = MIN(lines->starts.items[line + 1], length);
        int first = CLAMP(MIN(field->caret, field->anchor), start, end);
        int last = CLAMP(MAX(field->caret, field->anchor), start, end);
        if (focused && first < last)
            canvas_fill(lines->canvas,
                        rect_between(VEC2(row.x + width_of(lines, start, first), row.y),
                                     VEC2(row.x + width_of(lines, start, last), row.y + row.h)),
                        COLOUR_SELECTION);
        text_draw_at(lines->canvas, VEC2(row.x, rect_centre(row).y),
                     part_of(field->text, start, end).text, LETTERS);
        if (focused && line == line_at(lines, field->caret))
            canvas_fill(lines->canvas,
                        (Rect){.x = row.x + width_of(lines, start, field->caret),
                               .y = row.y,
                               .w = CARET_WIDTH,
                               .h = row.h},
                        COLOUR_GOLD);
    }
}

float text_area_height(Canvas *canvas, const TextField *field, float width, int least_lines)
{
    WrappedLines lines = lines_of(canvas, field, width);
    LIST_FREE(&lines.starts);
    return (float)(2 * PADDING + LINE_HEIGHT * MAX(lines.count + 1, least_lines));
}

Typing ui_text_area(Ui *ui, Rect box, TextField *field, const char *hint)
{
    Rect page = rect_inset(box, PADDING, PADDING);
    Interaction interaction = ui_interact_to_type(ui, box);
    WrappedLines lines = lines_of(ui->canvas, field, box.w);
    if (interaction.held && !text_box_offers_keys(ui, box))
        take_pointer(ui, page, field, &lines);
    if (interaction.focused)
        move_by_lines(ui, field, &lines);
    Typing typing = text_edit_update(ui, box, field, interaction,
                                     lines.starts.items[line_at(&lines, field->caret)]);
    if (typing.changed) {
        LIST_FREE(&lines.starts);
        lines = lines_of(ui->canvas, field, box.w);
    }

    text_box_draw(ui->canvas, box, interaction, field->refusal.text[0]);
    if (!field->text[0])
        text_draw_paragraph(ui->canvas, rect_inset(page, 2 * CARET_WIDTH, 0), hint,
                            PLAIN(TEXT_SIZE, COLOUR_HINT, ALIGN_LEFT));
    draw_lines(&lines, page, field, interaction.focused);
    LIST_FREE(&lines.starts);
    return typing;
}
