#include "ai/attention.h"

/* The first ring round a side's land holds its targets, and the second their helpers. */
enum { LEAST_RINGS = 2, LEAST_FOREIGN = 128 };

static void heed(Attention *attention, int vertex)
{
    if (!attention->heeds[vertex])
        LIST_PUSH(&attention->vertices, vertex);
    attention->heeds[vertex] = true;
}

Attention attention_create(const Level *level)
{
    Attention attention = {.heeds = NEW_ARRAY(bool, level->vertices.count)};
    for (int v = 0; v < level->vertices.count; v++)
        heed(&attention, v);
    return attention;
}

void attention_free(Attention *attention)
{
    free(attention->heeds);
    LIST_FREE(&attention->vertices);
}

/* An objective or a race may call a tribe to any part of a level. */
static bool is_heeded_whole(const Level *level)
{
    return level->vertices.count <= MOST_HEEDED_WHOLE || level->objectives.count > 0 ||
           level_race(level);
}

static void heed_side(Attention *attention, const Sim *sim, int tribe)
{
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim_friends(sim, tribe, sim->vertices[v].owner))
            heed(attention, v);
    for (int a = 0; a < sim->armies.count; a++)
        if (sim_friends(sim, tribe, sim->armies.items[a].owner))
            heed(attention, sim->armies.items[a].to);
}

/* It goes out by whole rings, so that no direction is favoured. */
static void heed_surroundings(Attention *attention, const Level *level)
{
    int wanted = attention->vertices.count + LEAST_FOREIGN;
    int next = 0;
    for (int ring = 0; next < attention->vertices.count &&
                       (ring < LEAST_RINGS || attention->vertices.count < wanted);
         ring++)
        for (int end = attention->vertices.count; next < end; next++)
            FOR_EACH_LINK (link, level, attention->vertices.items[next])
                heed(attention, link->to);
}

void attention_turn(Attention *attention, const Sim *sim, int tribe)
{
    const Level *level = sim->level;
    if (is_heeded_whole(level))
        return;
    memset(attention->heeds, false, (size_t)level->vertices.count * sizeof *attention->heeds);
    attention->vertices.count = 0;
    heed_side(attention, sim, tribe);
    heed_surroundings(attention, level);

    int listed = 0;
    for (int v = 0; listed < attention->vertices.count; v++) {
        attention->vertices.items[listed] = v;
        listed += attention->heeds[v];
    }
}
