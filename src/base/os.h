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

/* Gives up to 256 bytes that nobody can guess, or ends the program. */
void os_random_bytes(void *bytes, size_t size);

/* How much of the program is in memory, or 0 where the system does not say. */
int64_t os_resident_bytes(void);

/* Gives the system the pages that have been freed, where its allocator would hold on to them.
 * The first call must come before any thread starts. */
void os_return_free_memory(void);

/* The languages that the player's system asks for, best first, as in "de:pl_PL.UTF-8". */
Phrase os_wanted_languages(void);

/* False where it is certain that nothing can accelerate drawing. */
bool os_has_graphics_card(void);

/* A browser downloads most pictures after the start. Where one of those
 * files is still empty, this asks for it and returns false. */
bool os_data_has_arrived(const char *path);

/* Returns the folder where the player's browser puts downloads, for the caller to free. It need not
 * exist. Returns NULL in a page, and where there can be none. */
char *os_downloads_folder(void);

/* Gives the player a JSON file, as a download in a page and otherwise in that folder, where it
 * replaces nothing. `name` has no ending. `where` is set to the path or name that the file got. */
bool os_download(const char *name, const char *text, Phrase *where, Error *error);

/* Opens the system's own dialog for choosing a file to load. Returns false if it has none. */
bool os_choose_file(void);

/* A page must ask for the clipboard, whose text then goes to load_code. Returns false where it can
 * simply be read. */
bool os_ask_for_clipboard(void);

/* Runs the program's main function, with the process made to behave alike on every system. Its
 * standard streams carry UTF-8 with no change to line endings. Writing to a closed pipe, or past
 * the limit on a file's size, is an error to report and does not end it. */
int os_run_program(int (*program)(int argc, char **argv), int argc, char **argv);

/* Tells of a failure on standard error, or in a dialog where no one could see that. */
void os_report_failure(const char *message);

/* From now on SIGTERM, SIGINT and SIGHUP end nothing: they wait for os_asked_to_end to notice them.
 * Call it before any thread starts. */
void os_defer_ending(void);
bool os_asked_to_end(void);

/* This is for commands with no window. From now on SIGTERM, SIGINT and SIGHUP end nothing. They cut
 * off standard input and output, which ends any wait on those, and os_was_interrupted says so. */
void os_catch_interruptions(void);
bool os_was_interrupted(void);

#endif
