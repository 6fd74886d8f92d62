#include "match/detour.h"

#include "base/memory.h"
#include "sim/features.h"

/* Counts the places on each vertex's shortest open way to the goal, or gives 0 if it has none. */
static int *count_places_to(const Sim *sim, int goal)
{
    int *places = NEW_ARRAY(int, sim->level->vertices.count);
    LIST(int) reached = {0};
    places[goal] = 1;
    LIST_PUSH(&reached, goal);
    for (int i = 0; i < reached.count; i++) {
        int vertex = reached.items[i];
        FOR_EACH_LINK (link, sim->level, vertex) {
            if (places[link->to] > 0 || sim_closure(sim, link->edge))
                continue;
            places[link->to] = places[vertex] + 1;
            LIST_PUSH(&reached, link->to);
        }
    }
    LIST_FREE(&reached);
    return places;
}

int detour_longest(const Sim *sim, const OrderList *sends)
{
    if (sends->count == 0)
        return NO_VERTEX;
    int *places = count_places_to(sim, sends->items[0].to);
    int source = NO_VERTEX;
    int most = 1;
    for (int i = 0; i < sends->count; i++) {
        Order send = sends->items[i];
        int extra = sim_order_route(sim, send).count + 1 - places[send.from];
        if (extra > most) {
            most = extra;
            source = send.from;
        }
    }
    free(places);
    return source;
}
