#include "level_edit/terrain_level.h"

#include <string.h>

#include "base/random.h"
#include "level_edit/script.h"

#define SHORTEST_ROAD 0.5

/* Each creature that is kept is there from tick 0, so that it can be seen. */
static void keep_sound_creatures(Level *source)
{
    Problems problems = {0};
    level_find_problems(source, &problems);
    ClauseList creatures = {0};
    for (int c = 0; c < source->creatures.count; c++) {
        if (problem_of_clause(&problems, (ClauseAt){SECTION_CREATURES, c}))
            continue;
        Clause creature = clause_copy(&source->creatures.items[c]);
        creature.first = creature.kind == CREATURE_DRAGON ? creature.first : 0;
        LIST_PUSH(&creatures, creature);
    }
    LIST_FREE(&problems);
    clear_script(source);
    LIST_FREE(&source->creatures);
    source->creatures = creatures;
}

Level *terrain_level_of(const Level *level)
{
    Level *source = level_copy(level);
    if (source->vertices.count == 0)
        LIST_PUSH(&source->vertices, (LevelVertex){.id = text_copy(""),
                                                   .kind = building_with_yield(YIELD_MANA),
                                                   .level = 1,
                                                   .owner = WILD});
    int kept = 0;
    for (int e = 0; e < source->edges.count; e++) {
        LevelEdge edge = source->edges.items[e];
        if (point_distance(source->vertices.items[edge.a].at, source->vertices.items[edge.b].at) >
            SHORTEST_ROAD)
            source->edges.items[kept++] = edge;
    }
    source->edges.count = kept;
    level_derive(source);
    keep_sound_creatures(source);
    return source;
}

static uint64_t mix_real(uint64_t key, double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_mix(key, bits);
}

static uint64_t mix_point(uint64_t key, Point point)
{
    return mix_real(mix_real(key, point.x), point.y);
}

static uint64_t mix_course(uint64_t key, const Course *course)
{
    for (int i = 0; i < course->count; i++)
        key = mix_point(key, course->items[i]);
    return hash_mix(key, (uint64_t)course->count);
}

uint64_t terrain_level_key(const Level *source)
{
    const LandPlan *land = &source->land;
    uint64_t key = hash_mix((uint64_t)source->seed, land->season);
    key = mix_point(key, (Point){land->land_budget, land->river_budget});
    key = hash_mix(hash_mix(key, land->region), (uint64_t)land->river_width);
    key = hash_mix(hash_mix(key, land->sea), land->skyline);
    key = hash_mix(hash_mix(key, land->time), land->weather);
    for (int v = 0; v < source->vertices.count; v++) {
        const LevelVertex *vertex = &source->vertices.items[v];
        key = hash_mix(hash_mix(mix_point(key, vertex->at), vertex->kind),
                       (uint64_t)vertex->height * LOOK_COUNT + vertex->look);
    }
    for (int e = 0; e < source->edges.count; e++) {
        LevelEdge edge = source->edges.items[e];
        key = hash_mix(mix_point(key, (Point){edge.a, edge.b}), 2 * edge.kind + edge.shut);
    }
    for (int c = 0; c < source->creatures.count; c++) {
        const Clause *creature = &source->creatures.items[c];
        key = mix_point(key, (Point){creature->kind, creature->at});
        for (int i = 0; i < creature->places.count; i++)
            key = hash_mix(key, (uint64_t)creature->places.items[i]);
    }
    for (int i = 0; i < land->lakes.count; i++)
        key = mix_real(mix_point(key, land->lakes.items[i].centre), land->lakes.items[i].radius);
    for (int r = 0; r < land->rivers.count; r++)
        key = mix_course(key, &land->rivers.items[r]);
    for (int r = 0; r < land->ridges.count; r++)
        key = hash_mix(mix_course(key, &land->ridges.items[r].crest),
                       (uint64_t)land->ridges.items[r].height);
    return key;
}
