#ifndef SAGA_HEAD_START_H
#define SAGA_HEAD_START_H

/* Makes a fair map unfair by a measured amount. Private to this folder. */

#include "level/level.h"

enum { WARRIORS_FOR_A_PLACE = 30 };

typedef struct {
    int lead; /* It is counted in warriors, and given as places near home while there are any. */
    int warriors, honey, mana;
    int boost; /* Then every garrison has this % more warriors. */
} HeadStart;

/* A tribe whose home raises no warriors lives on its waves, so those grow instead. */
void head_start_give(Level *level, int tribe, int home, HeadStart start);

#endif
