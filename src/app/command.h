#ifndef APP_COMMAND_H
#define APP_COMMAND_H

/* What every command shares: its description, its parsed arguments and how it ends. */

#include <stdint.h>

#include "base/error.h"
#include "base/list.h"
#include "base/names.h"
#include "match/match.h"
#include "net/link.h"
#include "store/json_file.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_BAD_USAGE } Status;

typedef struct {
    const char *name;
    const char *value; /* The help calls its value this. It is NULL if it takes none. */
    const char *help;
    char letter; /* This is its short form, or 0. */
} Option;

typedef struct {
    const char *name, *value;
} GivenOption;

typedef struct Command Command;

typedef struct {
    const Command *command;
    LIST(GivenOption) options; /* They are in the order typed. */
    char **files;
    int file_count;
    Error misuse; /* The functions below set this, and arguments_misused reports it. */
} Arguments;

enum { MOST_OPTIONS = 16 };

struct Command {
    const char *name;
    const char *usage;
    const char *summary;
    int least_files, most_files;
    Option options[MOST_OPTIONS];
    Status (*run)(Arguments *arguments);
};

/* Parses argv, whose first word is the command's name, and runs it or prints its help. */
Status command_run(const Command *command, int argc, char **argv);

/* Returns the last value given for an option, "" for one that takes none, or NULL if it is
 * absent. */
const char *argument_text(const Arguments *arguments, const char *name);
int64_t argument_number(Arguments *arguments, const char *name, int64_t least, int64_t most,
                        int64_t fallback);

/* Returns the index of an option's word among these names. Any other word is a misuse, and -1. */
int argument_choice(Arguments *arguments, const char *name, const char *word, Names names);

/* Does the same for each word of a list with commas between, and stores the first `most`. Returns
 * how many words there are. */
int argument_choices(Arguments *arguments, const char *name, const char *list, Names names,
                     int *choices, int most);

/* Makes it a misuse for the file of an output option to be `input`, which may be NULL. */
void argument_must_spare(Arguments *arguments, const char *name, const char *input);

/* Returns whether the command line was wrong, and if so says why on stderr. */
bool arguments_misused(const Arguments *arguments);

/* Prints the error and returns STATUS_FAILED. */
Status command_fail(const Error *error);

/* Does what command_fail does if the error is set, and otherwise returns STATUS_DONE. */
Status command_end(const Error *error);

/* Prints text and a line ending on stdout at once, and frees the text. */
bool command_print_line(char *text, Error *error);

/* Ends a match that had no window. It prints the state unless the error is set, and writes the
 * record if there is a path, which is worth having even when a bot or a signal has broken the match
 * off. */
void command_report_match(MatchRunner *match, const char *record_path, Error *error);

/* Prints the line that tells a script of a room that has been opened. */
bool command_print_link(const RoomLink *link, Error *error);

/* Prints tidy JSON as a command's whole result, and releases `value`. */
Status command_print_json(json_t *value);

#endif
