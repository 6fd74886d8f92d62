#include "level/level.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "level/validate.h"

const char *const KIND_NAMES[] = {"village", "shrine", "apiary", NULL};
const char *const CONTROL_NAMES[] = {"human", "classic", "easy", "normal", "hard", "master", NULL};
const char *const TEMPERAMENT_NAMES[] = {"balanced", "raider", "builder", "mystic", NULL};
const char *const BANNER_NAMES[] = {"blue", "red", "purple", "orange", "teal", "black", NULL};
const char *const SEASON_NAMES[] = {"spring", "summer", "autumn", "winter", NULL};

const Rules DEFAULT_RULES = {
    .harvest_ticks = 20, .march_ticks = 15, .village_cap = 40, .upgrade_cost = 25};

Level *level_create(void)
{
    Level *level = NEW(Level);
    level->rules = DEFAULT_RULES;
    level->land = (LandPlan){
        .season = SEASON_SUMMER, .land_budget = BUDGET_AUTOMATIC, .river_budget = BUDGET_AUTOMATIC};
    return level;
}

static int compare_links(const void *a, const void *b)
{
    return COMPARE(((const Link *)a)->to, ((const Link *)b)->to);
}

static void link_vertices(Level *level)
{
    free(level->first_link);
    free(level->links);
    int *first = level->first_link = NEW_ARRAY(int, level->vertices.count + 1);
    level->links = NEW_ARRAY(Link, 2 * level->edges.count);

    /* A counting sort: first[v] starts at the end of v's run and is filled backwards. */
    for (int e = 0; e < level->edges.count; e++) {
        first[level->edges.items[e].a]++;
        first[level->edges.items[e].b]++;
    }
    for (int v = 1; v <= level->vertices.count; v++)
        first[v] += first[v - 1];
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        int ticks = level_edge_ticks(level, edge);
        level->links[--first[edge.a]] = (Link){ticks, (int16_t)edge.b, (int16_t)e};
        level->links[--first[edge.b]] = (Link){ticks, (int16_t)edge.a, (int16_t)e};
    }
    for (int v = 0; v < level->vertices.count; v++)
        qsort(level->links + first[v], (size_t)(first[v + 1] - first[v]), sizeof(Link),
              compare_links);
}

bool level_finish(Level *level, Error *error)
{
    if (!validate_edges(level, error))
        return false;
    link_vertices(level);
    return validate_spacing(level, error) && validate_connection(level, error) &&
           validate_tribes(level, error);
}

Level *level_copy(const Level *level)
{
    Level *copy = memory_copy(level, 1, sizeof *level);
    copy->title = text_copy(level->title);
    copy->briefing = text_copy(level->briefing);
    copy->ending = text_copy(level->ending);
    for (int t = 0; t < level->tribe_count; t++) {
        copy->tribes[t].id = text_copy(level->tribes[t].id);
        copy->tribes[t].name = text_copy(level->tribes[t].name);
    }
    LIST_DETACH(&copy->vertices);
    for (int v = 0; v < copy->vertices.count; v++)
        copy->vertices.items[v].id = text_copy(level->vertices.items[v].id);
    LIST_DETACH(&copy->edges);
    LIST_DETACH(&copy->land.lakes);
    LIST_DETACH(&copy->land.rivers);
    for (int r = 0; r < copy->land.rivers.count; r++)
        LIST_DETACH(&copy->land.rivers.items[r]);
    copy->links = NULL;
    copy->first_link = NULL;
    link_vertices(copy);
    return copy;
}

void level_free(Level *level)
{
    if (!level)
        return;
    free(level->title);
    free(level->briefing);
    free(level->ending);
    for (int t = 0; t < level->tribe_count; t++) {
        free(level->tribes[t].id);
        free(level->tribes[t].name);
    }
    for (int v = 0; v < level->vertices.count; v++)
        free(level->vertices.items[v].id);
    for (int r = 0; r < level->land.rivers.count; r++)
        LIST_FREE(&level->land.rivers.items[r]);
    LIST_FREE(&level->land.rivers);
    LIST_FREE(&level->land.lakes);
    LIST_FREE(&level->vertices);
    LIST_FREE(&level->edges);
    free(level->links);
    free(level->first_link);
    free(level);
}

int level_edge_ticks(const Level *level, LevelEdge edge)
{
    if (edge.ticks > 0)
        return edge.ticks;
    const LevelVertex *vertices = level->vertices.items;
    double length = point_distance(vertices[edge.a].at, vertices[edge.b].at) + DECIMAL_SLACK;
    return MAX(1, (int)floor(length * level->rules.march_ticks + 0.5));
}

const Link *level_link(const Level *level, int from, int to)
{
    const Link wanted = {.to = (int16_t)to};
    const int *first = level->first_link + from;
    return bsearch(&wanted, level->links + first[0], (size_t)(first[1] - first[0]), sizeof wanted,
                   compare_links);
}

int level_find_tribe(const Level *level, const char *id)
{
    for (int t = 0; t < level->tribe_count; t++)
        if (strcmp(level->tribes[t].id, id) == 0)
            return t;
    return NO_TRIBE;
}

void level_extent(const Level *level, Point *low, Point *high)
{
    *low = *high = level->vertices.items[0].at;
    for (int v = 1; v < level->vertices.count; v++) {
        Point at = level->vertices.items[v].at;
        *low = (Point){MIN(low->x, at.x), MIN(low->y, at.y)};
        *high = (Point){MAX(high->x, at.x), MAX(high->y, at.y)};
    }
}

double point_distance(Point a, Point b)
{
    /* Unlike hypot, sqrt gives the same bits in every C library. */
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
