#include "store/player/saves.h"

#include <inttypes.h>
#include <string.h>

#include "base/language.h"
#include "base/os.h"
#include "store/player/player_file.h"
#include "store/player/profile_internal.h"
#include "store/record_file.h"

static const char RECORD_ENDING[] = ".json";
static const char PICTURE_ENDING[] = ".jpg";
static const char OLD_PICTURE_ENDING[] = ".png";

static char *picture_path(const char *record_path, const char *ending)
{
    return text_format("%.*s%s", (int)(strlen(record_path) - strlen(RECORD_ENDING)), record_path,
                       ending);
}

/* Returns the path of a record's picture for the caller to free, or NULL if it has none. */
static char *find_picture(const char *record_path)
{
    const char *const endings[] = {PICTURE_ENDING, OLD_PICTURE_ENDING};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        char *picture = picture_path(record_path, endings[i]);
        if (os_file_exists(picture))
            return picture;
        free(picture);
    }
    return NULL;
}

static char *path_in(const char *folder, const Phrase *file)
{
    return text_format("%s/%s", folder, file->text);
}

void saves_find_last_order(Profile *profile)
{
    PathList paths = os_list_folder(profile->matches_folder, RECORD_ENDING);
    Summary summary;
    for (int i = 0; i < paths.count; i++)
        if (summary_file_peek(paths.items[i], &summary))
            profile->last_order = MAX(profile->last_order, summary.order);
    os_free_paths(&paths);
}

/* It follows the time of day where it can, so that two copies of the game agree. */
static int64_t next_order(Profile *profile)
{
    int64_t now = os_now();
    return profile->last_order = MAX(now, profile->last_order + 1);
}

/* Names the slot's file on first use. No two processes share an id at one moment. */
static char *slot_path(Profile *profile, SaveSlot *slot)
{
    if (!slot->file.text[0])
        slot->file =
            phrase("%" PRId64 "-%ld%s", next_order(profile), os_process_id(), RECORD_ENDING);
    return path_in(profile->matches_folder, &slot->file);
}

/* The content of a change that writes a record or a picture. */
typedef struct {
    char *folder;
    SaveSlot slot;
    Record *record;
    Summary summary;
    Bytes picture;
} PendingSave;

static void pending_free(void *content)
{
    PendingSave *pending = content;
    free(pending->folder);
    record_free(pending->record);
    LIST_FREE(&pending->picture);
    free(pending);
}

static PendingSave *pending_create(const Profile *profile)
{
    PendingSave *pending = NEW(PendingSave);
    pending->folder = text_copy(profile->matches_folder);
    return pending;
}

/* A link is never handed on, because the next picture would be written through it. */
static void hand_on_picture(const char *from_record, const char *to_record)
{
    char *old = find_picture(from_record);
    if (!old)
        return;
    char *own = find_picture(to_record);
    char *moved = picture_path(to_record, strrchr(old, '.'));
    if (own || os_file_status(old).is_link || !os_rename_file(old, moved))
        os_delete_file(old, &(Error){0});
    free(moved);
    free(own);
    free(old);
}

/* The new file holds all that the old one did, unless another copy of the game has played on. */
static void retire_earlier_sitting(const PendingSave *pending, const char *path)
{
    char *earlier = path_in(pending->folder, &pending->slot.continues);
    Summary summary;
    if (summary_file_peek(earlier, &summary) && summary.order == pending->slot.continues_order &&
        os_delete_file(earlier, &(Error){0}))
        hand_on_picture(earlier, path);
    free(earlier);
}

static bool write_record(const FileChange *change, Notices *notices, Error *error)
{
    (void)notices;
    const PendingSave *pending = change->content;
    if (!os_make_folder(pending->folder, error) ||
        !record_file_write_with(change->path, pending->record, summary_to_json(&pending->summary),
                                error))
        return error_prefix(error, tr("The match was not saved"));
    if (pending->slot.continues.text[0])
        retire_earlier_sitting(pending, change->path);
    return true;
}

/* A match that has ended leaves the unfinished ones for the replays. */
static Summary summary_of_match(MatchRunner *match, Shelf shelf, const char *name)
{
    Summary summary = summary_of_record(match_record(match));
    summary.outcome = match_outcome_for(match, record_player(match->record));
    summary.shelf =
        shelf == SHELF_UNFINISHED && summary.outcome != OUTCOME_UNDECIDED ? SHELF_REPLAYS : shelf;
    summary.saved = os_now();
    summary.name = phrase_printable(name);
    return summary;
}

static void keep(Profile *profile, SaveSlot *slot, MatchRunner *match, Shelf shelf,
                 const char *name)
{
    char *path = slot_path(profile, slot);
    PendingSave *pending = pending_create(profile);
    pending->slot = *slot;
    pending->record = record_copy(match_record(match));
    pending->summary = summary_of_match(match, shelf, name);
    pending->summary.order = next_order(profile);
    pending->summary.play = slot->play;
    writer_submit(profile->writer, (FileChange){.path = path,
                                                .content = pending,
                                                .run = write_record,
                                                .free_content = pending_free});
}

bool saves_write_to(const char *path, MatchRunner *match, Error *error)
{
    if (!record_file_may_write(path, error))
        return false;
    Summary old;
    if (os_file_status(path).kind != FILE_ORDINARY || !summary_file_peek(path, &old))
        return record_file_write(path, match_record(match), error);
    Summary summary = summary_of_match(match, old.shelf, old.name.text);
    summary.play = old.play;
    bool played_on = summary.last_tick != old.last_tick;
    summary.order = played_on ? MAX(summary.saved, old.order + 1) : old.order;
    summary.saved = played_on ? summary.saved : old.saved;
    return record_file_write_with(path, match_record(match), summary_to_json(&summary), error);
}

void saves_keep(Profile *profile, SaveSlot *slot, MatchRunner *match)
{
    keep(profile, slot, match, SHELF_UNFINISHED, "");
}

void saves_keep_abandoned(Profile *profile, SaveSlot *slot, MatchRunner *match)
{
    keep(profile, slot, match, SHELF_REPLAYS, "");
}

SaveSlot saves_keep_named(Profile *profile, const char *name, MatchRunner *match, PlaySettings play)
{
    SaveSlot slot = {.play = play};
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
    const PendingSave *pending = change->content;
    Error ignored = {0};
    if (os_make_folder(pending->folder, &ignored))
        os_replace_file(change->path, pending->picture.items, (size_t)pending->picture.count,
                        &ignored);
    return true;
}

static void delete_picture(Profile *profile, const char *record_path, const char *ending)
{
    char *picture = picture_path(record_path, ending);
    writer_delete(profile->writer, picture);
    free(picture);
}

void saves_keep_picture(Profile *profile, SaveSlot *slot, const void *jpeg, size_t size)
{
    char *path = slot_path(profile, slot);
    PendingSave *pending = pending_create(profile);
    bytes_append(&pending->picture, jpeg, size);
    delete_picture(profile, path, OLD_PICTURE_ENDING);
    writer_submit(profile->writer, (FileChange){.path = picture_path(path, PICTURE_ENDING),
                                                .content = pending,
                                                .run = write_picture,
                                                .free_content = pending_free});
    free(path);
}

void saves_delete(Profile *profile, const Save *save)
{
    writer_delete(profile->writer, save->path);
    delete_picture(profile, save->path, PICTURE_ENDING);
    delete_picture(profile, save->path, OLD_PICTURE_ENDING);
}

typedef struct {
    Record *record;
    Summary summary;
} LoadedSave;

static void read_record(const Node *root, void *into)
{
    LoadedSave *loaded = into;
    loaded->record = record_from_json(root);
    if (loaded->record && !summary_from_json(root->value, &loaded->summary))
        loaded->summary = summary_of_record(loaded->record);
}

static PlayerFileState load(const char *path, LoadedSave *loaded, Error *error)
{
    static const PlayerFileFormat RECORD_FILE = {.newest_format = RECORD_FORMAT,
                                                 .limit = &RECORD_SIZE_LIMIT,
                                                 .read = read_record,
                                                 .long_lists = RECORD_LONG_LISTS};
    return player_file_read(path, &RECORD_FILE, loaded, error);
}

/* A record from elsewhere, or a damaged one, has to be read in full. */
static bool summarise(Profile *profile, const char *path, Summary *summary)
{
    if (summary_file_peek(path, summary))
        return true;
    Error error = {0};
    LoadedSave loaded = {0};
    PlayerFileState state = load(path, &loaded, &error);
    if (error_is_set(&error))
        notices_post(profile->notices, path, &error);
    record_free(loaded.record);
    *summary = loaded.summary;
    if (summary->saved == 0)
        summary->saved = summary->order = os_file_time(path);
    return state == PLAYER_FILE_READ;
}

static int compare_newest_first(const void *first, const void *second)
{
    const Save *a = first;
    const Save *b = second;
    int order = COMPARE(b->summary.order, a->summary.order);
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
        save.picture = find_picture(save.path);
        if (save.summary.outcome_known)
            profile->last_order = MAX(profile->last_order, save.summary.order);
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

static LoadedSave load_listed(const Save *save, Error *error)
{
    LoadedSave loaded = {0};
    if (load(save->path, &loaded, error) == PLAYER_FILE_MISSING) {
        error_set(error, "%s", tr("is gone: it has been deleted, or continued in another window"));
        error_prefix(error, save->path);
    }
    return loaded;
}

MatchRunner *saves_resume(const Save *save, SaveSlot *slot, Error *error)
{
    LoadedSave loaded = load_listed(save, error);
    if (!loaded.record)
        return NULL;
    MatchRunner *match = match_resume(loaded.record, MAX_TICK, error);
    *slot = (SaveSlot){.play = loaded.summary.play};
    if (!match) {
        player_file_set_aside(save->path, error);
    } else if (loaded.summary.shelf == SHELF_UNFINISHED) {
        slot->continues = phrase("%s", os_file_name(save->path));
        slot->continues_order = loaded.summary.order;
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
        player_file_set_aside(save->path, error);
    return replay;
}
