/* Painting only the tiles that have changed gives the same picture as painting them all. */

#include "app/bench/bench.h"
#include "app/offscreen.h"
#include "screens/screens.h"
#include "support/support.h"

enum { WIDTH = 500, HEIGHT = 300, FRAMES = 300, SEED = 5, VERTICES = 12, FIRST_TICK = 600 };

/* Mostly still, with a zoom, a pan and the pause menu. */
static SDL_Event event_of(int frame)
{
    switch (frame) {
    case 100:
        return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = 2}};
    case 160:
    case 170:
        return (SDL_Event){.key = {frame == 160 ? SDL_KEYDOWN : SDL_KEYUP,
                                   .keysym = {.scancode = SDL_SCANCODE_A}}};
    case 280:
        return (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_ESCAPE}}};
    default:
        return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 100 + frame, .y = HEIGHT / 2}};
    }
}

/* A snapshot paints every draw in turn, and knows nothing of tiles or of earlier frames. */
TEST(every_frame_of_a_match_is_as_if_it_were_painted_whole)
{
    Error error = {0};
    Offscreen offscreen;
    Profile *profile = profile_open(NULL, test_jobs());
    assert_true(offscreen_open(&offscreen, (SDL_Point){WIDTH, HEIGHT}, DATA_FOLDER, profile,
                               test_jobs(), &error));
    MatchRunner *match = bench_match(&(Bench){.seed = SEED}, VERTICES, 2, CONTROL_HARD, FIRST_TICK);
    game_push(offscreen.game, match_screen(offscreen.game, match, (MatchOptions){0}));
    Input input = {0};
    int partial_frames = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        SDL_Event event = event_of(frame);
        input_begin_frame(&input);
        input_add(&input, &event);
        offscreen_frame(&offscreen, &input, 1.0 / TICKS_PER_SECOND);
        Image whole = canvas_snapshot(offscreen.canvas);
        assert_true(memcmp(offscreen.surface->pixels, whole.pixels,
                           sizeof *whole.pixels * WIDTH * HEIGHT) == 0);
        image_free(&whole);
        int painted = compositor_damaged_pixels(&offscreen.canvas->display.compositor);
        partial_frames += painted > 0 && painted < WIDTH * HEIGHT * 2 / 3;
    }
    assert_true(match->sim->tick > FIRST_TICK + FRAMES / 2);
    assert_true(partial_frames > FRAMES / 3);
    offscreen_close(&offscreen);
    profile_close(profile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_of_a_match_is_as_if_it_were_painted_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
