#include "store/json_token.h"

static bool is_space(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static bool is_punctuation(char byte)
{
    return byte == ',' || byte == ':' || byte == '{' || byte == '}' || byte == '[' || byte == ']';
}

JsonToken json_token_at(const char *from, const char *end)
{
    while (from < end && is_space(*from))
        from++;
    const char *next = from;
    if (from < end && is_punctuation(*from)) {
        next++;
    } else if (from < end && *from == '"') {
        for (next++; next < end && *next != '"'; next++)
            next += *next == '\\' && next + 1 < end;
        next += next < end;
    } else {
        while (next < end && !is_space(*next) && !is_punctuation(*next) && *next != '"')
            next++;
    }
    return (JsonToken){.start = from, .end = next};
}

bool json_token_starts(JsonToken token, const char *characters)
{
    while (token.start < token.end && *characters)
        if (*characters++ == *token.start)
            return true;
    return false;
}
