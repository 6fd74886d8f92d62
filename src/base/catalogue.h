#ifndef BASE_CATALOGUE_H
#define BASE_CATALOGUE_H

/* Translations, as msgfmt compiles them into a .mo file. The game reads these itself, because the
 * C library's gettext is absent from Windows and browsers, and elsewhere needs a system locale. */

#include <stdint.h>

#include "base/os/files.h"

/* All zeros is an empty catalogue. */
typedef struct {
    Bytes file;
    uint32_t count;
    uint32_t english_table, translated_table; /* These are offsets in the file. */
} Catalogue;

/* A file that is missing or damaged gives an empty catalogue. */
Catalogue catalogue_read(const char *path);
void catalogue_free(Catalogue *catalogue);

/* Returns the translation in this plural form, where 0 is the first, or NULL if there is none. */
const char *catalogue_find(const Catalogue *catalogue, const char *english, int form);

#endif
