#include "store/json_file.h"

#include <string.h>

#include "store/json_token.h"

enum { MEBIBYTE = 1 << 20, SHORT_DIGITS = 15, EXACT_DIGITS = 17 };

bool size_limit_check(SizeLimit limit, size_t size, Error *error)
{
    return size <= (size_t)limit.mebibytes * MEBIBYTE ||
           error_set(error, "too large: the size limit for %s is %d MiB", limit.kind,
                     limit.mebibytes);
}

bool bytes_read(const char *path, SizeLimit limit, Bytes *bytes, Error *error)
{
    return os_read_file(path, limit.mebibytes * MEBIBYTE + 1, bytes, error) &&
           size_limit_check(limit, (size_t)bytes->count, error);
}

bool bytes_read_input(SizeLimit limit, Bytes *bytes, Error *error)
{
    return os_read_input(limit.mebibytes * MEBIBYTE + 1, bytes, error) &&
           size_limit_check(limit, (size_t)bytes->count, error);
}

json_t *json_file_read(const char *path, SizeLimit limit, Error *error)
{
    Bytes bytes = {0};
    json_t *value = bytes_read(path, limit, &bytes, error)
                        ? json_parse(bytes.items, (size_t)bytes.count, error)
                        : NULL;
    LIST_FREE(&bytes);
    return value;
}

json_t *json_file_peek(const char *path, Names keys)
{
    enum { HEAD_BYTES = 4096 };
    Bytes head = {0};
    json_t *members = json_object();
    bool read = os_read_file(path, HEAD_BYTES, &head, &(Error){0});
    for (int i = 0; read && keys[i]; i++)
        json_object_set_new(members, keys[i],
                            json_parse_member(head.items, (size_t)head.count, keys[i]));
    LIST_FREE(&head);
    return members;
}

static int append_dumped(const char *text, size_t size, void *out)
{
    bytes_append(out, text, size);
    return 0;
}

static void append(Bytes *out, const char *text)
{
    bytes_append(out, text, strlen(text));
}

/* A real is written with as few digits as keep it exact, so that 0.1 stays "0.1". */
static void append_scalar(Bytes *out, const json_t *value)
{
    double real = json_real_value(value);
    bool is_short = real == 0 || strtod(phrase("%.*g", SHORT_DIGITS, real).text, NULL) == real;
    json_dump_callback(value, append_dumped, out,
                       JSON_ENCODE_ANY |
                           JSON_REAL_PRECISION(is_short ? SHORT_DIGITS : EXACT_DIGITS));
}

static bool holds_objects(const json_t *array)
{
    return json_is_object(json_array_get(array, 0));
}

static void append_separator(Bytes *out, bool first, bool own_line, int depth)
{
    append(out, first ? "" : ",");
    append(out, own_line ? "\n" : first ? "" : " ");
    for (int i = 0; own_line && i < depth; i++)
        append(out, "  ");
}

/* An item of a list keeps to one line, unless it holds a list of objects itself. */
static bool needs_lines(json_t *value, int depth, bool is_item)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (value, key, member) {
        if (depth == 0 || holds_objects(member) || (json_is_object(member) && !is_item))
            return true;
    }
    return holds_objects(value);
}

/* Recursion is as deep as the program's own formats, never as a stranger's file. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void append_tidy(Bytes *out, json_t *value, int depth, bool is_item)
{
    if (!json_is_object(value) && !json_is_array(value)) {
        append_scalar(out, value);
        return;
    }
    bool lines = needs_lines(value, depth, is_item);
    size_t index = 0;
    const char *key = NULL;
    json_t *member = NULL;
    append(out, json_is_array(value) ? "[" : "{");
    json_array_foreach (value, index, member) {
        append_separator(out, index == 0, lines, depth + 1);
        append_tidy(out, member, depth + 1, true);
    }
    json_object_foreach (value, key, member) {
        append_separator(out, index++ == 0, lines, depth + 1);
        json_t *quoted = json_string(key);
        append_scalar(out, quoted);
        json_decref(quoted);
        append(out, ": ");
        append_tidy(out, member, depth + 1, false);
    }
    append_separator(out, true, lines, depth);
    append(out, json_is_array(value) ? "]" : "}");
}

char *json_tidy(json_t *value)
{
    Bytes out = {0};
    append_tidy(&out, value, 0, false);
    append(&out, "\n");
    json_decref(value);
    return out.items;
}

char *json_line(json_t *value)
{
    char *line = json_dumps(value, JSON_REAL_PRECISION(SHORT_DIGITS));
    json_decref(value);
    return line;
}

char *json_dense(json_t *value)
{
    char *tidy = json_tidy(value);
    const char *end = tidy + strlen(tidy);
    Bytes out = {0};
    for (JsonToken token = {.end = tidy}; token.end < end;) {
        token = json_token_at(token.end, end);
        bytes_append(&out, token.start, (size_t)(token.end - token.start));
    }
    free(tidy);
    return out.items;
}

bool json_file_write(const char *path, json_t *value, SizeLimit limit, Error *error)
{
    char *text = json_tidy(value);
    size_t size = strlen(text);
    bool written = size_limit_check(limit, size, error) ? os_replace_file(path, text, size, error)
                                                        : error_prefix(error, path);
    free(text);
    return written;
}
