#ifndef SCREENS_MATCH_SPELL_AIM_H
#define SCREENS_MATCH_SPELL_AIM_H

/* Turns the places and roads that a player picks into casts. A spell of two places takes its source
 * first. One that is aimed at a road takes either the road or its two ends. */

#include "sim/sim.h"

typedef struct {
    int tribe;
    Spell spell;
    int source; /* It is NO_VERTEX until the first of two places has been picked. */
} SpellAim;

bool aim_awaits_source(SpellAim aim);

/* Returns the cast that picking a vertex gives. While a source is awaited, it returns one that
 * starts there, and a well aimed one if there is any. */
Order aim_at_vertex(const Sim *sim, SpellAim aim, int vertex);

/* The cast ends at the tribe's own side of the road, as that is the place whose fate matters. */
Order aim_at_road(const Sim *sim, SpellAim aim, int edge);

#endif
