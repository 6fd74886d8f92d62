#include "store/player/saves.h"

#include <inttypes.h>
#include <string.h>

#include "base/language.h"
#include "base/os.h"
#include "store/player/kept_file.h"
#include "store/player/profile_internal.h"
#include "store/record_file.h"

static const char RECORD_ENDING[] = ".json";

static char *picture_path(const char *record_path)
{
    return text_format("%.*s.png", (int)(strlen(record_path) - strlen(RECORD_ENDING)), record_path);
}

static char *path_in(const char *folder, const Phrase *file)
{
    return text_format("%s/%s", folder, file->text);
}

static int64_t next_moment(Profile *profile)
{
    int64_t now = os_now();
    return profile->last_moment = MAX(now, profile->last_moment + 1);
}

/* Names the slot's file on first use. No two processes share an id at one moment. */
static char *slot_path(Profile *profile, SaveSlot *slot)
{
    if (!slot->file.text[0])
        slot->file =
            phrase("%" PRId64 "-%ld%s", next_moment(profile), os_process_id(), RECORD_ENDING);
    return path_in(profile->matches_folder, &slot->file);
}

/* The content of a job that writes a record or a picture. */
typedef struct {
    char *folder;
    SaveSlot slot;
    Record *record;
    Summary summary;
    void *png;
    size_t png_size;
} Snapshot;

static void snapshot_free(void *content)
{
    Snapshot *snapshot = content;
    free(snapshot->folder);
    record_free(snapshot->record);
    free(snapshot->png);
    free(snapshot);
}

static Snapshot *snapshot_create(const Profile *profile)
{
    Snapshot *snapshot = NEW(Snapshot);
    snapshot->folder = text_copy(profile->matches_folder);
    return snapshot;
}

/* The new file holds all that the old one did, unless another copy of the game has played on. */
static void retire_earlier_sitting(const Snapshot *snapshot, const char *path)
{
    char *earlier = path_in(snapshot->folder, &snapshot->slot.continues);
    Summary summary;
    if (summary_file_peek(earlier, &summary) && summary.saved == snapshot->slot.continues_saved &&
        os_delete_file(earlier, &(Error){0})) {
        char *old_picture = picture_path(earlier);
        char *picture = picture_path(path);
        if (os_file_exists(picture) || !os_rename_file(old_picture, picture))
            os_delete_file(old_picture, &(Error){0});
        free(picture);
        free(old_picture);
    }
    free(earlier);
}

static bool write_record(const FileChange *change, Notices *notices, Error *error)
{
    (void)notices;
    const Snapshot *snapshot = change->content;
    if (!os_make_folder(snapshot->folder, error) ||
        !record_file_write_with(change->path, snapshot->record, summary_to_json(&snapshot->summary),
                                error))
        return error_prefix(error, tr("The match was not saved"));
    if (snapshot->slot.continues.text[0])
        retire_earlier_sitting(snapshot, change->path);
    return true;
}

static void keep(Profile *profile, SaveSlot *slot, Match *match, Shelf shelf, const char *name)
{
    char *path = slot_path(profile, slot);
    Snapshot *snapshot = snapshot_create(profile);
    snapshot->slot = *slot;
    snapshot->record = record_copy(match_record(match));
    snapshot->summary = summary_of_record(snapshot->record);
    snapshot->summary.shelf = shelf;
    snapshot->summary.saved = next_moment(profile);
    snapshot->summary.name = phrase_printable(name);
    snapshot->summary.outcome = match_outcome(match);
    writer_submit(profile->writer, (FileChange){path, snapshot, write_record, snapshot_free});
}

void saves_keep(Profile *profile, SaveSlot *slot, Match *match)
{
    bool unfinished = match_outcome(match) == OUTCOME_UNDECIDED;
    keep(profile, slot, match, unfinished ? SHELF_UNFINISHED : SHELF_REPLAYS, "");
}

void saves_keep_abandoned(Profile *profile, SaveSlot *slot, Match *match)
{
    keep(profile, slot, match, SHELF_REPLAYS, "");
}

SaveSlot saves_keep_named(Profile *profile, const char *name, Match *match)
{
    SaveSlot slot = {0};
    keep(profile, &slot, match, SHELF_NAMED, name);
    return slot;
}

bool saves_wait_for(Profile *profile, SaveSlot *slot)
{
    profile_flush(profile);
    char *path = slot_path(profile, slot);
    bool written = os_file_exists(path);
    free(path);
    return written;
}

/* Lists can do without a picture, and the record's own write reports a bad disk. */
static bool write_picture(const FileChange *change, Notices *notices, Error *error)
{
    (void)notices, (void)error;
    const Snapshot *snapshot = change->content;
    Error ignored = {0};
    if (os_make_folder(snapshot->folder, &ignored))
        os_replace_file(change->path, snapshot->png, snapshot->png_size, &ignored);
    return true;
}

void saves_keep_picture(Profile *profile, SaveSlot *slot, const void *png, size_t size)
{
    char *path = slot_path(profile, slot);
    Snapshot *snapshot = snapshot_create(profile);
    snapshot->png = memory_copy(png, size, 1);
    snapshot->png_size = size;
    writer_submit(profile->writer,
                  (FileChange){picture_path(path), snapshot, write_picture, snapshot_free});
    free(path);
}

void saves_delete(Profile *profile, const Save *save)
{
    writer_delete(profile->writer, save->path);
    char *picture = picture_path(save->path);
    writer_delete(profile->writer, picture);
    free(picture);
}

typedef struct {
    Record *record;
    Summary summary;
} Loaded;

static void read_record(const Node *root, void *into)
{
    Loaded *loaded = into;
    loaded->record = record_from_json(root);
    if (loaded->record && !summary_from_json(root->value, &loaded->summary))
        loaded->summary = summary_of_record(loaded->record);
}

static KeptState load(const char *path, Loaded *loaded, Error *error)
{
    static const KeptFormat RECORD_FILE = {.newest_format = RECORD_FORMAT,
                                           .limit = &RECORD_SIZE_LIMIT,
                                           .read = read_record,
                                           .long_lists = RECORD_LONG_LISTS};
    return kept_file_read(path, &RECORD_FILE, loaded, error);
}

/* A record from elsewhere, or a damaged one, has to be read in full. */
static bool summarise(Profile *profile, const char *path, Summary *summary)
{
    if (summary_file_peek(path, summary))
        return true;
    Error error = {0};
    Loaded loaded = {0};
    KeptState state = load(path, &loaded, &error);
    if (error_is_set(&error))
        notices_post(profile->notices, path, &error);
    record_free(loaded.record);
    *summary = loaded.summary;
    if (summary->saved == 0)
        summary->saved = os_file_time(path);
    return state == KEPT_READ;
}

static int compare_newest_first(const void *first, const void *second)
{
    const Save *a = first;
    const Save *b = second;
    int order = COMPARE(b->summary.saved, a->summary.saved);
    return order ? order : strcmp(a->path, b->path);
}

SaveList saves_list(Profile *profile, Shelf shelf)
{
    profile_flush(profile);
    SaveList list = {0};
    PathList paths = os_list_folder(profile->matches_folder, RECORD_ENDING);
    for (int i = 0; i < paths.count; i++) {
        Save save = {0};
        if (!summarise(profile, paths.items[i], &save.summary) || save.summary.shelf != shelf)
            continue;
        save.path = text_copy(paths.items[i]);
        char *picture = picture_path(save.path);
        save.picture = os_file_exists(picture) ? text_copy(picture) : NULL;
        free(picture);
        LIST_PUSH(&list, save);
    }
    os_free_paths(&paths);
    LIST_SORT(&list, compare_newest_first);
    return list;
}

void saves_free_list(SaveList *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->items[i].path);
        free(list->items[i].picture);
    }
    LIST_FREE(list);
}

static Loaded load_listed(const Save *save, Error *error)
{
    Loaded loaded = {0};
    if (load(save->path, &loaded, error) == KEPT_MISSING) {
        error_set(error, "%s", tr("is gone: it has been deleted, or continued in another window"));
        error_prefix(error, save->path);
    }
    return loaded;
}

Match *saves_resume(const Save *save, SaveSlot *slot, Error *error)
{
    Loaded loaded = load_listed(save, error);
    if (!loaded.record)
        return NULL;
    Match *match = match_resume(loaded.record, MAX_TICK, error);
    *slot = (SaveSlot){0};
    if (!match) {
        kept_file_set_aside(save->path, error);
    } else if (loaded.summary.shelf == SHELF_UNFINISHED) {
        slot->continues = phrase("%s", os_file_name(save->path));
        slot->continues_saved = loaded.summary.saved;
    }
    return match;
}

Replay *saves_watch(const Save *save, Error *error)
{
    Record *record = load_listed(save, error).record;
    if (!record)
        return NULL;
    Replay *replay = replay_open(record, error);
    if (!replay)
        kept_file_set_aside(save->path, error);
    return replay;
}
