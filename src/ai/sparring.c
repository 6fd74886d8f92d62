#include "ai/sparring.h"

#include "sim/search.h"

enum {
    THINK_TICKS = 10, /* These bots act as often as one on the pipe. */
    SMALLEST_FEED = 3,
    WORTHY_PERCENT = 70, /* A spell must kill this share of its mana in warriors. */
    RUSHER_BARGAIN = 12,
    CAREFUL_PAYBACK_HARVESTS = 90,
    WILD_TOLL = 2, /* One wild warrior in the way counts for so many ticks of walking. */
};

typedef struct {
    int64_t friends, foes; /* So many are on the roads that lead here. */
    int64_t spare;
} VertexTally;

struct Sparring {
    Search search;
    Heap targets;
    VertexTally *tallies;
    Sim *sim; /* This copy has the orders so far applied. */
    int tribe;
    OrderList *orders;
};

Sparring *sparring_create(const Level *level)
{
    Sparring *bot = NEW(Sparring);
    bot->search = search_create(level);
    bot->tallies = NEW_ARRAY(VertexTally, level->vertices.count);
    bot->sim = sim_create(level);
    return bot;
}

void sparring_free(Sparring *sparring)
{
    search_free(&sparring->search);
    LIST_FREE(&sparring->targets);
    free(sparring->tallies);
    sim_free(sparring->sim);
    free(sparring);
}

static bool is_friendly(const Sparring *bot, int vertex)
{
    return sim_friends(bot->sim, bot->tribe, bot->sim->vertices[vertex].owner);
}

static bool is_hostile(const Sparring *bot, int vertex)
{
    return bot->sim->vertices[vertex].owner != WILD && !is_friendly(bot, vertex);
}

static bool give(Sparring *bot, Order order)
{
    bool accepted = sim_apply(bot->sim, order, NULL) == ACCEPTED;
    if (accepted)
        LIST_PUSH(bot->orders, order);
    return accepted;
}

static void send(Sparring *bot, int from, int to, int64_t size)
{
    const int32_t *garrison = &bot->sim->vertices[from].garrison;
    int32_t before = *garrison;
    if (size < 1 || before < 2)
        return;
    give(bot,
         order_send(bot->tribe, from, to, order_percent_for(before, (int32_t)MIN(size, before))));
    bot->tallies[from].spare -= before - *garrison;
    bot->tallies[to].friends += before - *garrison;
}

static void count_armies(Sparring *bot)
{
    const Sim *sim = bot->sim;
    for (int v = 0; v < sim->level->vertices.count; v++)
        bot->tallies[v] = (VertexTally){0};
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        VertexTally *tally = &bot->tallies[army->to];
        *(sim_friends(sim, bot->tribe, army->owner) ? &tally->friends : &tally->foes) += army->size;
    }
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == bot->tribe)
            bot->tallies[v].spare = sim->vertices[v].garrison - 1 - bot->tallies[v].foes;
}

/* Returns the warriors still needed to win or keep a vertex, if they take this long to
 * get there. */
static int64_t price_of(const Sparring *bot, int vertex, int64_t ticks)
{
    const Sim *sim = bot->sim;
    int64_t garrison = sim->vertices[vertex].garrison;
    int64_t on_roads = bot->tallies[vertex].foes - bot->tallies[vertex].friends;
    if (is_friendly(bot, vertex))
        return on_roads - garrison;
    if (is_hostile(bot, vertex) && sim_yield(sim, vertex) == YIELD_WARRIORS)
        garrison += sim_growth(sim, vertex, garrison, ticks / sim->level->rules.harvest_ticks + 1);
    return garrison + on_roads + 1;
}

static int64_t enemies_beside(const Sparring *bot, int vertex)
{
    int64_t enemies = 0;
    FOR_EACH_LINK (link, bot->sim->level, vertex)
        enemies += is_hostile(bot, link->to) ? bot->sim->vertices[link->to].garrison + 1 : 0;
    return enemies;
}

/* Queues what the tribe's vertices could take or save together, soonest repaid first. */
static void rank_targets(Sparring *bot)
{
    static const int WORTH[YIELD_COUNT] = {
        [YIELD_NOTHING] = 1, [YIELD_WARRIORS] = 2, [YIELD_MANA] = 1, [YIELD_HONEY] = 3};
    const Sim *sim = bot->sim;
    int harvest = sim->level->rules.harvest_ticks;
    bot->targets.count = 0;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int64_t ticks = FAR_AWAY;
        FOR_EACH_LINK (link, sim->level, v)
            if (sim->vertices[link->to].owner == bot->tribe)
                ticks = MIN(ticks, link->ticks);
        int64_t price = ticks == FAR_AWAY ? 0 : MIN(price_of(bot, v, ticks), MAX_AMOUNT);
        int worth = WORTH[sim_yield(sim, v)] * sim->vertices[v].level;
        worth *= sim->vertices[v].owner == WILD ? 1 : 2;
        if (price > 0)
            heap_push(&bot->targets,
                      vertex_key(ticks + price * harvest * WORTH[YIELD_WARRIORS] / worth, v));
    }
}

/* Sends a target's price and a margin from its neighbours, if together they have it. */
static void strike_together(Sparring *bot, int target, int64_t margin)
{
    int64_t spare = 0;
    int64_t ticks = 0;
    FOR_EACH_LINK (link, bot->sim->level, target) {
        if (bot->tallies[link->to].spare > 0) {
            spare += bot->tallies[link->to].spare;
            ticks = MAX(ticks, link->ticks);
        }
    }
    int64_t price = price_of(bot, target, ticks);
    if (price <= 0 || spare < price + margin)
        return;
    int64_t wanted = is_hostile(bot, target) ? spare : price + margin;
    FOR_EACH_LINK (link, bot->sim->level, target) {
        int64_t size = CLAMP(bot->tallies[link->to].spare, 0, wanted);
        send(bot, link->to, target, size);
        wanted -= size;
    }
}

/* Sends every spare warrior one road nearer to the foreign vertex that is cheapest to reach and
 * take, where a wild warrior counts for `wild_toll` ticks. A rush goes on through the wild. */
static void push_forward(Sparring *bot, int wild_toll, bool rush)
{
    const Sim *sim = bot->sim;
    Search *search = &bot->search;
    search_restart(search);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (rush ? is_hostile(bot, v) : !is_friendly(bot, v))
            search_offer(search, v, 0, NO_VERTEX);
    for (int v; (v = search_take(search)) != NO_VERTEX;) {
        int64_t toll = sim->vertices[v].owner == WILD ? sim->vertices[v].garrison : 0;
        FOR_EACH_LINK (link, sim->level, v)
            search_offer(search, link->to, search->ticks[v] + link->ticks + toll * wild_toll, v);
    }
    for (int v = 0; v < sim->level->vertices.count; v++) {
        int next = search->toward[v];
        int64_t spare = bot->tallies[v].spare;
        if (next == NO_VERTEX || spare < SMALLEST_FEED)
            continue;
        if (is_friendly(bot, next) || (rush && spare >= price_of(bot, next, 0)))
            send(bot, v, next, spare);
    }
}

static void upgrade_cheapest(Sparring *bot)
{
    static const int DISLIKE[YIELD_COUNT] = {
        [YIELD_NOTHING] = 9, [YIELD_WARRIORS] = 3, [YIELD_MANA] = 6, [YIELD_HONEY] = 2};
    const Sim *sim = bot->sim;
    uint64_t best = UINT64_MAX;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        if (vertex->owner == bot->tribe && vertex->level < MAX_VERTEX_LEVEL &&
            bot->tallies[v].foes == 0)
            best = MIN(best, vertex_key(DISLIKE[sim_yield(sim, v)] * vertex->level, v));
    }
    if (best != UINT64_MAX)
        give(bot, order_at(ORDER_UPGRADE, bot->tribe, (int)(best & VERTEX_MASK)));
}

static void cast_at_largest(Sparring *bot)
{
    const Sim *sim = bot->sim;
    uint64_t largest = 0;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (is_hostile(bot, v))
            largest = MAX(largest, vertex_key(sim->vertices[v].garrison + 1, v));
    if (largest == 0)
        return;
    int target = (int)(largest & VERTEX_MASK);
    const SpellList *spells = sim_spells(sim, bot->tribe);
    for (int i = spells->count - 1; i >= 0; i--) {
        Spell spell = spells->items[i];
        int64_t losses = sim_spell_losses(spell, sim->vertices[target].garrison);
        bool worthy = SPELL_RULES[spell].action == ACTION_CONVERT ||
                      losses * 100 >= sim_spell_cost(sim, bot->tribe, spell) * WORTHY_PERCENT;
        if (worthy && give(bot, order_cast(bot->tribe, spell, target)))
            return;
    }
}

/* Picks up bargains on the way, and throws everything else at the nearest enemy. */
static void play_rusher(Sparring *bot)
{
    while (bot->targets.count > 0) {
        int target = (int)(heap_pop(&bot->targets) & VERTEX_MASK);
        bool bargain =
            sim_yield(bot->sim, target) != YIELD_MANA &&
            price_of(bot, target, 0) <= RUSHER_BARGAIN * bot->sim->vertices[target].level;
        if (bargain || is_hostile(bot, target))
            strike_together(bot, target, 0);
    }
    push_forward(bot, WILD_TOLL, true);
}

/* Settles the land that is safe to settle, and attacks only at two to one. */
static void play_turtle(Sparring *bot)
{
    for (int v = 0; v < bot->sim->level->vertices.count; v++)
        if (bot->tallies[v].spare > 0)
            bot->tallies[v].spare -= enemies_beside(bot, v) / 2;
    while (bot->targets.count > 0) {
        int target = (int)(heap_pop(&bot->targets) & VERTEX_MASK);
        int64_t margin = is_hostile(bot, target) ? price_of(bot, target, 0) : 0;
        strike_together(bot, target,
                        is_friendly(bot, target) ? 0 : margin + enemies_beside(bot, target));
    }
    push_forward(bot, WILD_TOLL, false);
}

/* Takes what pays back soonest, and pushes all the rest to the front. */
static void play_careful(Sparring *bot)
{
    int64_t limit = CAREFUL_PAYBACK_HARVESTS * bot->sim->level->rules.harvest_ticks;
    while (bot->targets.count > 0) {
        uint64_t key = heap_pop(&bot->targets);
        int target = (int)(key & VERTEX_MASK);
        bool slow = bot->sim->vertices[target].owner == WILD && key > vertex_key(limit, target);
        strike_together(bot, target, slow ? price_of(bot, target, 0) : 0);
    }
    push_forward(bot, 2 * WILD_TOLL, false);
}

void sparring_decide(Sparring *sparring, const Sim *sim, int tribe, Partner partner,
                     OrderList *orders)
{
    static void (*const PLAY[PARTNER_COUNT])(Sparring *) = {play_rusher, play_turtle, play_careful};
    if (sim->tick % THINK_TICKS != 0 || sim->tribes[tribe].out)
        return;
    sparring->tribe = tribe;
    sparring->orders = orders;
    sim_copy(sparring->sim, sim);
    cast_at_largest(sparring);
    count_armies(sparring);
    rank_targets(sparring);
    PLAY[partner](sparring);
    upgrade_cheapest(sparring);
}
