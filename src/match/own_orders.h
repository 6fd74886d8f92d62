#ifndef MATCH_OWN_ORDERS_H
#define MATCH_OWN_ORDERS_H

/* A MatchRunner gives some orders itself. They go into the record like any other, so they can
 * change from one version of the game to the next and old records still replay. This header is
 * private to its folder. */

#include "match/match.h"

bool is_seated(const MatchRunner *match, int tribe);

/* Whether the difficulty is set for this tribe's side, and so helps it rather than hinders it. */
bool is_on_peoples_side(const MatchRunner *match, int tribe);

/* Appends the orders that bring favour into line with the difficulty, and the heroes with the
 * seats. */
void own_orders_for_seats(const MatchRunner *match, OrderList *orders);

/* Now and then, this appends an order to give up a goal that can no longer be met. */
void own_orders_for_goals(const MatchRunner *match, OrderList *orders);

/* Appends the orders that end people's supply routes to the places that their side has just lost
 * by one event, and an EVENT_SUPPLY_LOST for each such place to the match's events. */
void own_orders_for_event(MatchRunner *match, Event event, OrderList *orders);

#endif
