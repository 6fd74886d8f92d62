/* What the gifts do after a battle or an upgrade, and what the cold does on the roads. The rest is
 * a price and a pace: see level_tribe_rules and sim_march_ticks. */

#include "sim/internal.h"

static int32_t gift_share(const Sim *sim, int tribe, Gift gift, int32_t amount)
{
    return capped((int64_t)amount * sim_gift(sim, tribe, gift) / 100);
}

static void honour_the_fallen(Sim *sim, Defence defence, EventList *events)
{
    int32_t mana = gift_share(sim, defence.holder, GIFT_ANCESTORS, defence.fallen);
    if (mana == 0)
        return;
    Tribe *tribe = &sim->tribes[defence.holder];
    tribe->mana = capped((int64_t)tribe->mana + mana);
    EMIT(events, .kind = EVENT_GIFT, .index = GIFT_ANCESTORS, .tribe = defence.holder,
         .rival = sim->vertices[defence.vertex].owner, .vertex = defence.vertex, .amount = mana);
}

/* Returns the quickest open link to one of a tribe's vertices, or NULL. */
static const Link *way_home(const Sim *sim, int tribe, int vertex)
{
    const Link *best = NULL;
    FOR_EACH_LINK (link, sim->level, vertex)
        if (sim->vertices[link->to].owner == tribe && !sim_closure(sim, link->edge) &&
            (!best || link->ticks < best->ticks))
            best = link;
    return best;
}

static void mend(Sim *sim, Defence defence, EventList *events)
{
    int32_t mended = gift_share(sim, defence.holder, GIFT_MENDING, defence.fallen);
    Vertex *place = &sim->vertices[defence.vertex];
    if (mended == 0)
        return;
    if (place->owner == defence.holder) {
        place->garrison = capped((int64_t)place->garrison + mended);
    } else {
        const Link *way = way_home(sim, defence.holder, defence.vertex);
        if (!way || armies_at_limit(sim, defence.holder))
            return;
        uint16_t link = (uint16_t)(way - sim->level->links);
        armies_start(sim, defence.holder, defence.vertex, mended,
                     (Route){.links = &link, .count = 1}, defence.tick);
    }
    EMIT(events, .kind = EVENT_GIFT, .index = GIFT_MENDING, .tribe = defence.holder,
         .rival = place->owner, .vertex = defence.vertex, .amount = mended);
}

static void win_over_the_wild(Sim *sim, Defence defence, EventList *events)
{
    Vertex *place = &sim->vertices[defence.vertex];
    int32_t kin = gift_share(sim, place->owner, GIFT_WILD_KIN, defence.fallen);
    if (kin == 0)
        return;
    place->garrison = capped((int64_t)place->garrison + kin);
    EMIT(events, .kind = EVENT_GIFT, .index = GIFT_WILD_KIN, .tribe = place->owner, .rival = WILD,
         .vertex = defence.vertex, .amount = kin);
}

static void fork_lightning(Sim *sim, int vertex, EventList *events)
{
    int tribe = sim->vertices[vertex].owner;
    FOR_EACH_LINK (link, sim->level, vertex) {
        Vertex *next = &sim->vertices[link->to];
        int32_t kills =
            MIN(gift_share(sim, tribe, GIFT_FORKED_LIGHTNING, next->garrison), next->garrison - 1);
        sim->workspace->effort++;
        if (kills <= 0 || sim_friends(sim, tribe, next->owner))
            continue;
        next->garrison -= kills;
        EMIT(events, .kind = EVENT_GIFT, .index = GIFT_FORKED_LIGHTNING, .tribe = tribe,
             .rival = next->owner, .vertex = link->to, .amount = kills,
             .road = {.from = vertex, .to = link->to, .walked = 1, .ticks = 1});
    }
}

void gifts_after_battle(Sim *sim, Defence defence, EventList *events)
{
    int victor = sim->vertices[defence.vertex].owner;
    honour_the_fallen(sim, defence, events);
    mend(sim, defence, events);
    if (victor == defence.holder)
        return;
    if (defence.holder == WILD)
        win_over_the_wild(sim, defence, events);
    if (sim_gift(sim, victor, GIFT_FORKED_LIGHTNING) > 0)
        fork_lightning(sim, defence.vertex, events);
}

static void thin(const Sim *sim, Army *army, int tribe, Gift gift, int percent, EventList *events)
{
    int32_t kills = percent_rounded_up(army->size, percent);
    if (kills == 0 || sim_friends(sim, tribe, army->owner))
        return;
    army->size -= kills;
    EMIT(events, .kind = EVENT_GIFT, .index = gift, .tribe = tribe, .rival = army->owner,
         .vertex = army->to, .amount = kills, .road = road_point_at(army, sim->tick));
}

void gifts_after_upgrade(Sim *sim, int vertex, EventList *events)
{
    int smith = sim->vertices[vertex].owner;
    if (sim_gift(sim, smith, GIFT_CRAFT) == 0)
        return;
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        if (army->to == vertex || army->from == vertex)
            thin(sim, army, smith, GIFT_CRAFT, SPARKS_PERCENT, events);
    }
    sim->workspace->effort += sim->armies.count;
    armies_sweep(sim);
}

void cold_advance(Sim *sim, EventList *events)
{
    expect_timed_event(sim, next_on_schedule(sim->tick, 0, COLD_TICKS));
    if (sim->tick % COLD_TICKS != 0)
        return;
    for (int a = 0; a < sim->armies.count; a++) {
        Army *army = &sim->armies.items[a];
        int holder = sim->vertices[army->to].owner;
        thin(sim, army, holder, GIFT_KILLING_COLD, sim_gift(sim, holder, GIFT_KILLING_COLD),
             events);
    }
    sim->workspace->effort += sim->armies.count;
    armies_sweep(sim);
}
