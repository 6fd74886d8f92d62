#include "net/rules_version.h"

#include "base/random.h"
#include "sim/sim.h"

/* Raise this when the messages change. */
enum { PROTOCOL = 2 };

enum { PLACES = 4 * MAX_TRIBES, TICKS = 600, MUCH = 20000 };

/* The places are a ring, of which each tribe holds three and the wild the next. */
static Level *make_trial_level(void)
{
    Level *level = level_create();
    level->tribe_count = MAX_TRIBES;
    for (int t = 0; t < MAX_TRIBES; t++)
        level->tribes[t] = (LevelTribe){
            .honey = MUCH, .mana = MUCH, .patron = (Patron)(FIRST_PATRON + t % GOD_COUNT)};
    _Static_assert(KEEPSAKE_COUNT <= MAX_TRIBES * MOST_KEEPSAKES, "every keepsake is carried");
    for (int keepsake = FIRST_KEEPSAKE; keepsake < KEEPSAKE_COUNT; keepsake++)
        keepsake_list_add(&level->tribes[keepsake % MAX_TRIBES].keepsakes, (Keepsake)keepsake);
    for (int v = 0; v < PLACES; v++) {
        LIST_PUSH(&level->vertices,
                  (LevelVertex){.at = {.x = 3 * MIN(v, PLACES - v), .y = v < PLACES / 2 ? 0 : 3},
                                .kind = (VertexKind)(v % KIND_COUNT),
                                .level = 1,
                                .garrison = 40 + v,
                                .owner = v % 4 == 3 ? WILD : v / 4});
        LIST_PUSH(&level->edges,
                  (LevelEdge){.a = v, .b = (v + 1) % PLACES, .kind = v % EDGE_KIND_COUNT});
    }
    level_derive(level);
    return level;
}

static Order trial_order(Random *random, const Sim *sim)
{
    int from = random_below(random, PLACES);
    int to = (from + random_below(random, 3)) % PLACES;
    int tribe = MAX(sim->vertices[from].owner, 0);
    OrderKind kind = (OrderKind)random_below(random, ORDER_MARCH + 1);
    const SpellList *spells = sim_spells(sim, tribe);
    if (kind == ORDER_CAST || kind == ORDER_SURRENDER)
        return order_cast_between(tribe, spells->items[random_below(random, spells->count)], from,
                                  to);
    Order order = order_send(tribe, from, to, 1 + random_below(random, 100));
    order.kind = (uint8_t)kind;
    return order;
}

uint64_t rules_version(void)
{
    static const int COUNTS[] = {PROTOCOL,     ORDER_KIND_COUNT, SPELL_COUNT,       KIND_COUNT,
                                 PATRON_COUNT, GIFT_COUNT,       CLAUSE_KIND_COUNT, KEEPSAKE_COUNT};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(COUNTS); i++)
        hash = hash_mix(hash, (uint64_t)COUNTS[i]);
    Level *level = make_trial_level();
    Sim *sim = sim_create(level);
    Random random = random_stream(0, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        hash = hash_mix(hash, sim_apply(sim, trial_order(&random, sim), NULL));
        sim_step(sim, NULL);
    }
    hash = hash_mix(hash, sim_checksum(sim));
    sim_free(sim);
    level_free(level);
    return hash;
}
