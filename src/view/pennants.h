#ifndef VIEW_PENNANTS_H
#define VIEW_PENNANTS_H

/* Each army flies a pennant by its column, and those that follow closely on one road share the
 * first one's. A pennant glides to where it belongs and fades in and out, so none jumps or
 * flickers. */

#include "view/assaults.h"
#include "view/labels.h"

typedef struct {
    uint32_t army; /* This is the army's id. */
    int8_t owner;
    int16_t from, to;
    int8_t lane;  /* It flies over its column at 1, on it at 0, and under it at -1. */
    bool follows; /* An army ahead counts this one's warriors. */
    bool merged;  /* It counts the warriors of others. */
    bool gilded;
    int64_t warriors;
    vec2s map; /* The pennant is drawn over this point. */
    float angle;
    float opacity;
    float borrowed_opacity; /* A follower takes its leader's pennant over at this, if they part. */
} Pennant;

/* An army in the order of the roads, and along each road from the front. */
typedef struct {
    uint64_t order;
    int army;
} RoadRank;

typedef LIST(Pennant) PennantList;

/* A set of all zeros is empty. */
typedef struct {
    PennantList flying; /* There is one for each of the sim's armies, at the same index. */
    PennantList fading; /* Their armies are gone. */
    PennantList earlier;
    LIST(RoadRank) ranks;
    float seconds;      /* This much time has passed since they last moved. */
    int32_t tick;       /* The sim was at this tick then. */
    int32_t ticks_seen; /* This many have been played since, so any more are a jump. */
    bool shown;         /* They have been placed before. */
    bool moving;        /* Some have yet to settle. */
} Pennants;

void pennants_free(Pennants *pennants);

/* Call it after every tick. */
void pennants_observe(Pennants *pennants, const Sim *sim);

/* Moves the pennants on by their `seconds`. After a jump in time they are put in place at once. */
void pennants_follow(Pennants *pennants, const Stage *stage, const Labels *labels,
                     const Assaults *assaults, const LabelledMoment *moment);

/* `size` is that of the markers. */
void pennants_draw(const Pennants *pennants, Stage *stage, float size);

#endif
