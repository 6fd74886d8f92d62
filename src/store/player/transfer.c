#include "store/player/transfer.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/os.h"
#include "base/random.h"
#include "store/level_code.h"
#include "store/level_file.h"
#include "store/player/own_levels.h"
#include "store/player/profile_internal.h"
#include "store/record_file.h"

enum { PROFILE_FORMAT = 1 };

static const char PROFILE_KIND[] = "Vistulans profile";
static const SizeLimit PROFILE_SIZE_LIMIT = {.mebibytes = 128, .kind = "a profile"};

static bool check_record(const char *text, size_t size, Error *error)
{
    if (!size_limit_check(RECORD_SIZE_LIMIT, size, error))
        return false;
    LongList orders;
    Node root = node_parse(text, size, RECORD_LONG_LISTS, &orders, error);
    record_free(node_ok(&root) ? record_from_json(&root) : NULL);
    json_decref(root.value);
    return node_ok(&root);
}

/* Equal levels give equal texts, however their files were laid out. */
static json_t *level_as_text(const Level *level)
{
    char *text = json_tidy(level_to_json(level));
    json_t *string = json_string(text);
    free(text);
    return string;
}

static void note_left_out(Profile *profile, const char *path, Error *cause)
{
    error_prefix(cause, tr("Left out of the downloaded profile"));
    notices_post(profile->notices, path, cause);
}

/* A draft is tied to a path on this machine, so its work travels as a level of its own. */
static json_t *pack_levels(Profile *profile)
{
    json_t *texts = json_array();
    OwnLevelList list = own_levels_list(profile);
    for (int i = list.count - 1; i >= 0; i--) {
        OwnLevel *own = &list.items[i];
        if (own->saved)
            json_array_append_new(texts, level_as_text(own->saved));
        if (own->unsaved)
            json_array_append_new(texts, level_as_text(own->unsaved));
        if (error_is_set(&own->error))
            note_left_out(profile, own->path, &own->error);
    }
    own_levels_free(&list);
    return texts;
}

static json_t *pack_matches(Profile *profile)
{
    json_t *texts = json_array();
    PathList paths = os_list_folder(profile->matches_folder, ".json");
    for (int i = 0; i < paths.count; i++) {
        Bytes bytes = {0};
        Error error = {0};
        if (bytes_read(paths.items[i], RECORD_SIZE_LIMIT, &bytes, &error) &&
            check_record(bytes.items, (size_t)bytes.count, &error)) {
            json_array_append_new(texts, json_string(bytes.items));
        } else {
            error_prefix(&error, paths.items[i]);
            note_left_out(profile, paths.items[i], &error);
        }
        LIST_FREE(&bytes);
    }
    os_free_paths(&paths);
    return texts;
}

char *transfer_pack(Profile *profile, Error *error)
{
    profile_flush(profile);
    profile_reread_progress(profile);
    char *text = json_tidy(
        json_pack("{ss si so so so so so}", "kind", PROFILE_KIND, "format", PROFILE_FORMAT,
                  "settings", settings_to_json(profile->settings), "progress",
                  progress_to_json(&profile->progress), "saga", saga_book_to_json(&profile->sagas),
                  "levels", pack_levels(profile), "matches", pack_matches(profile)));
    if (size_limit_check(PROFILE_SIZE_LIMIT, strlen(text), error))
        return text;
    free(text);
    return NULL;
}

static bool has_member(const Bytes *file, const char *key)
{
    json_t *member = json_parse_member(file->items, (size_t)file->count, key);
    bool found = member != NULL;
    json_decref(member);
    return found;
}

static bool is_profile(const Bytes *file)
{
    json_t *kind = json_parse_member(file->items, (size_t)file->count, "kind");
    bool matches =
        json_is_string(kind) && text_equal_ignoring_case(json_string_value(kind), PROFILE_KIND);
    json_decref(kind);
    return matches;
}

/* Some chat programs send a long message as a file. In JSON, the code's mark is only words. */
static bool is_code(const Bytes *file)
{
    return !strchr(file->items, '{') && text_holds_level_code(file->items);
}

bool transfer_is_profile_or_code(const char *path)
{
    Bytes file = {0};
    bytes_read(path, PROFILE_SIZE_LIMIT, &file, &(Error){0});
    bool found = file.items && (is_profile(&file) || is_code(&file));
    LIST_FREE(&file);
    return found;
}

/* Notes a text in a set, and returns whether it is new there. */
static bool is_new(json_t *seen, const char *text)
{
    Phrase key = phrase("%016" PRIx64 " %zu", hash_text(0, text), strlen(text));
    return !json_object_get(seen, key.text) &&
           json_object_set_new(seen, key.text, json_true()) == 0;
}

static bool is_new_level(json_t *seen, const Level *level)
{
    json_t *text = level ? level_as_text(level) : NULL;
    bool unseen = text && is_new(seen, json_string_value(text));
    json_decref(text);
    return unseen;
}

/* Returns the set of the levels that the profile has. */
static json_t *stock_of_levels(Profile *profile)
{
    json_t *seen = json_object();
    OwnLevelList levels = own_levels_list(profile);
    for (int i = 0; i < levels.count; i++) {
        is_new_level(seen, levels.items[i].saved);
        is_new_level(seen, levels.items[i].unsaved);
    }
    own_levels_free(&levels);
    return seen;
}

/* Returns that set with the profile's matches in it too. */
static json_t *take_stock(Profile *profile)
{
    json_t *seen = stock_of_levels(profile);
    PathList paths = os_list_folder(profile->matches_folder, ".json");
    for (int i = 0; i < paths.count; i++) {
        Bytes bytes = {0};
        if (bytes_read(paths.items[i], RECORD_SIZE_LIMIT, &bytes, &(Error){0}))
            is_new(seen, bytes.items);
        LIST_FREE(&bytes);
    }
    os_free_paths(&paths);
    return seen;
}

typedef struct {
    Profile *profile;
    json_t *seen;
    Transferred *added;
    Error *error;
} Loading;

/* The level is NULL if it could not be read. */
static void add_level(const Loading *loading, const Level *level)
{
    if (is_new_level(loading->seen, level)) {
        OwnLevel own = own_level_open(loading->profile, NULL);
        loading->added->levels += own_level_save(loading->profile, &own, level, loading->error);
        own_level_free(&own);
    } else {
        loading->added->repeated += level != NULL;
    }
}

static void add_level_text(const Loading *loading, const char *text, size_t size)
{
    Level *level = unfinished_level_parse(text, size, loading->error);
    add_level(loading, level);
    level_free(level);
}

/* The text must be a sound record. */
static void add_match(const Loading *loading, const char *text)
{
    if (!is_new(loading->seen, text)) {
        loading->added->repeated++;
        return;
    }
    const char *folder = loading->profile->matches_folder;
    char *path =
        text_format("%s/%" PRId64 "-%016" PRIx64 ".json", folder, os_now(), hash_text(0, text));
    loading->added->matches += os_make_folder(folder, loading->error) &&
                               os_replace_file(path, text, strlen(text), loading->error);
    free(path);
}

static bool check_level(const char *text, size_t size, Error *error)
{
    level_free(unfinished_level_parse(text, size, error));
    return !error_is_set(error);
}

static void check_files(Node list, bool (*check)(const char *text, size_t size, Error *error))
{
    int count = node_array(&list, 0, INT_MAX, "files");
    for (int i = 0; i < count && node_ok(&list); i++) {
        Node item = node_item(&list, i);
        const char *text = node_text(item, SIZE_MAX);
        Error cause = {0};
        if (!check(text, strlen(text), &cause))
            node_fail(&item, "%s", cause.message);
    }
}

/* What the player has changed here stays, and so does all that suits only this screen. */
static Settings merged_settings(Settings own, Settings loaded)
{
    json_t *merged = settings_to_json(own);
    json_t *usual = settings_to_json(DEFAULT_SETTINGS);
    json_t *offered = settings_to_json(loaded);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (usual, key, value) {
        if (json_equal(value, json_object_get(merged, key)))
            json_object_set(merged, key, json_object_get(offered, key));
    }
    Node root = node_root(merged, &(Error){0});
    Settings settings = settings_from_json(&root);
    json_decref(merged);
    json_decref(usual);
    json_decref(offered);

    settings.fullscreen = own.fullscreen;
    settings.window_width = own.window_width;
    settings.window_height = own.window_height;
    settings.interface_scale = own.interface_scale;
    for (int i = 0; i < loaded.introduced.count; i++)
        introduced_add(&settings.introduced, loaded.introduced.names[i]);
    return settings;
}

static void add_profile(const Loading *loading, const Node *root)
{
    static const char *const KEYS[] = {"kind", "format", "settings", "progress",
                                       "saga", "levels", "matches",  NULL};
    Profile *profile = loading->profile;
    node_format(root, PROFILE_FORMAT);
    node_object(root, KEYS);
    Node settings_node = node_field(root, "settings");
    Settings settings = settings_from_json(&settings_node);
    Node levels = node_field(root, "levels");
    Node matches = node_field(root, "matches");
    check_files(levels, check_level);
    check_files(matches, check_record);
    Node saga_node = node_field(root, "saga");
    SagaBook sagas = {0};
    if (saga_node.value)
        saga_book_add_json(&sagas, &saga_node);
    /* This is the last check, as it takes effect if there has been no complaint. */
    Node progress = node_field(root, "progress");
    progress_add_json(&profile->progress, &progress);
    if (node_ok(root))
        saga_book_merge(&profile->sagas, &sagas);
    saga_book_free(&sagas);
    if (!node_ok(root))
        return;

    loading->added->whole_profile = true;
    profile_set_settings(profile, merged_settings(profile->settings, settings));
    profile_save_again(profile);
    for (size_t i = 0; i < json_array_size(levels.value) && node_ok(root); i++) {
        const json_t *text = json_array_get(levels.value, i);
        add_level_text(loading, json_string_value(text), json_string_length(text));
    }
    for (size_t i = 0; i < json_array_size(matches.value) && node_ok(root); i++)
        add_match(loading, json_string_value(json_array_get(matches.value, i)));
}

static void add_file(const Loading *loading, const Bytes *file)
{
    size_t size = (size_t)file->count;
    if (is_profile(file)) {
        Node root = node_root(json_parse(file->items, size, loading->error), loading->error);
        add_profile(loading, &root);
        json_decref(root.value);
    } else if (has_member(file, "level") || has_member(file, "last_checksum")) {
        if (check_record(file->items, size, loading->error))
            add_match(loading, file->items);
    } else if (strstr(file->items, "\"vertices\"") || strstr(file->items, "\"tribes\"")) {
        add_level_text(loading, file->items, size);
    } else if (is_code(file)) {
        Level *level = unfinished_level_from_code(file->items, loading->error);
        add_level(loading, level);
        level_free(level);
    } else {
        /* A mistake in its JSON may be what hides its kind. */
        Error mistake = {0};
        json_decref(json_parse(file->items, size, &mistake));
        const char *verdict = tr("is not a level, a match or a profile of this game");
        if (error_is_set(&mistake))
            error_set(loading->error, "%s (%s)", verdict, mistake.message);
        else
            error_set(loading->error, "%s", verdict);
    }
}

bool transfer_load(Profile *profile, const char *path, Transferred *added, Error *error)
{
    *added = (Transferred){0};
    Bytes file = {0};
    if (bytes_read(path, PROFILE_SIZE_LIMIT, &file, error)) {
        Loading loading = {
            .profile = profile, .seen = take_stock(profile), .added = added, .error = error};
        add_file(&loading, &file);
        json_decref(loading.seen);
        saves_find_last_order(profile);
    }
    LIST_FREE(&file);
    return !error_is_set(error) || error_prefix(error, os_file_name(path));
}

bool transfer_add_level(Profile *profile, const Level *level, Transferred *added, Error *error)
{
    *added = (Transferred){0};
    Loading loading = {
        .profile = profile, .seen = stock_of_levels(profile), .added = added, .error = error};
    add_level(&loading, level);
    json_decref(loading.seen);
    return !error_is_set(error);
}
