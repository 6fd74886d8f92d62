/* The primitives of files and folders. */
#define _XOPEN_SOURCE 700

#include "base/os/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

const char DISK_SEPARATORS[] = "/";

static int failure_of(int result)
{
    return result == 0 ? 0 : errno;
}

FileStatus os_file_status(const char *path)
{
    struct stat status;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if (stat(path, &status) != 0)
        return (FileStatus){.kind = FILE_MISSING, .is_link = is_link};
    return (FileStatus){
        .kind = S_ISREG(status.st_mode)   ? FILE_ORDINARY
                : S_ISDIR(status.st_mode) ? FILE_FOLDER
                                          : FILE_STREAM,
        .is_link = is_link,
        .read_only = !(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)),
        .size = status.st_size,
        .time = (int64_t)status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000,
        .device = status.st_dev,
        .number = status.st_ino,
    };
}

void os_set_file_time(const char *path, int64_t time)
{
    const struct timespec read_and_written[] = {
        {.tv_nsec = UTIME_OMIT},
        {.tv_sec = (time_t)(time / 1000000), .tv_nsec = (long)(time % 1000000) * 1000},
    };
    utimensat(AT_FDCWD, path, read_and_written, 0);
}

FILE *disk_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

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

int disk_write(const char *path, const void *bytes, size_t size, bool flush)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    int failure = write_all(file, bytes, size) && (!flush || fsync(file) == 0) ? 0 : errno;
    return close(file) != 0 && !failure ? errno : failure;
}

int disk_check_writable(const char *path)
{
    return failure_of(access(path, W_OK));
}

void disk_copy_permissions(const char *from, const char *to)
{
    struct stat status;
    if (stat(from, &status) == 0)
        chmod(to, status.st_mode & 0777);
}

int disk_rename(const char *from, const char *to)
{
    return failure_of(rename(from, to));
}

int disk_delete(const char *path)
{
    return failure_of(unlink(path));
}

int disk_make_folder(const char *folder)
{
    return failure_of(mkdir(folder, 0777));
}

PathList disk_list(const char *folder)
{
    PathList names = {0};
    DIR *listing = opendir(folder);
    if (!listing)
        return names;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        LIST_PUSH(&names, text_copy(entry->d_name));
    closedir(listing);
    return names;
}

char *disk_resolve(const char *path)
{
    return realpath(path, NULL);
}
