#include "app/command.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/os.h"
#include "store/player/saves.h"
#include "store/state_json.h"

enum { FIRST_OPTION_CODE = 256, HELP_CODE = 'h' };

static int option_count(const Command *command)
{
    int count = 0;
    while (count < MOST_OPTIONS && command->options[count].name)
        count++;
    return count;
}

static void print_help(const Command *command)
{
    printf("Usage: vistulans %s %s\n\n%s\n\nOptions:\n", command->name, command->usage,
           command->summary);
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        Phrase letter = option->letter ? phrase("-%c, ", option->letter) : (Phrase){0};
        Phrase form =
            phrase("%s--%s %s", letter.text, option->name, option->value ? option->value : "");
        printf("  %-22s %s\n", form.text, option->help);
    }
    printf("  %-22s %s\n", "-h, --help", "print this help");
}

static int code_of(const Command *command, int index)
{
    char letter = command->options[index].letter;
    return letter ? letter : FIRST_OPTION_CODE + index;
}

/* Returns false if help was asked for. */
static bool parse(Arguments *arguments, int argc, char **argv)
{
    const Command *command = arguments->command;
    int count = option_count(command);
    struct option table[MOST_OPTIONS + 2] = {{.name = "help", .val = HELP_CODE}};
    Phrase letters = phrase(":h");
    for (int i = 0; i < count; i++) {
        const Option *option = &command->options[i];
        table[i + 1] = (struct option){
            .name = option->name, .has_arg = option->value != NULL, .val = code_of(command, i)};
        if (option->letter)
            letters = phrase("%s%c%s", letters.text, option->letter, option->value ? ":" : "");
    }

    for (int code = 0; (code = getopt_long(argc, argv, letters.text, table, NULL)) != -1;) {
        if (code == HELP_CODE)
            return false;
        if (code == ':')
            error_set(&arguments->misuse, "%s needs a value", argv[optind - 1]);
        if (code == '?')
            error_set(&arguments->misuse, "unknown option %s",
                      optopt > 0 && optopt < FIRST_OPTION_CODE ? phrase("-%c", optopt).text
                                                               : argv[optind - 1]);
        for (int i = 0; i < count; i++)
            if (code == code_of(command, i))
                LIST_PUSH(&arguments->options, (GivenOption){.name = command->options[i].name,
                                                             .value = optarg ? optarg : ""});
    }
    arguments->files = argv + optind;
    arguments->file_count = argc - optind;
    if (arguments->file_count < command->least_files)
        error_set(&arguments->misuse, "a file is needed");
    if (arguments->file_count > command->most_files)
        error_set(&arguments->misuse, "unexpected argument \"%s\"",
                  arguments->files[command->most_files]);
    return true;
}

Status command_run(const Command *command, int argc, char **argv)
{
    Arguments arguments = {.command = command};
    Status status = STATUS_DONE;
    if (!parse(&arguments, argc, argv))
        print_help(command);
    else
        status = arguments_misused(&arguments) ? STATUS_BAD_USAGE : command->run(&arguments);
    LIST_FREE(&arguments.options);
    return status;
}

const char *argument_text(const Arguments *arguments, const char *name)
{
    for (int i = arguments->options.count - 1; i >= 0; i--)
        if (strcmp(arguments->options.items[i].name, name) == 0)
            return arguments->options.items[i].value;
    return NULL;
}

int64_t argument_number(Arguments *arguments, const char *name, int64_t least, int64_t most,
                        int64_t fallback)
{
    const char *text = argument_text(arguments, name);
    if (!text)
        return fallback;
    int64_t value = 0;
    if (number_read_whole(text, strlen(text), &value) && value >= least && value <= most)
        return value;
    error_set(&arguments->misuse,
              "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"", name, least,
              most, text);
    return fallback;
}

int argument_choice(Arguments *arguments, const char *name, const char *word, Names names)
{
    int choice = names_find(names, word);
    if (choice < 0)
        error_set(&arguments->misuse, "--%s: \"%s\" is not one of %s", name, word,
                  names_listed(names).text);
    return choice;
}

int argument_choices(Arguments *arguments, const char *name, const char *list, Names names,
                     int *choices, int most)
{
    int count = 0;
    do {
        int length = (int)strcspn(list, ",");
        int choice = argument_choice(arguments, name, phrase("%.*s", length, list).text, names);
        if (count < most)
            choices[count] = choice;
        count++;
        list += length;
    } while (*list++ == ',');
    return count;
}

void argument_must_spare(Arguments *arguments, const char *name, const char *input)
{
    const char *output = argument_text(arguments, name);
    if (output && input && os_same_file(output, input))
        error_set(&arguments->misuse, "--%s would overwrite the input \"%s\"", name, input);
}

bool arguments_misused(const Arguments *arguments)
{
    const Command *command = arguments->command;
    if (error_is_set(&arguments->misuse))
        fprintf(stderr, "vistulans %s: %s\nUsage: vistulans %s %s\n", command->name,
                arguments->misuse.message, command->name, command->usage);
    return error_is_set(&arguments->misuse);
}

Status command_fail(const Error *error)
{
    os_report_failure(error->message);
    return STATUS_FAILED;
}

Status command_end(const Error *error)
{
    return error_is_set(error) ? command_fail(error) : STATUS_DONE;
}

bool command_print_line(char *text, Error *error)
{
    bool printed = os_print_line(text, error);
    free(text);
    return printed;
}

void command_report_match(MatchRunner *match, const char *record_path, Error *error)
{
    Error graver = {0};
    if (record_path)
        saves_write_to(record_path, match, &graver);
    if (!error_is_set(error) && !error_is_set(&graver))
        command_print_line(json_line(state_to_json(match)), error);
    if (os_was_interrupted())
        error_set(&graver, "stopped by a signal at tick %d", match->sim->tick);
    if (error_is_set(&graver))
        *error = graver;
}

bool command_print_link(const RoomLink *link, Error *error)
{
    return command_print_line(text_format("{\"link\": \"%s\"}", link_text(link).text), error);
}

Status command_print_json(json_t *value)
{
    char *text = json_tidy(value);
    text[strlen(text) - 1] = '\0'; /* The line ending is added again. */
    Error error = {0};
    command_print_line(text, &error);
    return command_end(&error);
}
