#ifndef SCREENS_HALL_CHRONICLE_PAGES_H
#define SCREENS_HALL_CHRONICLE_PAGES_H

/* The pages of the hall that show what the player has done in the Saga. */

#include "screens/screen.h"
#include "store/player/sagas.h"

/* Where the player is on one page. All zeros is its beginning. */
typedef struct {
    int shown; /* The cloth tells of this one of the page's things. */
    int leaf;  /* A list that is too long for the wall is turned to this part. */
    bool best_first;
} Bookmark;

/* What a page is given for a frame. */
typedef struct {
    Rect wall, cloth;
    Bookmark *bookmark;
} Spread;

typedef struct Collection Collection;
typedef struct ChroniclePage ChroniclePage;

/* Its `tally` sums it up in a word or two. */
struct ChroniclePage {
    const char *title; /* Pass this through tr. */
    Phrase (*tally)(const ChroniclePage *page, const Chronicle *chronicle);
    void (*frame)(const ChroniclePage *page, Game *game, Spread spread);
    const Collection *collection; /* Only the pages of things to find have one. */
};

extern const ChroniclePage RUNS_PAGE, VOWS_PAGE, DAYS_PAGE;
extern const ChroniclePage KEEPSAKES_PAGE, MEETINGS_PAGE, FOES_PAGE;

#endif
