#include "match/own_orders.h"

#include "sim/objectives.h"

enum { TICKS_BETWEEN_GOAL_CHECKS = 5 * TICKS_PER_SECOND };

bool is_seated(const MatchRunner *match, int tribe)
{
    for (int i = 0; i < match->seats.count; i++)
        if (match->seats.items[i]->tribe == tribe)
            return true;
    return false;
}

bool is_on_peoples_side(const MatchRunner *match, int tribe)
{
    const Sim *sim = match->sim;
    int first_player = record_player(match->record);
    for (int t = 0; t < sim->level->tribe_count; t++)
        if ((t == first_player || is_seated(match, t)) && sim_friends(sim, tribe, t))
            return true;
    return first_player == NO_TRIBE && sim_friends(sim, tribe, level_hero(sim->level));
}

void own_orders_for_seats(const MatchRunner *match, OrderList *orders)
{
    const Sim *sim = match->sim;
    for (int t = 0; t < sim->level->tribe_count && !sim->finished; t++) {
        bool due = match->record->difficulty == DIFFICULTY_GENTLE && is_on_peoples_side(match, t);
        if (sim->tribes[t].favoured != due && !sim->tribes[t].out)
            LIST_PUSH(orders, order_at(due ? ORDER_FAVOUR : ORDER_UNFAVOUR, t, 0));
        if (is_seated(match, t) && sim_check(sim, order_at(ORDER_JOIN, t, 0)) == ACCEPTED)
            LIST_PUSH(orders, order_at(ORDER_JOIN, t, 0));
    }
}

void own_orders_for_goals(const MatchRunner *match, OrderList *orders)
{
    const Sim *sim = match->sim;
    if ((sim->tick + 1) % TICKS_BETWEEN_GOAL_CHECKS != 0)
        return;
    for (int i = 0; i < sim->level->objectives.count; i++) {
        if (!sim_goal_is_hopeless(sim, i))
            continue;
        for (int t = 0; t < sim->level->tribe_count; t++) {
            Order forfeit = {.kind = ORDER_FORFEIT, .tribe = (uint8_t)t, .objective = (uint8_t)i};
            if (sim_check(sim, forfeit) == ACCEPTED) {
                LIST_PUSH(orders, forfeit);
                return;
            }
        }
    }
}

static void end_routes_to(MatchRunner *match, int tribe, int place, OrderList *orders)
{
    const Sim *sim = match->sim;
    if (sim_friends(sim, tribe, sim->vertices[place].owner))
        return;
    Event news = {.kind = EVENT_SUPPLY_LOST, .tribe = tribe, .vertex = place};
    for (int v = 0; v < sim->level->vertices.count; v++) {
        if (sim->vertices[v].owner == tribe && sim->vertices[v].supply_to == place) {
            LIST_PUSH(orders, order_at(ORDER_UNSUPPLY, tribe, v));
            news.amount++;
        }
    }
    if (news.amount > 0)
        LIST_PUSH(&match->events, news);
}

static bool were_allies(const Level *level, int a, int b)
{
    return b != WILD && level->tribes[a].team != NO_TEAM &&
           level->tribes[a].team == level->tribes[b].team;
}

/* A route to a place that was never the side's own is an attack, and goes on. */
void own_orders_for_event(MatchRunner *match, Event event, OrderList *orders)
{
    const Sim *sim = match->sim;
    const Level *level = sim->level;
    bool betrayal =
        event.kind == EVENT_TRIGGERED && level->triggers.items[event.index].kind == TRIGGER_BETRAY;
    if (!sim->has_supply || sim->finished || (event.kind != EVENT_CAPTURED && !betrayal))
        return;
    for (int t = 0; t < level->tribe_count; t++) {
        if (!is_seated(match, t))
            continue;
        if (!betrayal && sim_friends(sim, t, event.rival))
            end_routes_to(match, t, event.vertex, orders);
        for (int v = 0; betrayal && v < level->vertices.count; v++) {
            int owner = sim->vertices[v].owner;
            if ((owner == event.tribe || t == event.tribe) && were_allies(level, t, owner))
                end_routes_to(match, t, v, orders);
        }
    }
}
