#ifndef AI_STYLE_H
#define AI_STYLE_H

/* Everything in which one opponent of the ladder differs from another. Numbers are percentages
 * unless they say otherwise; those of a time are of a stride, the level's average road. */

#include "ai/ai.h"

/* How a tribe goes for a vertex, which depends on who holds it when the warriors land. */
typedef struct {
    int horizon;  /* Enemies are counted who could be there this long after the landing. */
    int wariness; /* The share of those that must be matched. */
    int excess;   /* Sent on top of what is needed, if it is to hand. */
} Approach;

typedef struct {
    /* Skill */
    int think_ticks;  /* Between decisions. A prime, so that few harvests keep in step with it. */
    int hesitation;   /* The most ticks by which a decision comes late. */
    int most_marches; /* In one decision, */
    int onslaught;    /* and this many more while it holds clearly the most vertices. */
    int most_sources; /* The vertices that one attack may draw on. */
    int top_level;    /* It upgrades nothing further than this. */
    bool defends;     /* Whether it sees that a vertex will fall, and sends help. */

    /* What a vertex is worth, where one warrior a harvest is 100 */
    int honey_worth;  /* One honey a harvest, while first upgrades are still to be had. */
    int calm_honey;   /* What that gains for each stride to the nearest enemy. */
    int idle_honey;   /* The share of both that is lost with as much income of honey as of warriors.
                       */
    int mana_worth;   /* One mana a harvest, */
    int mana_growth;  /* and what that gains once the enemy has garrisons worth striking. */
    int enemy_worth;  /* An enemy's vertex, against a wild one. */
    int rescue_worth; /* One of its own, against a wild one. */
    int beyond;       /* The share that a vertex gets of what lies behind it, */
    int beyond_enemy; /* where an enemy's vertex counts for this, */
    int beyond_cost;  /* and a wild one for less by this much for each score of warriors. */
    int toll;         /* The time that a score of warriors in the way adds to a journey. */

    /* Which wild vertices are worth their cost. Any one reason is enough. */
    int payback_limit; /* It is repaid in this many harvests, */
    int calm_limit;    /* and this many more for each stride to the nearest enemy. */
    int peril;         /* How much the limit shrinks with the share of all warriors at stake. */
    int small_change;  /* It is under this share of the tribe's warriors. */
    int lead_credit;   /* It is under this share of the tribe's lead. */

    /* Which of those are worth turning aside for. Again, one reason is enough. */
    int detour;  /* It is within this time of the best use for the warriors beside it. */
    int bargain; /* It is repaid in this many harvests. */
    int trifle;  /* It costs under this share of the tribe's warriors. */

    /* Attacks and rescues */
    int reach;     /* How much further than the nearest a source may be. */
    int haste;     /* How much the time until a capture counts against it, */
    int tie_up;    /* and the warriors that it uses, */
    int wild_loss; /* and those that it loses to the wild. */
    Approach rescue, wild, enemy;
    int overkill;     /* The share of the enemy's help that is matched if it can be. */
    int caution;      /* The share of a threat that a garrison stays for instead of attacking, */
    int feed_caution; /* and instead of leaving for another front. */
    int wall;         /* The time that a score of wild warriors keeps an enemy off. */
    int depth;        /* How much enemies one road further back add to a threat. */

    /* Feeding the front. A pull is a time: how much further warriors will walk for it. */
    int batch;       /* Harvests that a vertex saves up before it sends them. */
    int edge_drag;   /* How much the last road to a target puts warriors off. */
    int enemy_pull;  /* Of any front that faces an enemy, */
    int lead_ease;   /* less up to this as the tribe pulls ahead. */
    int danger_pull; /* Of a front that is outnumbered. */
    int guard_pull;  /* Of a front worth five warriors a harvest. */
    int prize_pull;  /* Of an enemy vertex worth five warriors a harvest. */
    int wild_pull;   /* Of a wild vertex that costs next to nothing. */
    int race_pull;   /* Of a wild vertex that the enemy is poised to take. */
    int wild_drag;   /* How much a wild vertex's payback time puts warriors off. */

    /* Honey and mana */
    int honey_zeal, mana_zeal; /* For upgrading what yields these, beyond their worth. */
    int risky_upgrades;        /* The worth of an upgrade where the garrison is outnumbered. */
    int rear_upgrades;         /* What one far from the enemy is worth on top. */
    int spell_thrift;          /* The least that a spell must gain, of its mana, */
    int spell_scale;           /* or else of the tribe's warriors. */
    int hoard_scale;           /* With mana for any spell, this share of them is enough. */
    int spell_patience;        /* Harvests that it will save for a better spell. */
} Style;

/* `control` is one of the ladder's four. */
Style style_of(Control control, Temperament temperament, Difficulty difficulty);

#endif
