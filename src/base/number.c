#include "base/number.h"

#include <ctype.h>

typedef struct {
    const char *next, *end;
} DigitReader;

static bool take(DigitReader *reader, char letter)
{
    bool found = reader->next < reader->end && *reader->next == letter;
    reader->next += found;
    return found;
}

static bool take_sign_is_minus(DigitReader *reader)
{
    return !take(reader, '+') && take(reader, '-');
}

static int take_digits(DigitReader *reader)
{
    const char *start = reader->next;
    while (reader->next < reader->end && isdigit((unsigned char)*reader->next))
        reader->next++;
    return (int)(reader->next - start);
}

static bool take_exponent(DigitReader *reader, int64_t *exponent)
{
    if (!take(reader, 'e') && !take(reader, 'E'))
        return true;
    int sign = take_sign_is_minus(reader) ? -1 : 1;
    int count = take_digits(reader);
    int64_t size = 0;
    for (const char *digit = reader->next - count; digit < reader->next; digit++)
        size = MIN(10 * size + (*digit - '0'), INT32_MAX);
    *exponent = sign * size;
    return count > 0;
}

static bool append_digit(uint64_t *size, unsigned digit, uint64_t most)
{
    bool fits = *size <= (most - digit) / 10;
    *size = 10 * *size + digit;
    return fits;
}

bool number_read_whole(const char *text, size_t length, int64_t *value)
{
    DigitReader reader = {.next = text, .end = text + length};
    bool negative = take_sign_is_minus(&reader);
    const char *digits = reader.next;
    int64_t whole_digits = take_digits(&reader);
    bool valid = whole_digits > 0 && (!take(&reader, '.') || take_digits(&reader) > 0);
    const char *digits_end = reader.next;
    int64_t exponent = 0;
    valid = valid && take_exponent(&reader, &exponent) && reader.next == reader.end;

    /* The exponent moves the point. Every digit after the point must then be zero. */
    whole_digits += exponent;
    uint64_t most = (uint64_t)INT64_MAX + negative;
    uint64_t size = 0;
    for (; valid && digits < digits_end; digits++)
        if (*digits != '.')
            valid = whole_digits-- > 0 ? append_digit(&size, (unsigned)(*digits - '0'), most)
                                       : *digits == '0';
    while (valid && size > 0 && whole_digits-- > 0)
        valid = append_digit(&size, 0, most);
    if (valid)
        *value = negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return valid;
}
