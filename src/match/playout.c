#include "match/playout.h"

#include "match/arena.h"
#include "sim/standing.h"

enum { WORK_IN_A_STEP = 6000, MOST_TICKS = 10 * 60 * TICKS_PER_SECOND };
enum { TICKS_FOR_A_DECISION = 64 }; /* So many ticks of the rules cost as much as one decision. */
enum { INCOME_HARVESTS = 30 };      /* A side's strength counts what it will gain in this many. */

Playout playout_create(const Record *record, int tribe)
{
    return (Playout){.record = record,
                     .tribe = tribe,
                     .sim = sim_create(record->level),
                     .ai = ai_create(record->level)};
}

void playout_free(Playout *playout)
{
    LIST_FREE(&playout->orders);
    ai_free(playout->ai);
    sim_free(playout->sim);
}

void playout_begin(Playout *playout, const Sim *from, Control stand_in, uint64_t seed,
                   int64_t allowance)
{
    const Record *record = playout->record;
    Sim *sim = playout->sim;
    sim_copy(sim, from);
    playout->last_tick = sim->tick + MOST_TICKS;
    playout->work_limit = playout->work + allowance;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        bool stands_in = t == playout->tribe || record->controls[t] == CONTROL_HUMAN;
        playout->opponents[t] = fair_opponent(t, stands_in ? stand_in : record->controls[t], seed);
        if (!stands_in && !sim_friends(sim, t, playout->tribe))
            playout->opponents[t].difficulty = record->difficulty;
    }
    /* Opponents know nothing of supply routes, which would carry off the warriors they count on. */
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].supply_to != NO_VERTEX)
            sim_apply(sim, order_at(ORDER_UNSUPPLY, sim->vertices[v].owner, v), NULL);
}

static bool side_is_out(const Sim *sim, int tribe)
{
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (sim_friends(sim, t, tribe) && !sim->tribes[t].out)
            return false;
    return true;
}

static void play_tick(Playout *playout)
{
    Sim *sim = playout->sim;
    int size = sim->level->vertices.count + sim->armies.count;
    playout->orders.count = 0;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        Opponent opponent = playout->opponents[t];
        bool decided = !arena_lapses(sim, t, opponent.seed, ARENA_LAPSE_PERCENT) &&
                       ai_decide(playout->ai, sim, opponent, &playout->orders);
        playout->work += decided ? size : 0;
    }
    for (int i = 0; i < playout->orders.count; i++)
        sim_apply(sim, playout->orders.items[i], NULL);
    sim_step(sim, NULL);
    playout->work += 1 + size / TICKS_FOR_A_DECISION;
}

bool playout_step(Playout *playout)
{
    const Sim *sim = playout->sim;
    int64_t pause = playout->work + WORK_IN_A_STEP;
    while (!sim->finished && !side_is_out(sim, playout->tribe) && sim->tick < playout->last_tick &&
           playout->work < playout->work_limit) {
        if (playout->work >= pause)
            return true;
        play_tick(playout);
    }
    return false;
}

/* Equals score 50, and a side with five thirds of its strongest rival's strength scores 100. */
static int score_by_strength(const Sim *sim, int tribe)
{
    Standings standings = sim_standings(sim);
    int64_t sides[MAX_TRIBES] = {0};
    for (int t = 0; t < sim->level->tribe_count; t++)
        sides[sim_side(sim, t)] +=
            standings.of[t].warriors +
            (int64_t)INCOME_HARVESTS * standings.of[t].income[YIELD_WARRIORS];
    int64_t ours = sides[sim_side(sim, tribe)];
    int64_t theirs = 0;
    for (int side = 0; side < sim->level->tribe_count; side++)
        theirs = side == sim_side(sim, tribe) ? theirs : MAX(theirs, sides[side]);
    return (int)CLAMP(50 + 200 * (ours - theirs) / MAX(ours + theirs, 1), 0, 100);
}

int playout_score(const Playout *playout)
{
    const Sim *sim = playout->sim;
    if (!sim->finished && !side_is_out(sim, playout->tribe))
        return score_by_strength(sim, playout->tribe);
    int winner = sim_winner(sim);
    return winner != NO_TRIBE && sim_friends(sim, winner, playout->tribe) ? 100 : 0;
}
