#include "store/json_mistake.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "store/json_token.h"

#define VALUE_ENDS "}]"
#define NUMBER_STARTS "0123456789+-."
#define PUNCTUATION "{}[]:,"

enum { MOST_SIGNS = 10 };

/* A cause, and the runs of bytes that give it away. */
typedef struct {
    const char *cause;
    const char *signs[MOST_SIGNS];
} Clue;

static const Clue UNSEEN[] = {
    {.cause = "a no-break space", .signs = {"\u00A0", "\u202F", "\u2007"}},
    {.cause = "a special space", .signs = {"\u2002", "\u2003", "\u2009", "\u200A", "\u3000"}},
    {.cause = "an invisible character",
     .signs = {"\u200B", "\u200C", "\u200D", "\u200E", "\u200F", "\u2028", "\u2029", "\u2060",
               "\u00AD"}},
    {.cause = "an invisible byte-order mark", .signs = {"\uFEFF"}},
};

static const Clue CURLY_QUOTES = {
    .cause = "curly quotes are not allowed around text: use straight ones (\")",
    .signs = {"“", "”", "„", "‘", "’", "«", "»"}};

static const Clue OUTSIDE_TEXT[] = {
    {.cause = "comments are not allowed: remove this one", .signs = {"//", "/*", "#"}},
    {.cause = "this is the fence of a Markdown block: remove its lines", .signs = {"```"}},
    {.cause = "NaN and infinity are not allowed: write a number", .signs = {"NaN", "Infinity"}},
    {.cause = "single quotes are not allowed around text: use double ones (\")",
     .signs = {"'", "`"}},
    {.cause = "this dash is not a minus sign: type a hyphen (-)", .signs = {"−", "–", "—"}},
    {.cause = "write true, false and null in lower case",
     .signs = {"True", "TRUE", "False", "FALSE", "None", "Null", "NULL"}},
};

static bool shows(const Clue *clue, const char *text)
{
    for (int i = 0; i < MOST_SIGNS && clue->signs[i]; i++)
        if (strstr(text, clue->signs[i]))
            return true;
    return false;
}

static const char *first_cause(const Clue *clues, int count, const char *text)
{
    for (int i = 0; i < count; i++)
        if (shows(&clues[i], text))
            return clues[i].cause;
    return NULL;
}

const char *json_unseen_character(const char *text)
{
    return first_cause(UNSEEN, COUNT_OF(UNSEEN), text);
}

/* The token in which the parser stopped, and its neighbours. */
typedef struct {
    JsonToken second_before, before, here, after;
    int depth; /* How many brackets are open before `here`. */
} Surroundings;

static Surroundings surroundings_of(const char *start, const char *stop, const char *end)
{
    Surroundings around = {.here = json_token_at(start, end)};
    for (;;) {
        around.after = json_token_at(around.here.end, end);
        if (around.here.end >= stop)
            return around;
        around.depth +=
            json_token_starts(around.here, "{[") - json_token_starts(around.here, VALUE_ENDS);
        around.second_before = around.before;
        around.before = around.here;
        around.here = around.after;
    }
}

static Phrase text_of(JsonToken token)
{
    return token.start
               ? phrase("%.*s", (int)MIN(token.end - token.start, (int)sizeof(Phrase)), token.start)
               : (Phrase){0};
}

static bool is_word(JsonToken token)
{
    return token.start < token.end && !json_token_starts(token, PUNCTUATION "\"");
}

static bool is_plain_number(JsonToken token)
{
    json_t *number = json_loads(text_of(token).text, JSON_DECODE_ANY, NULL);
    bool plain = json_is_number(number);
    json_decref(number);
    return plain;
}

static const char *mistake_in_word(const Surroundings *around)
{
    Phrase word = text_of(around->here);
    const char *cause = first_cause(OUTSIDE_TEXT, COUNT_OF(OUTSIDE_TEXT), word.text);
    bool follows_quote =
        json_token_starts(around->before, "\"") && around->before.end == around->here.start;
    if (follows_quote && !strchr("/#", word.text[0]))
        return shows(&CURLY_QUOTES, text_of(around->before).text)
                   ? CURLY_QUOTES.cause
                   : "a quote is missing before this, or one inside text needs a backslash (\\\")";
    if (shows(&CURLY_QUOTES, word.text))
        return CURLY_QUOTES.cause;
    if (cause)
        return cause;
    if (json_token_starts(around->after, ":"))
        return "a key needs double quotes around it";
    if (!json_token_starts(around->here, NUMBER_STARTS))
        return json_token_starts(around->before, ":") ? "text needs double quotes around it" : NULL;
    JsonToken previous =
        json_token_starts(around->before, ",") ? around->second_before : around->before;
    if (json_token_starts(previous, NUMBER_STARTS))
        return "a number cannot hold a comma or a space: write it as 1000 or 1.5";
    return is_plain_number(around->here) ? NULL : "write a number plainly, as 1000 or -0.5";
}

static const char *mistake_in_text(const Surroundings *around, const char *stop)
{
    if (stop >= around->here.end)
        return NULL;
    JsonToken read = {.start = around->here.start, .end = stop};
    if (*stop == '\n' || *stop == '\r')
        return shows(&CURLY_QUOTES, text_of(read).text)
                   ? CURLY_QUOTES.cause
                   : "text must end with a quote on the same line: write a line break as \\n";
    if (*stop == '\t')
        return "text cannot hold a tab: write it as \\t";
    bool escapes = strchr(text_of(read).text, '\\') != NULL;
    return escapes ? "a backslash in text must be doubled (\\\\)" : NULL;
}

static const char *mistake_in_punctuation(const Surroundings *around)
{
    bool after_value =
        is_word(around->before) || json_token_starts(around->before, VALUE_ENDS "\"");
    if (json_token_starts(around->here, VALUE_ENDS) && json_token_starts(around->before, ","))
        return "a trailing comma is not allowed: remove the one before this bracket";
    if (after_value && around->depth == 0)
        return "more follows the end: there can be one value, and a list needs [ ] around it";
    if (after_value && json_token_starts(around->here, "{[\""))
        return json_token_starts(around->before, "\"") &&
                       !json_token_starts(around->second_before, ":")
                   ? "a colon or a comma is missing before this"
                   : "a comma is missing before this";
    return NULL;
}

static const char *mistake_in_saving(const char *start, const char *end, enum json_error_code code)
{
    static const Clue UTF_16 = {.cause = "it is in UTF-16 (\"Unicode\"): save the file as UTF-8",
                                .signs = {"\xFF\xFE", "\xFE\xFF"}};
    static const Clue DOCUMENT = {.cause = "it is a word processor's file: save it as plain text",
                                  .signs = {"{\\rtf", "PK\3\4"}};
    Phrase head = phrase("%.*s", (int)MIN(end - start, (int)strlen("{\\rtf")), start);
    if (json_token_at(start, end).start == end)
        return "it is empty";
    if (shows(&UTF_16, head.text) || memchr(start, '\0', (size_t)MIN(end - start, 2)))
        return UTF_16.cause;
    if (shows(&DOCUMENT, head.text))
        return DOCUMENT.cause;
    return code == json_error_invalid_utf8     ? "it is in another encoding: save the file as UTF-8"
           : code == json_error_null_character ? "text cannot hold \\u0000"
                                               : NULL;
}

static Phrase explain(const char *start, const char *end, const JsonComplaint *complaint)
{
    const char *stop = complaint->stop;
    enum json_error_code code = complaint->code;
    const char *cause = mistake_in_saving(start, end, code);
    bool is_syntax = code == json_error_invalid_syntax || code == json_error_end_of_input_expected;
    if (!cause && code == json_error_premature_end_of_input && stop == end)
        cause = "it is cut short: a closing bracket or quote is missing";
    if (cause || !is_syntax)
        return phrase("%s", cause ? cause : complaint->words.text);

    Surroundings around = surroundings_of(start, stop, end);
    const char *unseen =
        is_word(around.here) ? json_unseen_character(text_of(around.here).text) : NULL;
    if (unseen)
        return phrase("%s is here: remove it, or type an ordinary space", unseen);
    cause = is_word(around.here)                   ? mistake_in_word(&around)
            : json_token_starts(around.here, "\"") ? mistake_in_text(&around, stop)
                                                   : NULL;
    cause = cause ? cause : mistake_in_punctuation(&around);
    return phrase("%s", cause ? cause : complaint->words.text);
}

void json_mistake_report(const char *start, const char *end, const JsonComplaint *complaint,
                         Error *error)
{
    int line = 1;
    int column = 0;
    for (const char *byte = start; byte < complaint->stop; byte++) {
        line += *byte == '\n';
        column = *byte == '\n' ? 0 : column + !text_is_inside_letter(*byte);
    }
    error_set(error, "line %d, column %d: bad JSON: %s", line, column,
              explain(start, end, complaint).text);
}
