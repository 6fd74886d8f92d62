/* The running program: its id and its signals. */
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/os.h"

long os_process_id(void)
{
    return getpid();
}

int os_run_program(int (*program)(int argc, char **argv), int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return program(argc, argv);
}

void os_report_failure(const char *message)
{
    fprintf(stderr, "vistulans: %s\n", message);
}

static const int ENDING_SIGNALS[] = {SIGTERM, SIGHUP, SIGINT};

static bool is_handled_by(int signal_number, void (*handler)(int))
{
    struct sigaction action;
    return sigaction(signal_number, NULL, &action) == 0 && action.sa_handler == handler;
}

void os_defer_ending(void)
{
    sigset_t deferred;
    sigemptyset(&deferred);
    /* A signal that is ignored, as under nohup, stays so. */
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (!is_handled_by(ENDING_SIGNALS[i], SIG_IGN))
            sigaddset(&deferred, ENDING_SIGNALS[i]);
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

static void handle_with(int signal_number, void (*handler)(int))
{
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
              NULL);
}

static void after_interruption(int signal_number)
{
    (void)signal_number;
}

/* The change of handler is itself the note that the signal came. */
static void on_interruption(int signal_number)
{
    handle_with(signal_number, after_interruption);
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    close(nothing);
}

void os_catch_interruptions(void)
{
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (!is_handled_by(ENDING_SIGNALS[i], SIG_IGN))
            handle_with(ENDING_SIGNALS[i], on_interruption);
}

bool os_was_interrupted(void)
{
    for (int i = 0; i < COUNT_OF(ENDING_SIGNALS); i++)
        if (is_handled_by(ENDING_SIGNALS[i], after_interruption))
            return true;
    return false;
}
