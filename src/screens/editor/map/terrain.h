#ifndef SCREENS_EDITOR_MAP_TERRAIN_H
#define SCREENS_EDITOR_MAP_TERRAIN_H

/* The landscape under a level that keeps changing. The next land is grown on another thread and
 * painted out of sight, and takes the place of the last only when it fills the window. */

#include "view/stage.h"

typedef struct EditorTerrain EditorTerrain;

/* The level may be unfinished, here and below. */
EditorTerrain *editor_terrain_create(Canvas *canvas, const Level *level);
void editor_terrain_free(EditorTerrain *terrain);

/* Call it after every change. One that the land does not show, such as a garrison, costs little. */
void editor_terrain_follow(EditorTerrain *terrain, const Level *level);

/* Fills the window and never waits, but for the very first picture. The creatures are left among
 * the stage's bodies. */
void editor_terrain_draw(EditorTerrain *terrain, Stage *stage);

/* The land that is drawn, until the next editor_terrain_draw. */
const Land *editor_terrain_land(const EditorTerrain *terrain);

/* The index in that land of the road for one of a level's edges, or -1 if it has none yet. */
int editor_terrain_road(const EditorTerrain *terrain, const Level *level, int edge);

#endif
