#include "store/player/chronicle_file.h"

#include "saga/vows.h"
#include "store/outfit_file.h"
#include "store/player/run_file.h"

enum { MOST_DAYS = 40000 };

/* A run's rows are one text, with a letter for each RowFate. */
static const char FATE_LETTERS[] = "-mwl";

static json_t *past_run_to_json(const SagaSummary *run)
{
    char rows[SAGA_ROWS + 1] = "";
    for (int row = 0; row < SAGA_ROWS; row++)
        rows[row] = FATE_LETTERS[run->rows[row]];
    return json_pack("{sI sI ss si si sb si si si si ss so}", "seed", (json_int_t)run->seed,
                     "started", (json_int_t)run->started, "patron", PATRON_NAMES[run->patron],
                     "vow", run->vow, "day", run->day, "won", run->won, "score", run->score,
                     "battles_won", run->battles_won, "battles_lost", run->battles_lost, "ticks",
                     run->ticks, "rows", rows, "keepsakes", keepsakes_to_json(&run->keepsakes));
}

static json_t *tallies_to_json(const Chronicle *chronicle)
{
    json_t *tallies = json_array();
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++) {
        PatronTally tally = chronicle->patrons[patron];
        json_array_append_new(
            tallies, json_pack("{ss si si si si sb}", "patron", PATRON_NAMES[patron], "runs",
                               tally.runs, "wins", tally.wins, "best_score", tally.best_score,
                               "open_vow", tally.open_vow, "kept_every_vow", tally.kept_every_vow));
    }
    return tallies;
}

static json_t *flags_to_json(const bool *flags, Names names)
{
    json_t *list = json_array();
    for (int i = 0; names[i]; i++)
        if (flags[i])
            json_array_append_new(list, json_string(names[i]));
    return list;
}

json_t *chronicle_to_json(const Chronicle *chronicle)
{
    json_t *runs = json_array();
    for (int i = 0; i < chronicle->runs.count; i++)
        json_array_append_new(runs, past_run_to_json(&chronicle->runs.items[i]));
    json_t *days = json_array();
    for (int i = 0; i < chronicle->days.count; i++) {
        DailyResult result = chronicle->days.items[i];
        json_array_append_new(days, json_pack("{si si sb}", "day", result.day, "score",
                                              result.score, "won", result.won));
    }
    return json_pack("{so so so so so so}", "patrons", tallies_to_json(chronicle), "found",
                     flags_to_json(chronicle->found, KEEPSAKE_NAMES), "met",
                     flags_to_json(chronicle->met, MEETING_NAMES), "beaten",
                     flags_to_json(chronicle->beaten, CHARACTER_NAMES), "days", days, "runs", runs);
}

static void read_rows(Node text, RowFate *rows)
{
    const char *letters = node_text(text, SAGA_ROWS);
    for (int row = 0; letters[row] && node_ok(&text); row++) {
        const char *found = strchr(FATE_LETTERS, letters[row]);
        if (found)
            rows[row] = (RowFate)(found - FATE_LETTERS);
        else
            node_fail(&text, "expected only the letters \"%s\"", FATE_LETTERS);
    }
}

static SagaSummary past_run_from_json(const Node *object)
{
    static const char *const KEYS[] = {"seed", "started",   "patron",      "vow",          "day",
                                       "won",  "score",     "battles_won", "battles_lost", "ticks",
                                       "rows", "keepsakes", NULL};
    node_object(object, KEYS);
    SagaSummary run = {
        .seed = node_int64(node_field(object, "seed"), INT64_MIN, INT64_MAX),
        .started = run_started_from_json(object),
        .patron = run_patron_from_json(object),
        .vow = node_int(node_field(object, "vow"), 0, SAGA_VOWS),
        .day = node_int(node_field(object, "day"), 0, LAST_SAGA_DAY),
        .won = node_flag(node_field(object, "won")),
        .score = run_count_from_json(object, "score"),
        .battles_won = run_count_from_json(object, "battles_won"),
        .battles_lost = run_count_from_json(object, "battles_lost"),
        .ticks = node_int(node_field(object, "ticks"), 0, SAGA_MOST_VISITS * MOST_SAGA_COUNT),
        .keepsakes = keepsakes_from_json(node_field(object, "keepsakes")),
    };
    read_rows(node_field(object, "rows"), run.rows);
    return run;
}

static DailyResult day_from_json(const Node *object)
{
    static const char *const KEYS[] = {"day", "score", "won", NULL};
    node_object(object, KEYS);
    return (DailyResult){.day = node_int(node_field(object, "day"), 1, LAST_SAGA_DAY),
                         .score = run_count_from_json(object, "score"),
                         .won = node_flag(node_field(object, "won"))};
}

static void read_tallies(Node list, Chronicle *chronicle)
{
    static const char *const KEYS[] = {"patron",   "runs",           "wins", "best_score",
                                       "open_vow", "kept_every_vow", NULL};
    for (NodeItems items = node_items(&list, "patrons"); node_next(&items);) {
        const Node *item = &items.item;
        node_object(item, KEYS);
        chronicle->patrons[run_patron_from_json(item)] = (PatronTally){
            .runs = run_count_from_json(item, "runs"),
            .wins = run_count_from_json(item, "wins"),
            .best_score = run_count_from_json(item, "best_score"),
            .open_vow = node_int(node_field(item, "open_vow"), 0, SAGA_VOWS),
            .kept_every_vow = node_flag(node_field(item, "kept_every_vow")),
        };
    }
}

static void read_flags(Node list, bool *flags, Names names)
{
    for (NodeItems items = node_items(&list, "names"); node_next(&items);)
        flags[node_choice(items.item, names)] = true;
}

Chronicle chronicle_from_json(Node object)
{
    static const char *const KEYS[] = {"patrons", "found", "met", "beaten", "days", "runs", NULL};
    node_object(&object, KEYS);
    Chronicle chronicle = {0};
    read_tallies(node_field(&object, "patrons"), &chronicle);
    read_flags(node_field(&object, "found"), chronicle.found, KEEPSAKE_NAMES);
    read_flags(node_field(&object, "met"), chronicle.met, MEETING_NAMES);
    read_flags(node_field(&object, "beaten"), chronicle.beaten, CHARACTER_NAMES);
    Node days = node_field(&object, "days");
    for (int i = 0, count = node_array(&days, 0, MOST_DAYS, "days"); i < count; i++) {
        Node day = node_item(&days, i);
        LIST_PUSH(&chronicle.days, day_from_json(&day));
    }
    Node runs = node_field(&object, "runs");
    for (int i = 0, count = node_array(&runs, 0, CHRONICLE_MOST_RUNS, "runs"); i < count; i++) {
        Node run = node_item(&runs, i);
        LIST_PUSH(&chronicle.runs, past_run_from_json(&run));
    }
    return chronicle;
}
