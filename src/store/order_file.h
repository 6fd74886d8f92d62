#ifndef STORE_ORDER_FILE_H
#define STORE_ORDER_FILE_H

/* Orders as JSON: in an orders file, in a record and from a bot. */

#include "match/record.h"
#include "store/ids.h"

/* Appends an array's orders, sorted stably by tick. */
void timed_orders_from_json(const Node *array, const Ids *ids, TimedOrderList *orders);
json_t *timed_orders_to_json(const Level *level, const TimedOrderList *orders);

bool order_file_read(const char *path, const Level *level, TimedOrderList *orders, Error *error);

/* Appends the orders in one line from a bot that plays `tribe`. */
bool bot_orders_parse(const char *line, size_t size, const Ids *ids, int tribe, OrderList *orders,
                      Error *error);

#endif
