#ifndef SCREENS_EDITOR_MAP_TERRAIN_H
#define SCREENS_EDITOR_MAP_TERRAIN_H

/* This is the land under a level that keeps changing. The next land is grown by a background job
 * and painted out of sight, and replaces the last only when it fills the window. */

#include "view/stage.h"

typedef struct EditorTerrain EditorTerrain;

/* Every function here accepts an unfinished level. */
EditorTerrain *editor_terrain_create(Canvas *canvas, const Level *level);
void editor_terrain_free(EditorTerrain *terrain);

/* Call this after every change. A change that the land does not show costs little. */
void editor_terrain_follow(EditorTerrain *terrain, const Level *level);

/* Fills the window, and waits only for the very first picture. It adds the creatures to the stage's
 * bodies. */
void editor_terrain_draw(EditorTerrain *terrain, Stage *stage);

/* Returns the land that is drawn, which lasts until the next editor_terrain_draw. */
const Land *editor_terrain_land(const EditorTerrain *terrain);

/* Returns the index, in the land that is drawn, of an edge's road, or -1 if the edge has none
 * yet. */
int editor_terrain_road(const EditorTerrain *terrain, const Level *level, int edge);

#endif
