#include "gfx/text_layout.h"

#include "support/easel.h"

#define POLISH "Zażółć gęślą jaźń, bo Wiślanie idą na Łęczycę 1234 razy. "
#define CYRILLIC "Висляне идут на Краков, и их 5678 воинов. "
#define BROKEN "\xC3 \xFF\xFE a\x80\x80\x80 \xE2\x82 \xF0\x9F\x90 \xED\xA0\x80 \xC0\xAF"

enum { REPEATS = 60, OVERHANG = 2 };

static const char *const PIECES[] = {
    "A few plain words. ", "W", "Ż", "9", "one\ntwo\r\n\n\t", POLISH, CYRILLIC, BROKEN, "x\x80"};

static char *repeated(const char *piece)
{
    size_t length = strlen(piece);
    char *text = NEW_ARRAY(char, REPEATS *length + 1);
    for (size_t i = 0; i < REPEATS * length; i++)
        text[i] = piece[i % length];
    return text;
}

/* A letter may lean a little out of its place. */
static void assert_ink_within(Easel *easel, Rect box)
{
    Rect ink = easel_take_ink(easel);
    Rect inside = rect_overlap(ink, rect_inset(box, -OVERHANG, -OVERHANG));
    assert_true(ink.w > 0);
    assert_memory_equal(&inside, &ink, sizeof ink);
}

ON_EASEL(any_text_stays_within_its_box)
{
    static const float WIDTHS[] = {40, 93, 300};
    for (int i = 0; i < COUNT_OF(PIECES); i++) {
        char *text = repeated(PIECES[i]);
        for (int w = 0; w < COUNT_OF(WIDTHS); w++) {
            TextStyle type = BOLD(20, COLOUR_WHITE, (Align)((i + w) % 3));
            Rect line = {100, 100, WIDTHS[w], 30};
            assert_true(text_draw_line(easel->canvas, line, text, type) <= line.w);
            assert_ink_within(easel, line);

            Rect page = {100, 100, WIDTHS[w], 150};
            float height = text_paragraph_height(easel->canvas, page, text, type);
            assert_true(height <= page.h);
            assert_float_equal(text_draw_paragraph(easel->canvas, page, text, type), height, 0);
            page.h = ceilf(height);
            assert_ink_within(easel, page);
        }
        free(text);
    }
}

static int lines_of(Easel *easel, const char *text, float width)
{
    TextStyle type = PLAIN(20, COLOUR_WHITE, ALIGN_LEFT);
    Rect page = {0, 0, width, 700};
    return (int)lroundf(text_paragraph_height(easel->canvas, page, text, type) /
                        text_paragraph_height(easel->canvas, page, "i", type));
}

ON_EASEL(paragraphs_break_between_words_and_at_line_endings)
{
    float two_words = text_width(easel->canvas, "miód miód", PLAIN(20, COLOUR_WHITE, ALIGN_LEFT));
    assert_int_equal(lines_of(easel, "miód miód miód miód", two_words), 2);
    assert_int_equal(lines_of(easel, "miód miód miód miód", two_words - 1), 4);
    assert_int_equal(lines_of(easel, "a\nb\n\nc", two_words), 4);
    assert_int_equal(lines_of(easel, "a\r\nb", two_words), 2);
    assert_int_equal(lines_of(easel, "", two_words), 0);
    assert_int_equal(easel_take_ink(easel).w, 0);
}

ON_EASEL(a_line_that_does_not_fit_ends_in_an_ellipsis)
{
    TextStyle type = PLAIN(20, COLOUR_WHITE, ALIGN_LEFT);
    float width = text_width(easel->canvas, "Żółw", type) + text_width(easel->canvas, "…", type);
    Rect box = {100, 100, width, 30};
    assert_float_equal(text_draw_line(easel->canvas, box, "Żółwwww", type), width, 0);
    Rect cut = easel_take_ink(easel);
    text_draw_line(easel->canvas, box, "Żółw…", type);
    assert_float_equal(easel_take_ink(easel).w, cut.w, OVERHANG);
}

ON_EASEL(a_changing_number_keeps_its_width_and_bakes_nothing)
{
    TextStyle type = BOLD(16, COLOUR_WHITE, ALIGN_LEFT);
    text_draw_at(easel->canvas, VEC2(100, 100), "0123456789", type);
    int baked = easel->canvas->cache.count;
    assert_float_equal(text_draw_at(easel->canvas, VEC2(100, 100), "1111", type),
                       text_draw_at(easel->canvas, VEC2(100, 100), "9080", type), 0);
    assert_int_equal(easel->canvas->cache.count, baked);
}

typedef struct {
    Proofreader proofreader;
    Lettering last;
} Reader;

static void keep_last(Proofreader *proofreader, Lettering lettering)
{
    ((Reader *)proofreader)->last = lettering;
}

ON_EASEL(text_shrinks_a_little_and_is_then_reported_as_cut)
{
    Reader reader = {.proofreader = {keep_last}};
    Canvas *canvas = easel->canvas;
    canvas->proofreader = &reader.proofreader;
    TextStyle type = PLAIN(20, COLOUR_WHITE, ALIGN_LEFT);
    float width = text_width(canvas, POLISH, type);
    text_draw_line(canvas, (Rect){0, 0, 0.9F * width, 30}, POLISH, type);
    assert_false(reader.last.cut);
    assert_true(reader.last.ink.w <= 0.9F * width);
    text_draw_line(canvas, (Rect){0, 0, 0.7F * width, 30}, POLISH, type);
    assert_true(reader.last.cut);

    text_draw_paragraph(canvas, (Rect){0, 0, 0.7F * width, 60}, POLISH, type);
    assert_false(reader.last.cut);
    text_draw_paragraph(canvas, (Rect){0, 0, 0.3F * width, 60}, POLISH, type);
    assert_true(reader.last.cut);
    text_draw_paragraph(canvas, (Rect){0, 0, 40, 600}, "Dziadoszanie", type);
    assert_true(reader.last.cut);
}

ON_EASEL(fitted_type_is_the_largest_that_fits_down_to_its_least)
{
    Canvas *canvas = easel->canvas;
    TextStyle type = PLAIN(24, COLOUR_WHITE, ALIGN_LEFT);
    float room = text_width(canvas, POLISH, PLAIN(17, COLOUR_WHITE, ALIGN_LEFT));
    assert_int_equal((int)text_fit_line(canvas, room, POLISH, type, 12).size, 17);
    assert_int_equal((int)text_fit_line(canvas, room, POLISH, type, 20).size, 20);
    assert_int_equal((int)text_fit_line(canvas, room, "W", type, 12).size, 24);

    Rect one_line = {0, 0, room, 30};
    assert_int_equal((int)text_fit_paragraph(canvas, one_line, POLISH, type, 12).size, 17);
    assert_int_equal((int)text_fit_paragraph(canvas, one_line, POLISH, type, 20).size, 20);
}

ON_EASEL(a_no_break_space_is_as_wide_as_any_other)
{
    TextStyle type = BOLD(14, COLOUR_WHITE, ALIGN_LEFT);
    assert_float_equal(text_width(easel->canvas, "z\u00A080 i\u00A0w", type),
                       text_width(easel->canvas, "z 80 i w", type), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(any_text_stays_within_its_box),
        WITH_EASEL(paragraphs_break_between_words_and_at_line_endings),
        WITH_EASEL(a_line_that_does_not_fit_ends_in_an_ellipsis),
        WITH_EASEL(text_shrinks_a_little_and_is_then_reported_as_cut),
        WITH_EASEL(fitted_type_is_the_largest_that_fits_down_to_its_least),
        WITH_EASEL(a_no_break_space_is_as_wide_as_any_other),
        WITH_EASEL(a_changing_number_keeps_its_width_and_bakes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
