#ifndef SIM_SEARCH_H
#define SIM_SEARCH_H

/* This is Dijkstra's search, with the loop left to the caller. The caller offers the starts, takes
 * vertices nearest first, and offers whichever of their neighbours it may pass through. A search
 * costs what it touches and not the size of the level. */

#include "base/heap.h"
#include "level/level.h"

enum { VERTEX_BITS = 11, VERTEX_MASK = (1 << VERTEX_BITS) - 1 };
_Static_assert(MAX_VERTICES <= 1 << VERTEX_BITS, "a heap key holds a vertex in its low bits");

#define FAR_AWAY (INT64_C(1) << 50)

typedef struct {
    Heap frontier;
    int64_t *ticks; /* Each vertex has its distance, or FAR_AWAY if it has not been reached. */
    int *toward;    /* Each vertex has the next on its way to a start, or NO_VERTEX. */
    int *touched;
    int touched_count;
} Search;

Search search_create(const Level *level);
void search_free(Search *search);

static inline void search_forget(Search *search, int vertex)
{
    search->ticks[vertex] = FAR_AWAY;
    search->toward[vertex] = NO_VERTEX;
}

static inline void search_restart(Search *search)
{
    for (int i = search->touched_count - 1; i >= 0; i--)
        search_forget(search, search->touched[i]);
    search->touched_count = search->frontier.count = 0;
}

/* Orders vertices in a Heap by a rank from 0 to FAR_AWAY. */
static inline uint64_t vertex_key(int64_t rank, int vertex)
{
    return (uint64_t)rank << VERTEX_BITS | (uint64_t)vertex;
}

/* The new distance must be less than the vertex's present one. */
static inline void search_reach(Search *search, int vertex, int64_t ticks, int toward)
{
    if (search->ticks[vertex] == FAR_AWAY)
        search->touched[search->touched_count++] = vertex;
    search->ticks[vertex] = ticks;
    search->toward[vertex] = toward;
    heap_push(&search->frontier, vertex_key(ticks, vertex));
}

static inline void search_offer(Search *search, int vertex, int64_t ticks, int toward)
{
    if (ticks < search->ticks[vertex])
        search_reach(search, vertex, ticks, toward);
}

/* Offers the far end of one of a taken vertex's links, as a place to walk here from. */
static inline void search_follow(Search *search, int vertex, const Link *link)
{
    search_offer(search, link->to, search->ticks[vertex] + link->ticks_back, vertex);
}

/* Whether a vertex's distance is final, which it is once nothing nearer is left to take. */
static inline bool search_has_settled(const Search *search, int vertex)
{
    return search->frontier.count == 0 ||
           search->frontier.items[0] >= vertex_key(search->ticks[vertex], 0);
}

/* Returns the nearest vertex not yet taken, or NO_VERTEX. */
static inline int search_take(Search *search)
{
    while (search->frontier.count > 0) {
        uint64_t key = heap_pop(&search->frontier);
        int vertex = (int)(key & VERTEX_MASK);
        if ((int64_t)(key >> VERTEX_BITS) == search->ticks[vertex])
            return vertex;
    }
    return NO_VERTEX;
}

#endif
