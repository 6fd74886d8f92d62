#include "view/vertex_size.h"

#include "level/landmarks.h"

float ring_radius(int level)
{
    return 0.85F + 0.15F * (float)level;
}

float vertex_radius_at(const Level *level, int vertex, int building_level)
{
    return ring_radius(building_level) + LANDMARKS[level->vertices.items[vertex].look].margin;
}

float vertex_radius(const Sim *sim, int vertex)
{
    return vertex_radius_at(sim->level, vertex, sim->vertices[vertex].level);
}

float vertex_overhang(const Level *level, int vertex, vec2s way)
{
    return LANDMARKS[level->vertices.items[vertex].look].margin * ramp(-0.3F, -0.9F, way.y);
}

float vertex_height(const Sim *sim, int vertex)
{
    const LevelVertex *place = &sim->level->vertices.items[vertex];
    float radius = vertex_radius(sim, vertex);
    bool has_idol = BUILDING_RULES[place->kind].yield == YIELD_MANA;
    if (has_idol)
        return 0.5F + 1.2F * radius;
    return place->look == LOOK_USUAL ? 1.5F : 1.3F * radius;
}
