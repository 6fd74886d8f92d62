#ifndef SCREENS_MATCH_LESSONS_H
#define SCREENS_MATCH_LESSONS_H

/* Follows the player through a level's lessons. The task is worked out afresh in every frame, so
 * a lesson outlives the loss of its places, and time waits only while the task can be done. */

#include "match/forecast.h"
#include "screens/match/order_input.h"

/* The task is what a lesson wants of the player at this moment. */
typedef struct {
    int from, to; /* The hand drags from one to the other, or taps `to`. Either may be NO_VERTEX. */
    Key control;  /* The toolbar's button to press, or KEY_NONE. */
    bool marching; /* Warriors are already on their way. */
    bool ready;    /* It can be done now. */
} LessonTask;

/* All of this starts again with each lesson. */
typedef struct {
    bool had_target; /* The player's side held the lesson's place when it began. */
    bool strayed;    /* The player did something else, so time no longer waits. */
    bool done;
    float seconds; /* These count from when it began, and again from when it was done. */
    LessonTask task;
} LessonProgress;

typedef struct {
    const OrderInput *input; /* The lessons watch what is picked and ordered through this. */
    Scene *scene;
    Forecaster forecaster;
    int step, count; /* The lessons are over when the two are equal. */
    int first_order; /* The record's orders from here on were given during this lesson. */
    LessonProgress now;
} Lessons;

/* Starts at a step, counted from 0. A Lessons of all zeros teaches nothing. */
Lessons lessons_start(const OrderInput *input, Scene *scene, int step);
void lessons_free(Lessons *lessons);
void lessons_update(Lessons *lessons, Ui *ui, float seconds);

/* Returns NULL when there is no lesson to show. */
const Clause *lesson_now(const Lessons *lessons);
bool lessons_hold_time(const Lessons *lessons);
void lessons_continue(Lessons *lessons);
void lessons_skip(Lessons *lessons);

#endif
