#include "support/scripts.h"

#include "base/number.h"

enum { LONGEST_WAIT = 300, LARGEST_NUMBER = 60 };

Clause *add_clause(ClauseList *list, ClauseKind kind, const char *places)
{
    Clause clause = clause_create(kind);
    for (; *places; places++)
        LIST_PUSH(&clause.places, *places - 'A');
    LIST_PUSH(list, clause);
    return &list->items[list->count - 1];
}

static void add_random_path(const Level *level, Random *random, Clause *clause)
{
    int vertex = random_below(random, 2) ? 0 : random_below(random, level->vertices.count);
    for (int left = 2 + random_below(random, 3); left > 0; left--) {
        LIST_PUSH(&clause->places, vertex);
        const int *first = level->first_link + vertex;
        vertex = level->links[first[0] + random_below(random, first[1] - first[0])].to;
    }
}

static int random_value(const Level *level, Random *random, const Field *field)
{
    if (field->type == FIELD_TRIBE)
        return random_below(random, level->tribe_count);
    if (field->type == FIELD_VERTEX)
        return random_below(random, level->vertices.count);
    int range = field->type == FIELD_TICKS ? LONGEST_WAIT : LARGEST_NUMBER;
    return field->least + random_below(random, MIN(range, field->most - field->least + 1));
}

static Clause random_clause(const Level *level, Random *random, const SectionForm *form)
{
    int kinds = (int)(form->last_kind - form->first_kind) + 1;
    Clause clause = clause_create(form->first_kind + (ClauseKind)random_below(random, kinds));
    FOR_EACH_FIELD (field, clause.kind) {
        /* A voice changes nothing in play, so it must not change what is drawn after it. */
        Random aside = *random;
        Random *source =
            field->type == FIELD_SPEAKER || field->type == FIELD_MOOD ? &aside : random;
        if (!field->required && field->usual <= 0 && random_below(source, 2))
            continue;
        if (field_is_int(field))
            clause_set_number(&clause, field, random_value(level, source, field));
        else if (field->type == FIELD_TEXT)
            clause.text = text_copy("Zażółć \"gęślą\" jaźń");
        else
            add_random_path(level, random, &clause);
    }
    return clause;
}

static bool is_valid(Level *level)
{
    Error error = {0};
    return level_finish(level, &error);
}

static void vary_pieces(Level *level, Random *random)
{
    for (int v = 0; v < level->vertices.count; v++)
        if (random_below(random, 3) == 0)
            level->vertices.items[v].kind = (VertexKind)random_below(random, KIND_COUNT);
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge *edge = &level->edges.items[e];
        edge->kind = (EdgeKind)random_below(random, EDGE_KIND_COUNT);
        edge->ticks *= 1 + random_below(random, 4);
        edge->flood.first = random_below(random, 50);
        edge->flood.lasts = random_below(random, 30);
        edge->flood.every = edge->flood.lasts + 2 + random_below(random, 90);
        edge->shut = random_below(random, 12) == 0;
    }
    spell_list_set(&level->spells, spell_with_code(random_below(random, MOST_SPELLS)), false);
}

void embellish(Level *level, Random *random)
{
    static const int TRIES[SECTION_COUNT] = {3, 1, 1, 0, 8, 2, 2, 1, 1};
    vary_pieces(level, random);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        ClauseList *list = &level->script[section];
        for (int i = 0; i < TRIES[section]; i++) {
            Clause clause = random_clause(level, random, &SECTION_FORMS[section]);
            LIST_PUSH(list, clause);
            if (!is_valid(level))
                clause_free(&list->items[--list->count]);
        }
    }
    assert_true(is_valid(level));
}
