#include "app/commands/bot_pipe.h"

#include <stdio.h>

#include "app/command.h"
#include "store/json_file.h"
#include "store/order_file.h"
#include "store/state_json.h"

static const SizeLimit LINE_SIZE_LIMIT = {8, "a line of orders"};

static bool read_line(Bytes *line, Error *error)
{
    int next = getchar();
    if (next == EOF)
        return error_set(error, "it closed its pipe before sending a line of orders");
    for (; next != EOF && next != '\n'; next = getchar()) {
        LIST_PUSH(line, (char)next);
        if (!size_limit_check(LINE_SIZE_LIMIT, (size_t)line->count, error))
            return false;
    }
    LIST_PUSH(line, '\0');
    line->count--;
    return true;
}

bool bot_pipe_exchange(const MatchRunner *match, const Ids *ids, int tribe, OrderList *orders,
                       Error *error)
{
    Bytes line = {0};
    bool understood = command_print_line(json_line(state_to_json(match)), error) &&
                      read_line(&line, error) &&
                      bot_orders_parse(line.items, (size_t)line.count, ids, tribe, orders, error);
    LIST_FREE(&line);
    const char *id = match->sim->level->tribes[tribe].id;
    return understood ||
           error_prefix(error, phrase("the bot for \"%s\" at tick %d", id, match->sim->tick).text);
}
