/* A desktop names its folder for downloads in the player's language, and lists it in
 * user-dirs.dirs. */
#include <string.h>

#include "base/os.h"

enum { MOST_LIST_BYTES = 1 << 16 };

static char *listed_folder(const char *list, const char *home)
{
    static const char KEY[] = "\nXDG_DOWNLOAD_DIR=\"";
    static const char HOME[] = "$HOME";
    const char *line = strstr(list, KEY);
    if (!line)
        return NULL;
    const char *value = line + strlen(KEY);
    bool at_home = strncmp(value, HOME, strlen(HOME)) == 0;
    value += at_home ? strlen(HOME) : 0;
    return text_format("%s%.*s", at_home ? home : "", (int)strcspn(value, "\"\n"), value);
}

char *os_downloads_folder(void)
{
    const char *home = getenv("HOME");
    const char *config = getenv("XDG_CONFIG_HOME");
    if (!home || !home[0])
        return NULL;
    char *path = config && config[0] == '/' ? text_format("%s/user-dirs.dirs", config)
                                            : text_format("%s/.config/user-dirs.dirs", home);
    Bytes list = {0};
    bytes_append(&list, "\n", 1);
    os_read_file(path, MOST_LIST_BYTES, &list, &(Error){0});
    char *folder = listed_folder(list.items, home);
    LIST_FREE(&list);
    free(path);
    return folder ? folder : text_format("%s/Downloads", home);
}
