#include "store/clause_file.h"

#include "store/voice_file.h"

static ClauseKind read_kind(const Node *object, const SectionForm *section)
{
    if (section_has_one_kind(section))
        return section->first_kind;
    const char *names[CLAUSE_KIND_COUNT + 1] = {0};
    for (ClauseKind kind = section->first_kind; kind <= section->last_kind; kind++)
        names[kind - section->first_kind] = CLAUSE_FORMS[kind].name;
    return (ClauseKind)((int)section->first_kind + node_choice(node_field(object, "kind"), names));
}

static void check_keys(const Node *object, const SectionForm *section, ClauseKind kind)
{
    const char *keys[MOST_FIELDS + 2] = {"kind"};
    int count = section_has_one_kind(section) ? 0 : 1;
    FOR_EACH_FIELD (field, kind)
        keys[count++] = field->key;
    node_object(object, keys);
}

/* One id stands for a list of one. */
static void read_places(Node list, const Ids *ids, Clause *clause)
{
    bool single = json_is_string(list.value);
    int count = single ? 1 : node_array(&list, 0, MAX_CLAUSE_PLACES, "vertices");
    for (int i = 0; i < count; i++)
        LIST_PUSH(&clause->places, ids_find(&ids->vertices, single ? list : node_item(&list, i)));
}

static int read_number(Node node, const Field *field, const Ids *ids)
{
    switch (field->type) {
    case FIELD_SPELL:
        return node_choice(node, SPELL_NAMES);
    case FIELD_SPEAKER:
        return (int)character_from_json(node);
    case FIELD_MOOD:
        return node_choice(node, MOOD_NAMES);
    case FIELD_TRIBE:
        return ids_find(&ids->tribes, node);
    case FIELD_VERTEX:
        return ids_find(&ids->vertices, node);
    case FIELD_NUMBER:
    case FIELD_TICKS:
    case FIELD_VERTICES:
    case FIELD_PATH:
    case FIELD_TEXT:
        break;
    }
    return node_int(node, field->least, field->most);
}

static Clause read_clause(Node object, const SectionForm *section, const Ids *ids)
{
    if (!json_is_object(object.value))
        check_keys(&object, section, section->first_kind);
    Clause clause = clause_create(read_kind(&object, section));
    check_keys(&object, section, clause.kind);
    FOR_EACH_FIELD (field, clause.kind) {
        Node node = node_field(&object, field->key);
        if (!node.value)
            continue;
        if (field_is_int(field))
            clause_set_number(&clause, field, read_number(node, field, ids));
        else if (field->type == FIELD_TEXT)
            clause.text = node_optional_text(node, MAX_CLAUSE_TEXT_BYTES);
        else
            read_places(node, ids, &clause);
    }
    return clause;
}

/* A section of at most one clause is written without its list. */
void script_from_json(const Node *root, const Ids *ids, Level *level)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const SectionForm *form = &SECTION_FORMS[section];
        Node list = node_field(root, form->key);
        bool single = form->most == 1;
        int count = !list.value ? 0 : single ? 1 : node_array(&list, 0, form->most, form->key);
        for (int i = 0; i < count; i++)
            LIST_PUSH(&level->script[section],
                      read_clause(single ? list : node_item(&list, i), form, ids));
    }
}

static json_t *field_to_json(const Level *level, const Clause *clause, const Field *field)
{
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_TICKS:
        return json_integer(clause_number(clause, field));
    case FIELD_SPELL:
        return json_string(SPELL_NAMES[clause->spell]);
    case FIELD_SPEAKER:
        return character_to_json(clause->voice.speaker);
    case FIELD_MOOD:
        return json_string(MOOD_NAMES[clause->voice.mood]);
    case FIELD_TRIBE:
        return owner_to_json(level, clause_number(clause, field));
    case FIELD_VERTEX:
        return json_string(level->vertices.items[clause_number(clause, field)].id);
    case FIELD_TEXT:
        return json_string(clause->text);
    case FIELD_VERTICES:
    case FIELD_PATH:
        break;
    }
    json_t *list = json_array();
    for (int i = 0; i < clause->places.count; i++)
        json_array_append_new(list, json_string(level->vertices.items[clause->places.items[i]].id));
    return list;
}

/* A default that is more than "none" is stated, so that a record holds every number it used. */
static json_t *clause_to_json(const Level *level, const SectionForm *section, const Clause *clause)
{
    json_t *object = json_pack(
        "{ss*}", "kind", section_has_one_kind(section) ? NULL : CLAUSE_FORMS[clause->kind].name);
    FOR_EACH_FIELD (field, clause->kind)
        if (clause_has(clause, field) || field->usual > 0)
            json_object_set_new(object, field->key, field_to_json(level, clause, field));
    return object;
}

void script_to_json(const Level *level, json_t *root)
{
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const SectionForm *form = &SECTION_FORMS[section];
        const ClauseList *clauses = &level->script[section];
        json_t *list = json_array();
        for (int i = 0; i < clauses->count; i++)
            json_array_append_new(list, clause_to_json(level, form, &clauses->items[i]));
        if (clauses->count > 0)
            json_object_set(root, form->key, form->most == 1 ? json_array_get(list, 0) : list);
        json_decref(list);
    }
}
