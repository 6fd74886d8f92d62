#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

/* Both return text for the caller to free. text_copy(NULL) is NULL. */
char *text_copy(const char *text);
char *text_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* Lengthens a text that the caller will free. It may be NULL at first, and must not be among the
 * arguments. */
void text_append(char **text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Frees a text, and puts a copy of another in its place. Either may be NULL. */
void text_replace(char **text, const char *with);

/* A Phrase is a short string that is passed by value. What does not fit is cut, between two
 * characters. Its text lasts to the end of the statement, unless the Phrase is stored. */
typedef struct {
    char text[768];
} Phrase;
Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* Both fold only ASCII letters, whatever the locale. */
bool text_equal_ignoring_case(const char *a, const char *b);
void text_make_lower_case(char *text);

bool text_ends_with(const char *text, const char *ending);

/* Returns whether a byte of UTF-8 continues the character before it. */
static inline bool text_is_inside_letter(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80;
}

/* Return where the UTF-8 character before or after an offset starts, within the text. */
int text_letter_before(const char *text, int at);
int text_letter_after(const char *text, int at);

/* Returns the fewest single-byte edits and swaps that turn the start of one word into the start of
 * the other, ignoring case. */
int text_distance(const char *a, const char *b);

/* Replaces control characters and broken UTF-8 with '?', so that text from a file can never
 * be a terminal escape. */
void text_make_printable(char *text);

/* Both copy as many whole characters as fit with their zero, and make them printable. */
void text_copy_printable(char *to, size_t size, const char *text);
Phrase phrase_printable(const char *text);

#endif
