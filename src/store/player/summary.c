#include "store/player/summary.h"

#include <limits.h>

#include "store/record_file.h"

/* The end of the year 9999, so that any date can be shown. */
#define LAST_MOMENT (INT64_C(253402300799) * MICROSECONDS_PER_SECOND)

static const char *const SHELF_NAMES[] = {"unfinished", "named", "replays", NULL};

Summary summary_of_record(const Record *record)
{
    return (Summary){.shelf = SHELF_REPLAYS,
                     .title = phrase_printable(record->level->title),
                     .mission = phrase_printable(record->mission ? record->mission : ""),
                     .last_tick = record->last_tick,
                     .rewound = record->rewound};
}

static json_t *play_to_json(PlaySettings play)
{
    if (play.percent == 0)
        return NULL;
    return json_pack("{sf si sb si}", "speed", SPEEDS[play.speed], "percent", play.percent,
                     "halted", play.halted, "lesson", play.lesson);
}

/* A match is never refused for these: if they are unsound, they are not known. */
static PlaySettings play_from_json(json_t *value)
{
    Error error = {0};
    Node node = node_root(value, &error);
    double speed = node_number(node_field(&node, "speed"), SPEEDS[0], SPEEDS[SPEED_COUNT - 1]);
    PlaySettings play = {.percent = node_int(node_field(&node, "percent"), 1, 100),
                         .halted = node_flag(node_field(&node, "halted")),
                         .lesson = node_int(node_field(&node, "lesson"), 0, INT_MAX)};
    while (play.speed < SPEED_COUNT - 1 && SPEEDS[play.speed] < speed)
        play.speed++;
    return node_ok(&node) ? play : (PlaySettings){0};
}

json_t *summary_to_json(const Summary *summary)
{
    return json_pack("{ss sI sI ss ss ss ss si sb so*}", "shelf", SHELF_NAMES[summary->shelf],
                     "saved", (json_int_t)summary->saved, "order", (json_int_t)summary->order,
                     "name", summary->name.text, "title", summary->title.text, "mission",
                     summary->mission.text, "outcome", OUTCOME_NAMES[summary->outcome], "last_tick",
                     summary->last_tick, "rewound", summary->rewound, "play",
                     play_to_json(summary->play));
}

static Phrase read_phrase(const Node *object, const char *key)
{
    return phrase_printable(node_text(node_field(object, key), INT_MAX));
}

bool summary_from_json(json_t *record, Summary *summary)
{
    Error error = {0};
    Node root = node_root(record, &error);
    node_format(&root, RECORD_FORMAT);
    Node node = node_field(&root, "summary");
    *summary = (Summary){
        .shelf = (Shelf)node_choice(node_field(&node, "shelf"), SHELF_NAMES),
        .saved = node_int64(node_field(&node, "saved"), 0, LAST_MOMENT),
        .name = read_phrase(&node, "name"),
        .title = read_phrase(&node, "title"),
        .mission = read_phrase(&node, "mission"),
        .outcome = (Outcome)node_choice(node_field(&node, "outcome"), OUTCOME_NAMES),
        .outcome_known = true,
        .last_tick = node_int(node_field(&node, "last_tick"), 0, MAX_TICK),
        .rewound = node_flag(node_field(&node, "rewound")),
        .play = play_from_json(node_field(&node, "play").value),
    };
    Node order = node_field(&node, "order");
    summary->order = order.value ? node_int64(order, 0, 2 * LAST_MOMENT) : summary->saved;
    return node_ok(&root);
}

bool summary_file_peek(const char *path, Summary *summary)
{
    static const char *const KEYS[] = {"format", "summary", NULL};
    json_t *start = json_file_peek(path, KEYS);
    bool found = summary_from_json(start, summary);
    json_decref(start);
    return found;
}
