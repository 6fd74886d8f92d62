#include "store/record_file.h"

#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "sim/sim.h"
#include "store/level_file.h"
#include "store/order_file.h"
#include "store/packed_orders.h"

const SizeLimit RECORD_SIZE_LIMIT = {.mebibytes = 64, .kind = "a match record"};
const char *const RECORD_LONG_LISTS[] = {"orders", "packed_orders", NULL};
static const SizeLimit EITHER_SIZE_LIMIT = {.mebibytes = 64,
                                            .kind = "a level is 8 MiB, and for a match record"};

enum { MAX_MISSION_BYTES = 255 };

/* Beyond the first, orders are packed. The player's folder keeps every match, so there they are
 * deflated beyond the second. */
enum { MOST_READABLE_ORDERS = 4000, MOST_READABLE_IN_FOLDER = 200 };

static void read_controls(Node list, Record *record)
{
    int tribes = record->level->tribe_count;
    int count = node_array(&list, tribes, tribes, "controls");
    for (int t = 0; t < count; t++)
        record->controls[t] = (Control)node_choice(node_item(&list, t), CONTROL_NAMES);
}

static Difficulty read_difficulty(Node node, Difficulty usual)
{
    return (Difficulty)node_choice_or(node, DIFFICULTY_NAMES, usual);
}

static const char *difficulty_unless(Difficulty difficulty, Difficulty usual)
{
    return difficulty == usual ? NULL : DIFFICULTY_NAMES[difficulty];
}

static void read_orders(const Node *root, Record *record)
{
    Node plain = node_field(root, "orders"), packed = node_field(root, "packed_orders");
    Node deflated = node_field(root, "deflated_orders");
    Node list = deflated.value ? deflated : packed.value ? packed : plain;
    if ((plain.value != NULL) + (packed.value != NULL) + (deflated.value != NULL) > 1) {
        node_fail(&list, "a record has these or \"%s\", not both",
                  plain.value ? "orders" : "packed_orders");
    } else if (deflated.value) {
        deflated_orders_from_json(&list, record->level, &record->orders);
    } else if (packed.value) {
        packed_orders_from_json(&list, record->level, &record->orders);
    } else {
        Ids ids = ids_of_level(record->level);
        timed_orders_from_json(&list, &ids, &record->orders);
        ids_free(&ids);
    }
    int count = record->orders.count;
    if (count > 0 && record->orders.items[count - 1].tick > record->last_tick)
        node_fail(&list, "an order at tick %d comes after the last tick, %d",
                  record->orders.items[count - 1].tick, record->last_tick);
}

/* A checksum is needed for every period, so a small file cannot demand a long replay. */
static void read_checksums(Node list, Record *record)
{
    int due = record->last_tick / CHECKSUM_PERIOD_TICKS;
    int count = node_array(&list, 0, INT_MAX, "checksums");
    if (count != due)
        node_fail(&list, "a match whose last tick is %d has %d, one for every %d ticks, not %d",
                  record->last_tick, due, CHECKSUM_PERIOD_TICKS, count);
    for (int i = 0; i < count && node_ok(&list); i++)
        LIST_PUSH(&record->checksums, node_checksum(node_item(&list, i)));
}

Record *record_from_json(const Node *root)
{
    static const char *const KEYS[] = {
        "format",          "summary",   "rewound",       "mission",  "seed",
        "controls",        "last_tick", "last_checksum", "level",    "orders",
        "packed_orders",   "checksums", "difficulty",    "gentlest", "strongest_wins",
        "deflated_orders", NULL};
    node_format(root, RECORD_FORMAT);
    node_object(root, KEYS);
    Node level_node = node_field(root, "level");
    Level *level = level_from_json(&level_node);
    if (!level)
        return NULL;

    Record *record = record_create(level);
    record->mission = node_optional_text(node_field(root, "mission"), MAX_MISSION_BYTES);
    record->rewound = node_flag(node_field(root, "rewound"));
    record->strongest_wins = node_flag(node_field(root, "strongest_wins"));
    record->seed = node_int64(node_field(root, "seed"), INT64_MIN, INT64_MAX);
    read_controls(node_field(root, "controls"), record);
    record->difficulty = read_difficulty(node_field(root, "difficulty"), DIFFICULTY_FAIR);
    record->gentlest = read_difficulty(node_field(root, "gentlest"), record->difficulty);
    record->last_tick = node_int(node_field(root, "last_tick"), 0, MAX_TICK);
    record->last_checksum = node_checksum(node_field(root, "last_checksum"));
    read_orders(root, record);
    read_checksums(node_field(root, "checksums"), record);
    if (node_ok(root))
        return record;
    record_free(record);
    return NULL;
}

typedef struct {
    const char *key;
    json_t *value;
} WrittenOrders;

static WrittenOrders written_orders(const Record *record, bool is_in_folder)
{
    const TimedOrderList *orders = &record->orders;
    if (orders->count <= (is_in_folder ? MOST_READABLE_IN_FOLDER : MOST_READABLE_ORDERS))
        return (WrittenOrders){"orders", timed_orders_to_json(record->level, orders)};
    json_t *deflated = is_in_folder ? deflated_orders_to_json(orders) : NULL;
    return deflated ? (WrittenOrders){"deflated_orders", deflated}
                    : (WrittenOrders){"packed_orders", packed_orders_to_json(orders)};
}

json_t *record_to_json(const Record *record, json_t *summary)
{
    json_t *controls = json_array();
    for (int t = 0; t < record->level->tribe_count; t++)
        json_array_append_new(controls, json_string(CONTROL_NAMES[record->controls[t]]));
    json_t *checksums = json_array();
    for (int i = 0; i < record->checksums.count; i++)
        json_array_append_new(checksums, checksum_to_json(record->checksums.items[i]));
    WrittenOrders orders = written_orders(record, summary != NULL);
    return json_pack(
        "{si so* ss* so* so* sI so ss* ss* si so so so so}", "format", RECORD_FORMAT, "summary",
        summary, "mission", record->mission, "rewound", record->rewound ? json_true() : NULL,
        "strongest_wins", record->strongest_wins ? json_true() : NULL, "seed",
        (json_int_t)record->seed, "controls", controls, "difficulty",
        difficulty_unless(record->difficulty, DIFFICULTY_FAIR), "gentlest",
        difficulty_unless(record->gentlest, record->difficulty), "last_tick", record->last_tick,
        "last_checksum", checksum_to_json(record->last_checksum), "level",
        level_to_json(record->level), orders.key, orders.value, "checksums", checksums);
}

static Record *parse_either(const Bytes *bytes, bool *was_record, Error *error)
{
    /* An oversized level is refused before the time goes into parsing it. */
    size_t size = (size_t)bytes->count;
    if (!strstr(bytes->items, "\"checksums\"") && !size_limit_check(LEVEL_SIZE_LIMIT, size, error))
        return NULL;
    LongList orders;
    Node root = node_parse(bytes->items, size, RECORD_LONG_LISTS, &orders, error);
    *was_record = json_is_record(root.value);
    Record *record = NULL;
    if (*was_record) {
        record = record_from_json(&root);
    } else if (root.value && size_limit_check(LEVEL_SIZE_LIMIT, size, error)) {
        Level *level = level_from_json(&root);
        record = level ? record_create(level) : NULL;
    }
    json_decref(root.value);
    return record;
}

Record *record_file_read(const char *path, bool *was_record, Error *error)
{
    Bytes bytes = {0};
    Record *record = bytes_read(path, EITHER_SIZE_LIMIT, &bytes, error)
                         ? parse_either(&bytes, was_record, error)
                         : NULL;
    LIST_FREE(&bytes);
    if (!record)
        error_prefix(error, path);
    return record;
}

MatchRunner *match_file_open(const char *path, bool *was_record, Error *error)
{
    Record *record = record_file_read(path, was_record, error);
    MatchRunner *match = record ? match_resume(record, MAX_TICK, error) : NULL;
    if (record && !match)
        error_prefix(error, path);
    return match;
}

bool record_file_may_write(const char *path, Error *error)
{
    Bytes old = {0};
    bool holds_data = os_file_status(path).kind == FILE_ORDINARY && os_file_status(path).size > 0;
    json_t *checksum = holds_data && bytes_read(path, RECORD_SIZE_LIMIT, &old, &(Error){0})
                           ? json_parse_member(old.items, (size_t)old.count, "last_checksum")
                           : NULL;
    bool of_another_kind = holds_data && !checksum;
    json_decref(checksum);
    LIST_FREE(&old);
    if (of_another_kind)
        return error_set(error, tr("%s: is not a match record, so it is not overwritten"), path);
    return os_check_writable(path, error);
}

bool record_file_write_with(const char *path, const Record *record, json_t *summary, Error *error)
{
    /* A level made in memory could break a limit that only the reader knows. */
    Node root = node_root(record_to_json(record, summary), error);
    record_free(record_from_json(&root));
    if (record->overworked)
        error_set(error, "too heavy: the match has passed the limit on work");
    if (node_ok(&root))
        return json_file_write(path, root.value, RECORD_SIZE_LIMIT, error);
    json_decref(root.value);
    error_prefix(error, "not written, as it could not be read back");
    return error_prefix(error, path);
}

bool record_file_write(const char *path, const Record *record, Error *error)
{
    return record_file_write_with(path, record, NULL, error);
}
