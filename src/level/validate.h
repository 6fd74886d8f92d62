#ifndef LEVEL_VALIDATE_H
#define LEVEL_VALIDATE_H

/* All that can be wrong with a level whose values are each in range. level_finish refuses it for
 * the first problem, and the editor marks them all. */

#include "level/level.h"

/* This is added to lengths, so that they behave as the decimals that the author wrote: in binary,
 * 2.3 - 0.3 falls just short of 2. */
#define DECIMAL_SLACK 1e-12

typedef enum {
    PROBLEM_LOOP,
    PROBLEM_EDGE_TWICE, /* The two listings differ. */
    PROBLEM_MANY_EDGES,
    PROBLEM_CROWDED,
    PROBLEM_CUT_OFF, /* Each part of the graph but the largest has one. */
    PROBLEM_LANDLESS,
    PROBLEM_NO_ENEMY,
    PROBLEM_MANY_TOWERS,

    /* These are about one field of a clause. */
    PROBLEM_MISSING,
    PROBLEM_SHORT_PATH,
    PROBLEM_BROKEN_PATH,
    PROBLEM_LISTED_TWICE,

    /* This is about a whole clause. */
    PROBLEM_NONSENSE,
} ProblemKind;

typedef enum { SITE_LEVEL, SITE_VERTEX, SITE_EDGE, SITE_TRIBE, SITE_CLAUSE } ProblemSite;

typedef struct {
    Section section;
    int index;
} ClauseAt;

/* Why a clause whose fields are each sound could never do what it says. */
typedef struct {
    const char *in_file;   /* This uses the terms of the file format. */
    const char *in_editor; /* Pass this through tr. */
} Nonsense;

typedef struct {
    ProblemKind kind;
    ProblemSite site;
    int index;       /* It counts vertices, edges, tribes or clauses, as the site says. */
    Section section; /* Only a problem with a clause has one. */
    int a, b;        /* The vertices that it is about, or both NO_VERTEX. */
    int number;      /* The edge's earlier listing, or the count that is too high. */
    const Field *field;
    Nonsense nonsense;
} Problem;

typedef LIST(Problem) Problems;

/* Refills the list: at most one problem of a kind for each vertex, and one for each clause. The
 * level must have been through level_derive. */
void level_find_problems(const Level *level, Problems *problems);

/* Puts a problem in English, with its place in the file, and returns false. */
bool problem_explain(const Level *level, const Problem *problem, Error *error);

/* These return the first problem with a thing, or NULL. */
const Problem *problem_at(const Problems *problems, ProblemSite site, int index);
const Problem *problem_of_clause(const Problems *problems, ClauseAt at);

/* Drops each edge that repeats an earlier one exactly, and derives the level again. */
void level_drop_repeated_edges(Level *level);

/* Names what two listings of one edge disagree on, or returns NULL. */
const char *edges_difference(const Level *level, LevelEdge a, LevelEdge b);

/* Adds the script's part of level_find_problems. */
void find_script_problems(const Level *level, Problems *problems);

#endif
