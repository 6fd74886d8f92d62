#ifndef BASE_OS_DISK_H
#define BASE_OS_DISK_H

/* The primitives from which files.c is built. Each system supplies these, and from files.h it
 * supplies os_file_status, os_set_file_time, os_player_folder, the locks and the claims. A function
 * that returns an int returns 0, or the errno value that best names its failure. Private to this
 * folder. */

#include <stdio.h>

#include "base/os/files.h"

/* Every character that separates folders in a path. */
extern const char DISK_SEPARATORS[];

/* Returns NULL and sets errno on failure. */
FILE *disk_open_to_read(const char *path);

/* Creates or empties a file, and fills it. With `flush`, it waits until the disk has the bytes. */
int disk_write(const char *path, const void *bytes, size_t size, bool flush);

/* Whether this user may write to a file, or make files in a folder. */
int disk_check_writable(const char *path);

/* Does nothing if `from` is missing, or the disk has no permissions. */
void disk_copy_permissions(const char *from, const char *to);

/* Replaces any file at `to`, in one step. */
int disk_rename(const char *from, const char *to);

int disk_delete(const char *path);
int disk_make_folder(const char *folder);

/* Makes the changes to a folder outlast the program and a power cut. It follows every change. */
int disk_commit(const char *folder);

/* The names in a folder, in any order. There are none if it cannot be read. */
PathList disk_list(const char *folder);

/* The path from the root with no links in it, for the caller to free, or NULL if it is missing. */
char *disk_resolve(const char *path);

#endif
