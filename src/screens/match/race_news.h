#ifndef SCREENS_MATCH_RACE_NEWS_H
#define SCREENS_MATCH_RACE_NEWS_H

/* Tells the player when a race changes hands, and when it is nearly run. */

#include "screens/toast.h"
#include "sim/sim.h"

typedef struct {
    int gainer;  /* This side was gaining when the player was last told. */
    bool warned; /* The player knows that its clock has nearly run out. */
} RaceNews;

/* Both do nothing in a level with no race. */
RaceNews race_news_create(const Sim *sim);
void race_news_update(RaceNews *news, Ui *ui, Toast *toast, const Sim *sim, int player);

#endif
