#include "store/player/kept_file.h"

#include "base/language.h"

static void explain(const char *path, const char *fate, Error *error)
{
    Error cause = *error;
    *error = (Error){0};
    error_set(error, "%s (%s)", fate, cause.message);
    error_prefix(error, path);
}

KeptState kept_file_set_aside(const char *path, Error *error)
{
    char *aside = NULL;
    for (int number = 1; !aside || os_file_exists(aside); number++) {
        free(aside);
        aside = text_format("%s.damaged-%d", path, number);
    }
    bool moved = os_rename_file(path, aside);
    Phrase fate = moved ? phrase(tr("damaged, and set aside as %s"), os_file_name(aside))
                        : phrase("%s", tr("damaged, and left alone"));
    explain(path, fate.text, error);
    free(aside);
    return moved ? KEPT_SET_ASIDE : KEPT_LEFT_ALONE;
}

/* Returns false where a failure is not the fault of the file's content. */
static bool judge(const char *path, const KeptFormat *format, void *into, Error *error)
{
    Bytes bytes = {0};
    bool judged = true;
    if (bytes_read(path, *format->limit, &bytes, error)) {
        LongList list;
        size_t size = (size_t)bytes.count;
        Node root = format->long_lists
                        ? node_parse(bytes.items, size, format->long_lists, &list, error)
                        : node_root(json_parse(bytes.items, size, error), error);
        format->read(&root, into);
        judged = !node_is_newer(&root, format->newest_format);
        json_decref(root.value);
    } else {
        judged = !size_limit_check(*format->limit, (size_t)bytes.count, error);
    }
    LIST_FREE(&bytes);
    return judged;
}

KeptState kept_file_read(const char *path, const KeptFormat *format, void *into, Error *error)
{
    if (!os_file_exists(path))
        return KEPT_MISSING;
    bool judged = judge(path, format, into, error);
    if (!error_is_set(error))
        return KEPT_READ;
    if (judged)
        return kept_file_set_aside(path, error);
    explain(path, tr("left alone, so it is neither used nor saved"), error);
    return KEPT_LEFT_ALONE;
}
