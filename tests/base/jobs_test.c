#include "base/jobs.h"

#include <limits.h>
#include <stdatomic.h>

#include "support/support.h"

typedef struct {
    atomic_int steps;
    int wanted;
} Counter;

static bool count(void *argument)
{
    Counter *counter = argument;
    return atomic_fetch_add(&counter->steps, 1) + 1 < counter->wanted;
}

TEST(with_no_threads_jobs_take_turns_a_step_at_a_time)
{
    JobQueue *queue = job_queue_create(0);
    Counter brief = {.wanted = 1};
    Counter lengthy = {.wanted = 3};
    Job *jobs[] = {job_start(queue, count, &lengthy), job_start(queue, count, &brief)};
    assert_int_equal(lengthy.steps + brief.steps, 0);
    assert_true(job_queue_run_step(queue) && job_queue_run_step(queue));
    assert_int_equal(lengthy.steps, 1);
    assert_false(job_is_idle(jobs[0]));
    assert_true(job_is_idle(jobs[1]));

    job_finish(jobs[0]);
    assert_int_equal(lengthy.steps, 3);
    assert_false(job_queue_run_step(queue));
    job_wake(jobs[1]);
    job_free(jobs[1]);
    assert_false(job_queue_run_step(queue));
    assert_int_equal(brief.steps, 1);
    job_free(jobs[0]);
    job_queue_free(queue);
}

TEST(threads_run_every_step_once_and_lose_no_waking)
{
    enum { JOBS = 8, STEPS = 500, WAKINGS = 200 };
    JobQueue *queue = job_queue_create(3);
    Counter counters[JOBS] = {0};
    Job *jobs[JOBS];
    for (int i = 0; i < JOBS; i++) {
        counters[i].wanted = STEPS;
        jobs[i] = job_start(queue, count, &counters[i]);
    }
    assert_false(job_queue_run_step(queue));
    for (int i = 0; i < JOBS; i++) {
        job_finish(jobs[i]);
        assert_int_equal(counters[i].steps, STEPS);
    }
    for (int woken = 1; woken <= WAKINGS; woken++) {
        job_wake(jobs[0]);
        job_finish(jobs[0]);
        assert_int_equal(counters[0].steps, STEPS + woken);
    }
    for (int i = 0; i < JOBS; i++)
        job_free(jobs[i]);
    job_queue_free(queue);
}

TEST(a_thread_is_spare_until_a_job_wants_it)
{
    JobQueue *queue = job_queue_create(2);
    Counter endless = {.wanted = INT_MAX};
    Job *job = job_create(queue, count, &endless);
    assert_int_equal(job_queue_spare_threads(queue), 2);
    job_wake(job);
    assert_int_equal(job_queue_spare_threads(queue), 1);
    job_free(job);
    assert_int_equal(job_queue_spare_threads(queue), 2);
    job_queue_free(queue);
}

TEST(an_endless_job_can_be_freed_and_starves_no_other)
{
    JobQueue *queue = job_queue_create(1);
    Counter endless = {.wanted = INT32_MAX};
    Counter brief = {.wanted = 5};
    Job *first = job_start(queue, count, &endless);
    Job *second = job_start(queue, count, &brief);
    while (!job_is_idle(second))
        continue;
    assert_int_equal(brief.steps, 5);
    job_free(first);
    assert_true(endless.steps < endless.wanted);
    job_free(second);
    job_queue_free(queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_threads_jobs_take_turns_a_step_at_a_time),
        cmocka_unit_test(threads_run_every_step_once_and_lose_no_waking),
        cmocka_unit_test(a_thread_is_spare_until_a_job_wants_it),
        cmocka_unit_test(an_endless_job_can_be_freed_and_starves_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
