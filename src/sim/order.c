#include "sim/internal.h"

const char *const ORDER_NAMES[] = {"send",      "upgrade", "cast",   "supply",   "unsupply",
                                   "surrender", "march",   "favour", "unfavour", "join",
                                   "cede",      "forfeit", NULL};

_Static_assert(COUNT_OF(ORDER_NAMES) == ORDER_KIND_COUNT + 1, "every kind of order has a name");

static bool owns(const Sim *sim, Order order, int vertex)
{
    return sim->vertices[vertex].owner == order.tribe;
}

static Refusal check_way(const Sim *sim, Order order, Router *router, Route *route)
{
    bool leaves_now = order_raises_army(order);
    if (!owns(sim, order, order.from))
        return REFUSED_NOT_OWN;
    if (order.from == order.to)
        return REFUSED_SAME_VERTEX;
    if (leaves_now && sim->vertices[order.from].garrison < 2)
        return REFUSED_TOO_FEW;
    if (leaves_now && armies_at_limit(sim, order.tribe))
        return REFUSED_TOO_MANY_ARMIES;
    RouteLimits limits = route_limits_of(sim, order.tribe);
    limits.fights_through = order.kind == ORDER_MARCH;
    *route = router_find(router, sim, limits, order.from, order.to);
    if (route->count > 0)
        return ACCEPTED;
    if (!limits.fights_through &&
        !router_reaches_if_open(router, sim, order.tribe, order.from, order.to))
        return REFUSED_NO_ROUTE;
    return leaves_now ? REFUSED_WAY_CLOSED : ACCEPTED;
}

static Refusal check_upgrade(const Sim *sim, Order order)
{
    if (!owns(sim, order, order.to))
        return REFUSED_NOT_OWN;
    if (sim->vertices[order.to].level >= MAX_VERTEX_LEVEL)
        return REFUSED_TOP_LEVEL;
    return sim->tribes[order.tribe].honey < sim_upgrade_cost(sim, order.to) ? REFUSED_NO_HONEY
                                                                            : ACCEPTED;
}

static Refusal check_cast(const Sim *sim, Order order)
{
    if (!spell_list_has(sim_spells(sim, order.tribe), order.spell))
        return REFUSED_SPELL_BANNED;
    Refusal refusal = sim_check_aim(sim, order);
    if (refusal != ACCEPTED)
        return refusal;
    if (sim->tribes[order.tribe].mana < sim_spell_cost(sim, order.tribe, order.spell))
        return REFUSED_NO_MANA;
    int under_way = 0;
    for (int i = 0; i < sim->castings.count; i++)
        under_way += sim->castings.items[i].tribe == order.tribe;
    bool too_many = under_way == MOST_CASTINGS && spell_lingers(sim, order.tribe, order.spell);
    return too_many ? REFUSED_TOO_MANY_CASTINGS : ACCEPTED;
}

static Refusal check_unsupply(const Sim *sim, Order order)
{
    if (!owns(sim, order, order.to))
        return REFUSED_NOT_OWN;
    return sim->vertices[order.to].supply_to == NO_VERTEX ? REFUSED_NO_SUPPLY : ACCEPTED;
}

static Refusal check(const Sim *sim, Order order, Router *router, Route *route)
{
    if (sim->tribes[order.tribe].out)
        return REFUSED_TRIBE_OUT;
    switch ((OrderKind)order.kind) {
    case ORDER_SEND:
    case ORDER_MARCH:
    case ORDER_SUPPLY:
        return check_way(sim, order, router, route);
    case ORDER_UPGRADE:
        return check_upgrade(sim, order);
    case ORDER_CAST:
        return check_cast(sim, order);
    case ORDER_UNSUPPLY:
        return check_unsupply(sim, order);
    case ORDER_JOIN:
    case ORDER_CEDE:
    case ORDER_FORFEIT:
        return objectives_accept(sim, order) ? ACCEPTED : REFUSED_NOT_OWN;
    case ORDER_SURRENDER:
    case ORDER_FAVOUR:
    case ORDER_UNFAVOUR:
    case ORDER_KIND_COUNT:
        break;
    }
    return ACCEPTED;
}

Refusal sim_check(const Sim *sim, Order order)
{
    Route route;
    return check(sim, order, &sim->workspace->readers_router, &route);
}

Route sim_order_route(const Sim *sim, Order order)
{
    Route route = {0};
    check(sim, order, &sim->workspace->readers_router, &route);
    return route;
}

static void send(Sim *sim, Order order, Route route, EventList *events)
{
    int32_t size = order_army_size(sim->vertices[order.from].garrison, order.percent);
    armies_launch(sim, order.from, size, route);
    sim->armies.items[sim->armies.count - 1].fights_on = order.kind == ORDER_MARCH;
    EMIT(events, .kind = EVENT_SENT, .tribe = order.tribe, .vertex = order.from, .amount = size);
}

static void upgrade(Sim *sim, Order order, EventList *events)
{
    sim->tribes[order.tribe].honey -= sim_upgrade_cost(sim, order.to);
    vertex_change_level(sim, order.to, 1);
    EMIT(events, .kind = EVENT_UPGRADED, .tribe = order.tribe, .vertex = order.to,
         .amount = sim->vertices[order.to].level);
    gifts_after_upgrade(sim, order.to, events);
    charms_after_upgrade(sim, order.to, events);
}

static void surrender(Sim *sim, int tribe, EventList *events)
{
    EMIT(events, .kind = EVENT_SURRENDERED, .tribe = tribe);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == tribe)
            vertex_change_hands(sim, v, WILD, sim->vertices[v].garrison, events);
    for (int a = 0; a < sim->armies.count; a++)
        if (sim->armies.items[a].owner == tribe)
            sim->armies.items[a].size = 0;
    armies_sweep(sim);
    sim->tribes[tribe].out = true;
}

Refusal sim_apply(Sim *sim, Order order, EventList *events)
{
    Route route = {0};
    Refusal refusal = check(sim, order, &sim->workspace->rules_router, &route);
    if (refusal != ACCEPTED)
        return refusal;
    if (sim->script) {
        objectives_note_order(sim, order);
        expect_timed_event(sim, sim->tick + 1);
    }
    switch ((OrderKind)order.kind) {
    case ORDER_SEND:
    case ORDER_MARCH:
        send(sim, order, route, events);
        break;
    case ORDER_UPGRADE:
        upgrade(sim, order, events);
        break;
    case ORDER_CAST:
        spell_cast(sim, order, events);
        charms_after_cast(sim, order, events);
        break;
    case ORDER_SUPPLY:
        supply_start(sim, order.from, order.to);
        break;
    case ORDER_UNSUPPLY:
        sim->vertices[order.to].supply_to = NO_VERTEX;
        break;
    case ORDER_FAVOUR:
    case ORDER_UNFAVOUR:
        sim->tribes[order.tribe].favoured = order.kind == ORDER_FAVOUR;
        break;
    case ORDER_JOIN:
    case ORDER_CEDE:
    case ORDER_FORFEIT:
        objectives_obey(sim, order, events);
        break;
    case ORDER_SURRENDER:
        surrender(sim, order.tribe, events);
        break;
    case ORDER_KIND_COUNT:
        break;
    }
    return ACCEPTED;
}
