#ifndef CAMPAIGN_REVIEW_H
#define CAMPAIGN_REVIEW_H

/* How a match went for its player, found by replaying the record. */

#include "match/record.h"

typedef struct {
    int32_t first_order;  /* Its tick, or NEVER. */
    int32_t longest_lull; /* The most ticks that passed with no fight of the player's. */
    int places_lost;
    int assaults[MAX_TRIBES]; /* How many each tribe made. */
} Review;

Review review_record(const Record *record);

#endif
