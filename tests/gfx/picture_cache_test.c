#include "support/easel.h"

enum { MANY = 5000, LONG_AFTER = 2000 };

typedef struct {
    int *bakes;
} Counter;

static Sprite bake_square(Bake bake)
{
    ++*((const Counter *)bake.recipe)->bakes;
    return (Sprite){.image = image_create((int)bake.scale, (int)bake.scale)};
}

/* Returns whether it had to be baked. */
static bool fetch(Canvas *canvas, int name)
{
    int bakes = 0;
    Picture picture = canvas_picture(canvas, (uint64_t)name, 2, bake_square, &(Counter){&bakes});
    assert_non_null(picture.texture);
    return bakes > 0;
}

ON_EASEL(each_picture_is_baked_once_however_many_there_are)
{
    for (int name = 0; name < MANY; name++)
        assert_true(fetch(easel->canvas, name));
    canvas_begin_frame(easel->canvas, false);
    for (int name = 0; name < MANY; name++)
        assert_false(fetch(easel->canvas, name));
}

ON_EASEL(neighbouring_keys_share_no_picture_within_an_inset_or_outside_it)
{
    for (int inset = 0; inset < 2; inset++) {
        for (int name = 0; name < 4; name++)
            assert_true(fetch(easel->canvas, name));
        canvas_enter_inset(easel->canvas, easel->canvas->bounds);
    }
}

ON_EASEL(only_pictures_in_use_are_kept)
{
    enum { USED, FORGOTTEN };
    fetch(easel->canvas, USED);
    fetch(easel->canvas, FORGOTTEN);
    for (int frame = 0; frame < LONG_AFTER; frame++) {
        canvas_begin_frame(easel->canvas, false);
        assert_false(fetch(easel->canvas, USED));
    }
    assert_int_equal(easel->canvas->cache.count, 1);
    assert_true(fetch(easel->canvas, FORGOTTEN));
}

ON_EASEL(a_picture_at_a_new_size_is_stretched_and_then_baked)
{
    Canvas *canvas = easel->canvas;
    int bakes = 0;
    Counter counter = {&bakes};
    canvas_picture(canvas, 1, 10, bake_square, &counter);
    canvas_begin_frame(canvas, false);
    Picture rough = canvas_picture(canvas, 1, 20, bake_square, &counter);
    assert_true(rough.width == 20 && bakes == 1 && canvas->unsettled);

    canvas_begin_frame(canvas, false);
    Picture sharp = canvas_picture(canvas, 1, 20, bake_square, &counter);
    assert_true(sharp.width == 20 && !canvas->unsettled);
    assert_int_equal(bakes, 2);
}

ON_EASEL(a_picture_that_is_drawn_often_is_stretched_only_once)
{
    enum { USES = 5 };
    int bakes = 0;
    Picture pictures[3];
    const float sizes[] = {40, 80, 81};
    for (int frame = 0; frame < COUNT_OF(sizes); frame++) {
        canvas_begin_frame(easel->canvas, false);
        for (int use = 0; use < USES; use++)
            pictures[frame] =
                canvas_picture(easel->canvas, 1, sizes[frame], bake_square, &(Counter){&bakes});
    }
    assert_int_equal(bakes, 1);
    assert_int_equal(pictures[1].texture->image.width, 80);
    assert_ptr_equal(pictures[2].texture, pictures[1].texture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(each_picture_is_baked_once_however_many_there_are),
        WITH_EASEL(neighbouring_keys_share_no_picture_within_an_inset_or_outside_it),
        WITH_EASEL(only_pictures_in_use_are_kept),
        WITH_EASEL(a_picture_at_a_new_size_is_stretched_and_then_baked),
        WITH_EASEL(a_picture_that_is_drawn_often_is_stretched_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
