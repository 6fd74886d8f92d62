#ifndef SCREENS_HELP_DEMO_H
#define SCREENS_HELP_DEMO_H

/* Plays a DemoScript, with a hand that shows the gestures. */

#include <cglm/struct.h>

#include "sim/sim.h"
#include "view/presentation/help_page.h"

enum { DEMO_GLIDE_TICKS = 14 };

typedef struct {
    const DemoScript *script;
    Level *level;
    Sim *sim;
    EventList events; /* These are from the last step. */
    int refusals;

    const Cue *cue;
    int cue_ticks; /* This counts from the start of the cue. */
    const char *caption;
    vec2s hand_from, hand_to; /* These are in map units. */
    int aimed_at;
    bool selected[DEMO_MOST_PLACES];
} Demo;

Demo demo_create(const DemoScript *script);
void demo_free(Demo *demo);

/* Plays one tick of the script, which must not have ended. */
void demo_step(Demo *demo);
bool demo_has_ended(const Demo *demo);
void demo_rewind(Demo *demo);

/* Returns the place that the hand has come to rest on, or NO_VERTEX. */
int demo_pointed(const Demo *demo);

#endif
