#ifndef AI_STYLE_H
#define AI_STYLE_H

/* Everything in which one opponent of the ladder differs from another. Numbers are percentages
 * unless they say otherwise; those of a time are of a stride, the level's average road. */

#include "level/level.h"

typedef struct {
    /* Skill */
    int think_ticks;  /* Between decisions. Coprime to the harvest, so no seat stays in step. */
    int most_marches; /* In one decision. */
    int most_sources; /* The vertices that one attack may draw on. */
    int defends;      /* Whether it sees that a vertex will fall, and sends help. */
    int patience;     /* The longest it will save up for a target, in strides. */
    int rehearses;    /* Whether it plays its choices out before making one. */

    /* What a vertex is worth, where a level of a village is 100 */
    int honey_worth;   /* A level of an apiary, while first upgrades are still to be had. */
    int mana_worth;    /* A level of a shrine. */
    int prospects;     /* A level that it has yet to be raised to, when honey is plentiful. */
    int gateway_worth; /* The share of its best wild neighbour's worth that it adds. */
    int enemy_worth;   /* Of an enemy's vertex against a wild one. */
    int rescue_worth;  /* Of its own vertex against a wild one. */

    /* Choosing targets */
    int reach; /* How much further than the nearest a source may be. */
    int hops;
    int haste;         /* How much the time until a capture counts against it. */
    int tie_up;        /* How much warriors count who are used, where those lost count 100. */
    int payback_limit; /* Harvests within which a wild vertex must repay its cost, */
    int small_change;  /* unless the cost is under this share of the tribe's warriors. */
    int enemy_wariness, wild_wariness; /* The share of the enemy's help that must be matched, */
    int enemy_horizon, wild_horizon;   /* counting help that comes this long after the capture. */
    int overkill;                      /* The share of that help that is matched if it can be. */
    int caution;                       /* The share of a threat that a garrison stays to meet. */
    int wild_extra;
    int spread;
    int distance_drag;
    int march_on;
    int depth; /* How much enemies one road further back add to a threat. */

    /* Feeding the front. A pull is a time: how much further warriors will walk for it. */
    int smallest;
    int batch;       /* Harvests that a village saves up before it sends them. */
    int enemy_pull;  /* Of any front that faces an enemy. */
    int danger_pull; /* Of a front that is outnumbered. */
    int prize_pull;  /* Of an enemy vertex as good as a top village. */
    int wild_drag;   /* How much a wild vertex's payback time puts warriors off. */

    /* Honey and mana */
    int apiary_zeal, shrine_zeal; /* For upgrading these, beyond their worth. */
    int front_upgrades;           /* The worth of an upgrade where enemies could take it. */
    int spell_thrift;             /* The least that a spell must gain, of its mana, */
    int spell_scale;              /* or else of the tribe's warriors. */
    int spell_patience;           /* Harvests that it will save for a better spell. */
    int tenure;                   /* Harvests for which it expects a conquest to pay. */
} Style;

/* `control` is one of the ladder's four. */
Style style_of(Control control, Temperament temperament);

#endif
