#include "sim/search.h"

static void forget(Search *search, int vertex)
{
    search->ticks[vertex] = FAR_AWAY;
    search->toward[vertex] = NO_VERTEX;
}

Search search_create(const Level *level)
{
    int count = level->vertices.count;
    Search search = {.ticks = NEW_ARRAY(int64_t, count),
                     .toward = NEW_ARRAY(int, count),
                     .touched = NEW_ARRAY(int, count)};
    for (int v = 0; v < count; v++)
        forget(&search, v);
    return search;
}

void search_free(Search *search)
{
    LIST_FREE(&search->frontier);
    free(search->ticks);
    free(search->toward);
    free(search->touched);
}

void search_restart(Search *search)
{
    while (search->touched_count > 0)
        forget(search, search->touched[--search->touched_count]);
    search->frontier.count = 0;
}
