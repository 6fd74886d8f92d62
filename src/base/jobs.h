#ifndef BASE_JOBS_H
#define BASE_JOBS_H

/* The queue that does all of a program's background work. A job is a function that does one short
 * step at a time, and jobs take turns. The queue's threads run the steps. Where it has none, as in
 * a browser, the main loop runs them between frames. Only one thread may own and control a job. */

#include <stdbool.h>

typedef struct JobQueue JobQueue;
typedef struct Job Job;

/* Does a few milliseconds of work, and returns whether more remains. */
typedef bool (*JobStep)(void *context);

/* Starts as many of these threads as the system allows, which may be none. */
JobQueue *job_queue_create(int threads);

/* Has a thread for each processor, and at least two, so that a slow disk holds nothing else up. */
JobQueue *job_queue_for_game(void);

/* Every job must have been freed. */
void job_queue_free(JobQueue *queue);

/* How many steps can run at once, which is at least one. */
int job_queue_width(const JobQueue *queue);

/* How many of its threads have no job that wants them. */
int job_queue_spare_threads(const JobQueue *queue);

/* If the queue has no threads, runs one step on this one. Returns whether it ran any. */
bool job_queue_run_step(JobQueue *queue);

/* The first makes an idle job, and the second also wakes it. */
Job *job_create(JobQueue *queue, JobStep step, void *context);
Job *job_start(JobQueue *queue, JobStep step, void *context);

/* Has the job take at least one more step, and go on until it says that none remains. */
void job_wake(Job *job);

/* Once a job is idle, its owner may read all that it wrote. */
bool job_is_idle(const Job *job);

/* Returns when the job is idle. This thread runs any of its steps that no other has begun. */
void job_finish(Job *job);

/* Waits for a step that is under way, and drops the rest. The job may be NULL. */
void job_free(Job *job);

#endif
