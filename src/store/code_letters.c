#include "store/code_letters.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#include "base/language.h"
#include "base/number.h"

enum { CODE_VERSION = 1, GROUP_BYTES = 8, GROUP_LETTERS = 11, COUNT_BYTES = 3, CHECKSUM_BYTES = 4 };

static const char MARK[] = "VLevel";
static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum { MARK_LETTERS = sizeof MARK - 1, BASE = sizeof DIGITS - 1, MOST_TRIES = 4 };

static void append_number(Bytes *bytes, uint64_t number, int size)
{
    for (int i = size - 1; i >= 0; i--)
        bytes_append(bytes, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
}

static uint64_t number_at(const char *bytes, int size)
{
    uint64_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | (uint8_t)bytes[i];
    return number;
}

static uint64_t checksum_of(const Bytes *bytes, int count)
{
    return crc32(0, (const Bytef *)bytes->items, (uInt)count);
}

static void append_checksum(Bytes *bytes)
{
    append_number(bytes, checksum_of(bytes, bytes->count), CHECKSUM_BYTES);
}

static bool ends_in_checksum(const Bytes *bytes)
{
    int count = bytes->count - CHECKSUM_BYTES;
    return number_at(bytes->items + count, CHECKSUM_BYTES) == checksum_of(bytes, count);
}

static void spell_group(Bytes *text, uint64_t group)
{
    char letters[GROUP_LETTERS];
    for (int i = GROUP_LETTERS - 1; i >= 0; i--, group /= BASE)
        letters[i] = DIGITS[group % BASE];
    bytes_append(text, letters, sizeof letters);
}

void letters_spell(const Bytes *bytes, Bytes *text)
{
    for (int at = 0; at < bytes->count; at += GROUP_BYTES) {
        char group[GROUP_BYTES] = {0};
        memcpy(group, bytes->items + at, (size_t)MIN(GROUP_BYTES, bytes->count - at));
        spell_group(text, number_at(group, GROUP_BYTES));
    }
}

char *code_spell(const Bytes *content)
{
    int groups = (content->count + CHECKSUM_BYTES + GROUP_BYTES - 1) / GROUP_BYTES;
    Bytes bytes = {0};
    append_number(&bytes, CODE_VERSION, 1);
    append_number(&bytes, (uint64_t)groups, COUNT_BYTES);
    append_checksum(&bytes);
    bytes_append(&bytes, content->items, (size_t)content->count);
    append_number(&bytes, 0, groups * GROUP_BYTES - CHECKSUM_BYTES - content->count);
    append_checksum(&bytes);

    Bytes text = {0};
    bytes_append(&text, MARK, MARK_LETTERS);
    letters_spell(&bytes, &text);
    LIST_FREE(&bytes);
    return text.items;
}

/* Returns a text's letters and digits for the caller to free. A link's escapes, such as %20, are
 * dropped with the rest of what a code never holds. */
static char *letters_of(const char *text)
{
    char *letters = NEW_ARRAY(char, strlen(text) + 1);
    for (char *end = letters; *text; text++) {
        if (text[0] == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2]))
            text += 2;
        else if (strchr(DIGITS, *text))
            *end++ = *text;
    }
    return letters;
}

bool code_begins_in(const char *text)
{
    char *letters = letters_of(text);
    bool found = strstr(letters, MARK) != NULL;
    free(letters);
    return found;
}

/* Two in three runs of letters are too large to be a group. So a letter lost from the middle, which
 * shifts every later group, shows as damage and not as a missing end. */
static bool read_groups(const char *letters, int count, Bytes *bytes)
{
    for (int g = 0; g < count; g++) {
        uint64_t group = 0;
        for (int i = 0; i < GROUP_LETTERS; i++) {
            uint64_t digit = (uint64_t)(strchr(DIGITS, *letters++) - DIGITS);
            if (group > (UINT64_MAX - digit) / BASE)
                return false;
            group = group * BASE + digit;
        }
        append_number(bytes, group, GROUP_BYTES);
    }
    return true;
}

bool letters_read(const char *letters, Bytes *bytes)
{
    size_t count = strspn(letters, DIGITS);
    return !letters[count] && count % GROUP_LETTERS == 0 &&
           read_groups(letters, (int)(count / GROUP_LETTERS), bytes);
}

bool code_is_damaged(Error *error)
{
    return error_set(error, "%s",
                     tr("The code is damaged: some of its characters were changed, added or lost. "
                        "Ask for it again."));
}

static bool is_cut_short(Error *error)
{
    return error_set(error, "%s",
                     tr("The code is cut short: its end is missing. Copy all of it, or ask for the "
                        "level as a file."));
}

/* The first group has a checksum of its own, so that its version and its count can be believed. */
static bool read_code(const char *letters, Bytes *bytes, Error *error)
{
    size_t present = strlen(letters) / GROUP_LETTERS;
    if (present == 0)
        return is_cut_short(error);
    if (!read_groups(letters, 1, bytes) || !ends_in_checksum(bytes))
        return code_is_damaged(error);
    if (number_at(bytes->items, 1) != CODE_VERSION)
        return error_set(error, "%s", tr("The code is from a newer version of the game."));
    size_t groups = (size_t)number_at(bytes->items + 1, COUNT_BYTES);
    if (groups == 0 || !read_groups(letters + GROUP_LETTERS, (int)MIN(groups, present - 1), bytes))
        return code_is_damaged(error);
    if (present <= groups)
        return is_cut_short(error);
    return ends_in_checksum(bytes) || code_is_damaged(error);
}

/* The words before a code may happen to spell its mark, so a failure is not the end. */
bool code_read(const char *text, Bytes *content, Error *error)
{
    char *letters = letters_of(text);
    Error failure = {0};
    error_set(&failure, tr("That is not a level's code, which begins with “%s”."), MARK);
    bool read = false;
    const char *mark = strstr(letters, MARK);
    for (int tries = 0; mark && !read && tries < MOST_TRIES; tries++) {
        failure = (Error){0};
        Bytes bytes = {0};
        read = read_code(mark + MARK_LETTERS, &bytes, &failure);
        if (read && bytes.items)
            bytes_append(content, bytes.items + GROUP_BYTES,
                         (size_t)(bytes.count - GROUP_BYTES - CHECKSUM_BYTES));
        LIST_FREE(&bytes);
        mark = strstr(mark + MARK_LETTERS, MARK);
    }
    free(letters);
    return read || error_set(error, "%s", failure.message);
}
