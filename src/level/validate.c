#include "level/validate.h"

#include <string.h>

#include "base/number.h"

/* Sorts by key, and equal keys by their place in the file. */
typedef struct {
    double key;
    int index;
} Ranked;

static int compare_ranked(const void *first, const void *second)
{
    const Ranked *a = first;
    const Ranked *b = second;
    return a->key != b->key ? COMPARE(a->key, b->key) : COMPARE(a->index, b->index);
}

const char *edges_difference(const Level *level, LevelEdge a, LevelEdge b)
{
    if (a.kind != b.kind)
        return "kinds";
    if (level_edge_ticks(level, a) != level_edge_ticks(level, b))
        return "ticks";
    if (a.kind == EDGE_RIVER && a.a != b.a)
        return "directions";
    if (a.kind == EDGE_FORD && memcmp(&a.flood, &b.flood, sizeof a.flood) != 0)
        return "floods";
    return a.shut != b.shut ? "values of \"shut\"" : NULL;
}

/* A file can list one bad edge half a million times. */
enum { MOST_PROBLEMS = 4 * MAX_VERTICES };

static void report(Problems *problems, Problem problem)
{
    if (problems->count < MOST_PROBLEMS)
        LIST_PUSH(problems, problem);
}

static Problem about(ProblemKind kind, ProblemSite site, int index)
{
    return (Problem){.kind = kind, .site = site, .index = index, .a = NO_VERTEX, .b = NO_VERTEX};
}

/* Returns, for each edge, the one before it that joins the same vertices, or -1. The caller frees
 * the array. */
static int *find_earlier_listings(const Level *level)
{
    const LevelEdge *edges = level->edges.items;
    Ranked *pairs = NEW_ARRAY(Ranked, level->edges.count);
    for (int e = 0; e < level->edges.count; e++) {
        int pair = MIN(edges[e].a, edges[e].b) * MAX_VERTICES + MAX(edges[e].a, edges[e].b);
        pairs[e] = (Ranked){.key = pair, .index = e};
    }
    qsort(pairs, (size_t)level->edges.count, sizeof *pairs, compare_ranked);
    int *earlier = NEW_ARRAY(int, level->edges.count);
    for (int i = 0; i < level->edges.count; i++)
        earlier[pairs[i].index] =
            i > 0 && pairs[i].key == pairs[i - 1].key ? pairs[i - 1].index : -1;
    free(pairs);
    return earlier;
}

void level_drop_repeated_edges(Level *level)
{
    LevelEdge *edges = level->edges.items;
    int *earlier = find_earlier_listings(level);
    bool *repeats = NEW_ARRAY(bool, level->edges.count);
    for (int e = 0; e < level->edges.count; e++)
        repeats[e] = earlier[e] >= 0 && !edges_difference(level, edges[earlier[e]], edges[e]);
    int kept = 0;
    for (int e = 0; e < level->edges.count; e++)
        if (!repeats[e])
            edges[kept++] = edges[e];
    level->edges.count = kept;
    free(repeats);
    free(earlier);
    level_derive(level);
}

static Problem about_edge(ProblemKind kind, const Level *level, int edge, int earlier)
{
    const LevelEdge *ends = &level->edges.items[edge];
    return (Problem){.kind = kind,
                     .site = SITE_EDGE,
                     .index = edge,
                     .a = ends->a,
                     .b = ends->b,
                     .number = earlier};
}

static Problem about_vertex(ProblemKind kind, int vertex, int other)
{
    return (Problem){.kind = kind, .site = SITE_VERTEX, .index = vertex, .a = vertex, .b = other};
}

static void find_edge_problems(const Level *level, Problems *problems)
{
    const LevelEdge *edges = level->edges.items;
    for (int e = 0; e < level->edges.count; e++)
        if (edges[e].a == edges[e].b)
            report(problems, about_edge(PROBLEM_LOOP, level, e, 0));
    int *earlier = find_earlier_listings(level);
    Problem too_many = about(PROBLEM_MANY_EDGES, SITE_LEVEL, 0);
    for (int e = 0; e < level->edges.count; e++) {
        too_many.number += earlier[e] < 0;
        if (earlier[e] >= 0 && edges_difference(level, edges[earlier[e]], edges[e]))
            report(problems, about_edge(PROBLEM_EDGE_TWICE, level, e, earlier[e]));
    }
    free(earlier);
    if (too_many.number > MAX_EDGES)
        report(problems, too_many);
}

static void find_crowding(const Level *level, Problems *problems)
{
    int count = level->vertices.count;
    const LevelVertex *vertices = level->vertices.items;
    Ranked *by_x = NEW_ARRAY(Ranked, count);
    bool *reported = NEW_ARRAY(bool, count);
    for (int v = 0; v < count; v++)
        by_x[v] = (Ranked){.key = vertices[v].at.x, .index = v};
    qsort(by_x, (size_t)count, sizeof *by_x, compare_ranked);

    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count && by_x[j].key - by_x[i].key < MIN_VERTEX_SPACING; j++) {
            int earlier = MIN(by_x[i].index, by_x[j].index);
            int later = MAX(by_x[i].index, by_x[j].index);
            if (reported[later] ||
                point_distance(vertices[earlier].at, vertices[later].at) + DECIMAL_SLACK >=
                    MIN_VERTEX_SPACING)
                continue;
            reported[later] = true;
            report(problems, about_vertex(PROBLEM_CROWDED, later, earlier));
        }
    }
    free(reported);
    free(by_x);
}

/* Each part of the graph after the first gives a problem. The largest part is the one to keep, so
 * its problem is marked on the first part instead. */
static void find_cut_off_parts(const Level *level, Problems *problems)
{
    int *towards = level_unreached(level);
    int largest = 0;
    int most = 0;
    int first = problems->count;
    for (int v = 0; v < level->vertices.count; v++) {
        if (towards[v] != NO_VERTEX)
            continue;
        int size = level_spread(level, v, towards);
        largest = size > most ? v : largest;
        most = MAX(most, size);
        if (v > 0)
            report(problems, about_vertex(PROBLEM_CUT_OFF, v, 0));
    }
    for (int i = first; i < problems->count; i++)
        if (problems->items[i].index == largest)
            problems->items[i].index = 0;
    free(towards);
}

static void find_tribe_problems(const Level *level, Problems *problems)
{
    bool settled[MAX_TRIBES] = {false};
    for (int v = 0; v < level->vertices.count; v++)
        if (level->vertices.items[v].owner != WILD)
            settled[level->vertices.items[v].owner] = true;

    bool has_enemies = level->tribes[0].team == NO_TEAM;
    for (int t = 0; t < level->tribe_count; t++) {
        if (!settled[t])
            report(problems, about(PROBLEM_LANDLESS, SITE_TRIBE, t));
        has_enemies |= level->tribes[t].team != level->tribes[0].team;
    }
    if (!has_enemies)
        report(problems, about(PROBLEM_NO_ENEMY, SITE_LEVEL, 0));
}

void level_find_problems(const Level *level, Problems *problems)
{
    problems->count = 0;
    find_edge_problems(level, problems);
    find_crowding(level, problems);
    find_cut_off_parts(level, problems);
    find_tribe_problems(level, problems);
    find_script_problems(level, problems);
    Problem towers = about(PROBLEM_MANY_TOWERS, SITE_LEVEL, 0);
    towers.number = level->towers.count;
    if (towers.number > MAX_TOWERS)
        report(problems, towers);
}

const Problem *problem_at(const Problems *problems, ProblemSite site, int index)
{
    for (int i = 0; i < problems->count; i++)
        if (problems->items[i].site == site && problems->items[i].index == index)
            return &problems->items[i];
    return NULL;
}

const Problem *problem_of_clause(const Problems *problems, ClauseAt at)
{
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        if (problem->site == SITE_CLAUSE && problem->section == at.section &&
            problem->index == at.index)
            return problem;
    }
    return NULL;
}
