#include <stdio.h>
#include <string.h>

#include "app/commands/commands.h"
#include "base/os.h"

static const Command *const COMMANDS[] = {
    &MENU_COMMAND,  &PLAY_COMMAND,     &WATCH_COMMAND,  &EDIT_COMMAND, &CHECK_COMMAND,
    &TIDY_COMMAND,  &SHARE_COMMAND,    &SCHEMA_COMMAND, &SIM_COMMAND,  &RENDER_COMMAND,
    &WORLD_COMMAND, &GENERATE_COMMAND, &ARENA_COMMAND,  &SAGA_COMMAND, &BENCH_COMMAND,
    &SERVE_COMMAND, &JOIN_COMMAND,
};

static void print_help(FILE *out)
{
    fputs("Usage: vistulans [COMMAND]\n\nWith no command, opens the main menu.\n\nCommands:\n",
          out);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(out, "  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\n`vistulans COMMAND --help` lists a command's options.\n", out);
}

static int run(int argc, char **argv)
{
    if (argc < 2)
        return command_run(&MENU_COMMAND, argc, argv);
    const char *word = argv[1];
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(word, COMMANDS[i]->name) == 0)
            return command_run(COMMANDS[i], argc - 1, argv + 1);

    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help(stdout);
        return STATUS_DONE;
    }
    if (strcmp(word, "--version") == 0) {
        puts("vistulans " VISTULANS_VERSION);
        return STATUS_DONE;
    }
    Error error = {0};
    error_set(&error, "unknown command \"%s\"", word);
    command_fail(&error);
    print_help(stderr);
    return STATUS_BAD_USAGE;
}

int main(int argc, char **argv)
{
    return os_run_program(run, argc, argv);
}
