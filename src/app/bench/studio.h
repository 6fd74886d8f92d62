#ifndef APP_BENCH_STUDIO_H
#define APP_BENCH_STUDIO_H

/* The whole game with no window and no files, for the benchmarks that draw. */

#include "app/bench/bench.h"
#include "app/offscreen.h"
#include "screens/screens.h"

enum { STUDIO_WIDTH = 1920, STUDIO_HEIGHT = 1080, STUDIO_HERTZ = 60 };

typedef struct {
    Bench *bench;
    JobQueue *jobs;
    Profile *profile;
    Offscreen offscreen;
    Input input; /* For the next frame. */
    MatchRunner *match;
    const Scene *scene;
} Studio;

/* Failure sets the bench's error. Close it even then. */
bool studio_open(Studio *studio, Bench *bench);
void studio_close(Studio *studio);

/* Takes a match, and runs its first frame in place of whatever was shown. */
void studio_play(Studio *studio, MatchRunner *match);

/* Runs one frame and returns its milliseconds. While the land is being painted, it then waits as
 * a window would, so that the painters get their real share of time. */
double studio_frame(Studio *studio);

/* Takes the match to its highest speed, a frame for each step. */
void studio_hurry(Studio *studio);

#endif
