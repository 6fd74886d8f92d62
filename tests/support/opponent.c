#include "support/opponent.h"

int play(Sim *sim, Control control, int32_t until, OrderKind counted)
{
    Ai *ai = ai_create(sim->level);
    OrderList orders = {0};
    int count = 0;
    while (sim->tick < until && !sim->finished) {
        orders.count = 0;
        ai_decide(ai, sim, fair_opponent(RED, control, 0), &orders);
        for (int i = 0; i < orders.count; i++) {
            give(sim, orders.items[i]);
            count += orders.items[i].kind == counted;
        }
        sim_step(sim, NULL);
    }
    LIST_FREE(&orders);
    ai_free(ai);
    return count;
}

int sends(Sim *sim, Control control, int32_t until)
{
    return play(sim, control, until, ORDER_SEND);
}

Sim *with_mana(Level *level, int mana)
{
    level->tribes[RED].mana = mana;
    return board_start(level);
}
