#ifndef MATCH_PACER_H
#define MATCH_PACER_H

/* A Pacer turns the time between frames into ticks, so that the game runs alike at any frame rate.
 * Replays and the help's pictures use one without a MatchRunner. */

enum { SPEED_COUNT = 5, NORMAL_SPEED = 1 };

extern const float SPEEDS[SPEED_COUNT];

typedef struct {
    int speed;      /* This is an index into SPEEDS. */
    float fraction; /* This much of the next tick has already passed. */
} Pacer;

/* Returns how many ticks are due after this much more time. */
int pacer_advance(Pacer *pacer, float seconds);

/* Clamps the speed to those that there are. */
void pacer_set_speed(Pacer *pacer, int speed);

#endif
