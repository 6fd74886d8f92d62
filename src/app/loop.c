#include "app/loop.h"

#include "base/os.h"
#include "screens/screens.h"

/* The music's fades need attending to even while the picture stands still. */
#define LONGEST_SLEEP_SECONDS 0.1

/* A window that nobody is using goes on moving this long, so that the pause menu can arrive. */
#define SETTLING_SECONDS 1.0

#define FILE_WATCH_SECONDS 1.0

/* Drivers sleep by whole milliseconds, so a turn that comes this early is on time. */
#define ON_TIME_SECONDS 0.0005

/* Where there are no threads, jobs get what a frame leaves of this time. */
#define TURN_SECONDS 0.010

/* Slow frames would leave them nothing, so they also get this share of the time from one frame to
 * the next, up to a limit. */
#define JOBS_SHARE 0.25
#define LONGEST_JOBS_SHARE_SECONDS 0.016

/* Returns whether another press, release or key is already waiting for a frame of its own. */
static bool gather(Game *game, Input *input)
{
    input_begin_frame(input);
    input->now.quit = os_asked_to_end();
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_DROPFILE) {
            open_dropped_file(game, event.drop.file);
            SDL_free(event.drop.file);
            input->now.needs_frame = true;
            return false;
        }
        if (input_add(input, &event))
            return SDL_HasEvent(SDL_KEYDOWN) || SDL_HasEvent(SDL_TEXTINPUT) ||
                   SDL_HasEvents(SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP) ||
                   SDL_HasEvents(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLERBUTTONUP) ||
                   SDL_HasEvents(SDL_FINGERDOWN, SDL_FINGERUP);
    }
    /* Polling stops where an unfinished round would have, though newer events may be waiting. */
    if (!SDL_HasEvent(SDL_FINGERUP))
        input_drop_lost_fingers(input);
    return false;
}

/* Whatever a screen asks for, a window that is out of use gets frames only from events. One that
 * is in a room must keep up with it. */
static bool is_resting(const Game *game, const Input *input, double seconds_quiet)
{
    return (input->unfocused || !window_is_visible(game->window)) &&
           seconds_quiet > SETTLING_SECONDS && !game->ui.canvas->unsettled && !game->visit;
}

Loop loop_start(Game *game)
{
    double now = clock_seconds();
    return (Loop){.game = game,
                  .report = control_report_start(),
                  .last_frame = now,
                  .last_event = now,
                  .due = now,
                  .wanted = now};
}

static void attend_to_window(const Loop *loop)
{
    const Ui *ui = &loop->game->ui;
    window_note_size(loop->game->window);
    window_take_text(ui->will_type);
    window_keep_display_on(ui->keeps_display_on && !loop->input.unfocused);
}

static bool run_frame(Loop *loop, bool backlog)
{
    Game *game = loop->game;
    const Input *input = &loop->input;
    double now = clock_seconds();
    if (input->now.needs_repaint)
        canvas_repaint_all(game->ui.canvas);
    canvas_begin_frame(game->ui.canvas, backlog || !window_is_visible(game->window));
    if (!game_frame(game, input, now - loop->last_frame))
        return false;
    canvas_end_frame(game->ui.canvas);
    attend_to_window(loop);
    control_report_update(&loop->report, game);
    loop->last_frame = now;
    loop->last_event = input->now.needs_frame ? now : loop->last_event;
    loop->wanted =
        is_resting(game, input, now - loop->last_event) ? INFINITY : now + game->ui.wake_in;
    if (game->watches_file && window_is_visible(game->window))
        loop->wanted = fmin(loop->wanted, now + FILE_WATCH_SECONDS);

    /* Counting from when the frame was due keeps the rate true though sleeps run over. */
    double period = window_frame_seconds(game->window);
    if (!backlog)
        loop->due = (now - loop->due < period ? loop->due : now) + period;
    loop->due = fmin(loop->due, clock_seconds() + period);
    return true;
}

/* Returns whether steps may remain. */
static bool run_jobs_until(JobQueue *jobs, double time)
{
    while (job_queue_run_step(jobs))
        if (clock_seconds() >= time)
            return true;
    return false;
}

bool loop_turn(Loop *loop, NextTurn *next)
{
    double start = clock_seconds();
    const Input *input = &loop->input;
    bool backlog = gather(loop->game, &loop->input);
    bool has_work = input->now.needs_frame || input->now.quit ||
                    clock_seconds() + ON_TIME_SECONDS >= loop->wanted;
    double share = fmin(JOBS_SHARE * (start - loop->last_frame), LONGEST_JOBS_SHARE_SECONDS);
    if (has_work && !run_frame(loop, backlog))
        return false;
    /* This follows the frame, so that loading the sounds does not delay the first picture. */
    if (loop->game->ui.audio)
        audio_update(loop->game->ui.audio);
    double jobs_end = fmax(start + TURN_SECONDS, clock_seconds() + share);
    bool busy = backlog || run_jobs_until(loop->game->ui.canvas->jobs, jobs_end);
    double sleep = busy ? 0 : LONGEST_SLEEP_SECONDS;
    *next = (NextTurn){.earliest = has_work && !backlog ? loop->due : 0,
                       .latest = fmin(loop->wanted, clock_seconds() + sleep)};
    return true;
}
