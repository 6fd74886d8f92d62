#include "store/player/own_levels.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "base/os.h"
#include "base/random.h"
#include "store/level_file.h"
#include "store/player/player_file.h"
#include "store/player/profile_internal.h"

enum { DRAFT_FORMAT = 1, MOST_NAME_BYTES = 60, MOST_PATH_BYTES = 4096 };

static const char LEVELS[] = "levels";

typedef struct {
    char *player_folder, *path;
    int64_t version;
    Level *level;
} PendingDraft;

static char *subfolder(const char *player_folder, const char *name)
{
    return player_folder[0] ? text_format("%s/%s", player_folder, name) : text_copy("");
}

char *own_levels_folder(const Profile *profile, Error *error)
{
    char *folder = subfolder(profile->folder, LEVELS);
    if (os_make_folder(folder, error))
        return folder;
    free(folder);
    return NULL;
}

static char *draft_for(const Profile *profile, const char *path)
{
    uint64_t key =
        path ? hash_text(0, path) : hash_mix((uint64_t)os_now(), (uint64_t)os_process_id());
    return text_format("%s/%s/%016" PRIx64 ".json", profile->folder, DRAFTS_FOLDER, key);
}

static void read_draft(const Node *root, void *into)
{
    static const char *const KEYS[] = {"format", "path", "version", "unsaved", NULL};
    OwnLevel *own = into;
    node_object(root, KEYS);
    node_format(root, DRAFT_FORMAT);
    char *path = node_optional_text(node_field(root, "path"), MOST_PATH_BYTES);
    Node version = node_field(root, "version");
    own->version = version.value ? node_int64(version, INT64_MIN, INT64_MAX) : 0;
    Node level = node_field(root, "unsaved");
    own->unsaved = node_ok(root) ? unfinished_level_from_json(&level) : NULL;
    /* If its folder has gone, as when the player's files have moved, it must be saved anew. */
    char *folder = os_folder_of(path ? path : "");
    if (own->unsaved && !own->path && os_file_exists(folder))
        own->path = text_copy(path);
    free(folder);
    free(path);
}

/* Reads a draft and the file of its level. If `path` is NULL, the draft says where that file is. */
static OwnLevel read_level_and_draft(Profile *profile, const char *path, const char *draft)
{
    static const PlayerFileFormat DRAFT_FILE = {
        .newest_format = DRAFT_FORMAT, .limit = &LEVEL_SIZE_LIMIT, .read = read_draft};
    OwnLevel own = {
        .path = text_copy(path), .draft = text_copy(draft), .changed = os_file_time(draft)};
    Error trouble = {0};
    PlayerFileState state = player_file_read(draft, &DRAFT_FILE, &own, &trouble);
    if (error_is_set(&trouble))
        notices_post(profile->notices, draft, &trouble);
    if (state == PLAYER_FILE_LEFT_ALONE) {
        free(own.draft);
        own.draft = draft_for(profile, NULL);
    }
    if (own.path && os_file_exists(own.path)) {
        int64_t file_time = os_file_time(own.path);
        own.saved = unfinished_level_file_read(own.path, &own.error);
        own.changed = MAX(own.changed, file_time);
        own.version = own.unsaved ? own.version : file_time;
    }
    return own;
}

OwnLevel own_level_open(Profile *profile, const char *path)
{
    profile_flush(profile);
    char *whole = path ? os_absolute_path(path) : NULL;
    char *draft = draft_for(profile, whole);
    OwnLevel own = read_level_and_draft(profile, whole, draft);
    free(draft);
    free(whole);
    return own;
}

void own_level_free(OwnLevel *own)
{
    free(own->path);
    free(own->listed_as);
    free(own->draft);
    level_free(own->saved);
    level_free(own->unsaved);
    *own = (OwnLevel){0};
}

static bool claim_draft(const Profile *profile, OwnLevel *own)
{
    char *folder = subfolder(profile->folder, DRAFTS_FOLDER);
    char *token = text_format("%s.lock", own->draft);
    bool free_to_use = !os_make_folder(folder, &(Error){0}) || os_claim(token, &own->claim);
    free(token);
    free(folder);
    return free_to_use;
}

bool own_level_claim(Profile *profile, OwnLevel *own)
{
    if (claim_draft(profile, own))
        return true;
    free(own->draft);
    own->draft = draft_for(profile, NULL);
    claim_draft(profile, own);
    if (own->saved) {
        level_free(own->unsaved);
        own->unsaved = NULL;
        own->version = os_file_time(own->path);
    }
    return false;
}

void own_level_release(Profile *profile, OwnLevel *own)
{
    profile_flush(profile);
    os_release(own->claim);
    own->claim = NULL;
}

bool own_level_was_changed(const OwnLevel *own)
{
    return own->path && os_file_exists(own->path) && os_file_time(own->path) != own->version;
}

static PathList files_in(const char *player_folder, const char *name)
{
    char *folder = subfolder(player_folder, name);
    PathList files = os_list_folder(folder, ".json");
    free(folder);
    return files;
}

static bool has_draft(const OwnLevelList *list, const char *draft)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i].draft, draft) == 0)
            return true;
    return false;
}

static int compare_changes(const void *a, const void *b)
{
    return COMPARE(((const OwnLevel *)b)->changed, ((const OwnLevel *)a)->changed);
}

OwnLevelList own_levels_list(Profile *profile)
{
    profile_flush(profile);
    OwnLevelList list = {0};
    PathList levels = files_in(profile->folder, LEVELS);
    for (int i = 0; i < levels.count; i++) {
        OwnLevel own = own_level_open(profile, levels.items[i]);
        own.listed_as = text_copy(levels.items[i]);
        if (!own.saved && !error_is_set(&own.error))
            error_set(&own.error, tr("%s: is a link to a file that is gone"), own.listed_as);
        LIST_PUSH(&list, own);
    }
    PathList drafts = files_in(profile->folder, DRAFTS_FOLDER);
    for (int i = 0; i < drafts.count; i++) {
        if (has_draft(&list, drafts.items[i]))
            continue;
        OwnLevel own = read_level_and_draft(profile, NULL, drafts.items[i]);
        if (own.unsaved)
            LIST_PUSH(&list, own);
        else
            own_level_free(&own);
    }
    os_free_paths(&levels);
    os_free_paths(&drafts);
    LIST_SORT(&list, compare_changes);
    return list;
}

void own_levels_free(OwnLevelList *list)
{
    for (int i = 0; i < list->count; i++)
        own_level_free(&list->items[i]);
    LIST_FREE(list);
}

static int64_t latest_time_in(const char *player_folder, const char *name, const char *but)
{
    int64_t latest = 0;
    PathList files = files_in(player_folder, name);
    for (int i = 0; i < files.count; i++) {
        int64_t time = os_same_file(files.items[i], but) ? 0 : os_file_time(files.items[i]);
        latest = MAX(latest, time);
    }
    os_free_paths(&files);
    return latest;
}

/* Files' times order the list, so the one last written must be the latest even after the clock has
 * been set back. */
static void date_after_the_rest(const char *player_folder, const char *path)
{
    enum { COARSEST_DISK_MICROSECONDS = 2000000 };
    int64_t levels = latest_time_in(player_folder, LEVELS, path);
    int64_t drafts = latest_time_in(player_folder, DRAFTS_FOLDER, path);
    if (MAX(levels, drafts) > os_file_time(path))
        os_set_file_time(path, MAX(levels, drafts) + COARSEST_DISK_MICROSECONDS);
}

/* A path that is not UTF-8 is left out. The draft's own name still ties it to its level. */
static json_t *draft_to_json(const PendingDraft *draft)
{
    return json_pack("{si so* sI so}", "format", DRAFT_FORMAT, "path", json_string(draft->path),
                     "version", (json_int_t)draft->version, "unsaved", level_to_json(draft->level));
}

static bool write_draft(const FileChange *change, Notices *notices, Error *error)
{
    (void)notices;
    const PendingDraft *draft = change->content;
    char *folder = subfolder(draft->player_folder, DRAFTS_FOLDER);
    bool written = os_make_folder(folder, error) &&
                   json_file_write(change->path, draft_to_json(draft), LEVEL_SIZE_LIMIT, error);
    free(folder);
    if (written)
        date_after_the_rest(draft->player_folder, change->path);
    return written || error_prefix(error, tr("The level's unsaved changes were not kept"));
}

static void free_draft(void *content)
{
    PendingDraft *draft = content;
    free(draft->player_folder);
    free(draft->path);
    level_free(draft->level);
    free(draft);
}

void own_level_keep_draft(Profile *profile, const OwnLevel *own, const Level *level)
{
    PendingDraft *draft = NEW(PendingDraft);
    *draft = (PendingDraft){.player_folder = text_copy(profile->folder),
                            .path = text_copy(own->path),
                            .version = own->version,
                            .level = level_copy(level)};
    writer_submit(profile->writer, (FileChange){.path = text_copy(own->draft),
                                                .content = draft,
                                                .run = write_draft,
                                                .free_content = free_draft});
}

void own_level_drop_draft(Profile *profile, const OwnLevel *own)
{
    writer_delete(profile->writer, own->draft);
}

/* Windows keeps these names for devices, whatever their ending. They are avoided on every system,
 * so that the player's folder can be moved. */
static bool is_device_name(const char *name)
{
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", NULL};
    static const char *const PORTS[] = {"com", "lpt", NULL};
    static const char *const NUMBERS[] = {"0", "1", "2", "3", "4", "5", "6",
                                          "7", "8", "9", "¹", "²", "³", NULL};
    Phrase start = phrase("%.3s", name);
    return names_find(DEVICES, name) >= 0 || (names_find(PORTS, start.text) >= 0 &&
                                              names_find(NUMBERS, name + strlen(start.text)) >= 0);
}

Phrase file_name_for_title(const char *title)
{
    Phrase name = {0};
    int length = 0;
    bool parted = false;
    for (int at = 0; title[at] && length < MOST_NAME_BYTES; at = text_letter_after(title, at)) {
        unsigned char first = (unsigned char)title[at];
        bool kept = first > 0x7F || isalnum(first);
        if (kept && parted && length > 0)
            name.text[length++] = '-';
        for (int i = at; kept && i < text_letter_after(title, at); i++)
            name.text[length++] = (char)(first > 0x7F ? title[i] : tolower(first));
        parted = !kept;
    }
    return length == 0                 ? phrase("level")
           : is_device_name(name.text) ? phrase("%s-level", name.text)
                                       : name;
}

/* A name is also taken by the unsaved work on a file that is gone. */
static char *unused_path(const Profile *profile, const char *folder, const char *title)
{
    Phrase name = file_name_for_title(title);
    for (int copy = 1;; copy++) {
        char *path = copy == 1 ? text_format("%s/%s.json", folder, name.text)
                               : text_format("%s/%s-%d.json", folder, name.text, copy);
        char *whole = os_absolute_path(path);
        char *draft = draft_for(profile, whole);
        bool taken =
            os_file_status(whole).is_link || os_file_exists(whole) || os_file_exists(draft);
        free(draft);
        free(path);
        if (!taken)
            return whole;
        free(whole);
    }
}

static void move_to(Profile *profile, OwnLevel *own, const char *path)
{
    bool claimed = own->claim != NULL;
    own_level_release(profile, own);
    own->path = text_copy(path);
    free(own->draft);
    own->draft = draft_for(profile, path);
    if (claimed)
        own_level_claim(profile, own);
}

bool own_level_save(Profile *profile, OwnLevel *own, const Level *level, Error *error)
{
    char *folder = subfolder(profile->folder, LEVELS);
    char *path = text_copy(own->path);
    if (!path && os_make_folder(folder, error))
        path = unused_path(profile, folder, level->title);
    bool written = path && level_file_write(path, level, error);
    if (written) {
        char *at_home = text_format("%s/%s", folder, os_file_name(path));
        if (os_same_file(at_home, path))
            date_after_the_rest(profile->folder, path);
        free(at_home);
        own->version = os_file_time(path);
        own_level_drop_draft(profile, own);
        if (!own->path)
            move_to(profile, own, path);
    }
    free(path);
    free(folder);
    return written;
}

LevelDeletion own_level_deletion(const OwnLevel *own)
{
    if (own->listed_as)
        return os_file_status(own->listed_as).is_link ? DELETES_LINK : DELETES_LEVEL;
    return own->saved ? DELETES_DRAFT : DELETES_LEVEL;
}

void own_level_delete(Profile *profile, const OwnLevel *own)
{
    if (own_level_deletion(own) != DELETES_LINK)
        own_level_drop_draft(profile, own);
    if (own->listed_as)
        writer_delete(profile->writer, own->listed_as);
}
