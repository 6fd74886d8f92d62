#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

/* Words in the player's language, from the catalogues in po/. What is returned is never freed. */

#include "base/text.h"

#ifdef __GNUC__
#define FORMAT_ARGUMENT(index) __attribute__((format_arg(index)))
#else
#define FORMAT_ARGUMENT(index)
#endif

typedef enum { LANGUAGE_SYSTEM, LANGUAGE_ENGLISH, LANGUAGE_POLISH, LANGUAGE_COUNT } Language;

/* For files: "system", "en" and "pl", ended by NULL. */
extern const char *const LANGUAGE_NAMES[];

/* Reads the catalogues in the game's data, before any job starts. Until then, all is English. */
void language_load(const char *data_folder);

/* Takes effect at once. The system's is the first that it asks for and the game has, or else
 * English. */
void language_set(Language language);

/* What a list of languages shows: each in its own words, so that anyone can find theirs. */
const char *language_title(Language language);

const char *tr(const char *english) FORMAT_ARGUMENT(1);

/* The form that suits a count. */
const char *tr_count(const char *one, const char *many, long count) FORMAT_ARGUMENT(1)
    FORMAT_ARGUMENT(2);

/* Marks text in a table for translators. Pass it through tr where it is used. */
#define TR_LATER(english) english

/* For text from a level: the campaign's is translated, and anyone else's stays as it is. */
const char *tr_story(const char *text);

/* Marks text that the game itself puts in a level, and that is shown through tr_story. */
#define TR_STORY_LATER(english) english

/* "2.5", with the language's own decimal mark. Only for showing: files always have a point. */
Phrase tr_decimal(double number);

#endif
