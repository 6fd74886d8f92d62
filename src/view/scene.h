#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

/* A scene is a level's land with a match upon it. It draws a sim and never changes one. The match,
 * the replay viewer, the menu's backdrop and the instructions' pictures are all scenes. */

#include "view/columns.h"
#include "view/effects/effects.h"
#include "view/labels.h"
#include "view/land_painting/landscape.h"
#include "view/pennants.h"
#include "view/viewport.h"

typedef struct {
    Land *land;
    Landscape *landscape;
    Job *figure_job; /* It decodes the warriors' sheets, once the first land has been painted. */
    int figures_prepared;
    Territory territory;
    Viewport viewport;
    Stage stage;
    Columns columns;
    Effects effects;
    Assaults assaults;
    Labels labels;
    Pennants pennants;
    Highlights highlights; /* The scene's owner sets these. */

    bool hides_labels;   /* The tribes' lands are then not dyed either. */
    bool waits_for_land; /* The next frame waits for the land to be painted in full. */
    uint64_t serial;     /* This goes into the keys of pictures that belong to this scene alone. */
} Scene;

/* The canvas and the level must outlive it. */
Scene *scene_create(Canvas *canvas, const Level *level);

/* Takes land that is already made. Making it is the slow part, and any thread may do that. */
Scene *scene_create_on(Canvas *canvas, const Level *level, Land *land);

void scene_free(Scene *scene);

/* Call it after every tick and order. It starts the events' effects. */
void scene_observe(Scene *scene, const Sim *sim, const EventList *events);

/* Moves the camera and the effects on, and the world's life too if the match is running.
 * Returns whether it needs another frame at once even if the match is not. */
bool scene_advance(Scene *scene, float seconds, bool running);

/* Works out where the vertices and their markers are on the screen, and draws nothing. */
void scene_lay_out(Scene *scene, const Sim *sim);

/* Lays the scene out, and fills the canvas or its inset. `fraction` says how much of the next tick
 * has passed. */
void scene_draw(Scene *scene, const Sim *sim, float fraction);

/* Returns the vertex whose ring, building or marker is laid out under a point, or NO_VERTEX. */
int scene_vertex_at(const Scene *scene, const Sim *sim, vec2s point);

/* Returns the box around a vertex's ring and building. */
Rect scene_vertex_box(const Scene *scene, const Sim *sim, int vertex);

#endif
