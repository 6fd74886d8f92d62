#include "store/json_file.h"

#include <string.h>

#define JSON_SPACE " \t\r\n"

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

json_t *json_parse(const char *text, size_t size, Error *error)
{
    static const char MARK[] = "\xEF\xBB\xBF";
    bool marked = size >= strlen(MARK) && memcmp(text, MARK, strlen(MARK)) == 0;
    size_t skipped = marked ? strlen(MARK) : 0;
    json_error_t problem;
    json_t *value = json_loadb(text + skipped, size - skipped,
                               JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &problem);
    if (!value) {
        bool encoding = json_error_code(&problem) == json_error_invalid_utf8;
        bool zero = json_error_code(&problem) == json_error_null_character;
        error_set(error, "line %d, column %d: bad JSON: %s%s", problem.line, problem.column,
                  zero ? "text cannot hold \\u0000" : problem.text,
                  encoding ? "; save the file as UTF-8" : "");
    }
    return value;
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

/* Parses one value and steps over it, if `ending` is the next character after it. */
static json_t *take_value(const char **text, char ending)
{
    json_error_t place;
    json_t *value = json_loads(*text, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &place);
    const char *next = value ? *text + place.position : "";
    next += strspn(next, JSON_SPACE);
    if (*next != ending) {
        json_decref(value);
        return NULL;
    }
    *text = next + 1;
    return value;
}

json_t *json_file_peek(const char *path)
{
    enum { HEAD_BYTES = 4096 };
    Bytes head = {0};
    json_t *members = json_object();
    bool more = os_read_file(path, HEAD_BYTES, &head, &(Error){0}) && head.items[0] == '{';
    for (const char *text = more ? head.items + 1 : NULL; more;) {
        json_t *key = take_value(&text, ':');
        more = json_object_set_new(members, json_string_value(key), take_value(&text, ',')) == 0;
        json_decref(key);
    }
    LIST_FREE(&head);
    return members;
}

static int append_bytes(const char *text, size_t size, void *destination)
{
    Bytes *out = destination;
    LIST_RESERVE(out, out->count + (int)size + 1);
    memcpy(out->items + out->count, text, size);
    out->count += (int)size;
    out->items[out->count] = '\0';
    return 0;
}

static void append(Bytes *out, const char *text)
{
    append_bytes(text, strlen(text), out);
}

/* 0.1 stays "0.1", and a number that needs every digit keeps them. */
static void append_scalar(Bytes *out, const json_t *value)
{
    double real = json_real_value(value);
    bool is_short = real == 0 || strtod(phrase("%.*g", SHORT_DIGITS, real).text, NULL) == real;
    json_dump_callback(value, append_bytes, out,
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

bool json_file_write(const char *path, json_t *value, SizeLimit limit, Error *error)
{
    char *text = json_tidy(value);
    size_t size = strlen(text);
    bool written = size_limit_check(limit, size, error) ? os_replace_file(path, text, size, error)
                                                        : error_prefix(error, path);
    free(text);
    return written;
}
