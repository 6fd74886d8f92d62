#include "saga/ground.h"

int ground_home(const Level *level, int tribe)
{
    int home = 0;
    while (level->vertices.items[home].owner != tribe)
        home++;
    return home;
}

int ground_hops(const Level *level, int from, int to)
{
    int *towards = level_unreached(level);
    level_spread(level, to, towards);
    int hops = 0;
    for (int v = from; v != to; v = towards[v])
        hops++;
    free(towards);
    return hops;
}
