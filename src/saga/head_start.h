#ifndef SAGA_HEAD_START_H
#define SAGA_HEAD_START_H

/* Makes a fair map unfair by a measured amount. Private to this folder. */

#include "level/level.h"

typedef struct {
    int lead; /* It is counted in warriors, and given as places near home while there are any. */
    int places, warriors, honey, mana;
    int boost; /* Then every garrison has this % more warriors. */
} HeadStart;

/* A tribe whose home raises no warriors lives on its waves, so those grow instead. Only they
 * feel a lead below 0. */
void head_start_give(Level *level, int tribe, int home, HeadStart start);

#endif
