#ifndef MATCH_PACER_H
#define MATCH_PACER_H

/* Turns the time between frames into ticks, so that the game runs alike at any frame rate. */

enum { SPEED_COUNT = 5, NORMAL_SPEED = 1 };

extern const float SPEEDS[SPEED_COUNT];

typedef struct {
    int speed;      /* An index into SPEEDS. */
    float fraction; /* Of the next tick that has already passed. */
} Pacer;

/* How many ticks are due after this much more time. */
int pacer_advance(Pacer *pacer, float seconds);

/* One step slower (-1) or faster (1), as far as there are speeds. */
void pacer_shift(Pacer *pacer, int step);

#endif
