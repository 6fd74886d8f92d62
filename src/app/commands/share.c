#include "app/commands/commands.h"
#include "store/level_code.h"
#include "store/level_file.h"

/* This leaves room for the largest level's code, and for a chat program's padding. */
static const SizeLimit INPUT_LIMIT = {.mebibytes = 16, .kind = "a level or its code"};

static Level *read_input(bool is_code, Error *error)
{
    Bytes text = {0};
    Level *level = NULL;
    if (bytes_read_input(INPUT_LIMIT, &text, error))
        level = is_code ? unfinished_level_from_code(text.items, error)
                        : unfinished_level_parse(text.items, (size_t)text.count, error);
    LIST_FREE(&text);
    if (!level)
        error_prefix(error, "standard input");
    return level;
}

static Level *read_level(const char *given, bool is_code, Error *error)
{
    if (strcmp(given, "-") == 0)
        return read_input(is_code, error);
    return is_code ? unfinished_level_from_code(given, error)
                   : unfinished_level_file_read(given, error);
}

static Status print_code(const Level *level)
{
    Error error = {0};
    char *code = level_to_code(level, &error);
    if (code)
        command_print_line(code, &error);
    return command_end(&error);
}

static Status run(Arguments *arguments)
{
    const char *code = argument_text(arguments, "read");
    if (code && arguments->file_count > 0)
        error_set(&arguments->misuse,
                  "--read takes one code, in quotes if it has spaces, and no file");
    if (!code && arguments->file_count == 0)
        error_set(&arguments->misuse, "a file is needed");
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    Error error = {0};
    Level *level = read_level(code ? code : arguments->files[0], code != NULL, &error);
    if (!level)
        return command_fail(&error);
    Status status = code ? command_print_json(level_to_json(level)) : print_code(level);
    level_free(level);
    return status;
}

const Command SHARE_COMMAND = {
    .name = "share",
    .usage = "FILE | --read CODE",
    .summary = "Prints a level as one line of text, or that text as a level. - is standard input.",
    .most_files = 1,
    .options = {{.name = "read",
                 .value = "CODE",
                 .help = "print the level in this code, or in a link that holds one"}},
    .run = run,
};
