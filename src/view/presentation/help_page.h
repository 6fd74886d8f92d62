#ifndef VIEW_PRESENTATION_HELP_PAGE_H
#define VIEW_PRESENTATION_HELP_PAGE_H

/* A page of How to play, written as a constant. Its picture is a demo, which is a tiny match that
 * the real rules play from a script. */

#include "platform/keys.h"
#include "sim/order.h"

enum { DEMO_MOST_PLACES = 8, DEMO_MOST_ROADS = 8, DEMO_MOST_CLAUSES = 2 };
enum { DEMO_YOU, DEMO_FOE, DEMO_ALLY };

typedef enum {
    CUE_END,
    CUE_WATCH,   /* The hand goes away. */
    CUE_POINT,   /* It glides to `place`. */
    CUE_DRAG,    /* It selects what it points at, and glides to `place` with `button` held. */
    CUE_BOX,     /* It draws a box as it glides to `place`. */
    CUE_SELECT,  /* It selects what it has boxed, or else what it points at. */
    CUE_COMMAND, /* It gives `order` at what it points at, from each selected place. */
    CUE_ORDER,   /* `order` is given as it stands. */
} CueKind;

typedef struct {
    CueKind kind;
    int ticks; /* The next cue follows after this many. */
    int place;
    float beyond; /* The hand stops this far right of and below the place. */
    MouseButton button;
    Order order;
    Key key;             /* It is shown beside the hand. An order brings its own. */
    bool halts;          /* Time stands still. */
    const char *caption; /* NULL keeps the last. */
} Cue;

/* A Clause that can be written as a constant. What is 0 has its usual value. */
typedef struct {
    ClauseKind kind;
    const char *places; /* A digit for each. NULL ends a script's clauses. */
    const char *at;     /* One digit, or NULL. */
    int amount, ticks, first, every;
    bool is_challenge;
} DemoClause;

typedef struct {
    LevelVertex places[DEMO_MOST_PLACES]; /* The first of level 0 ends them. */
    LevelEdge roads[DEMO_MOST_ROADS];     /* The first that goes nowhere ends them. */
    int64_t seed;
    Season season;
    Patron patron; /* DEMO_YOU follows this one. */
    int honey, mana, storm_tick, par_ticks;
    DemoClause clauses[DEMO_MOST_CLAUSES];
    const Cue *cues;
} DemoScript;

/* Its words are in English: pass them through tr. */
typedef struct {
    const char *name; /* The settings remember by this that a player has been shown it. */
    const char *title, *icon;
    const char *rule;
    Phrase (*rule_with_numbers)(void); /* It stands in for `rule`, and is translated already. */
    const char *advice;
    const DemoScript *demo;
    bool goes_without_saying; /* The basics teach it, so it is never introduced. */
} HelpPage;

#endif
