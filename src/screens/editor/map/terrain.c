#include "screens/editor/map/terrain.h"

#include "level_edit/terrain_level.h"
#include "view/features/creatures.h"
#include "view/features/ways.h"
#include "view/land_grower.h"
#include "view/land_painting/landscape.h"

typedef struct {
    Level *source;
    Sim *sim;
    Land *land;
    Landscape *landscape;
} GrownLand;

struct EditorTerrain {
    Canvas *canvas;
    bool drawn;
    Level *wanted; /* The land for this level is to be grown next, unless it is NULL. */
    uint64_t newest_key;
    GrownLand shown, next;
    LandGrower *grower; /* It is making next.land, or is NULL. */
};

static void free_grown(GrownLand *grown)
{
    landscape_free(grown->landscape);
    land_free(grown->land);
    sim_free(grown->sim);
    level_free(grown->source);
    *grown = (GrownLand){0};
}

EditorTerrain *editor_terrain_create(Canvas *canvas, const Level *level)
{
    EditorTerrain *terrain = NEW(EditorTerrain);
    GrownLand *shown = &terrain->shown;
    shown->source = terrain_level_of(level);
    shown->sim = sim_create(shown->source);
    shown->land = land_create(shown->source);
    shown->landscape = landscape_create(shown->land, canvas->sheets, canvas->jobs);
    terrain->newest_key = terrain_level_key(shown->source);
    terrain->canvas = canvas;
    return terrain;
}

void editor_terrain_free(EditorTerrain *terrain)
{
    land_grower_free(terrain->grower);
    free_grown(&terrain->next);
    free_grown(&terrain->shown);
    level_free(terrain->wanted);
    free(terrain);
}

void editor_terrain_follow(EditorTerrain *terrain, const Level *level)
{
    Level *source = terrain_level_of(level);
    uint64_t key = terrain_level_key(source);
    if (key == terrain->newest_key) {
        level_free(source);
        return;
    }
    level_free(terrain->wanted);
    terrain->wanted = source;
    terrain->newest_key = key;
}

static void tend_next(EditorTerrain *terrain)
{
    GrownLand *next = &terrain->next;
    if (terrain->grower)
        next->land = land_grower_take(terrain->grower);
    if (terrain->grower && next->land) {
        land_grower_free(terrain->grower);
        terrain->grower = NULL;
        next->sim = sim_create(next->source);
        next->landscape =
            landscape_create(next->land, terrain->canvas->sheets, terrain->canvas->jobs);
    }
    if (next->source || !terrain->wanted)
        return;
    next->source = terrain->wanted;
    terrain->wanted = NULL;
    terrain->grower = land_grower_start(terrain->canvas->jobs, next->source);
}

/* A landscape paints what it is asked to draw, so it is drawn and the drawing is thrown away. */
static bool is_painted(Landscape *landscape, DrawList *list, const Camera *camera)
{
    int first = list->draws.count;
    bool painted = landscape_draw(landscape, list, camera, false);
    draw_list_crop(list, first, (SDL_Rect){0});
    return painted;
}

/* The ways' signs and the creatures stand on the roads, and so lag behind with them. */
static void draw_ways_and_creatures(const GrownLand *grown, Stage *stage)
{
    Stage lagging = *stage;
    lagging.level = grown->source;
    lagging.land = grown->land;
    stage_find_caves(&lagging);
    ways_draw(&lagging, grown->sim, 0);
    creatures_add_bodies(&lagging, grown->sim, 0);
    stage->bodies = lagging.bodies;
}

static void light_fires(Landscape *landscape, const Level *level)
{
    landscape_put_out_fires(landscape);
    for (int v = 0; v < level->vertices.count; v++)
        if (level->vertices.items[v].owner != WILD)
            landscape_light_fire(landscape, xy_of(level->vertices.items[v].at));
}

void editor_terrain_draw(EditorTerrain *terrain, Stage *stage)
{
    const Camera *camera = &stage->camera;
    Canvas *canvas = terrain->canvas;
    tend_next(terrain);
    light_fires(terrain->shown.landscape, stage->level);
    if (terrain->next.landscape)
        light_fires(terrain->next.landscape, stage->level);
    if (terrain->next.landscape && is_painted(terrain->next.landscape, &canvas->list, camera)) {
        free_grown(&terrain->shown);
        terrain->shown = terrain->next;
        terrain->next = (GrownLand){0};
    }
    canvas->unsettled |= !landscape_draw(terrain->shown.landscape, &canvas->list, camera,
                                         !terrain->drawn && !canvas->hurried);
    terrain->drawn = true;
    canvas->unsettled |= terrain->wanted || terrain->next.source;
    draw_ways_and_creatures(&terrain->shown, stage);
}

const Land *editor_terrain_land(const EditorTerrain *terrain)
{
    return terrain->shown.land;
}

static bool same_point(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Deleting an edge moves those after it down, so the road is here or a little further on. */
int editor_terrain_road(const EditorTerrain *terrain, const Level *level, int edge)
{
    enum { FURTHEST_SHIFT = 64 };
    const Level *source = terrain->shown.source;
    LevelEdge wanted = level->edges.items[edge];
    for (int e = edge; e < MIN(source->edges.count, edge + FURTHEST_SHIFT); e++) {
        LevelEdge laid = source->edges.items[e];
        if (same_point(source->vertices.items[laid.a].at, level->vertices.items[wanted.a].at) &&
            same_point(source->vertices.items[laid.b].at, level->vertices.items[wanted.b].at))
            return e;
    }
    return -1;
}
