#include "ai/ai.h"

#include "ai/classic.h"
#include "ai/planner.h"
#include "ai/surrender.h"
#include "base/random.h"

struct Ai {
    Classic *classic;
    Planner *planner;
    Standings start;
};

Ai *ai_create(const Level *level)
{
    Ai *ai = NEW(Ai);
    ai->classic = classic_create(level);
    ai->planner = planner_create(level);
    Sim *start = sim_create(level);
    ai->start = sim_standings(start);
    sim_free(start);
    return ai;
}

void ai_free(Ai *ai)
{
    if (!ai)
        return;
    classic_free(ai->classic);
    planner_free(ai->planner);
    free(ai);
}

/* Tribes think on different ticks, to spread the cost over frames. The seeds say who is first. */
static bool is_time_to_think(const Sim *sim, int tribe, int period, uint64_t seed)
{
    int tribes = sim->level->tribe_count;
    int shift = (int)(hash_mix(seed, (uint64_t)sim->level->seed) % (uint64_t)tribes);
    return sim->tick % period == (tribe + shift) % tribes % period;
}

void ai_decide(Ai *ai, const Sim *sim, int tribe, Control control, uint64_t seed, OrderList *orders)
{
    if (control == CONTROL_HUMAN || sim->tribes[tribe].out)
        return;
    if (control == CONTROL_CLASSIC) {
        classic_decide(ai->classic, sim, tribe, seed, orders);
        return;
    }
    Style style = style_of(control, sim->level->tribes[tribe].temperament);
    if (!is_time_to_think(sim, tribe, style.think_ticks, seed))
        return;
    planner_decide(ai->planner, sim, tribe, &style, orders);
    /* Last, so that the arena can leave it out and see whether it was too soon. */
    if (surrender_is_due(sim, tribe, &ai->start))
        LIST_PUSH(orders, order_at(ORDER_SURRENDER, tribe, 0));
}
