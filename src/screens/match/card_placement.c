#include "screens/match/card_placement.h"

#include "view/features/whereabouts.h"
#include "view/sights.h"

enum { STEP = 12, MARGIN = 8, CROWD = 48 };

/* These are the costs of hiding one square point. A building costs 1. */
#define OWN_PLACE_COST 50000.0F
#define CONTROL_COST 200000.0F
#define MARKER_COST 600.0F
#define PANEL_COST 1000.0F
#define CREATURE_COST 3.0F
#define ROAD_COST 0.3F

#define COST_OF_A_POINT_MOVED 1.0F

typedef struct {
    Rect box;
    float cost;
} Obstacle;

typedef LIST(Obstacle) ObstacleList;

static void add(ObstacleList *list, Rect box, float cost)
{
    LIST_PUSH(list, ((Obstacle){.box = box, .cost = cost}));
}

static bool is_own(const Scene *scene, int vertex)
{
    return scene->highlights.vertices[vertex] & HIGHLIGHT_OWN;
}

static void add_place(ObstacleList *list, const Scene *scene, const Sim *sim, int vertex)
{
    Rect marker = scene->labels.of_vertex[vertex];
    if (marker.w <= 0)
        return;
    add(list, scene_vertex_box(scene, sim, vertex), is_own(scene, vertex) ? OWN_PLACE_COST : 1);
    add(list, marker, is_own(scene, vertex) ? OWN_PLACE_COST : MARKER_COST);
    if (scene->labels.of_name[vertex].w > 0)
        add(list, scene->labels.of_name[vertex], 1);
}

bool card_hides_own_place(const Scene *scene, const Sim *sim, Rect card)
{
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (is_own(scene, v) && (rect_area_shared(card, scene_vertex_box(scene, sim, v)) > 0 ||
                                 rect_area_shared(card, scene->labels.of_vertex[v]) > 0))
            return true;
    return false;
}

static void add_road(ObstacleList *list, const Stage *stage, int edge)
{
    const LevelEdge *ends = &stage->level->edges.items[edge];
    Rect road = rect_between(stage_vertex(stage, ends->a), stage_vertex(stage, ends->b));
    if (edge_shows(stage, edge))
        add(list, rect_inset(road, -STEP, -STEP), ROAD_COST);
}

static ObstacleList obstacles_in(const Ui *ui, const Scene *scene, const Sim *sim)
{
    const RectList *panels = &ui->covers;
    const Labels *labels = &scene->labels;
    ObstacleList list = {0};
    for (int i = 0; i < panels->count; i++)
        add(&list, rect_inset(panels->items[i], -MARGIN / 2.0F, -MARGIN / 2.0F), PANEL_COST);
    for (int i = 0; i < ui->controls.count; i++)
        add(&list, ui->controls.items[i].box, CONTROL_COST);
    for (int i = 0; i < labels->signs.count; i++)
        add(&list, labels->signs.items[i].box, MARKER_COST);
    for (int v = 0; v < sim->level->vertices.count; v++)
        add_place(&list, scene, sim, v);
    for (int c = 0; c < sim->level->creatures.count; c++) {
        Rect body = sight_box(scene, sim, (Sight){.kind = SIGHT_CREATURE, .index = c});
        add(&list, body, CREATURE_COST);
    }
    for (int e = 0; e < sim->level->edges.count; e++)
        add_road(&list, &scene->stage, e);
    return list;
}

/* This stops counting at `enough`. */
static float cost_of(const ObstacleList *obstacles, Rect box, Rect wanted, float enough)
{
    float cost = COST_OF_A_POINT_MOVED * (fabsf(box.x - wanted.x) + fabsf(box.y - wanted.y));
    for (int i = 0; i < obstacles->count && cost < enough; i++)
        cost += obstacles->items[i].cost * rect_area_shared(box, obstacles->items[i].box);
    return cost;
}

CardPlace place_card(const Ui *ui, const Scene *scene, const Sim *sim, Rect wanted)
{
    Rect window = rect_inset(ui->canvas->bounds, MARGIN, MARGIN);
    ObstacleList obstacles = obstacles_in(ui, scene, sim);
    wanted = rect_kept_in(wanted, window);
    CardPlace best = {.box = wanted, .cost = cost_of(&obstacles, wanted, wanted, INFINITY)};
    for (int y = 0; y < (int)(window.h - wanted.h) + STEP; y += STEP) {
        for (int x = 0; x < (int)(window.w - wanted.w) + STEP; x += STEP) {
            Rect box = {window.x + (float)x, window.y + (float)y, wanted.w, wanted.h};
            box = rect_kept_in(box, window);
            float cost = cost_of(&obstacles, box, wanted, best.cost);
            best = cost < best.cost ? (CardPlace){.box = box, .cost = cost} : best;
        }
    }
    LIST_FREE(&obstacles);
    return best;
}

/* A view that is moved about would chase the caption all over the window, and a crowd of places
 * takes too long to search in every frame. */
Rect place_caption(const Ui *ui, const Scene *scene, const Sim *sim, Rect wanted)
{
    bool searches = sim->level->vertices.count < CROWD && viewport_shows_all(&scene->viewport);
    return searches ? place_card(ui, scene, sim, wanted).box : wanted;
}
