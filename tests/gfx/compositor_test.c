#include "base/random.h"
#include "gfx/display.h"
#include "support/support.h"

/* Neither side is a whole number of tiles. */
enum { WIDTH = 203, HEIGHT = 101, PIXELS = WIDTH * HEIGHT, TEXTURES = 8 };

static const SDL_Rect ALL = {0, 0, WIDTH, HEIGHT};

static SDL_Surface *blank(void)
{
    return SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 0, SDL_PIXELFORMAT_RGB888);
}

static int worst_difference(const SDL_Surface *a, const SDL_Surface *b)
{
    int worst = 0;
    for (int i = 0; i < 4 * PIXELS; i++)
        if (i % 4 < 3)
            worst = SDL_max(worst, abs(((Uint8 *)a->pixels)[i] - ((Uint8 *)b->pixels)[i]));
    return worst;
}

static Texture *noise(Random *random, bool opaque)
{
    Image image = image_create(1 + random_below(random, 90), 1 + random_below(random, 50));
    for (int i = 0; i < image.width * image.height; i++)
        if (opaque || i / 17 % 3 > 0)
            image.pixels[i] = (uint32_t)random_next(random) | (opaque ? 0xFF000000U : 0);
    return texture_create(image);
}

static SDL_Rect somewhere(Random *random)
{
    return (SDL_Rect){random_below(random, WIDTH + 40) - 40, random_below(random, HEIGHT + 40) - 40,
                      random_below(random, 120), random_below(random, 60)};
}

/* The even textures are opaque. */
static void draw_something(DrawList *list, Texture *const *textures, Random random, bool stretching)
{
    int pick = random_below(&random, TEXTURES);
    Uint8 alpha = random_below(&random, 2) ? SDL_ALPHA_OPAQUE : (Uint8)random_next(&random);
    list->view = random_below(&random, 4) ? ALL : somewhere(&random);
    SDL_Rect place = somewhere(&random);
    if (random_below(&random, 3) == 0)
        draw_list_fill(list, place, (Colour)alpha << 24 | colour_rgb((Colour)random_next(&random)));
    else if (stretching && random_below(&random, 2))
        draw_list_copy(list, textures[pick], place, place, alpha);
    else
        draw_list_copy(list, textures[pick],
                       (SDL_Rect){place.x - 3, place.y - 2, textures[pick]->image.width,
                                  textures[pick]->image.height},
                       place, alpha);
}

static void retouch(Texture *texture, Random *random)
{
    Image image = texture->image;
    SDL_Rect box = pixels_shared(somewhere(random), (SDL_Rect){0, 0, image.width, image.height});
    if (SDL_RectEmpty(&box))
        return;
    for (int y = box.y; y < box.y + box.h; y++)
        for (int x = box.x; x < box.x + box.w; x++)
            image.pixels[y * image.width + x] = COLOUR_BLACK | (Colour)random_next(random);
    texture_retouch(texture, box);
}

/* Each frame swaps two draws of the last, or replaces one, and retouches an opaque texture. Returns
 * the worst difference. */
static int compare_over_frames(Display *first, Display *second, const SDL_Surface *second_surface)
{
    enum { DRAWS = 40, FRAMES = 200 };
    Random random = random_stream(7, 0);
    Texture *textures[TEXTURES];
    for (int i = 0; i < TEXTURES; i++)
        textures[i] = noise(&random, i % 2 == 0);
    Random seeds[DRAWS];
    for (int i = 0; i < DRAWS; i++)
        seeds[i] = (Random){random_next(&random)};
    DrawList list = {0};
    int worst = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        int at = random_below(&random, DRAWS - 1);
        Random displaced = seeds[at];
        seeds[at] = frame % 2 ? seeds[at + 1] : (Random){random_next(&random)};
        seeds[at + 1] = displaced;
        for (int i = 0; i < DRAWS; i++)
            draw_something(&list, textures, seeds[i], !second->renderer);
        retouch(textures[frame * 2 % TEXTURES], &random);
        display_show(first, &list, test_jobs());
        display_forget(second);
        display_show(second, &list, test_jobs());
        worst = SDL_max(worst, worst_difference(first->surface, second_surface));
        draw_list_clear(&list);
    }
    draw_list_free(&list);
    for (int i = 0; i < TEXTURES; i++)
        texture_release(textures[i]);
    display_forget(first);
    display_forget(second);
    return worst;
}

TEST(painting_what_changed_gives_the_same_as_painting_everything)
{
    Display partial = {.surface = blank()};
    Display whole = {.surface = blank()};
    assert_int_equal(compare_over_frames(&partial, &whole, whole.surface), 0);
    SDL_FreeSurface(partial.surface);
    SDL_FreeSurface(whole.surface);
}

TEST(a_renderer_shows_the_same_but_for_rounding)
{
    SDL_Surface *target = blank();
    Display painted = {.surface = blank()};
    Display rendered = {.renderer = SDL_CreateSoftwareRenderer(target)};
    assert_in_range(compare_over_frames(&painted, &rendered, target), 0, 8);
    SDL_DestroyRenderer(rendered.renderer);
    SDL_FreeSurface(painted.surface);
    SDL_FreeSurface(target);
}

TEST(a_renderer_shows_what_was_retouched)
{
    SDL_Surface *target = blank();
    Display display = {.renderer = SDL_CreateSoftwareRenderer(target)};
    Image image = image_create(2, 1);
    image.pixels[0] = image.pixels[1] = COLOUR_GOLD;
    Texture *texture = texture_create(image);
    DrawList list = {.view = ALL};
    draw_list_copy(&list, texture, (SDL_Rect){0, 0, 2, 1}, ALL, SDL_ALPHA_OPAQUE);
    display_show(&display, &list, test_jobs());
    image.pixels[1] = COLOUR_MANA;
    texture_retouch(texture, (SDL_Rect){1, 0, 1, 1});
    display_show(&display, &list, test_jobs());
    assert_int_equal(colour_rgb(((uint32_t *)target->pixels)[0]), colour_rgb(COLOUR_GOLD));
    assert_int_equal(colour_rgb(((uint32_t *)target->pixels)[1]), colour_rgb(COLOUR_MANA));
    draw_list_free(&list);
    texture_release(texture);
    SDL_DestroyRenderer(display.renderer);
    SDL_FreeSurface(target);
}

static int damage_of(Display *display, Colour behind, Colour in_front)
{
    DrawList list = {.view = ALL};
    draw_list_fill(&list, (SDL_Rect){5, 5, 1, 1}, behind);
    draw_list_fill(&list, ALL, COLOUR_INK);
    draw_list_fill(&list, (SDL_Rect){70, 70, 1, 1}, in_front);
    display_show(display, &list, test_jobs());
    draw_list_free(&list);
    return compositor_damaged_pixels(&display->compositor);
}

TEST(only_a_change_that_can_be_seen_is_painted)
{
    Display display = {.surface = blank()};
    assert_int_equal(damage_of(&display, COLOUR_GOLD, COLOUR_GOLD), PIXELS);
    assert_int_equal(damage_of(&display, COLOUR_MANA, COLOUR_GOLD), 0);
    assert_int_equal(damage_of(&display, COLOUR_MANA, COLOUR_MANA), 1);
    display_forget(&display);
    assert_int_equal(damage_of(&display, COLOUR_MANA, COLOUR_MANA), PIXELS);
    display_forget(&display);
    SDL_FreeSurface(display.surface);
}

TEST(a_stretch_runs_smoothly_between_texels)
{
    Image image = image_create(2, 2);
    const uint32_t corners[] = {0xFF000000U, 0xFF0000C8U, 0xFF00C800U, 0xFF00C8C8U};
    memcpy(image.pixels, corners, sizeof corners);
    Texture *texture = texture_create(image);
    DrawList list = {.view = ALL};
    draw_list_copy(&list, texture, (SDL_Rect){0, 0, 4, 4}, ALL, SDL_ALPHA_OPAQUE);
    texture_release(texture);
    Display display = {.surface = blank()};
    display_show(&display, &list, test_jobs());
    const uint32_t steps[] = {0, 50, 150, 200};
    for (int i = 0; i < 16; i++)
        assert_int_equal(colour_rgb(((uint32_t *)display.surface->pixels)[i / 4 * WIDTH + i % 4]),
                         steps[i / 4] << 8 | steps[i % 4]);
    draw_list_free(&list);
    display_forget(&display);
    SDL_FreeSurface(display.surface);
}

TEST(a_sprite_is_blended_by_its_alpha_at_any_size)
{
    const uint32_t texels[] = {0xFF0000C8U, 0, 0x800000C8U};
    const int blues[] = {200, 100, 150};
    Image image = {3, 1, memory_copy(texels, 3, sizeof *texels)};
    Texture *texture = texture_create(image);
    Display display = {.surface = blank()};
    for (int size = 1; size <= 5; size++) {
        DrawList list = {.view = ALL};
        draw_list_fill(&list, ALL, 0xFF000064U);
        draw_list_copy(&list, texture, (SDL_Rect){0, 0, 3 * size, size}, ALL, SDL_ALPHA_OPAQUE);
        display_show(&display, &list, test_jobs());
        draw_list_free(&list);
        const uint32_t *last_row = (uint32_t *)display.surface->pixels + (size - 1) * WIDTH;
        for (int x = 0; x < 3 * size; x++)
            assert_int_equal(colour_rgb(last_row[x]), blues[x / size]);
    }
    texture_release(texture);
    display_forget(&display);
    SDL_FreeSurface(display.surface);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(painting_what_changed_gives_the_same_as_painting_everything),
        cmocka_unit_test(a_renderer_shows_the_same_but_for_rounding),
        cmocka_unit_test(a_renderer_shows_what_was_retouched),
        cmocka_unit_test(only_a_change_that_can_be_seen_is_painted),
        cmocka_unit_test(a_sprite_is_blended_by_its_alpha_at_any_size),
        cmocka_unit_test(a_stretch_runs_smoothly_between_texels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
