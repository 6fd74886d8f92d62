#ifndef SCREENS_MATCH_RESULT_STARS_H
#define SCREENS_MATCH_RESULT_STARS_H

/* The stars of a won mission, which land one after another as the result's seconds pass. */

#include "screens/match/attempt.h"

typedef struct {
    MissionStar star;
    bool earned, had; /* The second is from an earlier win. */
} Award;

typedef struct {
    Award items[STAR_COUNT];
    int count; /* It is 0 unless the match was won and its level has stars. */
} Awards;

enum { AWARD_ROW_HEIGHT = 28 };

Awards awards_for(const Attempt *attempt);

/* The rosettes fill from the left, whichever stars are held. Returns an index of the awards. */
int award_on_rosette(const Awards *awards, int rosette);

/* Draws a rosette for each, on the bottom of the box, and sounds the stars as they land. */
void awards_draw_stars(Ui *ui, Rect box, const Awards *awards, float seconds);

/* Lists them on linen, a row each. */
void awards_draw_list(Canvas *canvas, Rect box, const Awards *awards, const Record *record,
                      float seconds);

#endif
