#include "store/json_parse.h"

#include <inttypes.h>
#include <string.h>

#include "base/bytes.h"
#include "base/number.h"
#include "store/json_mistake.h"
#include "store/json_token.h"

/* Jansson takes about this many bytes for an object or an array, and for a key or another value.
 * The limits allow any level of 8 MiB, and far more than any one item of a long list needs. */
enum { CONTAINER_WEIGHT = 232, TOKEN_WEIGHT = 88 };
enum { HEAVIEST_FILE = 320 << 20, HEAVIEST_ITEM = 32 << 20 };

/* Where a value ends, and how much memory it would take once parsed. */
typedef struct {
    const char *end;
    int64_t weight;
} MeasuredValue;

/* Follows brackets to the end of the value at `from`, or until it weighs more than `heaviest`. */
static MeasuredValue measure(const char *from, const char *end, int64_t heaviest)
{
    MeasuredValue measured = {.end = from};
    int depth = 0;
    do {
        JsonToken token = json_token_at(measured.end, end);
        measured.end = token.end;
        if (token.start == end)
            break;
        bool opens = *token.start == '{' || *token.start == '[';
        bool closes = *token.start == '}' || *token.start == ']';
        bool separates = *token.start == ',' || *token.start == ':';
        depth += opens - closes;
        measured.weight += opens ? CONTAINER_WEIGHT : closes || separates ? 0 : TOKEN_WEIGHT;
    } while (depth > 0 && measured.weight <= heaviest);
    return measured;
}

static bool is_real(JsonToken token)
{
    if (!json_token_starts(token, "-0123456789"))
        return false;
    while (token.start < token.end && !json_token_starts(token, ".eE"))
        token.start++;
    return token.start < token.end;
}

/* Jansson would round 9007199254740993.0 to a double, so it is given plain digits instead. Returns
 * the new text for the caller to free, or NULL if nothing changes. The old text must be valid. */
static char *respell_whole_numbers(const char *start, const char *end)
{
    enum { ROOM_FOR_NUMBER = 24 };
    Bytes text = {0};
    const char *copied = start;
    for (JsonToken token = {.end = start}; token.end < end;) {
        token = json_token_at(token.end, end);
        int64_t value = 0;
        if (!is_real(token) ||
            !number_read_whole(token.start, (size_t)(token.end - token.start), &value))
            continue;
        char digits[ROOM_FOR_NUMBER];
        bytes_append(&text, copied, (size_t)(token.start - copied));
        bytes_append(&text, digits, (size_t)snprintf(digits, sizeof digits, "%" PRId64, value));
        copied = token.end;
    }
    if (text.items)
        bytes_append(&text, copied, (size_t)(end - copied));
    return text.items;
}

static json_t *load(const char *start, const char *end, int heaviest, JsonComplaint *complaint)
{
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY;
    MeasuredValue measured = measure(start, end, heaviest);
    if (measured.weight > heaviest) {
        *complaint =
            (JsonComplaint){.stop = measured.end, .words = {"too many values in one place"}};
        return NULL;
    }
    json_error_t problem;
    json_t *value = json_loadb(start, (size_t)(end - start), flags, &problem);
    if (!value) {
        *complaint = (JsonComplaint){.stop = start + MAX(problem.position, 0),
                                     .code = json_error_code(&problem),
                                     .words = phrase("%s", problem.text)};
        return NULL;
    }
    char *respelt = respell_whole_numbers(start, end);
    if (respelt) {
        json_decref(value);
        value = json_loads(respelt, flags, NULL);
    }
    free(respelt);
    return value;
}

static const char *after_byte_order_mark(const char *text, size_t size)
{
    static const char MARK[] = "\uFEFF";
    return size >= strlen(MARK) && memcmp(text, MARK, strlen(MARK)) == 0 ? text + strlen(MARK)
                                                                         : text;
}

static json_t *parse_whole(const char *start, const char *end, int heaviest, Error *error)
{
    JsonComplaint complaint = {0};
    json_t *value = load(start, end, heaviest, &complaint);
    if (!value)
        json_mistake_report(start, end, &complaint, error);
    return value;
}

json_t *json_parse(const char *text, size_t size, Error *error)
{
    return parse_whole(after_byte_order_mark(text, size), text + size, HEAVIEST_FILE, error);
}

/* Finds the first member of the top object that has one of these keys, and returns where its
 * value starts, or else `end`. */
static const char *find_member(const char *start, const char *end, Names keys, const char **found)
{
    JsonToken before = json_token_at(start, end);
    for (const char *expected = "{"; json_token_starts(before, expected); expected = ",") {
        JsonToken key = json_token_at(before.end, end);
        const char *value = json_token_at(key.end, end).end;
        for (int i = 0; (*found = keys[i]); i++)
            if ((size_t)(key.end - key.start) == strlen(*found) + 2 &&
                memcmp(key.start + 1, *found, strlen(*found)) == 0)
                return value;
        before = json_token_at(measure(value, end, HEAVIEST_FILE).end, end);
    }
    return end;
}

json_t *json_parse_member(const char *text, size_t size, const char *key)
{
    const char *const keys[] = {key, NULL};
    const char *end = text + size;
    const char *value = find_member(after_byte_order_mark(text, size), end, keys, &key);
    const char *value_end = measure(value, end, HEAVIEST_FILE).end;
    return value_end < end ? load(value, value_end, HEAVIEST_FILE, &(JsonComplaint){0}) : NULL;
}

json_t *long_list_next(LongList *list, Error *error)
{
    JsonToken before = json_token_at(list->next, list->end);
    bool is_first = before.start == list->opening;
    if (json_token_starts(is_first ? json_token_at(before.end, list->end) : before, "]"))
        return NULL;
    JsonComplaint complaint;
    json_t *item = NULL;
    if (is_first || json_token_starts(before, ",")) {
        list->next = measure(before.end, list->end, HEAVIEST_ITEM).end;
        item = load(before.end, list->next, HEAVIEST_ITEM, &complaint);
    } else {
        bool cut_short = before.start == before.end;
        complaint = (JsonComplaint){.stop = before.end,
                                    .code = cut_short ? json_error_premature_end_of_input
                                                      : json_error_invalid_syntax,
                                    .words = {"',' or ']' expected"}};
    }
    if (!item)
        json_mistake_report(list->text, list->end, &complaint, error);
    return item;
}

/* A mistake inside a list can hide where it ends, so such a mistake is the one to report. */
static void report_mistake_in(LongList list, Error *error)
{
    for (json_t *item; (item = long_list_next(&list, error));)
        json_decref(item);
}

json_t *json_parse_but_list(const char *text, size_t size, Names keys, LongList *list, Error *error)
{
    const char *start = after_byte_order_mark(text, size);
    const char *end = text + size;
    int heaviest = keys ? HEAVIEST_FILE : HEAVIEST_ITEM;
    const char *key = NULL;
    JsonToken opening = json_token_at(keys ? find_member(start, end, keys, &key) : start, end);
    *list = (LongList){.text = start, .end = end, .opening = opening.start, .next = opening.start};
    if (!json_token_starts(opening, "["))
        return parse_whole(start, end, heaviest, error);

    const char *closing = MAX(measure(opening.start, end, INT64_MAX).end - 1, opening.end);
    size_t head = (size_t)(opening.end - start);
    size_t tail = (size_t)(end - closing);
    char *rest = NEW_ARRAY(char, head + tail);
    memcpy(rest, start, head);
    memcpy(rest + head, closing, tail);
    JsonComplaint complaint = {0};
    json_t *root = load(rest, rest + head + tail, heaviest, &complaint);
    if (!root) {
        size_t offset = (size_t)(complaint.stop - rest);
        complaint.stop = offset <= head ? start + offset : closing + (offset - head);
        if (offset >= head)
            report_mistake_in(*list, error);
        json_mistake_report(start, end, &complaint, error);
    }
    free(rest);
    list->stand_in = keys ? json_object_get(root, key) : root;
    return root;
}
