/* What Unix and Windows do alike, and a browser does not. */
#include "base/language.h"
#include "base/os.h"

bool os_data_has_arrived(const char *path)
{
    (void)path;
    return true;
}

bool os_download(const char *name, const char *text, Phrase *where, Error *error)
{
    char *folder = os_downloads_folder();
    if (!folder)
        return error_set(error, "%s", tr("There is no folder for downloads."));
    char *path = text_format("%s/%s.json", folder, name);
    for (int copy = 2; os_file_exists(path) || os_file_status(path).is_link; copy++) {
        free(path);
        path = text_format("%s/%s-%d.json", folder, name, copy);
    }
    bool written =
        os_make_folder(folder, error) && os_replace_file(path, text, strlen(text), error);
    *where = phrase_printable(path);
    free(path);
    free(folder);
    return written;
}

bool os_choose_file(void)
{
    return false;
}

bool os_ask_for_clipboard(void)
{
    return false;
}
