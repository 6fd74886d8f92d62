#include "app/desktop.h"

#include "base/os.h"

/* With a controller plugged in, SDL's own wait would poll it every millisecond. */
#define CONTROLLER_POLL_SECONDS 0.015

/* Loading and zooming free much more memory than play will use again. */
#define TIDYING_SECONDS 3.0

static int milliseconds_until(double time)
{
    return (int)lround(1000 * fmax(time - clock_seconds(), 0));
}

void desktop_sleep(NextTurn next)
{
    int pause = milliseconds_until(next.earliest);
    int wait = milliseconds_until(next.latest);
    if (pause > 0)
        SDL_Delay((Uint32)pause);
    else if (wait > 0 && SDL_NumJoysticks() > 0)
        SDL_Delay((Uint32)fmin(wait, 1000 * CONTROLLER_POLL_SECONDS));
    else if (wait > 0)
        SDL_WaitEventTimeout(NULL, wait);
}

Status desktop_run(SDL_Point size, Opening open, void *context)
{
    Error error = {0};
    os_return_free_memory();
    Session *session = session_open(size, &error);
    if (!session)
        return command_fail(&error);
    open(session->game, context);
    double tidied = clock_seconds();
    for (NextTurn next; loop_turn(&session->loop, &next);) {
        if (clock_seconds() > tidied + TIDYING_SECONDS) {
            os_return_free_memory();
            tidied = clock_seconds();
        }
        desktop_sleep(next);
    }
    return session_close(session);
}
