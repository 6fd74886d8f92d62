#include "app/bench/bench.h"
#include "app/commands/commands.h"
#include "store/json_file.h"

static const char *const GROUP_NAMES[] = {"rules",  "opponents", "records", "drawing", "endurance",
                                          "editor", "saga",      "turning", NULL};
static void (*const GROUPS[])(Bench *bench) = {bench_rules,   bench_opponents, bench_records,
                                               bench_drawing, bench_endurance, bench_editor,
                                               bench_saga,    bench_turning};

static json_t *figures_to_json(const Bench *bench)
{
    json_t *list = json_array();
    for (int i = 0; i < bench->figures.count; i++) {
        const Figure *figure = &bench->figures.items[i];
        json_array_append_new(list, json_pack("{ss sf ss}", "name", figure->name.text, "value",
                                              figure->value, "unit", figure->unit));
    }
    return json_pack("{sI so}", "seed", (json_int_t)bench->seed, "figures", list);
}

static Status run(Arguments *arguments)
{
    Bench bench = {.seed = argument_number(arguments, "seed", 0, INT32_MAX, 1)};
    bool as_json = argument_text(arguments, "json");
    const char *only = argument_text(arguments, "only");
    int chosen = only ? argument_choice(arguments, "only", only, GROUP_NAMES) : -1;
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;

    for (int group = 0; group < COUNT_OF(GROUPS) && !error_is_set(&bench.error); group++) {
        int first = bench.figures.count;
        if (!only || chosen == group)
            GROUPS[group](&bench);
        for (int i = first; i < bench.figures.count && !as_json; i++) {
            const Figure *figure = &bench.figures.items[i];
            command_print_line(
                text_format("%-30s %9.3f %s", figure->name.text, figure->value, figure->unit),
                &bench.error);
        }
    }
    if (as_json && !error_is_set(&bench.error))
        command_print_line(json_line(figures_to_json(&bench)), &bench.error);
    LIST_FREE(&bench.figures);
    return command_end(&bench.error);
}

const Command BENCH_COMMAND = {
    .name = "bench",
    .usage = "[--json] [--only GROUP] [--seed N]",
    .summary = "Runs the benchmarks.",
    .options =
        {
            {.name = "json", .help = "print the figures as one line of JSON"},
            {.name = "only",
             .value = "GROUP",
             .help = "rules, opponents, records, drawing, endurance, editor, saga or turning"},
            {.name = "seed", .value = "N", .help = "of the maps and orders (1)"},
        },
    .run = run,
};
