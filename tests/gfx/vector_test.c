#include "gfx/vector.h"

#include <glob.h>

#include "base/os.h"
#include "support/easel.h"

static void assert_ink_fills(Easel *easel, Rect box)
{
    Rect ink = easel_take_ink(easel);
    assert_memory_equal(&ink, &box, sizeof box);
}

ON_EASEL(shapes_fill_their_bounds_exactly)
{
    static const Rect BOXES[] = {{10, 20, 100, 50}, {10, 20, 7, 5}, {10, 20, 1, 1}, {0, 0, 3, 90}};
    for (int i = 0; i < COUNT_OF(BOXES); i++) {
        vector_box(easel->canvas, BOXES[i], 8, COLOUR_WHITE);
        assert_ink_fills(easel, BOXES[i]);
        vector_outline(easel->canvas, BOXES[i], 8, 1, COLOUR_WHITE);
        assert_ink_fills(easel, BOXES[i]);
    }
    vector_disc(easel->canvas, VEC2(50, 60), 10, COLOUR_WHITE);
    assert_ink_fills(easel, (Rect){40, 50, 20, 20});
}

ON_EASEL(a_translucent_box_has_round_corners_and_no_seams)
{
    enum { SIDE = 40, RADIUS = 10, RIM = 4, ROUNDING = 3 };
    vector_box(easel->canvas, (Rect){0, 0, SIDE, SIDE}, RADIUS, 0x800000FFU);
    assert_int_equal(easel_pixel(easel, 0, 0), 0);
    assert_int_equal(easel_pixel(easel, SIDE - 1, SIDE - 1), 0);
    for (int y = RIM; y < SIDE - RIM; y++)
        for (int x = RIM; x < SIDE - RIM; x++)
            assert_in_range(easel_pixel(easel, x, y), 0x80 - ROUNDING, 0x80 + ROUNDING);
}

ON_EASEL(every_icon_draws_within_its_size)
{
    enum { SIZE = 48 };
    glob_t files;
    assert_int_equal(glob(DATA_FOLDER "/icons/*.svg", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        *strrchr(files.gl_pathv[i], '.') = '\0';
        const char *name = os_file_name(files.gl_pathv[i]);
        vector_icon(easel->canvas, name, VEC2(100, 100), SIZE, COLOUR_WHITE);
        Rect ink = easel_take_ink(easel);
        if (fmaxf(ink.w, ink.h) < SIZE / 3.0F || fmaxf(ink.w, ink.h) > SIZE)
            fail_msg("%s comes out %g by %g", name, ink.w, ink.h);
    }
    globfree(&files);
}

ON_EASEL(a_missing_icon_draws_nothing)
{
    vector_icon(easel->canvas, "no-such-icon", VEC2(100, 100), 48, COLOUR_WHITE);
    assert_ink_fills(easel, (Rect){0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(shapes_fill_their_bounds_exactly),
        WITH_EASEL(a_translucent_box_has_round_corners_and_no_seams),
        WITH_EASEL(every_icon_draws_within_its_size),
        WITH_EASEL(a_missing_icon_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
