#ifndef STORE_PACKED_ORDERS_H
#define STORE_PACKED_ORDERS_H

/* Packed orders give each tick's orders as one text of numbers. That is a fifth of the size of
 * objects, which lets the record of a vast match fit its limit. See docs/records.md. */

#include "match/record.h"
#include "store/node.h"

/* Returns an array with one object for each tick that has orders. */
json_t *packed_orders_to_json(const TimedOrderList *orders);

/* Appends the orders of such an array. Its ticks must rise. */
void packed_orders_from_json(const Node *array, const Level *level, TimedOrderList *orders);

/* The same numbers, compressed. Returns NULL for so many that it would hold up a save. */
json_t *deflated_orders_to_json(const TimedOrderList *orders);
void deflated_orders_from_json(const Node *object, const Level *level, TimedOrderList *orders);

#endif
