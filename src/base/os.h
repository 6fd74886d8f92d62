#ifndef BASE_OS_H
#define BASE_OS_H

/* What the game asks of the operating system. Each system supplies it from folders of base/os, and
 * src/CMakeLists.txt chooses which. */

#include <stdbool.h>
#include <stdint.h>

#include "base/os/files.h"

/* The time of day, in microseconds since 1970. */
int64_t os_now(void);

long os_process_id(void);

/* How much of the program is in memory, or 0 where the system does not say. */
int64_t os_resident_bytes(void);

/* The languages that the player's system asks for, best first, as in "de:pl_PL.UTF-8". */
Phrase os_wanted_languages(void);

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
