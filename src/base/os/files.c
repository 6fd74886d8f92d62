/* What all systems do alike with files, built from the primitives in disk.h. */
#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "base/os.h"
#include "base/os/disk.h"

#define TEMPORARY_ENDING ".tmp"

static const char *cause_of(int failure)
{
    switch (failure) {
    case ENOSPC:
        return tr("No space left on device");
    case EACCES:
        return tr("Permission denied");
    case EROFS:
        return tr("Read-only file system");
    case ENOENT:
        return tr("No such file or directory");
    case ENAMETOOLONG:
        return tr("File name too long");
    default:
        return strerror(failure);
    }
}

const char *os_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(DISK_SEPARATORS, name[-1]))
        name--;
    return name;
}

char *os_folder_of(const char *path)
{
    return text_format("%.*s.", (int)(os_file_name(path) - path), path);
}

char *os_absolute_path(const char *path)
{
    char *whole = disk_resolve(path);
    if (whole)
        return whole;
    char *folder = os_folder_of(path);
    char *whole_folder = disk_resolve(folder);
    whole = whole_folder ? text_format("%s/%s", whole_folder, os_file_name(path)) : text_copy(path);
    free(whole_folder);
    free(folder);
    return whole;
}

bool os_file_exists(const char *path)
{
    return os_file_status(path).kind != FILE_MISSING;
}

int64_t os_file_time(const char *path)
{
    return os_file_status(path).time;
}

bool os_same_file(const char *a, const char *b)
{
    FileStatus first = os_file_status(a);
    FileStatus second = os_file_status(b);
    return first.kind == FILE_ORDINARY && second.kind == FILE_ORDINARY &&
           first.device == second.device && first.number == second.number;
}

static bool read_stream(FILE *file, int most, Bytes *bytes, Error *error)
{
    enum { BLOCK_BYTES = 1 << 16 };
    do {
        int wanted = MIN(BLOCK_BYTES, most - bytes->count);
        LIST_RESERVE(bytes, bytes->count + wanted + 1);
        bytes->count += (int)fread(bytes->items + bytes->count, 1, (size_t)wanted, file);
        bytes->items[bytes->count] = '\0';
    } while (bytes->count < most && !feof(file) && !ferror(file));
    return !ferror(file) || error_set(error, "cannot be read: %s", cause_of(errno));
}

bool os_read_file(const char *path, int most, Bytes *bytes, Error *error)
{
    FILE *file = disk_open_to_read(path);
    if (!file)
        return error_set(error, "cannot be opened: %s", cause_of(errno));
    bool read = read_stream(file, most, bytes, error);
    fclose(file);
    return read;
}

bool os_read_input(int most, Bytes *bytes, Error *error)
{
    return read_stream(stdin, most, bytes, error);
}

bool os_print_line(const char *text, Error *error)
{
    return (puts(text) >= 0 && fflush(stdout) == 0) ||
           error_set(error, "cannot write to standard output: %s", cause_of(errno));
}

static int in_folder_of(const char *path, int (*primitive)(const char *folder))
{
    char *folder = os_folder_of(path);
    int failure = primitive(folder);
    free(folder);
    return failure;
}

static int write_then_rename(const char *path, const void *bytes, size_t size)
{
    /* The longest name that a folder allows leaves no room for an ending. */
    enum { KEPT_NAME_BYTES = 200 };
    int kept = (int)(os_file_name(path) - path) + KEPT_NAME_BYTES;
    char *temporary = text_format("%.*s.%ld" TEMPORARY_ENDING, kept, path, os_process_id());
    int failure = disk_write(temporary, bytes, size, true);
    if (!failure) {
        disk_copy_permissions(path, temporary);
        failure = disk_rename(temporary, path);
    }
    if (failure)
        disk_delete(temporary);
    free(temporary);
    return failure ? failure : in_folder_of(path, disk_commit);
}

static bool report_writing(const char *path, int failure, Error *error)
{
    if (!failure)
        return true;
    const char *cause = failure == ENOENT ? tr("there is no such folder") : cause_of(failure);
    error_set(error, tr("cannot be written: %s"), cause);
    return error_prefix(error, path);
}

/* A rename would destroy a pipe, a device or a link to nothing, where it should write through. */
static bool is_written_in_place(FileStatus status)
{
    return status.kind == FILE_MISSING ? status.is_link : status.kind != FILE_ORDINARY;
}

bool os_replace_file(const char *path, const void *bytes, size_t size, Error *error)
{
    FileStatus status = os_file_status(path);
    char *target = disk_resolve(path);
    int failure = is_written_in_place(status) ? disk_write(path, bytes, size, false)
                  : status.read_only          ? EACCES
                                     : write_then_rename(target ? target : path, bytes, size);
    free(target);
    return report_writing(path, failure, error);
}

bool os_check_writable(const char *path, Error *error)
{
    FileStatus status = os_file_status(path);
    char *target = os_absolute_path(path);
    int failure = !path[0]                      ? ENOENT
                  : status.kind == FILE_FOLDER  ? EISDIR
                  : is_written_in_place(status) ? 0
                  : status.read_only            ? EACCES
                                                : in_folder_of(target, disk_check_writable);
    free(target);
    return report_writing(path, failure, error);
}

bool os_rename_file(const char *from, const char *to)
{
    if (disk_rename(from, to) != 0)
        return false;
    in_folder_of(to, disk_commit);
    return true;
}

bool os_delete_file(const char *path, Error *error)
{
    int failure = disk_delete(path);
    if (!failure)
        in_folder_of(path, disk_commit);
    if (!failure || failure == ENOENT)
        return true;
    error_set(error, tr("cannot be deleted: %s"), cause_of(failure));
    return error_prefix(error, path);
}

/* A linked folder may hold other programs' temporary files. The game's are like a.json.123.tmp. */
static bool is_leftover(const char *path)
{
    Phrase name = phrase("%s", os_file_name(path));
    *strrchr(name.text, '.') = '\0';
    char *process = strrchr(name.text, '.');
    if (!process || !number_read_whole(process + 1, strlen(process + 1), &(int64_t){0}))
        return false;
    *process = '\0';
    return text_ends_with(name.text, ".json") || text_ends_with(name.text, ".jpg");
}

void os_remove_leftovers(const char *folder)
{
    PathList leftovers = os_list_folder(folder, TEMPORARY_ENDING);
    for (int i = 0; i < leftovers.count; i++)
        if (is_leftover(leftovers.items[i]))
            os_delete_file(leftovers.items[i], &(Error){0});
    os_free_paths(&leftovers);
}

bool os_make_folder(const char *folder, Error *error)
{
    int failure = disk_make_folder(folder);
    if (!failure)
        failure = in_folder_of(folder, disk_commit);
    if (!failure || failure == EEXIST)
        return true;
    error_set(error, tr("cannot be created: %s"), cause_of(failure));
    return error_prefix(error, folder);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

PathList os_list_folder(const char *folder, const char *ending)
{
    PathList names = disk_list(folder);
    PathList paths = {0};
    for (int i = 0; i < names.count; i++)
        if (names.items[i][0] != '.' && text_ends_with(names.items[i], ending))
            LIST_PUSH(&paths, text_format("%s/%s", folder, names.items[i]));
    os_free_paths(&names);
    LIST_SORT(&paths, compare_paths);
    return paths;
}

void os_free_paths(PathList *paths)
{
    for (int i = 0; i < paths->count; i++)
        free(paths->items[i]);
    LIST_FREE(paths);
}
