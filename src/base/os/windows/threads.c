#include "base/os/threads.h"

#include <windows.h>

#include "base/memory.h"

struct Thread {
    HANDLE handle;
    void (*run)(void *);
    void *argument;
};

static DWORD WINAPI run_thread(void *argument)
{
    Thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

Thread *os_thread_start(void (*run)(void *), void *argument)
{
    Thread *thread = NEW(Thread);
    *thread = (Thread){.run = run, .argument = argument};
    thread->handle = CreateThread(NULL, 0, run_thread, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void os_thread_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

int os_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

/* All zeros is the starting state of both. */
struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

Monitor *os_monitor_create(void)
{
    return NEW(Monitor);
}

void os_monitor_free(Monitor *monitor)
{
    free(monitor);
}

void os_monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void os_monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->lock, INFINITE, 0);
}

void os_monitor_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}

void os_monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}
