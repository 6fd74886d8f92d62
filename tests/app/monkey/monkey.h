#ifndef TESTS_APP_MONKEY_MONKEY_H
#define TESTS_APP_MONKEY_MONKEY_H

/* Seeded random input from every device, and a count of the screens that it has reached. */

#include "app/screen_titles.h"
#include "app/sitting.h"

typedef struct {
    Sitting sitting;
    Random random;
    Uint16 modifiers;
    long sent;
    long visits[COUNT_OF(SCREENS)];
    bool running;
    bool watched; /* Some of this visit's frames are drawn. */
} Monkey;

/* From 0 to sides - 1. */
int monkey_roll(Monkey *monkey, int sides);

/* Runs a frame of random length, unless the game has quit. */
void monkey_send(Monkey *monkey, SDL_Event event);

/* Lets go of whatever the last visit held down, and runs a frame. */
void monkey_settle(Monkey *monkey);

/* One click, drag, key, pinch or mishap, which may take several frames. */
void monkey_act(Monkey *monkey);

#endif
