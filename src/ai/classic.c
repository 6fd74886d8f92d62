#include "ai/classic.h"

#include "base/heap.h"
#include "base/random.h"
#include "sim/standing.h"

enum {
    THINK_TICKS = 2 * TICKS_PER_SECOND,
    ATTACK_TENTHS = 13,
    MOST_INCOME_FOR_THUNDERBOLT = 2,
    MOST_INCOME_FOR_EARTHQUAKE = 4,
    VERTEX_BITS = 16,
    VERTEX_MASK = (1 << VERTEX_BITS) - 1,
};

struct Classic {
    Heap heap;
    int64_t *to_border; /* Per vertex, in ticks. */
    int *next_step;     /* Per vertex; NO_VERTEX on the border and where none can be reached. */
};

typedef struct {
    Classic *memory;
    const Sim *sim;
    int tribe;
    uint64_t seed;
    OrderList *orders;
} Turn;

Classic *classic_create(const Level *level)
{
    Classic *classic = NEW(Classic);
    classic->to_border = NEW_ARRAY(int64_t, level->vertices.count);
    classic->next_step = NEW_ARRAY(int, level->vertices.count);
    return classic;
}

void classic_free(Classic *classic)
{
    LIST_FREE(&classic->heap);
    free(classic->to_border);
    free(classic->next_step);
    free(classic);
}

static bool is_foreign(const Turn *turn, int vertex)
{
    return !sim_friends(turn->sim, turn->tribe, turn->sim->vertices[vertex].owner);
}

static bool is_border(const Turn *turn, int vertex)
{
    FOR_EACH_LINK (link, turn->sim->level, vertex)
        if (is_foreign(turn, link->to))
            return true;
    return false;
}

/* Orders vertices by `rank`, and equal ones by the seed, so that no seat is favoured. */
static uint64_t ranked(const Turn *turn, int32_t rank, int vertex)
{
    uint64_t tie_break = hash_mix(turn->seed, (uint64_t)vertex) & VERTEX_MASK;
    return ((uint64_t)rank << VERTEX_BITS | tie_break) << VERTEX_BITS | (uint64_t)vertex;
}

static void find_steps_to_border(const Turn *turn)
{
    Classic *memory = turn->memory;
    const Level *level = turn->sim->level;
    memory->heap.count = 0;
    for (int v = 0; v < level->vertices.count; v++) {
        bool border = !is_foreign(turn, v) && is_border(turn, v);
        memory->to_border[v] = border ? 0 : INT64_MAX;
        memory->next_step[v] = NO_VERTEX;
        if (border)
            heap_push(&memory->heap, (uint64_t)v);
    }
    while (memory->heap.count > 0) {
        int vertex = (int)(heap_pop(&memory->heap) & VERTEX_MASK);
        FOR_EACH_LINK (link, level, vertex) {
            int64_t ticks = memory->to_border[vertex] + link->ticks;
            if (is_foreign(turn, link->to) || ticks >= memory->to_border[link->to])
                continue;
            memory->to_border[link->to] = ticks;
            memory->next_step[link->to] = vertex;
            heap_push(&memory->heap, (uint64_t)ticks << VERTEX_BITS | (uint64_t)link->to);
        }
    }
}

static void attack_neighbours(const Turn *turn, int from)
{
    const Vertex *vertices = turn->sim->vertices;
    Heap *weakest_first = &turn->memory->heap;
    weakest_first->count = 0;
    FOR_EACH_LINK (link, turn->sim->level, from)
        if (is_foreign(turn, link->to))
            heap_push(weakest_first, ranked(turn, vertices[link->to].garrison, link->to));

    int32_t garrison = vertices[from].garrison;
    while (weakest_first->count > 0) {
        int target = (int)(heap_pop(weakest_first) & VERTEX_MASK);
        int32_t needed = (int32_t)((int64_t)vertices[target].garrison * ATTACK_TENTHS / 10 + 1);
        if (needed >= garrison)
            return;
        int percent = order_percent_for(garrison, needed);
        LIST_PUSH(turn->orders, order_send(turn->tribe, from, target, percent));
        garrison -= order_army_size(garrison, percent);
    }
}

static void march(const Turn *turn)
{
    find_steps_to_border(turn);
    for (int v = 0; v < turn->sim->level->vertices.count; v++) {
        const Vertex *vertex = &turn->sim->vertices[v];
        if (vertex->owner != turn->tribe || vertex->garrison < 2)
            continue;
        if (turn->memory->next_step[v] == NO_VERTEX)
            attack_neighbours(turn, v);
        else
            LIST_PUSH(turn->orders, order_send(turn->tribe, v, turn->memory->next_step[v], 100));
    }
}

static void upgrade(const Turn *turn)
{
    static const VertexKind PREFERENCE[] = {KIND_APIARY, KIND_VILLAGE, KIND_SHRINE};
    const Sim *sim = turn->sim;
    int32_t honey = sim->tribes[turn->tribe].honey;
    for (int i = 0; i < COUNT_OF(PREFERENCE); i++) {
        for (int v = 0; v < sim->level->vertices.count; v++) {
            if (sim->vertices[v].owner != turn->tribe || sim_kind(sim, v) != PREFERENCE[i] ||
                sim->vertices[v].level == MAX_VERTEX_LEVEL || sim_upgrade_cost(sim, v) > honey)
                continue;
            honey -= sim_upgrade_cost(sim, v);
            LIST_PUSH(turn->orders, order_at(ORDER_UPGRADE, turn->tribe, v));
        }
    }
}

/* Aims at the largest enemy garrison. */
static void cast(const Turn *turn)
{
    const Sim *sim = turn->sim;
    int income = sim_standings(sim).of[turn->tribe].income[KIND_SHRINE];
    Spell spell = SPELL_TAKEOVER;
    if (income <= MOST_INCOME_FOR_EARTHQUAKE)
        spell = income <= MOST_INCOME_FOR_THUNDERBOLT ? SPELL_THUNDERBOLT : SPELL_EARTHQUAKE;
    if (sim->tribes[turn->tribe].mana < SPELL_RULES[spell].mana)
        return;

    uint64_t best = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner != WILD && is_foreign(turn, v))
            best = MAX(best, ranked(turn, sim->vertices[v].garrison + 1, v));
    if (best)
        LIST_PUSH(turn->orders, order_cast(turn->tribe, spell, (int)(best & VERTEX_MASK)));
}

void classic_decide(Classic *classic, const Sim *sim, int tribe, uint64_t seed, OrderList *orders)
{
    if (sim->tick % THINK_TICKS != 0)
        return;
    Turn turn = {classic, sim, tribe, hash_mix(seed, (uint64_t)sim->tick), orders};
    march(&turn);
    upgrade(&turn);
    cast(&turn);
}
