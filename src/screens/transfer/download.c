#include "base/language.h"
#include "base/os.h"
#include "screens/transfer/transfer.h"
#include "store/level_file.h"
#include "store/player/transfer.h"
#include "store/record_file.h"

/* If the error is already set, this only reports it. */
static void download(Game *game, const char *name, const char *text, Error *error)
{
    Phrase where;
    if (!error_is_set(error) && os_download(name, text, &where, error)) {
        toast_news(&game->toast, phrase(tr("Saved as “%s”"), where.text).text, COLOUR_GOOD);
        return;
    }
    error_prefix(error, tr("Nothing was downloaded"));
    toast_notice(&game->toast, error);
}

void download_level(Game *game, const Level *level)
{
    char *text = json_tidy(level_to_json(level));
    download(game, file_name_for_title(level->title).text, text, &(Error){0});
    free(text);
}

void download_match(Game *game, const Save *save)
{
    const Summary *summary = &save->summary;
    Phrase name =
        file_name_for_title(summary->name.text[0] ? summary->name.text : summary->title.text);
    Bytes bytes = {0};
    Error error = {0};
    if (!bytes_read(save->path, RECORD_SIZE_LIMIT, &bytes, &error))
        error_prefix(&error, save->path);
    download(game, phrase("%s-record", name.text).text, bytes.items, &error);
    LIST_FREE(&bytes);
}

void download_profile(Game *game)
{
    Error error = {0};
    char *text = transfer_pack(game->profile, &error);
    download(game, "vistulans-profile", text, &error);
    free(text);
}
