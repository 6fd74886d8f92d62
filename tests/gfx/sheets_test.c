#include "gfx/compact_png.h"
#include "gfx/sheet_pixels.h"
#include "gfx/sheets.h"
#include "support/support.h"

static Sheets *open_sheets(void)
{
    Error error = {0};
    Sheets *sheets = sheets_open(DATA_FOLDER "/sprites", &error);
    assert_string_equal(error.message, "");
    return sheets;
}

/* Frees the sprite. */
static int total_of(Sprite sprite, int shift)
{
    int total = 0;
    for (int i = 0; i < sprite.image.width * sprite.image.height; i++)
        total += (int)(sprite.image.pixels[i] >> shift & 0xFF);
    image_free(&sprite.image);
    return total;
}

TEST(a_sprite_grows_with_the_scale_about_its_anchor)
{
    Sheets *sheets = open_sheets();
    Sheet *pine = sheets_find(sheets, "pine-summer");
    Sprite small = sheet_bake_body(pine, 1, 60, 0);
    Sprite large = sheet_bake_body(pine, 1, 180, 0);
    assert_in_range(small.anchor_y, small.image.height * 3 / 4, small.image.height);
    assert_in_range(large.anchor_y, 3 * small.anchor_y - 5, 3 * small.anchor_y + 5);
    assert_in_range(total_of(large, 24) * 10 / total_of(small, 24), 88, 91);
    sheets_free(sheets);
}

TEST(only_masked_sheets_take_the_tribe_colour)
{
    Sheets *sheets = open_sheets();
    Sheet *flag = sheets_find(sheets, "flag");
    Sheet *rock = sheets_find(sheets, "rock");
    assert_true(total_of(sheet_bake_body(flag, 0, 128, 0x0000FF), 0) >
                2 * total_of(sheet_bake_body(flag, 0, 128, 0xFF0000), 0));
    assert_int_equal(total_of(sheet_bake_body(rock, 0, 128, 0x0000FF), 0),
                     total_of(sheet_bake_body(rock, 0, 128, 0xFF0000), 0));
    sheets_free(sheets);
}

TEST(a_sheet_with_no_shadow_bakes_an_empty_one)
{
    Sheets *sheets = open_sheets();
    assert_int_equal(total_of(sheet_bake_shadow(sheets_find(sheets, "lilies"), 0, 60), 24), 0);
    assert_true(total_of(sheet_bake_shadow(sheets_find(sheets, "rock"), 0, 60), 24) > 0);
    sheets_free(sheets);
}

TEST(points_are_in_map_units_from_the_anchor)
{
    Sheets *sheets = open_sheets();
    const vec2s *points = NULL;
    assert_true(sheet_points(sheets_find(sheets, "village-1"), POINT_FLAG, &points) > 0);
    assert_true(points[0].y < 0 && points[0].y > -3);
    assert_int_equal(sheet_points(sheets_find(sheets, "rock"), POINT_FLAG, &points), 0);
    assert_null(sheets_find(sheets, "dragon"));
    sheets_free(sheets);
}

TEST(a_sheet_stays_in_its_palette_and_has_the_same_pixels)
{
    const char *path = DATA_FOLDER "/sprites/oak-summer.png";
    Error error = {0};
    Image expected;
    assert_true(image_load(path, &expected, &error));
    SDL_Surface *compact = compact_png_load(path);
    assert_int_equal(compact->format->BytesPerPixel, 1);
    Image image = image_take_surface(compact);
    assert_memory_equal(image.pixels, expected.pixels,
                        sizeof(uint32_t) * (size_t)(expected.width * expected.height));
    image_free(&image);
    image_free(&expected);
}

TEST(a_sheet_keeps_every_pixel_of_its_bodies_in_little_room)
{
    const char *path = DATA_FOLDER "/sprites/warrior-walk.png";
    Sheets *sheets = open_sheets();
    int frames = sheet_frames(sheets_find(sheets, "warrior-walk"));
    Error error = {0};
    Image file;
    assert_true(image_load(path, &file, &error));
    SheetPixels *pixels = sheet_pixels_load(path, frames, &error);
    assert_true(pixels->indices.count < file.width * file.height / 3);
    for (int y = 0; y < pixels->cell_height; y++) {
        for (int column = 0; column < file.width; column++) {
            SheetLine line = sheet_pixels_cell(pixels, column / pixels->cell_width, ROW_BODY)[y];
            int x = column % pixels->cell_width;
            uint32_t wanted = file.pixels[y * file.width + column];
            if (x >= line.left && x < line.right)
                assert_int_equal(pixels->palette[pixels->indices.items[line.first + x - line.left]],
                                 wanted);
            else
                assert_int_equal(wanted >> 24, 0);
        }
    }
    sheet_pixels_free(pixels);
    image_free(&file);
    sheets_free(sheets);
}

TEST(a_folder_with_no_index_is_named)
{
    Error error = {0};
    assert_null(sheets_open("nowhere", &error));
    assert_non_null(strstr(error.message, "nowhere/index.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_grows_with_the_scale_about_its_anchor),
        cmocka_unit_test(only_masked_sheets_take_the_tribe_colour),
        cmocka_unit_test(a_sheet_with_no_shadow_bakes_an_empty_one),
        cmocka_unit_test(points_are_in_map_units_from_the_anchor),
        cmocka_unit_test(a_sheet_stays_in_its_palette_and_has_the_same_pixels),
        cmocka_unit_test(a_sheet_keeps_every_pixel_of_its_bodies_in_little_room),
        cmocka_unit_test(a_folder_with_no_index_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
