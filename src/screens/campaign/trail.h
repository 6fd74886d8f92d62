#ifndef SCREENS_CAMPAIGN_TRAIL_H
#define SCREENS_CAMPAIGN_TRAIL_H

/* Draws the missions on the map: a seal for each, and the trail that joins them. */

#include "screens/campaign/chart.h"
#include "screens/screen.h"

/* Both show the map's worth of missions that holds the chosen one, and make its chapter stand
 * out. The second returns the mission that was clicked, or else the chosen one. */
void trail_draw(const Game *game, const Chart *chart, int chosen);
int trail_seals(Game *game, const Chart *chart, int chosen);

#endif
