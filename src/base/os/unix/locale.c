/* Which languages the system wants. */
#include <stdlib.h>

#include "base/os.h"

Phrase os_wanted_languages(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *list = getenv("LANGUAGE");
    const char *locale = NULL;
    for (int i = 0; i < COUNT_OF(VARIABLES) && !(locale && *locale); i++)
        locale = getenv(VARIABLES[i]);
    return phrase("%s:%s", list ? list : "", locale ? locale : "");
}
