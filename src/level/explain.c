#include "level/validate.h"

static const char *id_of(const Level *level, int vertex)
{
    return vertex == NO_VERTEX ? "" : level->vertices.items[vertex].id;
}

static bool explain_clause(const Level *level, const Problem *problem, Error *error)
{
    const SectionForm *section = &SECTION_FORMS[problem->section];
    const Clause *clause = &level->script[problem->section].items[problem->index];
    Phrase place = phrase(section->most == 1 ? "%s" : "%s[%d]", section->key, problem->index);
    if (problem->kind == PROBLEM_NONSENSE)
        return error_set(error, "%s: %s", place.text, problem->nonsense.in_file);
    if (problem->kind == PROBLEM_MISSING)
        error_set(error, "missing: \"%s\" needs it", CLAUSE_FORMS[clause->kind].name);
    else if (problem->kind == PROBLEM_SHORT_PATH)
        error_set(error, "a path needs at least 2 vertices");
    else if (problem->kind == PROBLEM_BROKEN_PATH)
        error_set(error, "no edge joins \"%s\" to \"%s\"", id_of(level, problem->a),
                  id_of(level, problem->b));
    else
        error_set(error, "\"%s\" is listed twice", id_of(level, problem->a));
    return error_prefix(error, phrase("%s.%s", place.text, problem->field->key).text);
}

bool problem_explain(const Level *level, const Problem *problem, Error *error)
{
    const char *a = id_of(level, problem->a);
    const char *b = id_of(level, problem->b);
    const LevelEdge *edges = level->edges.items;
    const LevelVertex *vertices = level->vertices.items;
    int index = problem->index;
    switch (problem->kind) {
    case PROBLEM_LOOP:
        return error_set(error, "edges[%d]: joins \"%s\" to itself", index, a);
    case PROBLEM_EDGE_TWICE:
        return error_set(error,
                         "edges[%d]: the edge between \"%s\" and \"%s\" is listed twice with "
                         "different %s; see edges[%d]",
                         index, a, b, edges_difference(level, edges[problem->number], edges[index]),
                         problem->number);
    case PROBLEM_MANY_EDGES:
        return error_set(error, "edges: there are %d, and the limit is %d edges", problem->number,
                         MAX_EDGES);
    case PROBLEM_CROWDED:
        return error_set(error,
                         "vertices[%d]: \"%s\" is too close to \"%s\" (vertices[%d]): they are "
                         "%g units apart, and must be at least %d",
                         index, a, b, problem->b,
                         point_distance(vertices[problem->a].at, vertices[problem->b].at),
                         MIN_VERTEX_SPACING);
    case PROBLEM_CUT_OFF:
        return error_set(error,
                         "vertices[%d]: the graph is in pieces: \"%s\" is not connected to \"%s\" "
                         "by any chain of edges",
                         problem->a, a, b);
    case PROBLEM_LANDLESS:
        return error_set(error, "tribes[%d]: \"%s\" owns no vertex", index,
                         level->tribes[index].id);
    case PROBLEM_NO_ENEMY:
        return error_set(error, "tribes: all are on one team, with no one to fight");
    case PROBLEM_MANY_TOWERS:
        return error_set(error, "vertices: there are %d watchtowers, and the limit is %d",
                         problem->number, MAX_TOWERS);
    case PROBLEM_MISSING:
    case PROBLEM_SHORT_PATH:
    case PROBLEM_BROKEN_PATH:
    case PROBLEM_LISTED_TWICE:
    case PROBLEM_NONSENSE:
        break;
    }
    return explain_clause(level, problem, error);
}
