#include "gfx/text_layout.h"

#include "base/number.h"
#include "base/random.h"

/* Text is drawn in runs: a word from the font, or one digit. The font's own digits are
 * old-style and SDL_ttf cannot switch that off, so lining ones come from a strip of pictures.
 * It also means that a changing number never bakes anything new. */

enum { MOST_SHRINK_STEPS = 3 };
enum { LONGEST_RUN = 48, DIGIT_EM = 128, DIGIT_BASELINE = 104 };

#define ELLIPSIS "\xE2\x80\xA6"
#define CAPITAL_HEIGHT 0.66F
#define LINE_HEIGHT 1.36F
#define SPACE_WIDTH 0.25F
#define SHRINK_STEP 0.05F
#define NO_BREAK_SPACE "\u00A0"

typedef struct {
    char text[LONGEST_RUN + 1];
    int length;
    int pixel_size;
    Weight weight;
    Colour colour;
} TextRun;

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_blank(char letter)
{
    return (unsigned char)letter <= ' ';
}

/* The font's own no-break space is so narrow that a number seems joined to the word before it. */
static bool is_tie(const char *text)
{
    return strncmp(text, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
}

static bool is_in_word(const char *text)
{
    return !is_digit(text[0]) && !is_blank(text[0]) && !is_tie(text);
}

/* Returns the run that starts a text. It has at most `most` bytes, which must be 1 or more. */
static TextRun run_at(const Canvas *canvas, const char *text, int most, TextStyle style)
{
    TextRun run = {.length = 1,
                   .pixel_size = MAX(1, (int)lroundf(style.size * canvas->scale)),
                   .weight = style.weight,
                   .colour = style.colour};
    if (is_tie(text))
        run.length = MIN(most, (int)strlen(NO_BREAK_SPACE));
    while (is_in_word(text) && run.length < MIN(most, LONGEST_RUN) && is_in_word(text + run.length))
        run.length++;
    while (run.length > 1 && text_is_inside_letter(text[run.length]))
        run.length--;
    memcpy(run.text, text, (size_t)run.length);
    return run;
}

static TTF_Font *font_for(Canvas *canvas, const TextRun *run)
{
    TTF_SetFontSize(canvas->fonts[run->weight], run->pixel_size);
    return canvas->fonts[run->weight];
}

static uint64_t key_of(const TextRun *run, Colour colour)
{
    return hash_text(hash_mix(colour, 2 * (uint64_t)run->pixel_size + run->weight), run->text);
}

static SDL_Rect digit_cell(const Canvas *canvas, const TextRun *run)
{
    int width = canvas->digits.width / 10;
    return (SDL_Rect){(run->text[0] - '0') * width, (int)run->weight * DIGIT_EM, width, DIGIT_EM};
}

/* Returns a run's width in pixels. Shaping is slow, so a word's width is kept in the cache as a
 * picture with no texture. */
static int advance_of(Canvas *canvas, const TextRun *run)
{
    if (is_blank(run->text[0]) || is_tie(run->text))
        return (int)ceilf((float)run->pixel_size * SPACE_WIDTH);
    if (is_digit(run->text[0]))
        return (digit_cell(canvas, run).w * run->pixel_size + DIGIT_EM / 2) / DIGIT_EM;
    CachedPicture *slot = picture_cache_slot(&canvas->cache, key_of(run, 0));
    if (slot->scale == 0)
        TTF_SizeUTF8(font_for(canvas, run), run->text, &slot->picture.width, NULL);
    slot->scale = 1;
    slot->last_used = canvas->cache.frame;
    return slot->picture.width;
}

static Sprite bake_digit(const Canvas *canvas, const TextRun *run)
{
    /* The digit is scaled so that its baseline falls between two rows of pixels. */
    int baseline = (DIGIT_BASELINE * run->pixel_size + DIGIT_EM / 2) / DIGIT_EM;
    Image image =
        image_resample(&canvas->digits, digit_cell(canvas, run), (float)run->pixel_size / DIGIT_EM,
                       (float)baseline / DIGIT_BASELINE);
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = (image.pixels[i] & 0xFF000000U) | colour_rgb(run->colour);
    return (Sprite){.image = image, .anchor_x = 0, .anchor_y = baseline};
}

static Sprite bake_run(Bake bake)
{
    const TextRun *run = bake.recipe;
    if (is_digit(run->text[0]))
        return bake_digit(bake.canvas, run);
    TTF_Font *font = font_for(bake.canvas, run);
    SDL_Color ink = {(Uint8)(run->colour >> 16), (Uint8)(run->colour >> 8), (Uint8)run->colour,
                     SDL_ALPHA_OPAQUE};
    Image image = image_take_surface(TTF_RenderUTF8_Blended(font, run->text, ink));
    SDL_Point cut = image_trim(&image);
    return (Sprite){.image = image, .anchor_x = -cut.x, .anchor_y = TTF_FontAscent(font) - cut.y};
}

/* A span is the first `length` bytes of a text. */
typedef struct {
    int length;
    float width;
} TextSpan;

/* Returns as much of a line as fits. Without `cut_any_word`, only the first word may be cut. */
static TextSpan fitting(Canvas *canvas, const char *text, TextStyle style, float room,
                        bool cut_any_word)
{
    TextSpan span = {0};
    TextSpan whole_words = {0};
    for (int most = LONGEST_RUN;
         text[span.length] && (cut_any_word || text[span.length] != '\n');) {
        if (is_blank(text[span.length]))
            whole_words = span;
        TextRun run = run_at(canvas, text + span.length, most, style);
        float width = span.width + (float)advance_of(canvas, &run) / canvas->scale;
        if (width <= room + 0.01F) {
            span = (TextSpan){.length = span.length + run.length, .width = width};
            if (most < LONGEST_RUN)
                break;
        } else if (whole_words.length > 0 && !cut_any_word) {
            return whole_words;
        } else if ((most = run.length - 1) == 0) {
            break;
        }
    }
    while (span.length > 0 && text_is_inside_letter(text[span.length]))
        span.length--;
    return span;
}

static void draw_span(Canvas *canvas, vec2s left, const char *text, int length, TextStyle style)
{
    vec2s pen = VEC2(left.x, left.y + style.size * CAPITAL_HEIGHT / 2);
    for (int done = 0; done < length && !canvas->unseen;) {
        TextRun run = run_at(canvas, text + done, length - done, style);
        if (!is_blank(run.text[0]) && !is_tie(run.text)) {
            uint64_t key = key_of(&run, run.colour | 0xFF000000U);
            Picture picture = canvas_pixel_picture(canvas, key, bake_run, &run);
            canvas_put(canvas, picture, pen, colour_opacity(style.colour));
        }
        pen.x += (float)advance_of(canvas, &run) / canvas->scale;
        done += run.length;
    }
}

static vec2s start_in(Rect box, float width, Align align)
{
    return VEC2(box.x + (box.w - width) * (float)align / ALIGN_RIGHT, box.y + box.h / 2);
}

static TextStyle shrunk(const Canvas *canvas, TextStyle style, int steps)
{
    style.size *= 1 - SHRINK_STEP * (float)steps;
    if (canvas->compact && canvas->magnification >= 1)
        style.size = fmaxf(style.size, SMALLEST_COMPACT_TEXT);
    return style;
}

float text_width(Canvas *canvas, const char *text, TextStyle style)
{
    float room = fmaxf(canvas->bounds.w, LEAST_POINTS_WIDE);
    return fitting(canvas, text, shrunk(canvas, style, 0), room, true).width;
}

static Lettering set_span(Canvas *canvas, Rect row, const char *text, TextSpan span, bool cut,
                          TextStyle style)
{
    float width = span.width + (cut ? text_width(canvas, ELLIPSIS, style) : 0);
    vec2s pen = start_in(row, width, style.align);
    draw_span(canvas, pen, text, span.length, style);
    if (cut)
        draw_span(canvas, VEC2(pen.x + span.width, pen.y), ELLIPSIS, (int)strlen(ELLIPSIS), style);
    float height = style.size * CAPITAL_HEIGHT;
    return (Lettering){.text = text,
                       .ink = {pen.x, pen.y - height / 2, width, height},
                       .size = style.size,
                       .cut = cut};
}

static Lettering set_line(Canvas *canvas, Rect row, const char *text, TextStyle style)
{
    TextSpan span = fitting(canvas, text, style, row.w, true);
    bool cut = text[span.length];
    if (cut)
        span = fitting(canvas, text, style, row.w - text_width(canvas, ELLIPSIS, style), true);
    return set_span(canvas, row, text, span, cut, style);
}

static void proofread(const Canvas *canvas, Lettering lettering)
{
    if (canvas->proofreader && lettering.text[0])
        canvas->proofreader->read(canvas->proofreader, lettering);
}

static TextStyle style_for_line(Canvas *canvas, float room, const char *text, TextStyle style)
{
    for (int steps = 0; steps <= MOST_SHRINK_STEPS; steps++)
        if (!text[fitting(canvas, text, shrunk(canvas, style, steps), room, true).length])
            return shrunk(canvas, style, steps);
    return shrunk(canvas, style, 0);
}

float text_draw_line(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    Lettering line = set_line(canvas, box, text, style_for_line(canvas, box.w, text, style));
    proofread(canvas, line);
    return line.ink.w;
}

float text_draw_at(Canvas *canvas, vec2s at, const char *text, TextStyle style)
{
    float room = LEAST_POINTS_WIDE;
    Rect box = {at.x - room * (float)style.align / ALIGN_RIGHT, at.y, room, 0};
    return text_draw_line(canvas, box, text, style);
}

static const char *line_after(const char *text, TextSpan span)
{
    text += span.length;
    return text + (*text && (is_blank(*text) || span.length == 0));
}

float text_paragraph_width(Canvas *canvas, float room, const char *text, TextStyle style)
{
    float longest = 0;
    while (*text) {
        TextSpan span = fitting(canvas, text, shrunk(canvas, style, 0), room, false);
        longest = fmaxf(longest, span.width);
        text = line_after(text, span);
    }
    return longest;
}

typedef struct {
    Lettering lettering;
    float height;
} Paragraph;

static Paragraph set_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    Paragraph paragraph = {.lettering = {.text = text, .size = style.size}};
    Lettering *all = &paragraph.lettering;
    float line_height = style.size * LINE_HEIGHT;
    for (bool last = false; *text && !last; paragraph.height += line_height) {
        Rect row = rect_cut_top(&box, line_height);
        last = box.h + 0.01F < line_height;
        TextSpan span = fitting(canvas, text, style, row.w, false);
        Lettering line = last ? set_line(canvas, row, text, style)
                              : set_span(canvas, row, text, span, false, style);
        if (text == all->text)
            all->ink = line.ink;
        all->ink = (Rect){fminf(all->ink.x, line.ink.x), all->ink.y, fmaxf(all->ink.w, line.ink.w),
                          line.ink.y + line.ink.h - all->ink.y};
        all->cut |= line.cut || !is_blank(text[span.length]);
        text = line_after(text, span);
    }
    return paragraph;
}

static Paragraph measure_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    bool unseen = canvas->unseen;
    canvas->unseen = true;
    Paragraph paragraph = set_paragraph(canvas, box, text, style);
    canvas->unseen = unseen;
    return paragraph;
}

static TextStyle style_for_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    for (int steps = 0; steps <= MOST_SHRINK_STEPS; steps++)
        if (!measure_paragraph(canvas, box, text, shrunk(canvas, style, steps)).lettering.cut)
            return shrunk(canvas, style, steps);
    return shrunk(canvas, style, 0);
}

float text_draw_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    Paragraph paragraph =
        set_paragraph(canvas, box, text, style_for_paragraph(canvas, box, text, style));
    proofread(canvas, paragraph.lettering);
    return paragraph.height;
}

float text_paragraph_height(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    return measure_paragraph(canvas, box, text, style_for_paragraph(canvas, box, text, style))
        .height;
}

void text_draw_centred(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    float height = text_paragraph_height(canvas, box, text, style);
    text_draw_paragraph(canvas, rect_around(rect_centre(box), box.w, height), text, style);
}

void text_draw_label(Canvas *canvas, Rect box, const char *text, TextStyle style)
{
    if (text_width(canvas, text, shrunk(canvas, style, MOST_SHRINK_STEPS)) <= box.w) {
        text_draw_line(canvas, box, text, style);
        return;
    }
    style.size = fminf(style.size, SMALLEST_COMPACT_TEXT);
    box = rect_around(rect_centre(box), box.w, 2 * LINE_HEIGHT * style.size + 1);
    text_draw_centred(canvas, box, text, style);
}

TextStyle text_fit_line(Canvas *canvas, float room, const char *text, TextStyle style, float least)
{
    while (style.size > least && text_width(canvas, text, style) > room)
        style.size--;
    return style;
}

TextStyle text_fit_paragraph(Canvas *canvas, Rect box, const char *text, TextStyle style,
                             float least)
{
    Rect endless = {box.x, box.y, box.w, INFINITY};
    while (style.size > least && text_paragraph_height(canvas, endless, text, style) > box.h)
        style.size--;
    return style;
}
