#ifndef BASE_OS_H
#define BASE_OS_H

/* Everything that is particular to one operating system. */

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/list.h"

typedef LIST(char *) PathList;

/* Replaces a file so that, whatever happens, it holds all of the old bytes or all of the new. */
bool os_replace_file(const char *path, const void *bytes, size_t size, Error *error);

bool os_file_exists(const char *path);

/* The paths of a folder's files that have this ending, in name order. A missing folder is
 * empty. Release with os_free_paths. */
PathList os_list_folder(const char *folder, const char *ending);
void os_free_paths(PathList *paths);

/* What follows the last folder separator. */
const char *os_file_name(const char *path);

/* Makes writing to a closed pipe an error to report, where it would end the program. */
void os_survive_broken_pipes(void);

#endif
