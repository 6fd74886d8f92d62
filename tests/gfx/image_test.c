#include "gfx/image.h"
#include "support/support.h"

static void assert_scales_to(Image image, float scale, const uint32_t *expected, int count)
{
    Image scaled = image_resample(&image, (SDL_Rect){0, 0, image.width, 1}, scale, 1);
    assert_int_equal(scaled.width, count);
    assert_int_equal(scaled.height, 1);
    assert_memory_equal(scaled.pixels, expected, sizeof(uint32_t) * (size_t)count);
    image_free(&scaled);
}

TEST(shrinking_averages_by_area)
{
    uint32_t pixels[] = {0xFF000000, 0xFF00005A, 0xFF0000F0};
    assert_scales_to((Image){3, 1, pixels}, 2.0F / 3, (uint32_t[]){0xFF00001E, 0xFF0000BE}, 2);
}

TEST(growing_is_bilinear)
{
    uint32_t pixels[] = {0xFF000000, 0xFF800000};
    assert_scales_to((Image){2, 1, pixels}, 2,
                     (uint32_t[]){0xFF000000, 0xFF200000, 0xFF600000, 0xFF800000}, 4);
}

TEST(transparent_pixels_lend_no_colour)
{
    uint32_t pixels[] = {0x00FF0000, 0xFE0000FF};
    assert_scales_to((Image){2, 1, pixels}, 0.5F, (uint32_t[]){0x7F0000FF}, 1);
}

TEST(a_flat_colour_stays_flat_at_any_scale)
{
    Image image = image_create(7, 5);
    for (int i = 0; i < 7 * 5; i++)
        image.pixels[i] = 0xFFFF8001;
    for (int percent = 1; percent < 400; percent += 7) {
        float scale = (float)percent / 100;
        Image scaled = image_resample(&image, (SDL_Rect){1, 1, 6, 4}, scale, scale);
        for (int i = 0; i < scaled.width * scaled.height; i++)
            assert_int_equal(scaled.pixels[i], 0xFFFF8001);
        image_free(&scaled);
    }
    image_free(&image);
}

TEST(rows_that_are_resampled_apart_make_the_same_image)
{
    enum { SIDE = 23, ROWS = 4 };
    const SDL_Rect part = {1, 2, 20, 19};
    const float scales[] = {0.3F, 0.8F, 1.7F};
    Image image = image_create(SIDE, SIDE);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        image.pixels[i] = i * 0x9E3779B1U;
    for (int i = 0; i < COUNT_OF(scales); i++) {
        Image whole = image_resample(&image, part, scales[i], scales[i]);
        int done = 0;
        for (int first = 0; first < whole.height + ROWS; first += ROWS) {
            Image rows = image_resample_rows(&image, part, scales[i], scales[i], first, ROWS);
            assert_memory_equal(rows.pixels, whole.pixels + done * whole.width,
                                sizeof(uint32_t) * (size_t)(rows.width * rows.height));
            done += rows.height;
            image_free(&rows);
        }
        assert_int_equal(done, whole.height);
        image_free(&whole);
    }
    image_free(&image);
}

TEST(trimming_keeps_only_what_is_visible)
{
    Image image = image_create(5, 4);
    image.pixels[1 * 5 + 3] = 0x01000001;
    image.pixels[2 * 5 + 2] = 0xFF000002;
    SDL_Point corner = image_trim(&image);
    assert_true(corner.x == 2 && corner.y == 1 && image.width == 2 && image.height == 2);
    assert_memory_equal(image.pixels, ((uint32_t[]){0, 0x01000001, 0xFF000002, 0}), 16);
    image_free(&image);
}

TEST(a_missing_file_is_named)
{
    Error error = {0};
    Image image;
    assert_false(image_load("nowhere.png", &image, &error));
    assert_non_null(strstr(error.message, "nowhere.png"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shrinking_averages_by_area),
        cmocka_unit_test(growing_is_bilinear),
        cmocka_unit_test(transparent_pixels_lend_no_colour),
        cmocka_unit_test(a_flat_colour_stays_flat_at_any_scale),
        cmocka_unit_test(rows_that_are_resampled_apart_make_the_same_image),
        cmocka_unit_test(trimming_keeps_only_what_is_visible),
        cmocka_unit_test(a_missing_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
