/* A great river is a chain of discs laid over the first river's channel. Each is as wide as the
 * level asks, or as the places and the roads beside it allow. */

#include "land/internal.h"

#define CHANNEL_RADIUS 0.6F

typedef struct {
    vec2s channel; /* The disc always covers this point. */
    vec2s centre;
    float wanted, radius;
} RiverDisc;

typedef struct {
    const Land *land;
    bool *crossed; /* For each edge, whether the river may flow under it. */
    LIST(RiverDisc) discs;
} RiverWidening;

static void note_crossings(RiverWidening *widening, vec2s at)
{
    const Land *land = widening->land;
    const int *near = NULL;
    for (int i = strokes_near(&land->edges, at, &near) - 1; i >= 0; i--)
        if (stroke_distance(&land->edges.list.items[near[i]], at) < land->map.size)
            widening->crossed[near[i]] = true;
}

/* A high place needs room for its cliff, on the side that the camera sees. It can have no more
 * than the channel leaves it. */
static float cliff_room(const Land *land, int vertex, vec2s channel, float bank)
{
    const float most = 2.4F;
    vec2s place = land->vertices.list.items[vertex].a;
    float wanted = xy_towards(place, channel).y * MIN(0.7F * land->place_elevations[vertex], most);
    return MAX(MIN(wanted, glms_vec2_distance(place, channel) - bank - CHANNEL_RADIUS), 0);
}

/* Returns the room for a disc, and adds to `push` the way out of whatever it would flood. */
static float room_for(const RiverWidening *widening, const RiverDisc *disc, vec2s *push)
{
    const float place_bank = LARGEST_RING + 0.4F;
    const float road_bank = 0.85F;
    const Land *land = widening->land;
    const int *near = NULL;
    float room = disc->wanted;
    for (int i = strokes_near(&land->surroundings, disc->centre, &near) - 1; i >= 0; i--) {
        bool is_edge = near[i] < land->edges.list.count;
        if (is_edge &&
            (widening->crossed[near[i]] || land->edge_shapes[near[i]].kind == EDGE_RIVER))
            continue;
        const Stroke *thing = &land->surroundings.list.items[near[i]];
        vec2s nearest = glms_vec2_lerp(thing->a, thing->b, stroke_along(thing, disc->centre));
        float bank = is_edge ? road_bank : place_bank;
        if (!is_edge)
            bank += cliff_room(land, near[i] - land->edges.list.count, disc->channel, place_bank);
        float gap = glms_vec2_distance(nearest, disc->centre) - bank - thing->radius_a;
        room = MIN(room, gap);
        *push = xy_moved(*push, xy_towards(nearest, disc->centre), MAX(disc->wanted - gap, 0));
    }
    return room;
}

static void settle_discs(RiverWidening *widening)
{
    enum { ROUNDS = 14 };
    const float fastest_widening = 0.28F;
    RiverDisc *discs = widening->discs.items;
    int last = widening->discs.count - 1;
    for (int round = 0; round <= ROUNDS; round++) {
        for (int i = 0; i <= last; i++) {
            RiverDisc *disc = &discs[i];
            vec2s push = glms_vec2_zero();
            disc->radius = room_for(widening, disc, &push);
            if (round == ROUNDS || i == 0 || i == last)
                continue;
            vec2s between = glms_vec2_lerp(discs[i - 1].centre, discs[i + 1].centre, 0.5F);
            vec2s moved = xy_moved(glms_vec2_lerp(disc->centre, between, 0.6F), push, 0.22F);
            float stray = MIN(glms_vec2_distance(moved, disc->channel),
                              MAX(disc->radius - CHANNEL_RADIUS / 2, 0));
            disc->centre = xy_moved(disc->channel, xy_towards(disc->channel, moved), stray);
        }
    }
    for (int i = 1; i <= last; i++)
        discs[i].radius = MIN(discs[i].radius, MAX(discs[i - 1].radius, 0) + fastest_widening);
    for (int i = last - 1; i >= 0; i--)
        discs[i].radius = MIN(discs[i].radius, MAX(discs[i + 1].radius, 0) + fastest_widening);
}

void great_river_widen(Land *land, const River *river, const SideCrossing *crossings)
{
    const float growth_from_a_spring = 0.12F;
    RiverWidening widening = {.land = land, .crossed = NEW_ARRAY(bool, land->edges.list.count + 1)};
    for (int i = 0; i < river->tiles.count - 1; i++) {
        vec2s at = crossings[river->tiles.items[i]].at;
        float wanted = (float)land->river_width / 2 *
                       (0.92F + 0.16F * terrain_noise(land, STREAM_BANKS, at, 9));
        if (river->head_flow == 0)
            wanted = MIN(wanted, growth_from_a_spring * (float)i);
        LIST_PUSH(&widening.discs, (RiverDisc){.channel = at, .centre = at, .wanted = wanted});
        note_crossings(&widening, at);
    }
    settle_discs(&widening);
    for (int i = 1; i < widening.discs.count; i++) {
        const RiverDisc *from = &widening.discs.items[i - 1];
        const RiverDisc *to = &widening.discs.items[i];
        if (from->radius > 0 && to->radius > 0)
            LIST_PUSH(&land->channels.list, (Stroke){.a = from->centre,
                                                     .b = to->centre,
                                                     .radius_a = from->radius,
                                                     .radius_b = to->radius});
    }
    LIST_FREE(&widening.discs);
    free(widening.crossed);
}
