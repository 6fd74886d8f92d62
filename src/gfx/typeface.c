#include "gfx/typeface.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 6 };

TTF_Font *typeface_open(const char *data_folder, Weight weight, Error *error)
{
    static const char *const FILES[WEIGHT_COUNT] = {"Vollkorn-Medium", "Vollkorn-Bold"};
    char *path = text_format("%s/fonts/%s.ttf", data_folder, FILES[weight]);
    TTF_Font *font = TTF_OpenFont(path, 1);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    else
        error_set(error, "%s: cannot load the font: %s", path, TTF_GetError());
    free(path);
    return font;
}

/* The letter must be UTF-8 of more than one byte. */
static unsigned code_point(const char *letter, int bytes)
{
    unsigned code = (unsigned char)letter[0] & 0x7FU >> bytes;
    for (int i = 1; i < bytes; i++)
        code = code << 6 | ((unsigned char)letter[i] & 0x3FU);
    return code;
}

Phrase typeface_missing_letters(TTF_Font *font, const char *text, bool with_letters)
{
    Phrase list = {0};
    for (int listed = 0, bytes = 0; *text; text += bytes) {
        bytes = text_letter_after(text, 0);
        if (bytes == 1 || TTF_GlyphIsProvided32(font, code_point(text, bytes)))
            continue;
        Phrase entry = phrase("U+%04X", code_point(text, bytes));
        if (with_letters)
            entry = phrase("%.*s (%s)", bytes, text, entry.text);
        if (strstr(list.text, entry.text))
            continue;
        if (listed++ == MOST_LISTED)
            return phrase("%s…", list.text);
        list = phrase("%s%s%s", list.text, listed > 1 ? ", " : "", entry.text);
    }
    return list;
}
