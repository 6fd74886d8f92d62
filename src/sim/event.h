#ifndef SIM_EVENT_H
#define SIM_EVENT_H

/* What happened during an order or a tick, for those who show it or count it. */

#include "sim/order.h"

typedef enum {
    EVENT_SENT,       /* `amount` of `tribe` left `vertex` on an order */
    EVENT_ROAD_FIGHT, /* `tribe` and `rival` each lost `amount`; see `road` */
    EVENT_REINFORCED, /* `amount` of `tribe` joined `vertex` */
    EVENT_ASSAULT,    /* `amount` of `tribe` came from `road.from` to fight at `rival`'s `vertex` */
    EVENT_HELD,       /* `tribe`, which may be WILD, kept `vertex` with `amount` after a fight */
    EVENT_CAPTURED,   /* `tribe`, which may be WILD, took `vertex` from `rival` with `amount` */
    EVENT_UPGRADED,   /* `tribe` raised `vertex` to level `amount` */
    EVENT_CAST,       /* `tribe` cast `spell` at `rival`'s `vertex` */
    EVENT_SPELL_HIT,  /* `tribe`'s `spell` cost `rival`'s `vertex` `amount` warriors */
    EVENT_SUPPLY_CUT, /* `tribe`'s supply route from `vertex` has no way through */
    EVENT_STORM_HIT,  /* the storm emptied `tribe`'s `vertex` of `amount` warriors */
    EVENT_SURRENDERED,
    EVENT_TRIBE_OUT,
} EventKind;

typedef struct {
    EventKind kind;
    int tribe, rival, vertex;
    int32_t amount;
    Spell spell;
    struct {
        int from, walked; /* `tribe`'s army was this many ticks along its way to `vertex`. */
    } road;
} Event;

/* It stops growing at MOST_EVENTS, which only thousands of spells in one tick can reach. */
typedef LIST(Event) EventList;

enum { MOST_EVENTS = 1 << 18 };

#endif
