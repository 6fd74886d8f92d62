#ifndef SIM_ORDER_H
#define SIM_ORDER_H

/* Orders: the one way in which players, opponents, bots and replays act on a match. */

#include "level/level.h"

typedef enum {
    ORDER_SEND,      /* from, to, percent */
    ORDER_UPGRADE,   /* to */
    ORDER_CAST,      /* spell, `to` if it has a target, and `from` if it has a source */
    ORDER_SUPPLY,    /* from, to */
    ORDER_UNSUPPLY,  /* to: the vertex whose supply route ends */
    ORDER_SURRENDER, /* nothing */
    ORDER_MARCH,     /* from, to, percent: a send that fights its way through what lies between */

    /* Only the game gives the rest: see order_is_games_own. */
    ORDER_FAVOUR,   /* nothing */
    ORDER_UNFAVOUR, /* nothing */
    ORDER_JOIN,     /* nothing: the tribe, an ally of the hero, counts as a hero from now on */
    ORDER_CEDE,     /* to: the vertex that the tribe, an ally of the hero, hands to the hero */
    ORDER_FORFEIT,  /* objective: the goal that can no longer be met */
    ORDER_KIND_COUNT,
} OrderKind;

extern const char *const ORDER_NAMES[];

/* Indices and the percentage must be in range: whoever reads an order from outside checks. */
typedef struct {
    uint8_t kind, tribe, spell;
    union {
        uint8_t percent, objective;
    };
    int16_t from, to;
} Order;

typedef LIST(Order) OrderList;

typedef enum {
    ACCEPTED,
    REFUSED_TRIBE_OUT,
    REFUSED_NOT_OWN,
    REFUSED_TOO_FEW,
    REFUSED_SAME_VERTEX,
    REFUSED_NO_ROUTE,
    REFUSED_TOO_MANY_ARMIES,
    REFUSED_TOP_LEVEL,
    REFUSED_NO_HONEY,
    REFUSED_FRIENDLY_TARGET,
    REFUSED_NO_MANA,
    REFUSED_NO_SUPPLY,
    REFUSED_WAY_CLOSED, /* There would be a route if every edge were open. */
    REFUSED_SPELL_BANNED,
    REFUSED_WILD_TARGET, /* The spell can be aimed only at an enemy. */
    REFUSED_TOO_FAR,     /* The spell's two places are not joined as it needs. */
    REFUSED_NOTHING_TO_STRIKE,
    REFUSED_TOO_MANY_CASTINGS,
    REFUSAL_COUNT,
} Refusal;

static inline Order order_at(OrderKind kind, int tribe, int vertex)
{
    return (Order){.kind = (uint8_t)kind, .tribe = (uint8_t)tribe, .to = (int16_t)vertex};
}

/* A MatchRunner takes none of these from a person, a bot or a script. */
static inline bool order_is_games_own(Order order)
{
    return order.kind >= ORDER_FAVOUR;
}

static inline Order order_send(int tribe, int from, int to, int percent)
{
    Order order = order_at(ORDER_SEND, tribe, to);
    order.from = (int16_t)from;
    order.percent = (uint8_t)percent;
    return order;
}

static inline Order order_march(int tribe, int from, int to, int percent)
{
    Order order = order_send(tribe, from, to, percent);
    order.kind = ORDER_MARCH;
    return order;
}

static inline bool order_raises_army(Order order)
{
    return order.kind == ORDER_SEND || order.kind == ORDER_MARCH;
}

static inline Order order_supply(int tribe, int from, int to)
{
    Order order = order_at(ORDER_SUPPLY, tribe, to);
    order.from = (int16_t)from;
    return order;
}

static inline Order order_cast(int tribe, Spell spell, int at)
{
    Order order = order_at(ORDER_CAST, tribe, at);
    order.spell = (uint8_t)spell;
    return order;
}

static inline Order order_cast_between(int tribe, Spell spell, int from, int to)
{
    Order order = order_cast(tribe, spell, to);
    order.from = (int16_t)from;
    return order;
}

/* Returns how many leave a garrison when this share is sent. One warrior always stays. */
static inline int32_t order_army_size(int32_t garrison, int percent)
{
    return garrison < 2 ? 0 : (int32_t)(((int64_t)(garrison - 1) * percent + 99) / 100);
}

/* Returns the least percentage that sends at least `size`, or 100 if none does. */
static inline int order_percent_for(int32_t garrison, int32_t size)
{
    return size >= garrison ? 100 : (int)((int64_t)(size - 1) * 100 / (garrison - 1)) + 1;
}

#endif
