#include "app/commands/census_report.h"
#include "app/commands/commands.h"
#include "base/os/threads.h"
#include "saga/score.h"
#include "saga/vows.h"
#include "store/json_file.h"
#include "store/outfit_file.h"

enum { MOST_RUNS = 10000, FIRST_OPPONENT = CONTROL_HUMAN + 1 };

/* Returns the index of an option's word, or `absent`. The names before `first` are not allowed. */
static int read_choice(Arguments *arguments, const char *name, Names names, int first, int absent)
{
    const char *word = argument_text(arguments, name);
    return word ? first + argument_choice(arguments, name, word, names + first) : absent;
}

static CensusPlan read_plan(Arguments *arguments)
{
    if (!argument_text(arguments, "seed") || !argument_text(arguments, "control"))
        error_set(&arguments->misuse, "--seed and --control are both needed");
    int runs = (int)argument_number(arguments, "runs", 1, MOST_RUNS, 1);
    CensusPlan plan = {
        .runs = runs,
        .vow = (int)argument_number(arguments, "vow", 0, SAGA_VOWS, 0),
        .weighs_keepsakes = argument_text(arguments, "worth") != NULL,
        .stand_in.seeks = argument_text(arguments, "seek") != NULL,
    };
    plan.first_seed = argument_number(arguments, "seed", INT64_MIN, INT64_MAX - (runs - 1), 0);
    plan.patron = (Patron)read_choice(arguments, "patron", PATRON_NAMES, FIRST_PATRON, PATRON_NONE);
    plan.stand_in.control =
        (Control)read_choice(arguments, "control", CONTROL_NAMES, FIRST_OPPONENT, CONTROL_HARD);
    plan.stand_in.threat = (Threat)read_choice(arguments, "seek", THREAT_NAMES, 0, THREAT_EVEN);
    if (plan.weighs_keepsakes && !argument_text(arguments, "runs"))
        error_set(&arguments->misuse, "--worth needs --runs");
    return plan;
}

static json_t *battles_to_json(const SagaRun *run)
{
    json_t *battles = json_array();
    for (int i = 0; i < run->visit_count; i++) {
        SagaVisit visit = run->visits[i];
        const SagaStop *stop = saga_visited(run, i);
        if (stop->kind != STOP_MEETING)
            json_array_append_new(
                battles,
                json_pack("{ss sb ss ss ss si}", "title", stop->title, "won", visit.won, "twist",
                          TWIST_NAMES[stop->twist], "threat", THREAT_NAMES[stop->threat], "enemy",
                          CHARACTER_NAMES[stop->enemy.chief], "ticks", visit.ticks));
    }
    return battles;
}

static void play_one_run(const CensusPlan *plan, Error *error)
{
    SagaRun run = census_run(plan, 0);
    while (!saga_is_over(&run))
        stand_in_step(plan->stand_in, &run);
    json_t *result = json_pack("{sb ss si si so so}", "won", run.phase == SAGA_WON, "patron",
                               PATRON_NAMES[run.patron], "score", saga_score(&run).total, "lives",
                               run.baggage.lives, "battles", battles_to_json(&run), "keepsakes",
                               keepsakes_to_json(&run.baggage.keepsakes));
    command_print_line(json_line(result), error);
}

static void play_many_runs(const CensusPlan *plan, Error *error)
{
    JobQueue *jobs = job_queue_create(os_processor_count());
    Census census = census_take(plan, jobs);
    job_queue_free(jobs);
    command_print_line(plan->weighs_keepsakes ? census_worth_table(&census) : census_table(&census),
                       error);
}

static Status run(Arguments *arguments)
{
    CensusPlan plan = read_plan(arguments);
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    Error error = {0};
    (argument_text(arguments, "runs") ? play_many_runs : play_one_run)(&plan, &error);
    return command_end(&error);
}

const Command SAGA_COMMAND = {
    .name = "saga",
    .usage = "--seed N --control WHO [--patron P] [OPTION]...",
    .summary = "Has an opponent play a run of the Saga, and prints how it went.",
    .options =
        {
            {.name = "seed", .value = "N", .help = "the river's seed"},
            {.name = "control", .value = "WHO", .help = "classic, easy, normal, hard or master"},
            {.name = "patron", .value = "P", .help = "the god to follow (the seed chooses)"},
            {.name = "vow", .value = "N", .help = "keep the first N vows, up to 10 (0)"},
            {.name = "seek",
             .value = "THREAT",
             .help = "go to slight, even or grave stops where it can (by chance)"},
            {.name = "runs", .value = "N", .help = "play N seeds in a row, and print win rates"},
            {.name = "worth", .help = "with --runs, print each keepsake's worth instead"},
        },
    .run = run,
};
