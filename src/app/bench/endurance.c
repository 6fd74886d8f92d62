#include "app/bench/studio.h"
#include "base/os.h"

enum { HOUR = 60 * TICKS_PER_MINUTE, LONGEST_MATCH = 5 * TICKS_PER_MINUTE };

/* Plays at the highest speed and in the longest frames. Returns the most memory seen. */
static double play_through(Studio *studio, MatchRunner *match)
{
    const double long_frame_seconds = 1;
    studio_play(studio, match);
    studio_hurry(studio);
    os_return_free_memory(); /* A window does this every few seconds. */
    double peak = 0;
    while (match->sim->tick < LONGEST_MATCH && !match->sim->finished) {
        offscreen_frame(&studio->offscreen, &studio->input, long_frame_seconds);
        peak = fmax(peak, bench_mebibytes());
    }
    return peak;
}

void bench_endurance(Bench *bench)
{
    enum { VERTICES = 23, TRIBES = 3 };
    os_return_free_memory(); /* The first call must come before the studio starts its threads. */
    Studio studio;
    if (studio_open(&studio, bench)) {
        double peaks[2] = {0};
        int matches = 0;
        for (int ticks = 0; ticks < HOUR; ticks += studio.match->sim->tick) {
            Bench next = {.seed = bench->seed + matches++};
            double *peak = &peaks[ticks >= HOUR / 2];
            *peak =
                fmax(*peak,
                     play_through(&studio, bench_match(&next, VERTICES, TRIBES, CONTROL_HARD, 0)));
        }
        bench_report(bench, "endurance.matches", matches, "matches");
        bench_report(bench, "endurance.memory_early", peaks[0], "MiB");
        bench_report(bench, "endurance.memory_late", peaks[1], "MiB");
    }
    studio_close(&studio);
}
