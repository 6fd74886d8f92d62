#include "screens/editor/map/script_overlay.h"

#include "screens/editor/map/pins.h"
#include "screens/editor/wording.h"

#define SIGN_ASIDE 1.1F

static bool has_path(const Clause *clause)
{
    FOR_EACH_FIELD (field, clause->kind)
        if (field->type == FIELD_PATH)
            return true;
    return false;
}

static void draw_path(const MapView *map, const Clause *clause, Colour colour)
{
    const int *places = clause->places.items;
    for (int i = 1; has_path(clause) && i < clause->places.count; i++) {
        const Link *link = level_link(map->level, places[i - 1], places[i]);
        if (link)
            pin_road(map, link->edge, colour);
        else
            pin_line(&map->stage, stage_vertex(&map->stage, places[i - 1]),
                     stage_vertex(&map->stage, places[i]), COLOUR_ALARM);
    }
}

void clause_mark_places(MapView *map, const Clause *clause)
{
    uint8_t *highlights = map->highlights.vertices;
    draw_path(map, clause, COLOUR_MAGIC);
    for (int i = 0; i < clause->places.count; i++)
        highlights[clause->places.items[i]] |= HIGHLIGHT_SPELL_TARGET;
    FOR_EACH_FIELD (field, clause->kind)
        if (field->type == FIELD_VERTEX && clause_has(clause, field))
            highlights[clause_number(clause, field)] |= HIGHLIGHT_SPELL_TARGET;
}

static void sign_vertex(const Stage *stage, int vertex, const char *icon, Colour rim)
{
    vec2s at = stage_offset(stage, stage_vertex(stage, vertex), -SIGN_ASIDE, -SIGN_ASIDE);
    pin_sign(stage, at, icon, rim);
}

void clause_draw_signs(const MapView *map, const Clause *clause, Colour rim)
{
    const float clear_of_way_signs = 0.36F;
    const char *icon = CLAUSE_TOPICS[clause->kind].icon;
    const int *places = clause->places.items;
    const Link *link = has_path(clause) && clause->places.count > 1
                           ? level_link(map->level, places[0], places[1])
                           : NULL;
    if (link)
        pin_sign(&map->stage, map_view_road_point(map, link->edge, clear_of_way_signs), icon, rim);
    for (int i = 0; !link && i < clause->places.count; i++)
        sign_vertex(&map->stage, places[i], clause->kind == CREATURE_DRAGON ? "hides" : icon, rim);
    if (clause->at != NO_VERTEX)
        sign_vertex(&map->stage, clause->at, icon, rim);
}
