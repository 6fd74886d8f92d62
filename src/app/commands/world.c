#include <stdio.h>

#include "app/commands/commands.h"
#include "land/decorations.h"
#include "store/level_file.h"

/* The JSON is printed as it is found: a vast land would take a gigabyte as a Jansson tree. */

static const char *comma_after(int items)
{
    return items > 0 ? "," : "";
}

static void print_tiles(const Land *land)
{
    for (int i = 0; i < land->map.count; i++) {
        const Tile *tile = &land->tiles[i];
        Axial axial = hex_axial(&land->map, i);
        vec2s at = hex_centre(&land->map, i);
        printf("%s\n  {\"q\": %d, \"r\": %d, \"x\": %.4f, \"y\": %.4f, \"terrain\": \"%s\", "
               "\"height\": %d, \"elevation\": %.2f, \"moisture\": %.2f, \"river\": %d}",
               comma_after(i), axial.q, axial.r, at.x, at.y, TERRAIN_NAMES[tile->terrain],
               tile->height, tile->layers[LAYER_ELEVATION], tile->layers[LAYER_MOISTURE],
               tile->river);
    }
}

static void print_rivers(const Land *land)
{
    for (int r = 0; r < land->rivers.count; r++) {
        const TileList *tiles = &land->rivers.items[r].tiles;
        printf("%s\n  [", comma_after(r));
        for (int i = 0; i < tiles->count; i++) {
            Axial axial = hex_axial(&land->map, tiles->items[i]);
            printf("%s[%d, %d]", i > 0 ? ", " : "", axial.q, axial.r);
        }
        putchar(']');
    }
}

static void print_bridges(const Land *land)
{
    for (int edge = 0; edge < land->edges.list.count; edge++) {
        for (int i = land->first_bridge[edge]; i < land->first_bridge[edge + 1]; i++) {
            const Bridge *bridge = &land->bridges.items[i];
            printf("%s\n  {\"edge\": %d, \"from\": [%.3f, %.3f], \"to\": [%.3f, %.3f]}",
                   comma_after(i), edge, bridge->a.x, bridge->a.y, bridge->b.x, bridge->b.y);
        }
    }
}

static void print_waterfalls(const Land *land)
{
    for (int i = 0; i < land->waterfalls.list.count; i++) {
        const Stroke *fall = &land->waterfalls.list.items[i];
        printf("%s\n  {\"lip\": [%.3f, %.3f], \"foot\": [%.3f, %.3f]}", comma_after(i), fall->a.x,
               fall->a.y, fall->b.x, fall->b.y);
    }
}

static void print_switchbacks(const Land *land)
{
    for (int edge = 0, printed = 0; edge < land->edges.list.count; edge++) {
        const EdgeShape *shape = &land->edge_shapes[edge];
        if (shape->kind == EDGE_RIVER || shape->point_count == 0)
            continue;
        printf("%s\n  {\"edge\": %d, \"through\": [", comma_after(printed++), edge);
        for (int i = 0; i < shape->point_count; i++) {
            vec2s at = land->bends.items[shape->first_point + i];
            printf("%s[%.3f, %.3f]", i > 0 ? ", " : "", at.x, at.y);
        }
        printf("]}");
    }
}

static void print_decorations(const Land *land)
{
    const float band_height = 24;
    DecorationList list = {0};
    int printed = 0;
    MapArea band = land->bounds;
    while (band.low.y < land->bounds.high.y) {
        band.high.y = fminf(band.low.y + band_height, land->bounds.high.y);
        land_decorations(land, band, &list);
        for (int i = 0; i < list.count; i++) {
            const Decoration *thing = &list.items[i];
            printf("%s\n  {\"kind\": \"%s\", \"x\": %.3f, \"y\": %.3f}", comma_after(printed++),
                   DECORATION_FORMS[thing->kind].name, thing->at.x, thing->at.y);
        }
        band.low.y = band.high.y;
    }
    LIST_FREE(&list);
}

static void print_list(const char *key, void (*print_items)(const Land *), const Land *land)
{
    printf(",\n \"%s\": [", key);
    print_items(land);
    putchar(']');
}

static Status run(Arguments *arguments)
{
    Error error = {0};
    Level *level = level_file_read(arguments->files[0], &error);
    if (!level)
        return command_fail(&error);
    Land *land = land_create(level);
    printf("{\"hex_size\": %g, \"region\": \"%s\", \"season\": \"%s\"", land->map.size,
           REGION_NAMES[land->region], SEASON_NAMES[land->season]);
    print_list("tiles", print_tiles, land);
    print_list("rivers", print_rivers, land);
    print_list("bridges", print_bridges, land);
    print_list("waterfalls", print_waterfalls, land);
    print_list("switchbacks", print_switchbacks, land);
    print_list("decorations", print_decorations, land);
    land_free(land);
    level_free(level);
    command_print_line(text_copy("}"), &error);
    return command_end(&error);
}

const Command WORLD_COMMAND = {
    .name = "world",
    .usage = "FILE",
    .summary = "Prints a level's land as JSON: tiles, rivers, bridges and decorations.",
    .least_files = 1,
    .most_files = 1,
    .run = run,
};
