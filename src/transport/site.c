#include "base/os/files.h"
#include "transport/host.h"

char *host_find_site(const char *data_folder)
{
    /* The second place is where tools/build-web leaves it, seen from a build's data. */
    static const char *const PLACES[] = {"site", "../../build-web/site"};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        char *page = text_format("%s/%s/index.html", data_folder, PLACES[i]);
        char *site = os_file_exists(page) ? os_folder_of(page) : NULL;
        free(page);
        if (site)
            return site;
    }
    return NULL;
}
