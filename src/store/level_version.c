#include "store/level_version.h"

#include "base/random.h"
#include "store/level_file.h"

/* A key counts unless it is listed here, so a new rule cannot be overlooked. */
static const char *const IGNORED_IN_LEVEL[] = {
    "$schema",   "format",  "title",   "briefing", "ending", "land",     "par_ticks",
    "challenge", "lessons", "opening", "closing",  "defeat", "campaign", NULL};
static const char *const IGNORED_IN_LISTS[] = {"name",  "text",   "speaker", "mood",
                                               "chief", "colour", "height",  NULL};

static void remove_keys(json_t *object, Names keys)
{
    for (int i = 0; keys[i]; i++)
        json_object_del(object, keys[i]);
}

static json_t *without_ids_messages_or_outfit(const Level *level)
{
    Level *copy = level_copy(level);
    LevelTribe *hero = &copy->tribes[level_hero(copy)];
    hero->keepsakes.count = 0;
    if (copy->campaign.welcomes[hero->patron])
        hero->patron = PATRON_NONE;
    for (int t = 0; t < copy->tribe_count; t++)
        text_replace(&copy->tribes[t].id, phrase("%d", t).text);
    for (int v = 0; v < copy->vertices.count; v++)
        text_replace(&copy->vertices.items[v].id, phrase("%d", v).text);
    for (int i = copy->triggers.count - 1; i >= 0; i--) {
        if (copy->triggers.items[i].kind == TRIGGER_MESSAGE) {
            clause_free(&copy->triggers.items[i]);
            LIST_REMOVE(&copy->triggers, i);
        }
    }
    json_t *root = level_to_json(copy);
    level_free(copy);
    return root;
}

uint64_t level_version(const Level *level)
{
    json_t *root = without_ids_messages_or_outfit(level);
    remove_keys(root, IGNORED_IN_LEVEL);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach (root, key, member)
        for (size_t i = 0; i < json_array_size(member); i++)
            remove_keys(json_array_get(member, i), IGNORED_IN_LISTS);

    /* The precision is stated, because its default differs between versions of Jansson. */
    char *text = json_dumps(root, JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
    uint64_t version = hash_text(0, text);
    free(text);
    json_decref(root);
    return version;
}
