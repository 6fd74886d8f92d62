#include "store/node.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/json_mistake.h"

Node node_root(json_t *value, Error *error)
{
    return (Node){.value = value, .error = error};
}

Node node_parse(const char *text, size_t size, Names keys, LongList *list, Error *error)
{
    json_t *value = json_parse_but_list(text, size, keys, list, error);
    return (Node){.value = value, .error = error, .long_list = list};
}

static Node child_of(const Node *parent, json_t *value, const char *key, int index)
{
    return (Node){.value = value,
                  .error = parent->error,
                  .parent = parent,
                  .key = key,
                  .index = index,
                  .long_list = parent->long_list};
}

Node node_field(const Node *object, const char *key)
{
    return child_of(object, json_object_get(object->value, key), key, 0);
}

Node node_item(const Node *array, int index)
{
    return child_of(array, json_array_get(array->value, (size_t)index), NULL, index);
}

bool node_ok(const Node *node)
{
    return !error_is_set(node->error);
}

static Phrase path_of(const Node *node)
{
    Phrase path = {0};
    for (; node->parent; node = node->parent) {
        const char *dot = node->parent->parent ? "." : "";
        path = node->key ? phrase("%s%.80s%s", dot, node->key, path.text)
                         : phrase("[%d]%s", node->index, path.text);
    }
    return path;
}

void node_fail(const Node *node, const char *format, ...)
{
    if (!node_ok(node))
        return;
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    const char *unseen = json_unseen_character(cause.message);
    error_set(node->error, "%s: %s%s", node->parent ? path_of(node).text : "top level",
              cause.message, unseen ? phrase(" (it holds %s)", unseen).text : "");
}

/* A real that looks whole has lost its fraction to rounding, or is too large for an integer. */
static Phrase describe_real(double real)
{
    Phrase digits = phrase("%.15g", real);
    double shown = strtod(digits.text, NULL);
    return shown == floor(shown) ? phrase("a number near %s", digits.text) : digits;
}

static Phrase describe(const json_t *value)
{
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        return phrase("an object");
    case JSON_ARRAY:
        return phrase("an array");
    case JSON_STRING:
        return phrase("the text \"%.80s\"", json_string_value(value));
    case JSON_INTEGER:
        return phrase("%" JSON_INTEGER_FORMAT, json_integer_value(value));
    case JSON_REAL:
        return describe_real(json_real_value(value));
    case JSON_NULL:
        return phrase("null");
    case JSON_TRUE:
    case JSON_FALSE:
        break;
    }
    return phrase("%s", json_is_true(value) ? "true" : "false");
}

static void fail_expecting(const Node *node, const char *wanted)
{
    if (node->value)
        node_fail(node, "expected %s, but found %s", wanted, describe(node->value).text);
    else
        node_fail(node, "missing: %s is required here", wanted);
}

bool node_object(const Node *node, Names keys)
{
    if (!json_is_object(node->value))
        fail_expecting(node, "an object");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (node->value, key, value) {
        if (!node_ok(node))
            break;
        int known = names_find(keys, key);
        if (known < 0 || strcmp(keys[known], key) != 0) {
            Node field = node_field(node, key);
            node_fail(&field, "unknown key \"%.80s\"; did you mean \"%s\"?", key,
                      names_nearest(keys, key));
        }
    }
    return node_ok(node);
}

int node_array(const Node *node, int least, int most, const char *things)
{
    size_t count = json_array_size(node->value);
    if (!json_is_array(node->value))
        fail_expecting(node, phrase("an array of %s", things).text);
    else if (count > (size_t)most)
        node_fail(node, "there are %zu, and the limit is %d %s", count, most, things);
    else if (count < (size_t)least)
        node_fail(node, "needs at least %d %s, but has %zu", least, things, count);
    return node_ok(node) ? (int)count : 0;
}

NodeItems node_items(const Node *array, const char *things)
{
    node_array(array, 0, INT_MAX, things);
    bool is_long = array->long_list && array->long_list->stand_in == array->value;
    return (NodeItems){.item = child_of(array, NULL, NULL, -1),
                       .rest = is_long ? *array->long_list : (LongList){0}};
}

bool node_next(NodeItems *items)
{
    Node *item = &items->item;
    json_decref(item->value);
    item->index++;
    item->value = !node_ok(item) ? NULL
                  : items->rest.stand_in
                      ? long_list_next(&items->rest, item->error)
                      : json_incref(json_array_get(item->parent->value, (size_t)item->index));
    return item->value != NULL;
}

bool node_is_newer(const Node *object, int newest)
{
    return json_number_value(json_object_get(object->value, "format")) >= newest + 1;
}

void node_format(const Node *object, int newest)
{
    if (!json_is_object(object->value))
        fail_expecting(object, "an object");
    Node format = node_field(object, "format");
    if (node_is_newer(object, newest))
        node_fail(&format, "%s is newer than this build, which reads format %d; update the game",
                  describe(format.value).text, newest);
    node_int(format, 1, newest);
}

int node_optional_format(const Node *object, int newest)
{
    Node format = node_field(object, "format");
    if (format.value)
        node_format(object, newest);
    return node_int_or(format, 1, newest, newest);
}

int64_t node_int64(Node node, int64_t least, int64_t most)
{
    int64_t value = json_integer_value(node.value);
    if (json_is_integer(node.value) && value >= least && value <= most)
        return value;
    if (least == most)
        fail_expecting(&node, phrase("the number %" PRId64, least).text);
    else if (least == INT64_MIN && fabs(json_real_value(node.value)) < (double)INT64_MAX)
        fail_expecting(&node, "a whole number");
    else
        fail_expecting(&node,
                       phrase("a whole number from %" PRId64 " to %" PRId64, least, most).text);
    return least;
}

int node_int(Node node, int least, int most)
{
    return (int)node_int64(node, least, most);
}

double node_number(Node node, double least, double most)
{
    double value = json_number_value(node.value);
    if (json_is_number(node.value) && value >= least && value <= most)
        return value;
    fail_expecting(&node, phrase("a number from %g to %g", least, most).text);
    return least;
}

bool node_flag(Node node)
{
    if (node.value && !json_is_boolean(node.value))
        fail_expecting(&node, "true or false");
    return json_is_true(node.value);
}

const char *node_text(Node node, size_t most_bytes)
{
    size_t bytes = json_string_length(node.value);
    if (!json_is_string(node.value))
        fail_expecting(&node, "text in quotes");
    else if (bytes > most_bytes)
        node_fail(&node, "is %zu bytes long, and the limit is %zu", bytes, most_bytes);
    return node_ok(&node) ? json_string_value(node.value) : "";
}

int node_choice(Node node, Names names)
{
    int choice = json_is_string(node.value) ? names_find(names, json_string_value(node.value)) : -1;
    if (choice >= 0)
        return choice;
    fail_expecting(&node, names_listed(names).text);
    return 0;
}

enum { CHECKSUM_DIGITS = 16 };

uint64_t node_checksum_in(const Node *node, const char *digits)
{
    if (strlen(digits) != CHECKSUM_DIGITS ||
        strspn(digits, "0123456789abcdefABCDEF") != CHECKSUM_DIGITS)
        node_fail(node, "a checksum is %d hexadecimal digits", CHECKSUM_DIGITS);
    return strtoull(digits, NULL, 16);
}

uint64_t node_checksum(Node node)
{
    return node_checksum_in(&node, node_text(node, CHECKSUM_DIGITS));
}

json_t *checksum_to_json(uint64_t checksum)
{
    return json_sprintf("%0*" PRIx64, CHECKSUM_DIGITS, checksum);
}

int node_int_or(Node node, int least, int most, int fallback)
{
    return node.value ? node_int(node, least, most) : fallback;
}

int node_choice_or(Node node, Names names, int fallback)
{
    return node.value ? node_choice(node, names) : fallback;
}

char *node_optional_text(Node node, size_t most_bytes)
{
    const char *text = node.value ? node_text(node, most_bytes) : "";
    return *text ? text_copy(text) : NULL;
}
