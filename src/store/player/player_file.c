#include "store/player/player_file.h"

#include "base/language.h"

static void explain(const char *path, const char *what_was_done, Error *error)
{
    Error cause = *error;
    *error = (Error){0};
    error_set(error, "%s (%s)", what_was_done, cause.message);
    error_prefix(error, path);
}

PlayerFileState player_file_set_aside(const char *path, Error *error)
{
    char *aside = NULL;
    for (int number = 1; !aside || os_file_exists(aside); number++) {
        free(aside);
        aside = text_format("%s.damaged-%d", path, number);
    }
    bool moved = os_rename_file(path, aside);
    Phrase what_was_done = moved ? phrase(tr("damaged, and set aside as %s"), os_file_name(aside))
                                 : phrase("%s", tr("damaged, and left alone"));
    explain(path, what_was_done.text, error);
    free(aside);
    return moved ? PLAYER_FILE_SET_ASIDE : PLAYER_FILE_LEFT_ALONE;
}

/* Returns false if the file cannot be read or is of a newer format, and so may not be damaged. */
static bool parse_file(const char *path, const PlayerFileFormat *format, void *into, Error *error)
{
    Bytes bytes = {0};
    bool is_understood = true;
    if (bytes_read(path, *format->limit, &bytes, error)) {
        LongList list;
        size_t size = (size_t)bytes.count;
        Node root = format->long_lists
                        ? node_parse(bytes.items, size, format->long_lists, &list, error)
                        : node_root(json_parse(bytes.items, size, error), error);
        format->read(&root, into);
        is_understood = !node_is_newer(&root, format->newest_format);
        json_decref(root.value);
    } else {
        is_understood = !size_limit_check(*format->limit, (size_t)bytes.count, error);
    }
    LIST_FREE(&bytes);
    return is_understood;
}

PlayerFileState player_file_read(const char *path, const PlayerFileFormat *format, void *into,
                                 Error *error)
{
    if (!os_file_exists(path))
        return PLAYER_FILE_MISSING;
    bool is_understood = parse_file(path, format, into, error);
    if (!error_is_set(error))
        return PLAYER_FILE_READ;
    if (is_understood)
        return player_file_set_aside(path, error);
    explain(path, tr("left alone, so it is neither used nor saved"), error);
    return PLAYER_FILE_LEFT_ALONE;
}
