#include "sim/search.h"

Search search_create(const Level *level)
{
    int count = level->vertices.count;
    Search search = {.ticks = NEW_ARRAY(int64_t, count),
                     .toward = NEW_ARRAY(int, count),
                     .touched = NEW_ARRAY(int, count)};
    for (int v = 0; v < count; v++)
        search_forget(&search, v);
    return search;
}

void search_free(Search *search)
{
    LIST_FREE(&search->frontier);
    free(search->ticks);
    free(search->toward);
    free(search->touched);
}
