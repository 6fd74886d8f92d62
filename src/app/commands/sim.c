#include <string.h>

#include "app/commands/bot_pipe.h"
#include "app/commands/commands.h"
#include "base/os.h"
#include "store/order_file.h"
#include "store/record_file.h"

enum { DEFAULT_TICKS = 36000, TICKS_BETWEEN_SIGNAL_CHECKS = 100 };

typedef struct {
    int32_t last_tick;
    bool limits_work; /* A person may ask for any amount, with --ticks; a file may not. */
    int bot;          /* This tribe is played through the pipe. It may be NO_TRIBE. */
    TimedOrderList orders;
    int next_order;
} SimOptions;

static void assign_control(const char *assignment, Record *record, SimOptions *options,
                           Error *misuse)
{
    /* An id may hold an equals sign, so the last one divides. */
    const char *sign = strrchr(assignment, '=');
    if (!sign) {
        error_set(misuse, "--control takes TRIBE=WHO, not \"%s\"", assignment);
        return;
    }
    Phrase id = phrase("%.*s", (int)(sign - assignment), assignment);
    int tribe = level_find_tribe(record->level, id.text);
    bool piped = text_equal_ignoring_case(sign + 1, "stdio");
    int control = piped ? CONTROL_HUMAN : names_find(CONTROL_NAMES, sign + 1);
    if (tribe == NO_TRIBE) {
        error_set(misuse, "--control: the level has no tribe \"%s\"", id.text);
    } else if (control < 0) {
        error_set(misuse, "--control: \"%s\" is not one of stdio, %s", sign + 1,
                  names_listed(CONTROL_NAMES).text);
    } else if (piped && options->bot != NO_TRIBE && options->bot != tribe) {
        error_set(misuse, "--control: one tribe at most can be stdio");
    } else {
        record->controls[tribe] = (Control)control;
        if (piped || options->bot == tribe)
            options->bot = piped ? tribe : NO_TRIBE;
    }
}

static void read_options(Arguments *arguments, Record *record, bool is_replay, SimOptions *options)
{
    for (int i = 0; i < arguments->options.count; i++) {
        GivenOption given = arguments->options.items[i];
        bool assigns = strcmp(given.name, "control") == 0;
        if (is_replay && (assigns || strcmp(given.name, "orders") == 0))
            error_set(&arguments->misuse, "--%s cannot change a match record", given.name);
        else if (assigns)
            assign_control(given.value, record, options, &arguments->misuse);
    }
    argument_must_spare(arguments, "record", argument_text(arguments, "orders"));
    if (!is_replay)
        argument_must_spare(arguments, "record", arguments->files[0]);
    record->seed = argument_number(arguments, "seed", INT64_MIN, INT64_MAX, record->seed);
    int64_t ticks =
        argument_number(arguments, "ticks", 0, INT64_MAX, is_replay ? MAX_TICK : DEFAULT_TICKS);
    options->limits_work = !argument_text(arguments, "ticks");
    options->last_tick = (int32_t)MIN(ticks, MAX_TICK);
}

/* Returns false once the orders have been too much work. */
static bool give_orders_due(MatchRunner *match, SimOptions *options, Error *error)
{
    const TimedOrderList *orders = &options->orders;
    while (!options->limits_work || record_check_work(match->sim, error)) {
        if (options->next_order == orders->count ||
            orders->items[options->next_order].tick != match->sim->tick)
            return true;
        match_order(match, orders->items[options->next_order++].order);
    }
    return false;
}

static bool ask_bot(MatchRunner *match, const Ids *ids, int tribe, Error *error)
{
    OrderList orders = {0};
    bool understood = bot_pipe_exchange(match, ids, tribe, &orders, error);
    for (int i = 0; understood && i < orders.count; i++)
        match_intend(match, orders.items[i]);
    LIST_FREE(&orders);
    return understood;
}

static void play(MatchRunner *match, SimOptions *options, Error *error)
{
    const Sim *sim = match->sim;
    Ids ids = ids_of_level(sim->level);
    while (!sim->finished && sim->tick < options->last_tick) {
        if (sim->tick % TICKS_BETWEEN_SIGNAL_CHECKS == 0 && os_was_interrupted())
            break;
        if (options->bot != NO_TRIBE && sim->tick % BOT_PERIOD_TICKS == 0 &&
            !ask_bot(match, &ids, options->bot, error))
            break;
        if (!give_orders_due(match, options, error))
            break;
        match_step(match);
    }
    ids_free(&ids);
}

static Status run(Arguments *arguments)
{
    Error error = {0};
    bool is_replay = false;
    Record *record = record_file_read(arguments->files[0], &is_replay, &error);
    if (!record)
        return command_fail(&error);
    SimOptions options = {.bot = NO_TRIBE};
    read_options(arguments, record, is_replay, &options);
    const char *record_path = argument_text(arguments, "record");
    bool misused = arguments_misused(arguments);
    if (misused || (record_path && !record_file_may_write(record_path, &error))) {
        record_free(record);
        return misused ? STATUS_BAD_USAGE : command_fail(&error);
    }

    const char *orders_path = argument_text(arguments, "orders");
    MatchRunner *match = match_resume(record, options.last_tick, &error);
    if (!match) {
        error_prefix(&error, arguments->files[0]);
    } else if (!orders_path ||
               order_file_read(orders_path, record->level, &options.orders, &error)) {
        if (record_path)
            os_catch_interruptions();
        if (!is_replay)
            play(match, &options, &error);
        command_report_match(match, record_path, &error);
    }
    match_free(match);
    LIST_FREE(&options.orders);
    return command_end(&error);
}

const Command SIM_COMMAND = {
    .name = "sim",
    .usage = "FILE [--ticks N] [--orders F] [--control TRIBE=WHO]... [--seed N] [--record OUT]",
    .summary = "Plays a level or replays a record with no window, then prints the state.",
    .least_files = 1,
    .most_files = 1,
    .options =
        {
            {.name = "ticks",
             .value = "N",
             .help = "stop when the counter reads N (36000, or a record's last tick)"},
            {.name = "orders", .value = "F", .help = "apply the orders in this JSON file"},
            {.name = "control",
             .value = "TRIBE=WHO",
             .help = "human, classic, easy, normal, hard, master or stdio"},
            {.name = "seed", .value = "N", .help = "drives the opponents (0)"},
            {.name = "record", .value = "OUT", .help = "write the match record"},
        },
    .run = run,
};
