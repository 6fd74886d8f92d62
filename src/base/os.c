#define _XOPEN_SOURCE 700

#include "base/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

/* These three return an errno value, or 0. */
static int write_file(const char *path, const void *bytes, size_t size, bool to_disk)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    int failure = write_all(file, bytes, size) && (!to_disk || fsync(file) == 0) ? 0 : errno;
    return close(file) != 0 && !failure ? errno : failure;
}

static int flush_folder_of(const char *path)
{
    char *folder = text_format("%.*s.", (int)(os_file_name(path) - path), path);
    int handle = open(folder, O_RDONLY | O_CLOEXEC);
    int failure = handle < 0 || (fsync(handle) != 0 && errno != EINVAL) ? errno : 0;
    if (handle >= 0)
        close(handle);
    free(folder);
    return failure;
}

static int write_then_rename(const char *path, const void *bytes, size_t size)
{
    char *temporary = text_format("%s.%ld.tmp", path, (long)getpid());
    int failure = write_file(temporary, bytes, size, true);
    if (!failure && rename(temporary, path) != 0)
        failure = errno;
    if (failure)
        unlink(temporary);
    free(temporary);
    return failure ? failure : flush_folder_of(path);
}

bool os_replace_file(const char *path, const void *bytes, size_t size, Error *error)
{
    /* A rename would destroy a pipe, a device or a link instead of writing through it. */
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    char *target = realpath(path, NULL);
    int failure = special ? write_file(path, bytes, size, false)
                          : write_then_rename(target ? target : path, bytes, size);
    free(target);
    if (!failure)
        return true;
    error_set(error, "cannot be written: %s", strerror(failure));
    return error_prefix(error, path);
}

bool os_file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

PathList os_list_folder(const char *folder, const char *ending)
{
    PathList paths = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return paths;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        if (entry->d_name[0] != '.' && text_ends_with(entry->d_name, ending))
            LIST_PUSH(&paths, text_format("%s/%s", folder, entry->d_name));
    closedir(listing);
    LIST_SORT(&paths, compare_paths);
    return paths;
}

void os_free_paths(PathList *paths)
{
    for (int i = 0; i < paths->count; i++)
        free(paths->items[i]);
    LIST_FREE(paths);
}

const char *os_file_name(const char *path)
{
    const char *separator = strrchr(path, '/');
    return separator ? separator + 1 : path;
}

void os_survive_broken_pipes(void)
{
    signal(SIGPIPE, SIG_IGN);
}
