#ifndef VIEW_SCENE_H
#define VIEW_SCENE_H

/* A level's land with a match upon it. It draws a sim and never changes one. The match, the
 * replay viewer, the menu's backdrop and the instructions' pictures are all scenes. */

#include "view/columns.h"
#include "view/effects/effects.h"
#include "view/labels.h"
#include "view/land_painting/landscape.h"
#include "view/viewport.h"

typedef struct {
    Land *land;
    Landscape *landscape;
    Viewport viewport;
    Stage stage;
    Columns columns;
    Effects effects;
    Labels labels;
    Marks marks; /* For the owner to set. */

    bool hides_labels;
    bool waits_for_land; /* Whether the next frame waits for the land to be painted in full. */
    uint64_t serial;     /* For the keys of pictures that belong to this scene alone. */
} Scene;

/* The canvas and the level must outlive it. */
Scene *scene_create(Canvas *canvas, const Level *level);

/* The same on the level's land, which it takes. That is the slow part, and any thread may make it.
 */
Scene *scene_create_on(Canvas *canvas, const Level *level, Land *land);

void scene_free(Scene *scene);

/* Call it after every tick and order. Starts the effects for a list's events from `first` on. */
void scene_observe(Scene *scene, const Sim *sim, const EventList *events, int first);

/* Moves the camera and the effects on, and the world's life too if the match is running.
 * Returns whether it needs another frame at once even if the match is not. */
bool scene_advance(Scene *scene, float seconds, bool running);

/* Fills the canvas, or its inset. `fraction` is of the tick in progress. */
void scene_draw(Scene *scene, const Sim *sim, float fraction);

/* The vertex whose ring, building or badge is under a point, or NO_VERTEX. */
int scene_vertex_at(const Scene *scene, const Sim *sim, vec2s point);

/* The box around a vertex's ring and building. */
Rect scene_vertex_box(const Scene *scene, const Sim *sim, int vertex);

#endif
