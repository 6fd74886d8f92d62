#include "app/bench/studio.h"

#include "app/desktop.h"
#include "match/pacer.h"

bool studio_open(Studio *studio, Bench *bench)
{
    JobQueue *jobs = job_queue_for_game();
    *studio = (Studio){.bench = bench,
                       .jobs = jobs,
                       .profile = profile_open(NULL, jobs),
                       .input.pointer = {STUDIO_WIDTH / 2.0F, STUDIO_HEIGHT / 2.0F}};
    for (Error unwanted = {0}; profile_take_notice(studio->profile, &unwanted);)
        continue;
    char *folder = data_folder();
    bool opened = offscreen_open(&studio->offscreen, (SDL_Point){STUDIO_WIDTH, STUDIO_HEIGHT},
                                 folder, studio->profile, jobs, &bench->error);
    free(folder);
    return opened;
}

void studio_close(Studio *studio)
{
    offscreen_close(&studio->offscreen);
    profile_close(studio->profile);
    job_queue_free(studio->jobs);
}

void studio_play(Studio *studio, MatchRunner *match)
{
    Screen *screen = match_screen(studio->offscreen.game, match, (MatchOptions){0});
    studio->match = match;
    studio->scene = match_screen_scene(screen);
    game_replace_all(studio->offscreen.game, screen);
    offscreen_frame(&studio->offscreen, &studio->input, 0);
}

double studio_frame(Studio *studio)
{
    double start = clock_seconds();
    offscreen_frame(&studio->offscreen, &studio->input, 1.0 / STUDIO_HERTZ);
    double ms = 1000 * (clock_seconds() - start);
    input_begin_frame(&studio->input);
    if (studio->offscreen.canvas->unsettled)
        SDL_Delay((Uint32)fmax(0, 1000.0 / STUDIO_HERTZ - ms));
    return ms;
}

void studio_hurry(Studio *studio)
{
    for (int speed = NORMAL_SPEED + 1; speed < SPEED_COUNT; speed++) {
        studio->input.now.key = KEY_RULES[KEY_FASTER].usual[ON_KEYBOARD].code;
        studio_frame(studio);
    }
}
