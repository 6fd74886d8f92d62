#include "ai/classic.h"

#include "ai/ally.h"
#include "base/random.h"
#include "sim/features.h"
#include "sim/standing.h"

enum {
    THINK_TICKS = 2 * TICKS_PER_SECOND,
    CASTING_PHASE = 1, /* Sooner, the first tribe's spells would strike warriors as they leave. */
    ATTACK_TENTHS = 13,

    TIE_BITS = 16,
};

/* A tribe with at most such an income of mana saves for no spell dearer than the budget. */
enum { POOR_INCOME = 2, POOR_BUDGET = 100, FAIR_INCOME = 4, FAIR_BUDGET = 300 };

typedef struct {
    Search *search;
    const Sim *sim;
    int tribe;
    uint64_t seed;
    OrderList *orders;
} ClassicTurn;

static bool is_foreign(const ClassicTurn *turn, int vertex)
{
    return !sim_friends(turn->sim, turn->tribe, turn->sim->vertices[vertex].owner);
}

static bool is_target(const ClassicTurn *turn, int vertex)
{
    return is_foreign(turn, vertex) && !ally_must_spare(turn->sim, turn->tribe, vertex);
}

static bool is_border(const ClassicTurn *turn, int vertex)
{
    FOR_EACH_LINK (link, turn->sim->level, vertex)
        if (is_target(turn, link->to) && !(sim_closure(turn->sim, link->edge) & CLOSED_BY_LEVEL))
            return true;
    return false;
}

/* Orders vertices by `rank`, and equal ones by the seed, so that no seat is favoured. */
static uint64_t ranked(const ClassicTurn *turn, int32_t rank, int vertex)
{
    int64_t tie_break = (int64_t)(hash_mix(turn->seed, (uint64_t)vertex) % (1U << TIE_BITS));
    return vertex_key((int64_t)rank << TIE_BITS | tie_break, vertex);
}

static void find_steps_to_border(const ClassicTurn *turn)
{
    Search *search = turn->search;
    const Level *level = turn->sim->level;
    search_restart(search);
    for (int v = 0; v < level->vertices.count; v++)
        if (!is_foreign(turn, v) && is_border(turn, v))
            search_offer(search, v, 0, NO_VERTEX);
    for (int v; (v = search_take(search)) != NO_VERTEX;)
        FOR_EACH_LINK (link, level, v)
            if (!is_foreign(turn, link->to) && !sim_closure(turn->sim, link->edge))
                search_follow(search, v, link);
}

/* Returns the garrison, as walls and arms make it count. */
static int32_t resistance(const ClassicTurn *turn, int vertex)
{
    int32_t garrison = turn->sim->vertices[vertex].garrison;
    return (int32_t)MIN(sim_needed_to_take(turn->sim, turn->tribe, vertex, garrison) - 1,
                        MAX_AMOUNT);
}

static void attack_neighbours(const ClassicTurn *turn, int from)
{
    const Vertex *vertices = turn->sim->vertices;
    /* The search has finished, so its heap is free. */
    Heap *weakest_first = &turn->search->frontier;
    weakest_first->count = 0;
    FOR_EACH_LINK (link, turn->sim->level, from)
        if (is_target(turn, link->to) && !sim_closure(turn->sim, link->edge))
            heap_push(weakest_first, ranked(turn, resistance(turn, link->to), link->to));

    int32_t garrison = vertices[from].garrison;
    while (weakest_first->count > 0) {
        int target = (int)(heap_pop(weakest_first) & VERTEX_MASK);
        int32_t needed = (int32_t)((int64_t)resistance(turn, target) * ATTACK_TENTHS / 10 + 1);
        if (needed >= garrison)
            return;
        int percent = order_percent_for(garrison, needed);
        LIST_PUSH(turn->orders, order_send(turn->tribe, from, target, percent));
        garrison -= order_army_size(garrison, percent);
    }
}

static void march(const ClassicTurn *turn)
{
    find_steps_to_border(turn);
    for (int v = 0; v < turn->sim->level->vertices.count; v++) {
        const Vertex *vertex = &turn->sim->vertices[v];
        if (vertex->owner != turn->tribe || vertex->garrison < 2)
            continue;
        if (turn->search->toward[v] == NO_VERTEX)
            attack_neighbours(turn, v);
        else
            LIST_PUSH(turn->orders, order_send(turn->tribe, v, turn->search->toward[v], 100));
    }
}

static void upgrade_all(const ClassicTurn *turn, VertexKind kind, int32_t *honey)
{
    const Sim *sim = turn->sim;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        if (sim->vertices[v].owner != turn->tribe || sim_kind(sim, v) != kind ||
            sim->vertices[v].level == MAX_VERTEX_LEVEL || sim_upgrade_cost(sim, v) > *honey)
            continue;
        *honey -= sim_upgrade_cost(sim, v);
        LIST_PUSH(turn->orders, order_at(ORDER_UPGRADE, turn->tribe, v));
    }
}

/* Among buildings with the same yield, the later row is upgraded first. */
static void upgrade(const ClassicTurn *turn)
{
    static const Yield PREFERENCE[] = {YIELD_HONEY, YIELD_WARRIORS, YIELD_MANA, YIELD_NOTHING};
    _Static_assert(COUNT_OF(PREFERENCE) == YIELD_COUNT, "every yield has its turn");
    int32_t honey = turn->sim->tribes[turn->tribe].honey;
    for (int i = 0; i < YIELD_COUNT; i++)
        for (int kind = KIND_COUNT - 1; kind >= 0; kind--)
            if (BUILDING_RULES[kind].yield == PREFERENCE[i])
                upgrade_all(turn, (VertexKind)kind, &honey);
}

/* Returns the dearest spell that kills and that suits the tribe's income, or SPELL_COUNT. */
static Spell choose_spell(const Sim *sim, int tribe)
{
    int income = sim_standings(sim).of[tribe].income[YIELD_MANA];
    int budget = income <= POOR_INCOME   ? POOR_BUDGET
                 : income <= FAIR_INCOME ? FAIR_BUDGET
                                         : MAX_AMOUNT;
    const SpellList *spells = sim_spells(sim, tribe);
    Spell chosen = SPELL_COUNT;
    int dearest = 0;
    for (int i = 0; i < spells->count; i++) {
        int cost = sim_spell_cost(sim, tribe, spells->items[i]);
        if (sim_spell_losses(spells->items[i], MAX_AMOUNT) > 0 && cost <= budget &&
            cost > dearest) {
            chosen = spells->items[i];
            dearest = cost;
        }
    }
    return chosen;
}

/* Aims at the largest enemy garrison. */
static void cast(const ClassicTurn *turn)
{
    const Sim *sim = turn->sim;
    Spell spell = choose_spell(sim, turn->tribe);
    if (spell == SPELL_COUNT ||
        sim->tribes[turn->tribe].mana < sim_spell_cost(sim, turn->tribe, spell))
        return;

    uint64_t best = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner != WILD && is_target(turn, v))
            best = MAX(best, ranked(turn, sim->vertices[v].garrison + 1, v));
    if (best)
        LIST_PUSH(turn->orders, order_cast(turn->tribe, spell, (int)(best & VERTEX_MASK)));
}

bool classic_decide(Search *scratch, const Sim *sim, int tribe, uint64_t seed, OrderList *orders)
{
    int phase = sim->tick % THINK_TICKS;
    if (phase > CASTING_PHASE)
        return false;
    ClassicTurn turn = {.search = scratch,
                        .sim = sim,
                        .tribe = tribe,
                        .seed = hash_mix(seed, (uint64_t)sim->tick),
                        .orders = orders};
    if (phase == CASTING_PHASE) {
        cast(&turn);
    } else {
        march(&turn);
        upgrade(&turn);
    }
    return true;
}
