#include "store/player/profile.h"

#include <string.h>

#include "base/language.h"
#include "base/os.h"
#include "store/player/player_file.h"
#include "store/player/profile_internal.h"

static const char SETTINGS_NAME[] = "settings.json";
static const char PROGRESS_NAME[] = "progress.json";
static const char SAGA_NAME[] = "saga.json";

static const SizeLimit SETTINGS_SIZE_LIMIT = {.mebibytes = 1, .kind = "the settings"};
static const SizeLimit PROGRESS_SIZE_LIMIT = {.mebibytes = 1, .kind = "the campaign's progress"};
static const SizeLimit SAGA_SIZE_LIMIT = {.mebibytes = 8, .kind = "the Saga"};

static void read_settings(const Node *root, void *into)
{
    Settings settings = settings_from_json(root);
    if (node_ok(root))
        *(Settings *)into = settings;
}

static void read_progress(const Node *root, void *into)
{
    progress_add_json(into, root);
}

static void read_sagas(const Node *root, void *into)
{
    saga_book_add_json(into, root);
}

static const PlayerFileFormat SETTINGS_FILE = {
    .newest_format = SETTINGS_FORMAT, .limit = &SETTINGS_SIZE_LIMIT, .read = read_settings};
static const PlayerFileFormat PROGRESS_FILE = {
    .newest_format = PROGRESS_FORMAT, .limit = &PROGRESS_SIZE_LIMIT, .read = read_progress};
static const PlayerFileFormat SAGA_FILE = {
    .newest_format = SAGA_FORMAT, .limit = &SAGA_SIZE_LIMIT, .read = read_sagas};

static PlayerFileState load(Profile *profile, const char *name, const PlayerFileFormat *format,
                            void *into)
{
    Error error = {0};
    char *path = text_format("%s/%s", profile->folder, name);
    PlayerFileState state = player_file_read(path, format, into, &error);
    if (error_is_set(&error))
        notices_post(profile->notices, path, &error);
    free(path);
    return state;
}

void profile_reread_progress(Profile *profile)
{
    if (!profile->folder[0])
        return;
    load(profile, PROGRESS_NAME, &PROGRESS_FILE, &profile->progress);
    /* The sound parts of a damaged Saga go into a new file. */
    if (load(profile, SAGA_NAME, &SAGA_FILE, &profile->sagas) == PLAYER_FILE_SET_ASIDE)
        profile_save_sagas(profile);
}

static void load_folder(Profile *profile)
{
    int lock = os_lock_folder(profile->folder);
    os_remove_leftovers(profile->folder);
    os_remove_leftovers(profile->matches_folder);
    char *drafts = text_format("%s/" DRAFTS_FOLDER, profile->folder);
    os_remove_leftovers(drafts);
    free(drafts);
    load(profile, SETTINGS_NAME, &SETTINGS_FILE, &profile->settings);
    profile_reread_progress(profile);
    os_unlock(lock);
    saves_find_last_order(profile);
}

Profile *profile_open(const char *folder, JobQueue *jobs)
{
    Profile *profile = NEW(Profile);
    profile->folder = text_copy(folder ? folder : "");
    if (text_ends_with(profile->folder, "/"))
        profile->folder[strlen(profile->folder) - 1] = '\0';
    profile->matches_folder = folder ? text_format("%s/matches", profile->folder) : text_copy("");
    profile->notices = notices_create();
    profile->writer = writer_start(folder, profile->notices, jobs);
    profile->settings = DEFAULT_SETTINGS;
    profile->changed_settings = json_object();
    profile->progress = progress_create();
    if (folder) {
        load_folder(profile);
    } else {
        Error notice = {0};
        error_set(&notice, "%s",
                  tr("There is no folder for your files, so nothing will be saved."));
        notices_post(profile->notices, "", &notice);
    }
    return profile;
}

void profile_close(Profile *profile)
{
    if (!profile)
        return;
    writer_stop(profile->writer);
    notices_free(profile->notices);
    json_decref(profile->changed_settings);
    progress_free(&profile->progress);
    saga_book_free(&profile->sagas);
    free(profile->matches_folder);
    free(profile->folder);
    free(profile);
}

void profile_flush(Profile *profile)
{
    writer_wait(profile->writer);
}

bool profile_finish(Profile *profile)
{
    return writer_finish(profile->writer);
}

bool profile_take_notice(Profile *profile, Error *notice)
{
    return notices_take(profile->notices, notice);
}

/* Another copy of the game may have changed the file, so a change reads it again and adds to it.
 * Returns whether the file may be replaced. */
static bool reread(const FileChange *change, const PlayerFileFormat *format, void *into,
                   Notices *notices, Error *error)
{
    Error trouble = {0};
    PlayerFileState state = player_file_read(change->path, format, into, &trouble);
    if (state == PLAYER_FILE_SET_ASIDE)
        notices_post(notices, change->path, &trouble);
    return state != PLAYER_FILE_LEFT_ALONE || error_set(error, "%s", trouble.message);
}

static bool write_settings(const FileChange *change, Notices *notices, Error *error)
{
    Settings saved = DEFAULT_SETTINGS;
    if (!reread(change, &SETTINGS_FILE, &saved, notices, error))
        return false;
    json_t *merged = settings_to_json(saved);
    json_object_update(merged, change->content);
    return json_file_write(change->path, merged, SETTINGS_SIZE_LIMIT, error);
}

static bool write_progress(const FileChange *change, Notices *notices, Error *error)
{
    Progress merged = progress_create();
    Node own = node_root(change->content, error);
    progress_add_json(&merged, &own);
    bool written =
        reread(change, &PROGRESS_FILE, &merged, notices, error) &&
        json_file_write(change->path, progress_to_json(&merged), PROGRESS_SIZE_LIMIT, error);
    progress_free(&merged);
    return written;
}

static bool write_sagas(const FileChange *change, Notices *notices, Error *error)
{
    return reread(change, &SAGA_FILE, change->content, notices, error) &&
           json_file_write(change->path, saga_book_to_json(change->content), SAGA_SIZE_LIMIT,
                           error);
}

static void free_sagas(void *content)
{
    saga_book_free(content);
    free(content);
}

void profile_save_sagas(Profile *profile)
{
    if (saga_book_is_empty(&profile->sagas))
        return;
    SagaBook *copy = NEW(SagaBook);
    saga_book_merge(copy, &profile->sagas);
    writer_submit(profile->writer,
                  (FileChange){.path = text_format("%s/%s", profile->folder, SAGA_NAME),
                               .content = copy,
                               .run = write_sagas,
                               .free_content = free_sagas});
}

static void free_json(void *content)
{
    json_decref(content);
}

static void submit(Profile *profile, const char *name, json_t *content, RunChange *run)
{
    writer_submit(profile->writer, (FileChange){.path = text_format("%s/%s", profile->folder, name),
                                                .content = content,
                                                .run = run,
                                                .free_content = free_json});
}

static void save_settings(Profile *profile)
{
    submit(profile, SETTINGS_NAME, json_deep_copy(profile->changed_settings), write_settings);
}

static void save_progress(Profile *profile)
{
    submit(profile, PROGRESS_NAME, progress_to_json(&profile->progress), write_progress);
}

void profile_save_again(Profile *profile)
{
    save_settings(profile);
    save_progress(profile);
    profile_save_sagas(profile);
}

const char *profile_folder(const Profile *profile)
{
    return profile->folder[0] ? profile->folder : NULL;
}

Settings profile_settings(const Profile *profile)
{
    return profile->settings;
}

void profile_set_settings(Profile *profile, Settings settings)
{
    json_t *before = settings_to_json(profile->settings);
    json_t *after = settings_to_json(settings);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (after, key, value) {
        if (!json_equal(value, json_object_get(before, key)))
            json_object_set(profile->changed_settings, key, value);
    }
    if (!json_equal(before, after))
        save_settings(profile);
    json_decref(before);
    json_decref(after);
    profile->settings = settings;
}

MissionResult profile_mission(const Profile *profile, const char *name, uint64_t version)
{
    return progress_result(&profile->progress, name, version);
}

void profile_mission_won(Profile *profile, const Record *record, bool challenge_met)
{
    if (!record->mission)
        return;
    progress_add(&profile->progress, record->mission, level_version(record->level),
                 result_of_win(record, challenge_met));
    save_progress(profile);
}
