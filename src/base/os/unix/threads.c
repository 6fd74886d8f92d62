/* Threads and monitors. */
#define _XOPEN_SOURCE 700

#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/os/threads.h"

struct Thread {
    pthread_t handle;
    void (*run)(void *);
    void *argument;
};

static void *run_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

Thread *os_thread_start(void (*run)(void *), void *argument)
{
    Thread *thread = NEW(Thread);
    thread->run = run;
    thread->argument = argument;
    if (pthread_create(&thread->handle, NULL, run_thread, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(Thread *thread)
{
    pthread_join(thread->handle, NULL);
    free(thread);
}

void os_thread_sleep(int milliseconds)
{
    poll(NULL, 0, milliseconds);
}

int os_processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

Monitor *os_monitor_create(void)
{
    Monitor *monitor = NEW(Monitor);
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->changed, NULL);
    return monitor;
}

void os_monitor_free(Monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void os_monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void os_monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

void os_monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

void os_monitor_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}
