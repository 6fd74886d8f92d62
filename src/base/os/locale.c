/* Which language the system wants, and which gettext speaks. */
#define _XOPEN_SOURCE 700

#include <libintl.h>
#include <locale.h>
#include <string.h>

#include "base/os.h"

/* gettext reads the list in $LANGUAGE no further than this, so the player's own is kept after it.
 */
#define END_OF_CHOICE ":C:"

static const char *players_languages(void)
{
    const char *list = getenv("LANGUAGE");
    const char *kept = list ? strstr(list, END_OF_CHOICE) : NULL;
    return kept ? kept + strlen(END_OF_CHOICE) : list ? list : "";
}

Phrase os_wanted_languages(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL;
    for (int i = 0; i < COUNT_OF(VARIABLES) && !(locale && *locale); i++)
        locale = getenv(VARIABLES[i]);
    return phrase("%s:%s", players_languages(), locale ? locale : "");
}

void os_set_language(const char *language)
{
    /* Any locale but C will do: in that one, gettext translates nothing. */
    static const char *const LOCALES[] = {"", "en_US.UTF-8", "C.UTF-8"};
    for (int i = 0; i < COUNT_OF(LOCALES) && setlocale(LC_MESSAGES, NULL)[0] == 'C'; i++)
        setlocale(LC_MESSAGES, LOCALES[i]);
    setenv("LANGUAGE", phrase("%s" END_OF_CHOICE "%s", language, players_languages()).text, 1);
    bind_textdomain_codeset("libc", "UTF-8"); /* For strerror. */
}
