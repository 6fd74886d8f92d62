#ifndef AI_STYLE_H
#define AI_STYLE_H

/* An AiStyle holds every number in which one ladder opponent can differ from another, by level,
 * temperament or difficulty. The numbers that they all share are constants at the top of the file
 * that uses them.
 *
 * A number is a percentage unless its comment names a unit. A time is a percentage of the level's
 * average road. */

#include "ai/ai.h"

/* This says how a tribe goes for a vertex, which depends on who will hold it at the landing. */
typedef struct {
    int horizon;  /* Enemies count who could be there this long after the landing. */
    int wariness; /* The attack must match this share of those enemies. */
    int excess;   /* This much is sent on top of what is needed, if it is to hand. */
} Approach;

/* This says how a tribe judges spells by trial. */
typedef struct {
    int think_ticks;   /* It considers spells no more often than this. */
    int tenure;        /* A vertex is worth what it yields in this many harvests. */
    int level_tenure;  /* A level that is built or burnt is worth this many. */
    int exposure;      /* A vertex that is wholly outnumbered counts as this much lost. */
    int wild_kills;    /* Wild warriors who stand in the way count for this much. */
    int haste_worth;   /* Haste is worth this share of the warriors on the roads. */
    int thrift;        /* A spell must gain this share of its mana in warriors. */
    int saving_thrift; /* While it is saving, lesser spells must gain this much of that. */
    bool saving;
    int trust[SPELL_COUNT]; /* This much of what a trial shows is believed. */
} Devotion;

typedef struct {
    /* These set the opponent's skill. */
    int think_ticks;   /* This is from its Rhythm. */
    int most_marches;  /* One decision starts this many marches at most. */
    int extra_marches; /* It may start this many more while the tribe is clearly the largest. */
    int most_sources;  /* One attack may draw on this many vertices. */
    int top_level;     /* Nothing is upgraded past this level. */
    int reserve;       /* A vertex behind the front keeps this share of an average garrison. */
    bool defends;      /* The tribe sees that a vertex will fall, and sends help. */

    /* These set what a vertex is worth, where one warrior a harvest is 100. */
    int honey_worth;  /* One honey a harvest is worth this while first upgrades remain. */
    int calm_honey;   /* Honey gains this for each average road to the nearest enemy. */
    int idle_honey;   /* Honey loses this share once its income equals that of warriors. */
    int mana_worth;   /* One mana a harvest is worth this. */
    int mana_growth;  /* Mana gains this once the enemy has garrisons worth striking. */
    int enemy_worth;  /* An enemy's vertex appeals this much against a wild one. */
    int rescue_worth; /* A falling vertex of the tribe's own appeals this much. */
    int beyond;       /* A vertex gets this share of the worth of what lies behind it. */
    int beyond_enemy; /* An enemy's vertex behind it counts for this share. */
    int beyond_cost;  /* A wild vertex behind it loses this for each WARRIORS_PER_RATE. */
    int toll;         /* Each WARRIORS_PER_RATE in the way adds this time to a journey. */

    /* These say which wild vertices are worth their cost. Any one reason is enough. */
    int payback_limit; /* The vertex repays its cost within this many harvests. */
    int calm_limit;    /* The limit grows by so many harvests for each road to the nearest enemy. */
    int peril;         /* The limit shrinks by this much of the share of all warriors at stake. */
    int small_change;  /* The cost is under this share of the tribe's warriors. */
    int lead_credit;   /* The cost is under this share of the tribe's lead. */

    /* These say which wild vertices are worth turning aside for. One reason is enough. */
    int detour;  /* The vertex is within this time of the best use for the warriors beside it. */
    int bargain; /* The vertex repays its cost within this many harvests. */
    int trifle;  /* The cost is under this share of the tribe's warriors. */

    /* These shape attacks and rescues. */
    int reach;     /* A source may be this much time further off than the nearest. */
    int haste;     /* The time until a capture counts against it this much. */
    int tie_up;    /* The warriors that a capture uses count against it this much. */
    int wild_loss; /* The warriors that it loses to the wild count against it this much. */
    Approach rescue, wild, enemy;
    int overkill;     /* An attack matches this share of the enemy's help if it can. */
    int caution;      /* A garrison stays for this share of a threat rather than attack. */
    int feed_caution; /* A garrison stays for this share rather than leave for another front. */
    int wall;         /* Each WARRIORS_PER_RATE of the wild keeps an enemy off for this time. */
    int depth;        /* Enemies one road further back add this share of themselves to a threat. */

    /* These feed the front. A pull is the extra time that warriors will walk for something. */
    int batch;       /* A vertex saves up this many harvests before it sends them. */
    int edge_drag;   /* The last road to a target puts warriors off this much. */
    int enemy_pull;  /* Any front that faces an enemy has this pull. */
    int lead_ease;   /* enemy_pull drops by up to this as the tribe pulls ahead. */
    int danger_pull; /* A front that is outnumbered has this pull. */
    int guard_pull;  /* A front worth five warriors a harvest has this pull. */
    int prize_pull;  /* An enemy vertex worth five warriors a harvest has this pull. */
    int wild_pull;   /* A wild vertex that costs next to nothing has this pull. */
    int race_pull;   /* A wild vertex that the enemy is poised to take has this pull. */
    int wild_drag;   /* A wild vertex's payback time puts warriors off this much. */

    /* These spend honey and mana. */
    int honey_zeal, mana_zeal; /* They scale the worth of upgrading what yields each. */
    int risky_upgrades;        /* An upgrade is worth this where the garrison is outnumbered. */
    int rear_upgrades;         /* An upgrade far from the enemy is worth this much more. */
    int spell_thrift;          /* A spell is cast if it gains this share of its mana in warriors. */
    int spell_scale;           /* It is also cast if it gains this share of the tribe's warriors. */
    int hoard_scale;           /* With mana for any spell, this share of the warriors is enough. */
    int spell_patience;        /* The tribe saves this many harvests for a better spell. */
    Devotion devotion;

    /* A wild vertex's appeal moves by up to `fancy`, as `whim` and the vertex decide. */
    int fancy;
    uint64_t whim;
} AiStyle;

/* This says when an opponent decides, which is asked at every tick. */
typedef struct {
    int think_ticks; /* Decisions are this far apart. A prime keeps out of step with harvests. */
    int hesitation;  /* A decision comes up to this many ticks late. */
} Rhythm;

/* For both, `control` must be one of the ladder's four levels. */
Rhythm rhythm_of(Control control, Difficulty difficulty);
AiStyle style_of(Control control, Temperament temperament, Difficulty difficulty);

/* Fits a style to a tribe that has a patron, or a patron's spells. `whim` is any number: it gives
 * the tribe leanings of its own, and says with the tick when it saves for its great spell. */
void style_add_patron(AiStyle *style, Patron patron, uint64_t whim, int32_t tick);

#endif
