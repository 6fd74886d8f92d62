#ifndef APP_COMMANDS_BOT_PIPE_H
#define APP_COMMANDS_BOT_PIPE_H

/* A bot talks to the game on standard input and output: see docs/bots.md. In `sim` it takes no
 * Seat, so the runner gives no orders in its name, and its supply routes last until it ends
 * them. */

#include "match/match.h"
#include "store/ids.h"

enum { BOT_PERIOD_TICKS = 10 };

/* Prints the state, reads one line and appends its orders. */
bool bot_pipe_exchange(const MatchRunner *match, const Ids *ids, int tribe, OrderList *orders,
                       Error *error);

#endif
