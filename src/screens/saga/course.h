#ifndef SCREENS_SAGA_COURSE_H
#define SCREENS_SAGA_COURSE_H

/* Lays a run's river out in the valley: where its stops and channels are, and the boat's way. */

#include "saga/run.h"
#include "screens/saga/valley.h"

enum { NO_LANE = -1 };

/* The boat starts here, and a run that is won ends here. */
enum { COURSE_START = VALLEY_SPRING + 100, COURSE_END = VALLEY_COAST + 130 };

/* The lane that the boat takes in each row, or NO_LANE. */
typedef struct {
    int lanes[SAGA_ROWS];
} BoatCourse;

BoatCourse course_sailed(const SagaRun *run);

/* The stops are numbered along the river, and across it within a row. */
static inline int course_number(const SagaStop *stop)
{
    return stop->row * SAGA_LANES + stop->lane;
}

vec2s course_place(const SagaRun *run, const SagaStop *stop);

/* Returns the channel by which a course comes to a lane of a row, having passed the row before. */
Channel course_channel(const SagaRun *run, const BoatCourse *course, int row, int lane);

/* Returns where the boat is when it has come this far along the valley. */
vec2s course_point(const SagaRun *run, const BoatCourse *course, float x);

/* Returns how far along the valley the boat waits while a stop bars its way. */
float course_short_of(const SagaRun *run, const SagaStop *stop);

/* Returns how far along the valley the run has brought the boat. */
float course_mooring(const SagaRun *run);

/* Whether the run is at this stop and has not done with it, or can still come to it. */
bool course_leads_to(const SagaRun *run, const SagaStop *stop);

/* Whether this stop is a great foe's, and nothing lies between it and the boat. */
bool course_bars(const SagaRun *run, const SagaStop *stop);

/* Adds every channel of the river to a valley. */
void course_cut(const SagaRun *run, Valley *valley);

#endif
