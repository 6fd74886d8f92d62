#include <limits.h>
#include <stdio.h>

#include "app/commands/commands.h"
#include "app/desktop.h"
#include "gfx/typeface.h"
#include "level/texts.h"
#include "store/level_file.h"

/* The level is still valid, and plays with boxes in place of those letters. */
static void warn_of_missing_letters(const char *path, Level *level, TTF_Font *font)
{
    LevelTexts texts = level_texts(level);
    for (int i = 0; i < texts.count; i++) {
        LevelText text = texts.items[i];
        Phrase letters = typeface_missing_letters(font, *text.text, true);
        if (!letters.text[0])
            continue;
        Phrase item = !text.list               ? (Phrase){0}
                      : text.index == NO_INDEX ? phrase("%s.", text.list)
                                               : phrase("%s[%d].", text.list, text.index);
        char *line = text_format("%s: %s%s: the typeface cannot show %s", path, item.text, text.key,
                                 letters.text);
        text_make_printable(line);
        fprintf(stderr, "vistulans: %s\n", line);
        free(line);
    }
    LIST_FREE(&texts);
}

static Status run(Arguments *arguments)
{
    char *data = data_folder();
    TTF_Init();
    /* Without the game's data a level can still be validated. */
    TTF_Font *font = typeface_open(data, WEIGHT_PLAIN, &(Error){0});
    free(data);
    Status status = STATUS_DONE;
    for (int i = 0; i < arguments->file_count; i++) {
        Error error = {0};
        Level *level = level_file_read(arguments->files[i], &error);
        if (level && font)
            warn_of_missing_letters(arguments->files[i], level, font);
        if (level) {
            char *line = text_format("%s: ok", arguments->files[i]);
            text_make_printable(line);
            command_print_line(line, &error);
        }
        if (error_is_set(&error))
            status = command_fail(&error);
        level_free(level);
    }
    TTF_CloseFont(font);
    TTF_Quit();
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .usage = "FILE...",
    .summary = "Validates levels.",
    .least_files = 1,
    .most_files = INT_MAX,
    .run = run,
};
