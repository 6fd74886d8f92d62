#ifndef SIM_EVENT_H
#define SIM_EVENT_H

/* What happened during an order or a tick, for those who show it or count it. */

#include "sim/order.h"

typedef enum {
    EVENT_SENT,        /* `amount` of `tribe` left `vertex` on an order */
    EVENT_ROAD_FIGHT,  /* `tribe` and `rival` each lost `amount` at `road` */
    EVENT_REINFORCED,  /* `amount` of `tribe` joined `vertex` */
    EVENT_ASSAULT,     /* `amount` of `tribe`, with courage `index`, came by `road` to `rival`'s
                          `vertex` */
    EVENT_HELD,        /* `tribe`, which may be WILD, kept `vertex` with `amount` after a fight */
    EVENT_CAPTURED,    /* `tribe`, which may be WILD, took `vertex` from `rival` with `amount` */
    EVENT_CEDED,       /* `tribe` was handed `vertex`, with `amount`, by its ally `rival` */
    EVENT_UPGRADED,    /* `tribe` raised `vertex` to level `amount` */
    EVENT_SUPPLY_CUT,  /* `tribe`'s supply route from `vertex` has no way through */
    EVENT_SUPPLY_LOST, /* `amount` of `tribe`'s supply routes ended, as `vertex` has fallen */
    EVENT_STORM_HIT,   /* the storm emptied `tribe`'s `vertex` of `amount` warriors */
    EVENT_SURRENDERED,
    EVENT_TRIBE_OUT,
    EVENT_VOLLEY,       /* `tribe`'s tower at `vertex` killed `amount` of `rival` at `road` */
    EVENT_TOLL,         /* creature `index` took `amount` of `rival` at `road` */
    EVENT_HALTED,       /* `amount` of `tribe` stopped at `vertex`, as their next edge is closed */
    EVENT_EDGE_CLOSED,  /* edge `index`, whose middle is `road`; `amount` is a CLOSED_BY bit */
    EVENT_EDGE_OPENED,  /* the same for one that opened; it may still be closed for another cause */
    EVENT_DRAGON_FLIES, /* creature `index` set off for `rival`'s `vertex` */
    EVENT_DRAGON_RAID,  /* creature `index` ate `amount` at `rival`'s `vertex` */
    EVENT_DRAGON_BAITED, /* creature `index` took `tribe`'s bait, and `amount` more would kill it */
    EVENT_DRAGON_SLAIN,  /* creature `index` took `tribe`'s bait at its lair, `vertex` */
    EVENT_TRIGGERED,     /* trigger `index` fired, at `vertex` or NO_VERTEX */
    EVENT_OBJECTIVE_MET, /* objective `index`, at NO_VERTEX */
    EVENT_OBJECTIVE_FAILED, /* likewise */

    /* In each of these `tribe` cast `spell`, and `index` is the id of its Casting. */
    EVENT_CAST,          /* at `rival`'s `vertex`, or NO_VERTEX; it lands in `amount` ticks */
    EVENT_SPELL_LANDED,  /* it was announced, and now lands at `vertex` */
    EVENT_SPELL_HIT,     /* it struck `rival`'s `vertex` and killed `amount` */
    EVENT_SPELL_GAVE,    /* it had `vertex` give `amount` honey */
    EVENT_SPELL_RAISED,  /* it gathered `amount` new warriors at `vertex` */
    EVENT_SPELL_LIFTED,  /* it took `amount` of `rival` out of `vertex`, alive */
    EVENT_SPELL_DROPPED, /* it set `amount` down at `rival`'s `vertex`, to fight or join */
    EVENT_ARMY_HIT,      /* it killed `amount` of `rival` at `road` */
    EVENT_ARMY_CHARMED,  /* it emboldened, turned or held `amount` of `rival` at `road` */
    EVENT_SPELL_ENDED,   /* it is no longer among the castings; it was last at `vertex` */

    /* `tribe`'s Gift `index` killed, won, saved or earned `amount` at `rival`'s `vertex`. Forked
     * lightning came from `road.from`, and the cold or sparks struck an army at `road`. */
    EVENT_GIFT,

    /* `tribe`'s Charm `index` changed a garrison, an army or a store by `amount`, at `vertex`. With
     * NO_VERTEX it was at `road`, or nowhere if that has no ticks. */
    EVENT_CHARM,
} EventKind;

/* A point that is `walked` of `ticks` along the edge between two vertices. */
typedef struct {
    int from, to, walked, ticks;
} RoadPoint;

typedef struct {
    EventKind kind;
    int tribe, rival, vertex;
    int32_t amount;
    Spell spell;
    int index;
    RoadPoint road;
} Event;

static inline bool event_is_of_spell(const Event *event)
{
    return event->kind >= EVENT_CAST && event->kind <= EVENT_SPELL_ENDED;
}

/* The list stops growing at MOST_EVENTS, which only thousands of spells in one tick can reach. */
typedef LIST(Event) EventList;

enum { MOST_EVENTS = 1 << 18 };

#endif
