#ifndef SAGA_MEETINGS_H
#define SAGA_MEETINGS_H

/* The meetings between a run's battles, as one row each. docs/saga.md says how to add one. */

#include <stdbool.h>
#include <stdint.h>

#include "level/keepsakes.h"

/* A row is an enumerator and a name for files. */
#define MEETING_ROWS(X)                                                                            \
    X(MEETING_RAFTSMEN, "raftsmen")                                                                \
    X(MEETING_RUSALKA, "rusalka")                                                                  \
    X(MEETING_TRADER, "trader")                                                                    \
    X(MEETING_LESHY, "leshy")                                                                      \
    X(MEETING_BEES, "bees")                                                                        \
    X(MEETING_OAK, "oak")                                                                          \
    X(MEETING_HERD, "herd")                                                                        \
    X(MEETING_SPINNER, "spinner")                                                                  \
    X(MEETING_SMITHY, "smithy")                                                                    \
    X(MEETING_EFFIGY, "effigy")                                                                    \
    X(MEETING_CALM, "calm")                                                                        \
    X(MEETING_TOLL, "toll")                                                                        \
    X(MEETING_DICE, "dice")                                                                        \
    X(MEETING_SPEARS, "spears")                                                                    \
    X(MEETING_FEAST, "feast")                                                                      \
    X(MEETING_MIDSUMMER, "midsummer")

typedef enum { MEETING_ROWS(ROW_ENUMERATOR) MEETING_COUNT } Meeting;

/* It ends with NULL. */
extern const char *const MEETING_NAMES[];

enum { MEETING_OPTIONS = 3, MOST_WARES = 2 };

/* All of a run that a meeting can change. */
typedef struct {
    int lives, rewinds;
    int glory;                /* It is added to the score, and may be below 0. */
    int own_boost, foe_boost; /* In the next battle, a side starts with this % more warriors. */
    KeepsakeList keepsakes;
} Baggage;

/* A change to the baggage. Each number is added to its namesake there. */
typedef struct {
    int lives, rewinds, glory, own_boost, foe_boost;
    int wares;         /* So many new keepsakes are gained. */
    bool takes_pledge; /* One that is carried is lost, */
    bool twins_pledge; /* or is carried twice. */
} Terms;

typedef struct {
    Terms sure;
    int chance; /* A gamble is won this % of the time. It is 0 for what is no gamble. */
    Terms won, lost;
} MeetingOption;

extern const MeetingOption MEETING_RULES[MEETING_COUNT][MEETING_OPTIONS];

/* Returns all that an option does with such luck. */
Terms option_terms(const MeetingOption *rule, bool lucky);

/* An option as it is put to one run, with its keepsakes named and its dice already cast. */
typedef struct {
    const MeetingOption *rule;
    Keepsake pledge; /* It is KEEPSAKE_NONE if none is carried. */
    Keepsake wares[MOST_WARES];
    bool lucky; /* It is a gamble, and will be won. */
} Bargain;

typedef struct {
    Meeting meeting;
    Bargain bargains[MEETING_OPTIONS];
} Encounter;

/* The same baggage and seed give the same encounter, so to load a run again changes no luck. */
Encounter meeting_encounter(Meeting meeting, const Baggage *baggage, uint64_t seed);

typedef enum { LACKS_NOTHING, LACKS_LIFE, LACKS_REWINDS, LACKS_KEEPSAKE, LACKS_ROOM } Lack;

/* Says why a bargain cannot be struck. One must be able to bear its worst end, and live. */
Lack bargain_lack(const Bargain *bargain, const Baggage *baggage);

/* Returns all that it will do, as its luck has fallen. */
Terms bargain_outcome(const Bargain *bargain);

/* Every meeting allows at least one option, whatever the baggage. */
bool encounter_allows(const Encounter *encounter, const Baggage *baggage, int option);

/* The option must be allowed. Returns whether it was a gamble, and was won. */
bool encounter_settle(const Encounter *encounter, Baggage *baggage, int option);

/* Returns the allowed option that is worth most on average. It does not look at the dice. */
int encounter_stand_in(const Encounter *encounter, const Baggage *baggage);

#endif
