#include "base/jobs.h"

#include "base/list.h"
#include "base/number.h"
#include "base/os/threads.h"

struct Job {
    JobQueue *queue;
    JobStep step;
    void *context;
    bool wanted;  /* It has a step to take. */
    bool running; /* Some thread is in a step. */
    bool claimed; /* Its owner is finishing or freeing it, so the queue's threads leave it alone. */
};

struct JobQueue {
    LIST(Thread *) threads;
    Monitor *monitor; /* It guards what follows, and every job's flags. */
    LIST(Job *) jobs; /* The one that has waited longest comes first. */
    bool closing;
};

static void unlist(Job *job)
{
    int index = 0;
    while (job->queue->jobs.items[index] != job)
        index++;
    LIST_REMOVE(&job->queue->jobs, index);
}

/* The caller is inside the monitor, and leaves it for the length of the step. */
static void take_step(Job *job)
{
    JobQueue *queue = job->queue;
    job->wanted = false;
    job->running = true;
    os_monitor_leave(queue->monitor);
    bool more = job->step(job->context);
    os_monitor_enter(queue->monitor);
    job->wanted |= more;
    job->running = false;
    unlist(job);
    LIST_PUSH(&queue->jobs, job);
    if (job->claimed)
        os_monitor_wake_all(queue->monitor);
}

static bool take_next_step(JobQueue *queue)
{
    for (int i = 0; i < queue->jobs.count; i++) {
        Job *job = queue->jobs.items[i];
        if (job->wanted && !job->running && !job->claimed) {
            take_step(job);
            return true;
        }
    }
    return false;
}

static void work(void *argument)
{
    JobQueue *queue = argument;
    os_monitor_enter(queue->monitor);
    while (!queue->closing)
        if (!take_next_step(queue))
            os_monitor_wait(queue->monitor);
    os_monitor_leave(queue->monitor);
}

JobQueue *job_queue_create(int threads)
{
    JobQueue *queue = NEW(JobQueue);
    queue->monitor = os_monitor_create();
    for (Thread *thread; queue->threads.count < threads && (thread = os_thread_start(work, queue));)
        LIST_PUSH(&queue->threads, thread);
    return queue;
}

JobQueue *job_queue_for_game(void)
{
    int processors = os_processor_count();
    return job_queue_create(MAX(2, processors));
}

void job_queue_free(JobQueue *queue)
{
    os_monitor_enter(queue->monitor);
    queue->closing = true;
    os_monitor_wake_all(queue->monitor);
    os_monitor_leave(queue->monitor);
    for (int i = 0; i < queue->threads.count; i++)
        os_thread_join(queue->threads.items[i]);
    os_monitor_free(queue->monitor);
    LIST_FREE(&queue->threads);
    LIST_FREE(&queue->jobs);
    free(queue);
}

int job_queue_width(const JobQueue *queue)
{
    return MAX(1, queue->threads.count);
}

int job_queue_spare_threads(const JobQueue *queue)
{
    int spare = queue->threads.count;
    os_monitor_enter(queue->monitor);
    for (int i = 0; i < queue->jobs.count; i++)
        spare -= queue->jobs.items[i]->wanted || queue->jobs.items[i]->running;
    os_monitor_leave(queue->monitor);
    return MAX(spare, 0);
}

bool job_queue_run_step(JobQueue *queue)
{
    os_monitor_enter(queue->monitor);
    bool ran = queue->threads.count == 0 && take_next_step(queue);
    os_monitor_leave(queue->monitor);
    return ran;
}

Job *job_create(JobQueue *queue, JobStep step, void *context)
{
    Job *job = NEW(Job);
    *job = (Job){.queue = queue, .step = step, .context = context};
    os_monitor_enter(queue->monitor);
    LIST_PUSH(&queue->jobs, job);
    os_monitor_leave(queue->monitor);
    return job;
}

Job *job_start(JobQueue *queue, JobStep step, void *context)
{
    Job *job = job_create(queue, step, context);
    job_wake(job);
    return job;
}

void job_wake(Job *job)
{
    os_monitor_enter(job->queue->monitor);
    job->wanted = true;
    os_monitor_wake_all(job->queue->monitor);
    os_monitor_leave(job->queue->monitor);
}

bool job_is_idle(const Job *job)
{
    os_monitor_enter(job->queue->monitor);
    bool idle = !job->wanted && !job->running;
    os_monitor_leave(job->queue->monitor);
    return idle;
}

/* Enters the monitor, and returns once no other thread has the job or will take it. */
static void claim(Job *job)
{
    os_monitor_enter(job->queue->monitor);
    job->claimed = true;
    while (job->running)
        os_monitor_wait(job->queue->monitor);
}

void job_finish(Job *job)
{
    claim(job);
    while (job->wanted)
        take_step(job);
    job->claimed = false;
    os_monitor_leave(job->queue->monitor);
}

void job_free(Job *job)
{
    if (!job)
        return;
    claim(job);
    unlist(job);
    os_monitor_leave(job->queue->monitor);
    free(job);
}
