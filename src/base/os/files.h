#ifndef BASE_OS_FILES_H
#define BASE_OS_FILES_H

/* The game's one way to files and folders. Paths are UTF-8, and '/' separates folders on every
 * system. A function follows links unless it says otherwise, and its error names the path unless
 * it says otherwise. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/bytes.h"
#include "base/error.h"

typedef LIST(char *) PathList;

/* Reads a file, or its first `most` bytes, and adds a zero that is not counted. The caller frees
 * the bytes even after a failure, and adds the path to the error. */
bool os_read_file(const char *path, int most, Bytes *bytes, Error *error);

/* Does the same with standard input. */
bool os_read_input(int most, Bytes *bytes, Error *error);

/* Replaces a file so that, whatever happens, it holds all of the old bytes or all of the new.
 * The file keeps its permissions, and one that is read-only is refused. */
bool os_replace_file(const char *path, const void *bytes, size_t size, Error *error);

/* Checks that os_replace_file has somewhere to write, before any work depends on it. */
bool os_check_writable(const char *path, Error *error);

/* Both act on a link itself, never on what it leads to. Renaming stays within one folder, and
 * replaces any file that has the new name. Deleting succeeds if there is no such file. */
bool os_rename_file(const char *from, const char *to);
bool os_delete_file(const char *path, Error *error);

/* Removes what os_replace_file left of the game's files in a folder when its process was killed.
 * No one may be writing there. */
void os_remove_leftovers(const char *folder);

/* Writes text and a line ending to standard output at once. */
bool os_print_line(const char *text, Error *error);

typedef enum {
    FILE_MISSING,
    FILE_ORDINARY,
    FILE_FOLDER,
    FILE_STREAM, /* A pipe or a device, which stores nothing. */
} FileKind;

/* All but `is_link` describes what a link leads to. A missing file leaves the rest at zero. */
typedef struct {
    FileKind kind;
    bool is_link;
    bool read_only;
    int64_t size;
    int64_t time;            /* When it was last written, in microseconds since 1970. */
    uint64_t device, number; /* Together they tell it from every other file. */
} FileStatus;

FileStatus os_file_status(const char *path);
bool os_file_exists(const char *path);
int64_t os_file_time(const char *path);

/* Does nothing if the disk will not allow it. */
void os_set_file_time(const char *path, int64_t time);

/* Whether two paths lead to one ordinary file. */
bool os_same_file(const char *a, const char *b);

/* Succeeds if the folder is already there. */
bool os_make_folder(const char *folder, Error *error);

/* The paths of a folder's files that have this ending, in name order. A missing folder is
 * empty. Release the list with os_free_paths. */
PathList os_list_folder(const char *folder, const char *ending);
void os_free_paths(PathList *paths);

/* Makes the folder where this system keeps the player's files, and returns its path for the
 * caller to free. Returns NULL if there can be none. */
char *os_player_folder(void);

/* Waits until no other thread or process holds the folder, and returns what os_unlock takes.
 * The lock ends with its process. A folder that cannot be locked is used without a lock. */
int os_lock_folder(const char *folder);
void os_unlock(int lock);

/* Holds a name, by a file there, until it is released or the process ends. Returns false if
 * another holds it. Where there can be no such file, it succeeds and leaves `claim` NULL. */
typedef struct Claim Claim;
bool os_claim(const char *path, Claim **claim);
void os_release(Claim *claim);

/* The same path from the root, with no links in it, for the caller to free. The file need not
 * exist. If its folder does not, the path is returned as it is. */
char *os_absolute_path(const char *path);

/* A path to the folder that holds a file, for the caller to free. */
char *os_folder_of(const char *path);

/* What follows the last folder separator. */
const char *os_file_name(const char *path);

#endif
