#include "screens/match/match_screen_state.h"
#include "view/pieces/whereabouts.h"
#include "view/sights.h"

/* Finds where a card or a caption hides least of the war. */

enum { STEP = 12, MARGIN = 8, NAME_WIDTH = 110, NAME_HEIGHT = 22, CROWD = 48 };

/* What it costs to hide a square point of each. A building costs 1. */
#define BADGE_COST 15.0F
#define PANEL_COST 50.0F
#define CREATURE_COST 3.0F
#define ROAD_COST 0.3F

#define COST_OF_A_POINT_MOVED 1.0F

typedef struct {
    Rect box;
    float cost;
} Obstacle;

typedef LIST(Obstacle) ObstacleList;

static void add_place(ObstacleList *list, const MatchScreen *self, int vertex)
{
    Rect badge = self->scene->labels.of_vertex[vertex];
    if (badge.w <= 0)
        return;
    LIST_PUSH(list, ((Obstacle){scene_vertex_box(self->scene, self->sim, vertex), 1}));
    LIST_PUSH(list, ((Obstacle){badge, BADGE_COST}));
    Rect name = {rect_centre(badge).x - NAME_WIDTH / 2.0F, badge.y + badge.h, NAME_WIDTH,
                 NAME_HEIGHT};
    if (self->sim->level->vertices.items[vertex].name)
        LIST_PUSH(list, ((Obstacle){name, 1}));
}

static void add_road(ObstacleList *list, const Stage *stage, int edge)
{
    const LevelEdge *ends = &stage->level->edges.items[edge];
    Rect road = rect_between(stage_vertex(stage, ends->a), stage_vertex(stage, ends->b));
    if (edge_shows(stage, edge))
        LIST_PUSH(list, ((Obstacle){rect_inset(road, -STEP, -STEP), ROAD_COST}));
}

static ObstacleList obstacles_in(const MatchScreen *self)
{
    const RectList *panels = &self->game->ui.covers;
    const Labels *labels = &self->scene->labels;
    ObstacleList list = {0};
    for (int i = 0; i < panels->count; i++)
        LIST_PUSH(&list, ((Obstacle){rect_inset(panels->items[i], -MARGIN / 2.0F, -MARGIN / 2.0F),
                                     PANEL_COST}));
    for (int i = 0; i < labels->signs.count; i++)
        LIST_PUSH(&list, ((Obstacle){labels->signs.items[i].box, BADGE_COST}));
    for (int v = 0; v < self->sim->level->vertices.count; v++)
        add_place(&list, self, v);
    for (int c = 0; c < self->sim->level->creatures.count; c++) {
        Rect body = sight_box(self->scene, self->sim, (Sight){SIGHT_CREATURE, c});
        LIST_PUSH(&list, ((Obstacle){body, CREATURE_COST}));
    }
    for (int e = 0; e < self->sim->level->edges.count; e++)
        add_road(&list, &self->scene->stage, e);
    return list;
}

/* It stops counting at `enough`. */
static float cost_of(const ObstacleList *obstacles, Rect box, Rect wanted, float enough)
{
    float cost = COST_OF_A_POINT_MOVED * (fabsf(box.x - wanted.x) + fabsf(box.y - wanted.y));
    for (int i = 0; i < obstacles->count && cost < enough; i++) {
        Rect hidden = rect_overlap(box, obstacles->items[i].box);
        cost += obstacles->items[i].cost * hidden.w * hidden.h;
    }
    return cost;
}

Room room_near(const MatchScreen *self, Rect wanted)
{
    Rect window = rect_inset(self->game->ui.canvas->bounds, MARGIN, MARGIN);
    ObstacleList obstacles = obstacles_in(self);
    wanted = rect_kept_in(wanted, window);
    Room best = {wanted, cost_of(&obstacles, wanted, wanted, INFINITY)};
    for (int y = 0; y < (int)(window.h - wanted.h) + STEP; y += STEP) {
        for (int x = 0; x < (int)(window.w - wanted.w) + STEP; x += STEP) {
            Rect box = {window.x + (float)x, window.y + (float)y, wanted.w, wanted.h};
            box = rect_kept_in(box, window);
            float cost = cost_of(&obstacles, box, wanted, best.cost);
            best = cost < best.cost ? (Room){box, cost} : best;
        }
    }
    LIST_FREE(&obstacles);
    return best;
}

/* A view that is moved about would chase it all over the window, and a crowd of places takes too
 * long to search in every frame. */
Rect room_while_still(const MatchScreen *self, Rect wanted)
{
    bool searches =
        self->sim->level->vertices.count < CROWD && viewport_shows_all(&self->scene->viewport);
    return searches ? room_near(self, wanted).box : wanted;
}
