#ifndef BASE_OS_THREADS_H
#define BASE_OS_THREADS_H

/* Threads are for base/jobs and for a host of rooms. A monitor also guards what a job shares with
 * its owner. */

typedef struct Thread Thread;

/* Returns NULL if the system has no thread to give. */
Thread *os_thread_start(void (*run)(void *), void *argument);

/* Waits for the thread to end, and frees it. */
void os_thread_join(Thread *thread);

void os_thread_sleep(int milliseconds);

int os_processor_count(void);

/* A mutex with a condition to wait on. */
typedef struct Monitor Monitor;
Monitor *os_monitor_create(void);
void os_monitor_free(Monitor *monitor);
void os_monitor_enter(Monitor *monitor);
void os_monitor_wait(Monitor *monitor);
void os_monitor_wake_all(Monitor *monitor);
void os_monitor_leave(Monitor *monitor);

#endif
