/* The linker sends the game's system calls through the wrappers here: see CMakeLists.txt. */

#define _XOPEN_SOURCE 700

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "store/player/saves.h"
#include "support/files.h"
#include "support/matches.h"
#include "support/wrap.h"

enum { NO_FAILURE = -1, MOST_BYTES_AT_ONCE = 1500 };

static atomic_int calls_until_failure = NO_FAILURE;
static atomic_bool keeps_failing;

static bool fails_now(void)
{
    bool fails = calls_until_failure == 0;
    if (calls_until_failure > 0 || (fails && !keeps_failing))
        calls_until_failure--;
    if (fails)
        errno = ENOSPC;
    return fails;
}

WRAP(int, open, const char *path, int flags, ...)
{
    return fails_now() ? -1 : real_open(path, flags, 0666);
}

WRAP(ssize_t, write, int file, const void *bytes, size_t size)
{
    return fails_now() ? -1 : real_write(file, bytes, MIN(size, MOST_BYTES_AT_ONCE));
}

WRAP(int, fsync, int file)
{
    (void)file; /* Only a power cut would miss the flush, and the tests are quicker without. */
    return fails_now() ? -1 : 0;
}

WRAP(int, close, int file)
{
    int result = real_close(file);
    return fails_now() ? -1 : result;
}

WRAP(int, rename, const char *from, const char *to)
{
    return fails_now() ? -1 : real_rename(from, to);
}

WRAP(int, mkdir, const char *path, mode_t mode)
{
    return fails_now() ? -1 : real_mkdir(path, mode);
}

/* The last tick of the newest unfinished match, which must load. */
static int32_t saved_tick(Profile *profile)
{
    Error error = {0};
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    assert_true(list.count > 0);
    MatchRunner *match = saves_resume(&list.items[0], &(SaveSlot){0}, &error);
    assert_string_equal(error.message, "");
    int32_t tick = match->sim->tick;
    match_free(match);
    saves_free_list(&list);
    return tick;
}

TEST(whichever_call_fails_the_new_save_is_whole_or_the_old_survives_and_the_player_is_told)
{
    Profile *profile = profile_open(".", test_jobs());
    MatchRunner *match = random_match(1);
    SaveSlot slot = {0};
    int old_files_kept = 0;
    for (int step = 0, untouched = false; !untouched; step++) {
        saves_keep(profile, &slot, match);
        int32_t old_tick = saved_tick(profile);
        match_step(match);
        calls_until_failure = step;
        saves_keep(profile, &slot, match);
        profile_flush(profile);
        untouched = atomic_exchange(&calls_until_failure, NO_FAILURE) != NO_FAILURE;

        if (saved_tick(profile) == old_tick) {
            assert_notice(profile, "No space left on device");
            old_files_kept++;
        } else {
            assert_int_equal(saved_tick(profile), old_tick + 1);
            profile_take_notice(profile, &(Error){0});
        }
        assert_int_equal(count_files("matches", ""), 1);
    }
    /* At least mkdir, open, two writes, fsync, close and rename. */
    assert_true(old_files_kept >= 7);
    match_free(match);
    close_quietly(profile);
}

TEST(a_disk_that_stays_full_is_reported_once_and_saving_recovers)
{
    Profile *profile = profile_open(".", test_jobs());
    MatchRunner *match = random_match(1);
    SaveSlot slot = {0};
    keeps_failing = true;
    calls_until_failure = 0;
    for (int i = 0; i < 5; i++) {
        match_step(match);
        saves_keep(profile, &slot, match);
        profile_flush(profile);
    }
    assert_notice(profile, "The match was not saved");
    calls_until_failure = NO_FAILURE;
    keeps_failing = false;
    close_quietly(profile);

    profile = profile_open(".", test_jobs());
    assert_int_equal(saved_tick(profile), 5);
    match_free(match);
    close_quietly(profile);
}

/* Continues the match and saves it without end, saying through the pipe when it has begun. */
static void save_for_ever(int ready)
{
    /* A forked process has none of its parent's threads. */
    Profile *profile = profile_open(".", job_queue_create(0));
    SaveList list = saves_list(profile, SHELF_UNFINISHED);
    SaveSlot slot;
    MatchRunner *match = saves_resume(&list.items[0], &slot, &(Error){0});
    match_step(match);
    close(ready);
    for (int i = 0;; i++) {
        saves_keep(profile, &slot, match);
        profile_set_settings(profile, (Settings){.music_volume = i % 2});
        profile_mission_won(profile, match_record(match), false);
        profile_flush(profile);
    }
}

static void kill_while_saving(long nanoseconds)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        save_for_ever(ends[1]);
    close(ends[1]);
    assert_int_equal(read(ends[0], &(char){0}, 1), 0);
    close(ends[0]);
    nanosleep(&(struct timespec){0, nanoseconds}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

TEST(after_each_of_200_kills_the_old_or_the_new_files_load)
{
    Random random = random_stream(1, 0);
    MatchRunner *match = match_start(record_create(random_level(&random, 30, 2)));
    match->record->mission = text_copy("ford");
    Profile *profile = profile_open(".", test_jobs());
    saves_keep(profile, &(SaveSlot){0}, match);
    profile_mission_won(profile, match_record(match), false);
    close_quietly(profile);
    match_free(match);

    int32_t tick = 0;
    for (int kills = 0; kills < 200; kills++) {
        kill_while_saving(random_below(&random, 4000000));
        profile = profile_open(".", test_jobs());
        int32_t saved = saved_tick(profile);
        assert_in_range(saved, tick, tick + 1);
        tick = saved;
        assert_true(profile_mission(profile, "ford", 0).won);
        assert_int_equal(count_files(".", ".tmp") + count_files("matches", ".tmp"), 0);
        close_quietly(profile);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(
            whichever_call_fails_the_new_save_is_whole_or_the_old_survives_and_the_player_is_told),
        IN_SCRATCH(a_disk_that_stays_full_is_reported_once_and_saving_recovers),
        IN_SCRATCH(after_each_of_200_kills_the_old_or_the_new_files_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
