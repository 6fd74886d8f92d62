#ifndef SCREENS_MATCH_PRIZE_H
#define SCREENS_MATCH_PRIZE_H

/* What a mission's win has newly brought, and the screen that hands it over. */

#include "screens/hall/exhibit.h"
#include "screens/match/result_stars.h"

/* There may be a god, a keepsake and room for one more, which is an exhibit that is neither. */
enum { MOST_PRIZES = 3 };

typedef struct {
    Exhibit items[MOST_PRIZES];
    int count;
} Prizes;

/* The win must have been stored. A new keepsake is taken up at once if there is room for it. */
Prizes prizes_claim(Game *game, const Attempt *attempt, const Awards *awards);

/* Pins them in a row at the foot of a box, once the result's stars have landed. */
void prizes_draw_pinned(Ui *ui, Rect box, const Prizes *prizes, float seconds);

/* Shows each in turn. There must be at least one. */
Screen *prize_screen(const Prizes *prizes);

#endif
