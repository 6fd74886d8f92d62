#include "campaign/idea.h"

#include "store/level_file.h"

static const char *const ENTRY_KEYS[] = {"flaw", "edits", NULL};
static const char *const EDIT_KEYS[] = {"in", "where", "set", NULL};

static bool has_members(const json_t *item, json_t *wanted)
{
    for (void *member = json_object_iter(wanted); member;
         member = json_object_iter_next(wanted, member))
        if (!json_equal(json_object_get(item, json_object_iter_key(member)),
                        json_object_iter_value(member)))
            return false;
    return true;
}

/* A null removes its key. */
static void set_members(json_t *item, json_t *changes)
{
    for (void *member = json_object_iter(changes); member;
         member = json_object_iter_next(changes, member)) {
        if (json_is_null(json_object_iter_value(member)))
            json_object_del(item, json_object_iter_key(member));
        else
            json_object_set(item, json_object_iter_key(member), json_object_iter_value(member));
    }
}

/* An edit that finds nothing is an error, or a renamed place would leave the idea in the level. */
static void apply_edit(json_t *level, const Node *edit)
{
    if (!node_object(edit, EDIT_KEYS))
        return;
    json_t *list = json_object_get(level, node_text(node_field(edit, "in"), MAX_ID_BYTES));
    json_t *changes = node_field(edit, "set").value;
    bool found = false;
    for (size_t i = json_array_size(list); i-- > 0;) {
        if (!has_members(json_array_get(list, i), node_field(edit, "where").value))
            continue;
        found = true;
        if (changes)
            set_members(json_array_get(list, i), changes);
        else
            json_array_remove(list, i);
    }
    if (!found)
        node_fail(edit, "nothing in the level matches");
}

WithoutIdea idea_remove(const Level *level, const Node *entry)
{
    if (!node_object(entry, ENTRY_KEYS))
        return (WithoutIdea){0};
    Flaw flaw = (Flaw)node_choice_or(node_field(entry, "flaw"), FLAW_NAMES, FLAW_NONE);
    Node root = node_root(level_to_json(level), entry->error);
    Node edits = node_field(entry, "edits");
    if (edits.value)
        for (NodeItems items = node_items(&edits, "edits"); node_next(&items);)
            apply_edit(root.value, &items.item);
    Level *edited = node_ok(entry) ? level_from_json(&root) : NULL;
    json_decref(root.value);
    return (WithoutIdea){.level = edited, .flaw = flaw};
}

WithoutIdea idea_remove_from_mission(const Level *level, const char *name, Error *error)
{
    json_t *ideas = json_file_read(TESTS_FOLDER "/campaign/ideas.json", LEVEL_SIZE_LIMIT, error);
    if (!ideas)
        return (WithoutIdea){0};
    Node root = node_root(ideas, error);
    Node entry = node_field(&root, name);
    WithoutIdea without = idea_remove(level, &entry);
    json_decref(ideas);
    return without;
}
