#include "ai/ai.h"

#include "ai/ally.h"
#include "ai/classic.h"
#include "ai/planner.h"
#include "ai/surrender.h"
#include "base/random.h"

const char *const DIFFICULTY_NAMES[] = {"gentle", "fair", "fierce", NULL};

struct Ai {
    Search classic_search;
    Planner *planner;
    Standings start;
};

Ai *ai_create(const Level *level)
{
    Ai *ai = NEW(Ai);
    ai->classic_search = search_create(level);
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
    search_free(&ai->classic_search);
    planner_free(ai->planner);
    free(ai);
}

/* Tribes think on different ticks, to spread the cost over frames. The seeds say who is first.
 * Each hesitates in its own way, or equals on a fair map would mirror each other for ever. */
static bool is_time_to_think(const Sim *sim, Opponent opponent)
{
    int tribes = sim->level->tribe_count;
    Rhythm rhythm = rhythm_of(opponent.control, opponent.difficulty);
    int phase = sim->tick % rhythm.think_ticks;
    if (phase >= tribes + rhythm.hesitation)
        return false;
    uint64_t seeds = hash_mix(opponent.seed, (uint64_t)sim->level->seed);
    int place = (opponent.tribe + (int)(seeds % (uint64_t)tribes)) % tribes;
    int decision = sim->tick / rhythm.think_ticks * tribes + place;
    int delay = (int)(hash_mix(seeds, (uint64_t)decision) % (uint64_t)(rhythm.hesitation + 1));
    return phase == (place + delay) % rhythm.think_ticks;
}

bool ai_decide(Ai *ai, const Sim *sim, Opponent opponent, OrderList *orders)
{
    int tribe = opponent.tribe;
    if (opponent.control == CONTROL_HUMAN || sim->tribes[tribe].out ||
        ally_cede(sim, tribe, orders))
        return false;
    if (opponent.control == CONTROL_CLASSIC)
        return classic_decide(&ai->classic_search, sim, tribe, opponent.seed, orders);
    if (!is_time_to_think(sim, opponent))
        return false;
    AiStyle style =
        style_of(opponent.control, sim->level->tribes[tribe].temperament, opponent.difficulty);
    uint64_t whim = hash_mix(hash_mix(opponent.seed, (uint64_t)sim->level->seed), (uint64_t)tribe);
    style_add_patron(&style, sim_patron(sim, tribe), whim, sim->tick);
    planner_decide(ai->planner, sim, tribe, &style, orders);
    /* Surrender comes last, so that the arena can leave it out and see whether it was too soon. */
    if (surrender_is_due(sim, tribe, &ai->start))
        LIST_PUSH(orders, order_at(ORDER_SURRENDER, tribe, 0));
    return true;
}
