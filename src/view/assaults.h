#ifndef VIEW_ASSAULTS_H
#define VIEW_ASSAULTS_H

/* To the rules a fight for a vertex takes no time. It is shown in the moments before its tick: the
 * column charges, reaches the gate early and pours in, while both numbers run down to what the tick
 * will make them. All this follows from the sim alone, so a replay may jump anywhere. */

#include "sim/sim.h"

enum { HOST = 50 }; /* An army of this many shakes the walls, and is heard to charge. */

typedef struct {
    int army;        /* This indexes the sim's armies. */
    float progress;  /* It runs from 0, when the gate is reached, to 1 at the rules' tick. */
    int32_t losses;  /* The army will have lost this many by then. */
    int32_t victims; /* The garrison will have lost this many to it. */
} Assault;

typedef struct {
    LIST(Assault) list;  /* They are in the order of the armies. */
    int32_t *fallen;     /* Each garrison has lost this many so far. */
    int64_t *pressure;   /* The armies at each vertex's gates have this strength together. */
    LIST(Army) charging; /* These reached a gate between the last two observations. */
    int32_t observed_tick;
} Assaults;

Assaults assaults_create(const Level *level);
void assaults_free(Assaults *assaults);

/* Notes the armies that have reached a gate. Call it whenever the sim has moved on. */
void assaults_observe(Assaults *assaults, const Sim *sim);

/* Finds the fights that are under way, when `fraction` of the next tick has passed. */
void assaults_survey(Assaults *assaults, const Sim *sim, float fraction);

/* Returns whether an enemy, or the wild, holds the end of an army's present road. */
bool army_attacks(const Sim *sim, const Army *army);

/* Returns how many ticks before it arrives an army is seen to reach the gate. It is 0 for one that
 * only passes through. */
int assault_ticks(const Sim *sim, const Army *army);

/* Returns the share of its road, from gate to gate, that an army is seen to have walked. It passes
 * 1 as the column goes in. `gate_ticks` is from assault_ticks. */
float share_seen_walked(const Army *army, int gate_ticks, int32_t tick, float fraction);

/* Says how great a fight with these losses is, from 0 for a scuffle to 1 for the greatest. */
float fight_weight(int32_t losses);

#endif
