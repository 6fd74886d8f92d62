#ifndef SCREENS_SAGA_RIVER_MAP_H
#define SCREENS_SAGA_RIVER_MAP_H

/* The map of one run: its valley, its stops and its boat, and the view of them. */

#include "screens/saga/banks.h"
#include "screens/saga/course.h"
#include "ui/ui.h"

typedef struct {
    Valley valley;
    Banks banks;
    BoatCourse course;
    float boat, boat_goal; /* Both are distances along the valley. */
    float scroll_goal, glide_rate;
    bool barred;    /* A great foe is next, */
    float gloom;    /* and so the land darkens, from 0 to 1. */
    double seconds; /* This clock of the water stops while the map is left alone. */
    float idle_seconds;
    vec2s last_pointer;
    bool pressed, dragged;
    float pressed_at, scroll_when_pressed;
} RiverMap;

/* The boat is at its mooring, and in view. */
RiverMap river_map_create(const SagaRun *run);
void river_map_free(RiverMap *map);

/* Starts the view at the first great foe, to drift back to the boat. */
void river_map_preview(RiverMap *map, const SagaRun *run);

/* Sends the boat to wherever the run now is. */
void river_map_follow(RiverMap *map, const SagaRun *run);

/* Sends the boat up to a stop that is open. */
void river_map_sail(RiverMap *map, const SagaRun *run, const SagaStop *stop);

/* Glides as little as it takes to show a stop in the left `room` points of the window. */
void river_map_reveal(RiverMap *map, const SagaRun *run, const SagaStop *stop, float room);

/* Moves the boat and the view on. Returns whether the boat has arrived. */
bool river_map_advance(RiverMap *map, Ui *ui);

/* Lets the pointer drag the map. Returns the stop ahead that it is on, or NULL, and says whether
 * it has just clicked there. */
const SagaStop *river_map_point(RiverMap *map, const SagaRun *run, Ui *ui, bool *clicked);

/* Draws the land alone, and then what the run puts on it. Both stops may be NULL. */
void river_map_draw_land(RiverMap *map, Ui *ui);
void river_map_draw_run(const RiverMap *map, const SagaRun *run, Ui *ui, const SagaStop *chosen,
                        const SagaStop *pointed);

#endif
