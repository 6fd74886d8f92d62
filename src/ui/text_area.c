#include "ui/text_area.h"

#include "base/number.h"
#include "gfx/text_layout.h"
#include "ui/onscreen_keys.h"
#include "ui/well.h"

enum { PADDING = 10, CARET_WIDTH = 2, TEXT_SIZE = 17, LINE_HEIGHT = 23 };

#define LETTERS PLAIN(TEXT_SIZE, COLOUR_LINEN, ALIGN_LEFT)

/* Line i runs from starts[i] to starts[i + 1], with its closing space or line ending. */
typedef struct {
    Canvas *canvas;
    const char *text;
    int count;
    int starts[TEXT_AREA_BYTES + 1];
} Lines;

static Phrase part_of(const char *text, int start, int end)
{
    return phrase("%.*s", end - start, text + start);
}

static float width_of(const Lines *lines, int start, int end)
{
    return text_width(lines->canvas, part_of(lines->text, start, end).text, LETTERS);
}

/* Past the text's closing zero for the last line, so that every line ends alike. */
static int next_line(const Lines *lines, int start, float room)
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

static Lines lines_of(Canvas *canvas, const TextArea *area, float width)
{
    Lines lines = {.canvas = canvas, .text = area->text};
    for (int length = (int)strlen(area->text); lines.starts[lines.count] <= length; lines.count++)
        lines.starts[lines.count + 1] =
            next_line(&lines, lines.starts[lines.count], width - 2 * PADDING);
    return lines;
}

static int line_at(const Lines *lines, int offset)
{
    int line = 0;
    while (line + 1 < lines->count && lines->starts[line + 1] <= offset)
        line++;
    return line;
}

/* The place in a line that is nearest to `x` points from its left. */
static int offset_at(const Lines *lines, int line, float x)
{
    line = CLAMP(line, 0, lines->count - 1);
    int start = lines->starts[line];
    int at = start;
    for (int next; (next = text_letter_after(lines->text, at)) > at; at = next)
        if (next >= lines->starts[line + 1] ||
            width_of(lines, start, at) + width_of(lines, start, next) > 2 * x)
            break;
    return at;
}

static void delete_selection(TextArea *area)
{
    int end = MAX(area->caret, area->anchor);
    area->caret = area->anchor = MIN(area->caret, area->anchor);
    memmove(area->text + area->caret, area->text + end, strlen(area->text + end) + 1);
}

static void insert(TextArea *area, const char *typed)
{
    if (typed[0])
        delete_selection(area);
    for (int at = 0; typed[at]; at = text_letter_after(typed, at)) {
        Phrase letter = part_of(typed, at, text_letter_after(typed, at));
        if (!strchr("\n\t", typed[at]))
            text_make_printable(letter.text);
        size_t length = typed[at] == '\r' ? 0 : strlen(letter.text);
        if (strlen(area->text) + length > (size_t)area->most_bytes)
            return;
        char *gap = area->text + area->caret;
        memmove(gap + length, gap, strlen(gap) + 1);
        memcpy(gap, letter.text, length);
        area->anchor = area->caret += (int)length;
    }
}

TextArea text_area_create(const char *text, int most_bytes)
{
    TextArea area = {.most_bytes = most_bytes};
    insert(&area, text);
    return area;
}

/* Where a key takes the caret, or -1. Up from the first line and Down from the last do not. */
static int caret_after(const TextArea *area, const Lines *lines, Code key)
{
    int line = line_at(lines, area->caret);
    int wanted = line + (key == SDL_SCANCODE_DOWN) - (key == SDL_SCANCODE_UP);
    if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_BACKSPACE)
        return text_letter_before(area->text, area->caret);
    if (key == SDL_SCANCODE_RIGHT || key == SDL_SCANCODE_DELETE)
        return text_letter_after(area->text, area->caret);
    if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END)
        return offset_at(lines, line, key == SDL_SCANCODE_HOME ? 0 : INFINITY);
    if (wanted == line || wanted < 0 || wanted >= lines->count)
        return -1;
    return offset_at(lines, wanted, width_of(lines, lines->starts[line], area->caret));
}

static void take_key(Ui *ui, TextArea *area, const Lines *lines, Code key)
{
    int caret = caret_after(area, lines, key);
    if (key == SDL_SCANCODE_BACKSPACE || key == SDL_SCANCODE_DELETE) {
        area->caret = area->caret == area->anchor ? caret : area->caret;
        delete_selection(area);
    } else if (caret >= 0) {
        area->caret = caret;
        area->anchor = input_shift(ui->input) ? area->anchor : caret;
        ui->key_taken = true;
    } else if (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER) {
        insert(area, "\n");
    }
}

static void take_shortcut(TextArea *area, Code key)
{
    if (key == SDL_SCANCODE_A) {
        area->anchor = 0;
        area->caret = (int)strlen(area->text);
    } else if (key == SDL_SCANCODE_V) {
        char *text = SDL_GetClipboardText();
        insert(area, text);
        SDL_free(text);
    } else if ((key == SDL_SCANCODE_C || key == SDL_SCANCODE_X) && area->caret != area->anchor) {
        char *text = text_format("%.*s", abs(area->caret - area->anchor),
                                 area->text + MIN(area->caret, area->anchor));
        SDL_SetClipboardText(text);
        free(text);
    }
    if (key == SDL_SCANCODE_X)
        delete_selection(area);
}

static void take_pointer(const Ui *ui, Rect page, TextArea *area, const Lines *lines)
{
    int line = (int)floorf((ui->pointer.y - page.y) / LINE_HEIGHT);
    area->caret = offset_at(lines, line, ui->pointer.x - page.x);
    if (ui->input->now.pressed && !input_shift(ui->input))
        area->anchor = area->caret;
}

/* They show the line that the caret is on, up to the caret. */
static void take_onscreen_keys(Ui *ui, Rect box, TextArea *area, const Lines *lines,
                               Interaction touch)
{
    if (touch.clicked && well_offers_keys(ui, box))
        onscreen_keys_open(ui, false);
    int start = MIN(lines->starts[line_at(lines, area->caret)], area->caret);
    Typed typed = onscreen_keys_serve(ui, part_of(area->text, start, area->caret).text, false);
    if (typed.erased)
        take_key(ui, area, lines, SDL_SCANCODE_BACKSPACE);
    insert(area, typed.text);
}

static void draw_lines(const Lines *lines, Rect page, const TextArea *area, bool focused)
{
    int length = (int)strlen(area->text);
    for (int line = 0; line < lines->count; line++) {
        Rect row = rect_cut_top(&page, LINE_HEIGHT);
        int start = lines->starts[line];
        int end = MIN(lines->starts[line + 1], length);
        int first = CLAMP(MIN(area->caret, area->anchor), start, end);
        int last = CLAMP(MAX(area->caret, area->anchor), start, end);
        if (focused && first < last)
            canvas_fill(lines->canvas,
                        rect_between(VEC2(row.x + width_of(lines, start, first), row.y),
                                     VEC2(row.x + width_of(lines, start, last), row.y + row.h)),
                        COLOUR_RULE);
        text_draw_at(lines->canvas, VEC2(row.x, rect_centre(row).y),
                     part_of(area->text, start, end).text, LETTERS);
        if (focused && line == line_at(lines, area->caret))
            canvas_fill(
                lines->canvas,
                (Rect){row.x + width_of(lines, start, area->caret), row.y, CARET_WIDTH, row.h},
                COLOUR_GOLD);
    }
}

float text_area_height(Canvas *canvas, const TextArea *area, float width, int least_lines)
{
    int count = lines_of(canvas, area, width).count;
    return (float)(2 * PADDING + LINE_HEIGHT * MAX(count + 1, least_lines));
}

Typing ui_text_area(Ui *ui, Rect box, TextArea *area, const char *hint)
{
    const TextArea earlier = *area;
    Rect page = rect_inset(box, PADDING, PADDING);
    Interaction touch = ui_interact_to_type(ui, box);
    Lines lines = lines_of(ui->canvas, area, box.w);
    if (touch.held && !well_offers_keys(ui, box))
        take_pointer(ui, page, area, &lines);
    if (touch.focused && input_control(ui->input))
        take_shortcut(area, ui->input->now.key);
    else if (touch.focused)
        take_key(ui, area, &lines, ui->input->now.key);
    if (touch.focused)
        insert(area, ui->input->now.text);
    take_onscreen_keys(ui, box, area, &lines, touch);
    bool changed = strcmp(earlier.text, area->text) != 0;
    if (changed) {
        lines = lines_of(ui->canvas, area, box.w);
        ui_wake_in(ui, 0);
    }

    well_draw(ui->canvas, box, touch);
    if (!area->text[0])
        text_draw_paragraph(ui->canvas, rect_inset(page, 2 * CARET_WIDTH, 0), hint,
                            PLAIN(TEXT_SIZE, COLOUR_HINT, ALIGN_LEFT));
    draw_lines(&lines, page, area, touch.focused);
    return (Typing){.focused = touch.focused, .changed = changed};
}
