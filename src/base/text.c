#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

char *text_copy(const char *text)
{
    return text ? memory_copy(text, strlen(text) + 1, 1) : NULL;
}

static char *extended(char *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static char *extended(char *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t length = text ? strlen(text) : 0;
    size_t more = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    text = memory_resize(text, length + more, 1);
    vsnprintf(text + length, more, format, again);
    va_end(again);
    return text;
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = extended(NULL, format, arguments);
    va_end(arguments);
    return text;
}

void text_append(char **text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *text = extended(*text, format, arguments);
    va_end(arguments);
}

void text_replace(char **text, const char *with)
{
    char *copy = text_copy(with);
    free(*text);
    *text = copy;
}

static int character_length(unsigned char first_byte)
{
    return 1 + (first_byte >= 0xC0) + (first_byte >= 0xE0) + (first_byte >= 0xF0);
}

/* Takes off the end of a text a character that has lost some of its bytes. */
static void drop_broken_end(char *text)
{
    int end = (int)strlen(text);
    int start = text_letter_before(text, end);
    if (end - start < character_length((unsigned char)text[start]))
        text[start] = '\0';
}

Phrase phrase(const char *format, ...)
{
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    int wanted = vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    if (wanted >= (int)sizeof result.text)
        drop_broken_end(result.text);
    return result;
}

static int folded(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_equal_ignoring_case(const char *a, const char *b)
{
    for (; folded(*a) == folded(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

void text_make_lower_case(char *text)
{
    for (; *text; text++)
        *text = (char)folded(*text);
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    size_t tail = strlen(ending);
    return length >= tail && text_equal_ignoring_case(text + length - tail, ending);
}

int text_distance(const char *a, const char *b)
{
    enum { LONGEST = 32 };
    int rows = (int)MIN(strlen(a), LONGEST);
    int columns = (int)MIN(strlen(b), LONGEST);
    int edits[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = edits[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1]));
                best = MIN(best, MIN(edits[i - 1][j], edits[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    }
    return edits[rows][columns];
}

/* Returns the length of the first character in bytes, or 0 if it is a control or is broken. */
static int printable_length(const unsigned char *text)
{
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    unsigned start = (unsigned)text[0] << 8 | text[1];
    bool control = start < 0xC2A0;
    bool overlong = (start >= 0xE000 && start < 0xE0A0) || (start >= 0xF000 && start < 0xF090);
    bool not_unicode = (start >= 0xEDA0 && start < 0xEE00) || start >= 0xF490;
    if (control || overlong || not_unicode)
        return 0;
    int length = character_length(text[0]);
    for (int i = 1; i < length; i++)
        if (!text_is_inside_letter((char)text[i]))
            return 0;
    return length;
}

void text_make_printable(char *text)
{
    while (*text) {
        int length = printable_length((const unsigned char *)text);
        if (length == 0)
            *text++ = '?';
        text += length;
    }
}

Phrase phrase_printable(const char *text)
{
    Phrase result;
    text_copy_printable(result.text, sizeof result.text, text);
    return result;
}

void text_copy_printable(char *to, size_t size, const char *text)
{
    size_t length = strlen(text) < size ? strlen(text) : size - 1;
    while (length > 0 && text_is_inside_letter(text[length]))
        length--;
    memmove(to, text, length);
    to[length] = '\0';
    text_make_printable(to);
}

int text_letter_before(const char *text, int at)
{
    while (at > 0 && text_is_inside_letter(text[--at]))
        continue;
    return at;
}

int text_letter_after(const char *text, int at)
{
    while (text[at] && text_is_inside_letter(text[++at]))
        continue;
    return at;
}
