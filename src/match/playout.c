#include "match/playout.h"

#include "match/arena.h"
#include "sim/standing.h"

enum { WORK_IN_A_STEP = 3000, MOST_TICKS = 10 * TICKS_PER_MINUTE };
enum { TICKS_FOR_A_DECISION = 64 }; /* So many ticks of the rules cost as much as one decision. */
enum { FOREGONE_ODDS = 2, TICKS_BETWEEN_LOOKS = 10 * TICKS_PER_SECOND };
enum { INCOME_HARVESTS = 30 }; /* A side's strength counts what it will gain in this many. */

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
    playout->first_tick = sim->tick;
    playout->work_limit = playout->work + allowance;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        bool stands_in = t == playout->tribe || record->controls[t] == CONTROL_HUMAN;
        playout->opponents[t] = fair_opponent(t, stands_in ? stand_in : record->controls[t], seed);
        if (!stands_in && !sim_friends(sim, t, playout->tribe))
            playout->opponents[t].difficulty = record->difficulty;
    }
    /* A person's supply routes would carry off the warriors that a stand-in counts on. */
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

/* These are the strengths of a side, of its strongest rival, and of all its rivals. */
typedef struct {
    int64_t ours, strongest, theirs;
} Odds;

static Odds odds_for(const Sim *sim, int tribe)
{
    Standings standings = sim_standings(sim);
    int64_t sides[MAX_TRIBES] = {0};
    for (int t = 0; t < sim->level->tribe_count; t++)
        sides[sim_side(sim, t)] +=
            standings.of[t].warriors +
            (int64_t)INCOME_HARVESTS * standings.of[t].income[YIELD_WARRIORS];
    Odds odds = {.ours = sides[sim_side(sim, tribe)]};
    sides[sim_side(sim, tribe)] = 0;
    for (int side = 0; side < sim->level->tribe_count; side++) {
        odds.strongest = MAX(odds.strongest, sides[side]);
        odds.theirs += sides[side];
    }
    return odds;
}

/* Mopping up takes as long as the fight, and tells nothing. A script may overturn any odds. */
static bool is_foregone(const Playout *playout)
{
    const Sim *sim = playout->sim;
    int32_t played = sim->tick - playout->first_tick;
    if (sim->script || played == 0 || played % TICKS_BETWEEN_LOOKS != 0)
        return false;
    Odds odds = odds_for(sim, playout->tribe);
    return odds.ours >= FOREGONE_ODDS * odds.theirs || odds.strongest >= FOREGONE_ODDS * odds.ours;
}

static bool has_ended(const Playout *playout)
{
    return playout->sim->finished || side_is_out(playout->sim, playout->tribe);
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
    int64_t pause = playout->work + WORK_IN_A_STEP;
    while (!has_ended(playout) && !is_foregone(playout) && playout->work < playout->work_limit &&
           playout->sim->tick < playout->first_tick + MOST_TICKS) {
        if (playout->work >= pause)
            return true;
        play_tick(playout);
    }
    return false;
}

/* Equals score 50, and a side with five thirds of its strongest rival's strength scores 100. */
static int score_by_strength(const Sim *sim, int tribe)
{
    Odds odds = odds_for(sim, tribe);
    int64_t both = MAX(odds.ours + odds.strongest, 1);
    return (int)CLAMP(50 + 200 * (odds.ours - odds.strongest) / both, 0, 100);
}

int playout_score(const Playout *playout)
{
    const Sim *sim = playout->sim;
    if (!has_ended(playout))
        return score_by_strength(sim, playout->tribe);
    int winner = sim_winner(sim);
    return winner != NO_TRIBE && sim_friends(sim, winner, playout->tribe) ? 100 : 0;
}
