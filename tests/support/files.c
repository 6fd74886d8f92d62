#define _XOPEN_SOURCE 700

#include "support/files.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/os/files.h"
#include "store/json_file.h"

int scratch_enter(void **state)
{
    const char *parent = getenv("TMPDIR");
    char *folder = text_format("%s/vistulans-XXXXXX", parent ? parent : "/tmp");
    *state = folder;
    if (!mkdtemp(folder))
        return -1;
    /* Downloads go under the home folder. */
    return setenv("HOME", folder, true) || unsetenv("XDG_CONFIG_HOME") || chdir(folder) ? -1 : 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state)
{
    enum { OPEN_FOLDERS = 8 };
    int failure = chdir("/") || nftw(*state, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failure;
}

void write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

char *read_text(const char *path)
{
    Error error = {0};
    Bytes bytes = {0};
    bytes_read(path, (SizeLimit){64, "a test's file"}, &bytes, &error);
    assert_string_equal(error.message, "");
    return bytes.items;
}

void assert_file_holds(const char *path, const char *text)
{
    char *found = read_text(path);
    assert_string_equal(found, text);
    free(found);
}

int count_files(const char *folder, const char *ending)
{
    PathList paths = os_list_folder(folder, ending);
    int count = paths.count;
    os_free_paths(&paths);
    return count;
}

int count_saves(Profile *profile, Shelf shelf)
{
    SaveList saves = saves_list(profile, shelf);
    int count = saves.count;
    saves_free_list(&saves);
    return count;
}

void win_mission(Profile *profile, const char *mission, int32_t ticks, bool rewound)
{
    Record record = {.level = &(Level){.title = ""},
                     .mission = text_copy(mission),
                     .last_tick = ticks,
                     .rewound = rewound};
    profile_mission_won(profile, &record, false);
    free(record.mission);
}

MissionResult mission_result(const Profile *profile, const char *mission)
{
    return profile_mission(profile, mission, level_version(&(Level){.title = ""}));
}

void assert_notice(Profile *profile, const char *words)
{
    Error notice = {0};
    profile_flush(profile);
    assert_true(profile_take_notice(profile, &notice));
    assert_contains(notice.message, words);
}

void close_quietly(Profile *profile)
{
    Error notice = {0};
    profile_flush(profile);
    profile_take_notice(profile, &notice);
    assert_string_equal(notice.message, "");
    profile_close(profile);
}
