#include "store/ids.h"

#include <limits.h>

Ids ids_create(void)
{
    return (Ids){.tribes = {.indices = json_object(), .thing = "tribe"},
                 .vertices = {.indices = json_object(), .thing = "vertex"}};
}

static void add(IdTable *table, const char *id)
{
    json_int_t index = (json_int_t)json_object_size(table->indices);
    json_object_set_new(table->indices, id, json_integer(index));
}

Ids ids_of_level(const Level *level)
{
    Ids ids = ids_create();
    for (int t = 0; t < level->tribe_count; t++)
        add(&ids.tribes, level->tribes[t].id);
    for (int v = 0; v < level->vertices.count; v++)
        add(&ids.vertices, level->vertices.items[v].id);
    return ids;
}

void ids_free(Ids *ids)
{
    json_decref(ids->tribes.indices);
    json_decref(ids->vertices.indices);
}

char *ids_declare(IdTable *table, Node node)
{
    const char *id = node_text(node, MAX_ID_BYTES);
    if (!*id)
        node_fail(&node, "an id cannot be empty");
    else if (json_object_get(table->indices, id))
        node_fail(&node, "repeated id: \"%s\" is already used by an earlier %s", id, table->thing);
    else
        add(table, id);
    return text_copy(id);
}

static void fail_unknown(const IdTable *table, const Node *node, const char *id)
{
    enum { NEAR_MISS_EDITS = 2 };
    const char *nearest = NULL;
    int fewest_edits = NEAR_MISS_EDITS + 1;
    const char *known = NULL;
    json_t *index = NULL;
    json_object_foreach (table->indices, known, index) {
        int edits = text_distance(known, id);
        nearest = edits < fewest_edits ? known : nearest;
        fewest_edits = edits < fewest_edits ? edits : fewest_edits;
    }
    node_fail(node, "unknown %s id \"%.80s\"%s", table->thing, id,
              nearest ? phrase("; did you mean \"%s\"?", nearest).text : "");
}

int ids_find(const IdTable *table, Node node)
{
    const char *id = node_text(node, INT_MAX);
    json_t *index = json_object_get(table->indices, id);
    if (!index && node_ok(&node))
        fail_unknown(table, &node, id);
    return (int)json_integer_value(index);
}

json_t *owner_to_json(const Level *level, int owner)
{
    return owner == WILD ? json_null() : json_string(level->tribes[owner].id);
}
