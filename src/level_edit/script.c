#include "level_edit/script.h"

Clause *clause_at(const Level *level, ClauseAt at)
{
    const ClauseList *list = &level->script[at.section];
    return at.index >= 0 && at.index < list->count ? &list->items[at.index] : NULL;
}

bool field_takes_vertices(const Field *field)
{
    return field->type == FIELD_VERTEX || field->type == FIELD_VERTICES ||
           field->type == FIELD_PATH;
}

int edit_add_clause(Document *document, Section section, ClauseKind kind)
{
    Level *level = document->level;
    ClauseList *list = &level->script[section];
    if (list->count == SECTION_FORMS[section].most)
        return -1;
    Clause clause = clause_create(kind);
    FOR_EACH_FIELD (field, kind)
        if (field->type == FIELD_TRIBE && field->required)
            clause_set_number(&clause, field, (level_hero(level) + 1) % level->tribe_count);
    SpellList spells = level_tribe_rules(level, level_hero(level)).spells;
    if (kind == LESSON_CAST && spells.count > 0)
        clause.spell = spells.items[0];
    LIST_PUSH(list, clause);
    document_commit(document);
    return list->count - 1;
}

void edit_delete_clause(Document *document, ClauseAt at)
{
    ClauseList *list = &document->level->script[at.section];
    clause_free(&list->items[at.index]);
    LIST_REMOVE(list, at.index);
    document_commit(document);
}

void edit_swap_clause_with_next(Document *document, ClauseAt at)
{
    Clause *pair = clause_at(document->level, at);
    Clause first = pair[0];
    pair[0] = pair[1];
    pair[1] = first;
    document_commit(document);
}

static bool add_place(Clause *clause, int vertex)
{
    bool has_room = clause->places.count < MAX_CLAUSE_PLACES;
    if (has_room)
        LIST_PUSH(&clause->places, vertex);
    return has_room;
}

static bool toggle_place(Clause *clause, int vertex)
{
    for (int i = 0; i < clause->places.count; i++) {
        if (clause->places.items[i] == vertex) {
            LIST_REMOVE(&clause->places, i);
            return true;
        }
    }
    return add_place(clause, vertex);
}

static bool extend_path(const Level *level, Clause *clause, int goal)
{
    int count = clause->places.count;
    if (count == 0)
        return add_place(clause, goal);
    int at = clause->places.items[count - 1];
    if (at == goal) {
        clause->places.count--;
        return true;
    }
    int *towards = level_unreached(level);
    level_spread(level, goal, towards);
    while (at != goal && towards[at] != NO_VERTEX && add_place(clause, towards[at]))
        at = towards[at];
    free(towards);
    if (at != goal)
        clause->places.count = count;
    return at == goal;
}

bool edit_pick_vertex(Document *document, Clause *clause, const Field *field, int vertex)
{
    if (field->type == FIELD_VERTEX)
        clause_set_number(clause, field, vertex);
    else if (!(field->type == FIELD_PATH ? extend_path(document->level, clause, vertex)
                                         : toggle_place(clause, vertex)))
        return false;
    document_commit(document);
    return true;
}

static void renumber(Clause *clause, FieldType type, const int *indices)
{
    FOR_EACH_FIELD (field, clause->kind)
        if (field->type == type && clause_has(clause, field))
            clause_set_number(clause, field, indices[clause_number(clause, field)]);
    if (type != FIELD_VERTEX)
        return;
    int kept = 0;
    for (int i = 0; i < clause->places.count; i++)
        if (indices[clause->places.items[i]] != NO_VERTEX)
            clause->places.items[kept++] = indices[clause->places.items[i]];
    clause->places.count = kept;
}

static void renumber_all(Level *level, FieldType type, const int *indices)
{
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (int i = 0; i < level->script[section].count; i++)
            renumber(&level->script[section].items[i], type, indices);
}

void renumber_script_vertices(Level *level, const int *indices)
{
    renumber_all(level, FIELD_VERTEX, indices);
}

void renumber_script_tribes(Level *level, int deleted)
{
    int indices[MAX_TRIBES];
    for (int t = 0; t < MAX_TRIBES; t++)
        indices[t] = t == deleted ? NO_TRIBE : t - (t > deleted);
    renumber_all(level, FIELD_TRIBE, indices);
}

void clear_script(Level *level)
{
    for (Section section = 0; section < SECTION_COUNT; section++)
        while (level->script[section].count > 0)
            clause_free(&level->script[section].items[--level->script[section].count]);
}
