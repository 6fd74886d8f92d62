#ifndef BASE_OS_H
#define BASE_OS_H

/* Everything that is particular to one operating system. base/os/ has it for POSIX. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/list.h"

typedef LIST(char *) PathList;

/* Replaces a file so that, whatever happens, it holds all of the old bytes or all of the new.
 * It keeps its permissions, and one that is read-only is refused. */
bool os_replace_file(const char *path, const void *bytes, size_t size, Error *error);

/* Removes what os_replace_file left in a folder when its process was killed. No one may be
 * writing there. */
void os_remove_leftovers(const char *folder);

bool os_file_exists(const char *path);

/* Whether two paths lead to one ordinary file. */
bool os_same_file(const char *a, const char *b);

/* Succeeds if the folder is already there. */
bool os_make_folder(const char *folder, Error *error);

/* Waits until no other thread or process holds the folder, and returns what os_unlock takes.
 * The lock ends with its process. A folder that cannot be locked is used without. */
int os_lock_folder(const char *folder);
void os_unlock(int lock);

/* Holds a name, by a file there, until it is released or the process ends. Returns false if
 * another holds it. Where there can be no such file, it succeeds and leaves `claim` NULL. */
typedef struct Claim Claim;
bool os_claim(const char *path, Claim **claim);
void os_release(Claim *claim);

/* Both are in microseconds since 1970. A missing file gives 0. */
int64_t os_now(void);
int64_t os_file_time(const char *path);

long os_process_id(void);

/* How much of the program is in memory, or 0 where the system does not say. */
int64_t os_resident_bytes(void);

/* The paths of a folder's files that have this ending, in name order. A missing folder is
 * empty. Release with os_free_paths. */
PathList os_list_folder(const char *folder, const char *ending);
void os_free_paths(PathList *paths);

/* The same path from the root, with no links in it, for the caller to free. The file need not
 * exist. If its folder does not, the path is returned as it is. */
char *os_absolute_path(const char *path);

/* A path to the folder that holds a file, for the caller to free. */
char *os_folder_of(const char *path);

/* What follows the last folder separator. */
const char *os_file_name(const char *path);

/* The languages that the player's system asks for, best first, as in "de:pl_PL.UTF-8". */
Phrase os_wanted_languages(void);

/* Has gettext translate into a language such as "pl", whether or not the system has its locale.
 * Numbers are still read and written as in C. */
void os_set_language(const char *language);

/* False where it is certain that nothing can accelerate drawing. */
bool os_has_graphics_card(void);

/* Makes writing to a closed pipe, or past the limit on a file's size, an error to report, where
 * it would end the program. */
void os_survive_broken_pipes(void);

/* From now on SIGTERM and SIGHUP end nothing: they wait for os_asked_to_end to notice them. Call
 * it before any thread starts. */
void os_defer_ending(void);
bool os_asked_to_end(void);

#endif
