#define _XOPEN_SOURCE 700

#include "base/os.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/number.h"

typedef struct {
    void (*work)(void *context, int index);
    void *context;
    int count;
    atomic_int next;
} Pool;

int os_processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)MAX(count, 1);
}

static void *drain(void *shared)
{
    Pool *pool = shared;
    for (int i; (i = atomic_fetch_add(&pool->next, 1)) < pool->count;)
        pool->work(pool->context, i);
    return NULL;
}

/* The caller is one of the threads, so the work is done even if no other will start. */
void os_in_parallel(void (*work)(void *context, int index), void *context, int count, int threads)
{
    Pool pool = {work, context, count, 0};
    pthread_t *others = NEW_ARRAY(pthread_t, threads);
    int started = 0;
    while (started + 1 < MIN(threads, count) &&
           !pthread_create(&others[started], NULL, drain, &pool))
        started++;
    drain(&pool);
    while (started > 0)
        pthread_join(others[--started], NULL);
    free(others);
}
