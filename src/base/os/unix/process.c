/* The running program: its id, its clock and its signals. */
#define _XOPEN_SOURCE 700

#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/os.h"

long os_process_id(void)
{
    return getpid();
}

int64_t os_now(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void os_survive_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static const int ENDING_SIGNALS[] = {SIGTERM, SIGHUP};

void os_defer_ending(void)
{
    sigset_t deferred;
    sigemptyset(&deferred);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        /* One that is ignored, as under nohup, stays so. */
        struct sigaction action;
        if (sigaction(ENDING_SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&deferred, ENDING_SIGNALS[i]);
    }
    pthread_sigmask(SIG_BLOCK, &deferred, NULL);
}

bool os_asked_to_end(void)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (sigismember(&waiting, ENDING_SIGNALS[i]))
            return true;
    return false;
}
