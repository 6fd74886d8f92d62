#include "ai/ai.h"

#include "ai/classic.h"

struct Ai {
    Classic *classic;
};

Ai *ai_create(const Level *level)
{
    Ai *ai = NEW(Ai);
    ai->classic = classic_create(level);
    return ai;
}

void ai_free(Ai *ai)
{
    if (!ai)
        return;
    classic_free(ai->classic);
    free(ai);
}

void ai_decide(Ai *ai, const Sim *sim, int tribe, Control control, uint64_t seed, OrderList *orders)
{
    if (control != CONTROL_HUMAN && !sim->tribes[tribe].out)
        classic_decide(ai->classic, sim, tribe, seed, orders);
}
