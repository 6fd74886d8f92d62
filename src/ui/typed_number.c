#include "ui/typed_number.h"

#include <inttypes.h>
#include <string.h>

#include "base/language.h"

enum { THOUSAND = 1000, GROUP_DIGITS = 3, SIXTY = 60 };

static const char DIGITS[] = "0123456789";

typedef struct {
    bool negative;
    uint64_t whole; /* It stays at UINT64_MAX once it has overflowed. */
    int thousandths;
    bool finer;     /* It has a digit other than 0 after the thousandths. */
    bool ambiguous; /* Its one mark could be a decimal point, or could part the thousands. */
} Decimal;

static char decimal_mark(void)
{
    return tr_decimal(1.5).text[1];
}

static bool is_mark(char letter)
{
    return letter == '.' || letter == ',';
}

static uint64_t with_digit(uint64_t number, unsigned base, unsigned digit)
{
    return number > (UINT64_MAX - digit) / base ? UINT64_MAX : number * base + digit;
}

static const char *read_digits(const char *text, uint64_t *number)
{
    for (; *text >= '0' && *text <= '9'; text++)
        *number = with_digit(*number, 10, (unsigned)(*text - '0'));
    return text;
}

static bool starts_group(const char *text, char separator)
{
    return *text && *text == separator && strspn(text + 1, DIGITS) == GROUP_DIGITS;
}

/* Reads digits that may be in groups of three, up to any decimal mark. "1,000" is clear only where
 * the language and the rule agree: as a decimal if the comma is the language's own mark and the
 * rule has fractions, and as a thousand if neither is so. */
static const char *read_whole(const char *text, NumberRule rule, Decimal *number)
{
    const char *end = read_digits(text, &number->whole);
    char separator = *end;
    if (end == text || end - text > GROUP_DIGITS || *text == '0' ||
        !(separator == ' ' || is_mark(separator)) || !starts_group(end, separator))
        return end;
    char after = end[1 + GROUP_DIGITS];
    if (is_mark(separator) && !is_mark(after)) {
        bool own_mark = separator == decimal_mark();
        number->ambiguous = own_mark != (rule.parts > 1);
        if (own_mark)
            return end;
    }
    while (starts_group(end, separator))
        end = read_digits(end + 1, &number->whole);
    return *end == separator && separator != ' ' ? NULL : end;
}

/* Reads the ":07" of "3:07", and one more of those after hours. */
static const char *read_sixtieths(const char *text, Decimal *number)
{
    for (int count = 0; count < 2 && *text == ':'; count++) {
        uint64_t part = 0;
        const char *end = read_digits(++text, &part);
        if (end - text != 2 || part >= SIXTY)
            return NULL;
        number->whole = with_digit(number->whole, SIXTY, (unsigned)part);
        text = end;
    }
    return text;
}

static const char *read_fraction(const char *text, Decimal *number)
{
    for (int worth = THOUSAND / 10; *text >= '0' && *text <= '9'; text++, worth /= 10) {
        number->thousandths += worth * (*text - '0');
        number->finer |= worth == 0 && *text != '0';
    }
    return text;
}

static const char *read_sign(const char *text, Decimal *number)
{
    static const char *const MINUSES[] = {"-", "−", "–"};
    for (size_t i = 0; i < sizeof MINUSES / sizeof *MINUSES; i++) {
        number->negative = strncmp(text, MINUSES[i], strlen(MINUSES[i])) == 0;
        if (number->negative)
            return text + strlen(MINUSES[i]);
    }
    return text + (*text == '+');
}

/* Returns whether the whole of the text is one number. */
static bool read_decimal(const char *text, NumberRule rule, Decimal *number)
{
    text = read_sign(text + strspn(text, " "), number);
    if (strspn(text + is_mark(*text), DIGITS) == 0)
        return false;
    text = read_whole(text, rule, number);
    if (text && rule.is_time)
        text = read_sixtieths(text, number);
    if (!text)
        return false;
    /* In a whole number, "1,00" is more likely a slip for a thousand than a way to write 1. */
    number->finer = rule.parts == 1 && is_mark(*text) && *text != decimal_mark();
    if (is_mark(*text))
        text = read_fraction(text + 1, number);
    text += strspn(text, " ");
    text += rule.is_time && *text == 's';
    return text[strspn(text, " ")] == '\0';
}

Phrase typed_number_write(int64_t value, NumberRule rule)
{
    if (rule.parts == 1)
        return phrase("%" PRId64, value);
    int64_t minute = (int64_t)SIXTY * rule.parts;
    double rest = (double)(rule.is_time ? value % minute : value) / rule.parts;
    if (!rule.is_time || value < minute)
        return phrase("%s%s", tr_decimal(rest).text, rule.is_time ? " s" : "");
    return phrase("%" PRId64 ":%s%s", value / minute, rest < 10 ? "0" : "", tr_decimal(rest).text);
}

/* Returns false if the value would not fit. */
static bool count_parts(Decimal number, int parts, int64_t *value)
{
    uint64_t size = with_digit(number.whole, (unsigned)parts,
                               (unsigned)(number.thousandths * parts / THOUSAND));
    if (size > (uint64_t)INT64_MAX + number.negative)
        return false;
    *value = number.negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

Phrase typed_number_read(const char *text, NumberRule rule, int64_t *value)
{
    Decimal number = {0};
    int64_t count = 0;
    if (!read_decimal(text, rule, &number))
        return phrase("%s", rule.is_time ? tr("Type a time such as 90, 1.5 or 1:30.")
                                         : tr("Type one number, in digits."));
    if (number.ambiguous)
        return phrase("%s", tr("That could be a fraction or thousands. Write thousands with "
                               "nothing between the digits."));
    if (number.finer || number.thousandths * rule.parts % THOUSAND != 0)
        return rule.parts == 1
                   ? phrase("%s", tr("It must be a whole number."))
                   : phrase(tr("It goes in steps of %s."), typed_number_write(1, rule).text);
    if (!count_parts(number, rule.parts, &count) || count < rule.least || count > rule.most)
        return phrase(tr("It must be from %s to %s."), typed_number_write(rule.least, rule).text,
                      typed_number_write(rule.most, rule).text);
    *value = count;
    return (Phrase){0};
}
