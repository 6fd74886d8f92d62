#include "match/blow.h"

/* Weights are in warriors. What weighs no more than a trifle explains nothing. */
enum { TRIFLE = 12, WILD_PLACE = 15, ENEMY_PLACE = 30, PLACE_LEVEL = 10, MANA_FOR_A_WARRIOR = 4 };

static bool was_held(const EventList *events, int assault)
{
    for (int i = assault + 1; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (event->vertex == events->items[assault].vertex &&
            (event->kind == EVENT_HELD || event->kind == EVENT_CAPTURED))
            return event->kind == EVENT_HELD;
    }
    return false;
}

static Blow weighed(const Sim *sim, const Event *event, BlowKind kind, int32_t weight)
{
    return (Blow){.kind = kind,
                  .tick = sim->tick,
                  .tribe = event->tribe,
                  .rival = event->rival,
                  .vertex = event->vertex,
                  .amount = event->amount,
                  .spell = event->spell,
                  .weight = weight};
}

static bool is_of_losers(const Sim *sim, int owner, int tribe, bool in_favour)
{
    return owner != WILD && sim_friends(sim, owner, tribe) != in_favour;
}

static Blow blow_of(const Sim *sim, const EventList *events, int index, int tribe, bool in_favour)
{
    const Event *event = &events->items[index];
    bool by_losers = is_of_losers(sim, event->tribe, tribe, in_favour);
    bool by_winners = event->tribe != WILD && !by_losers;
    if (event->kind == EVENT_CAPTURED && !by_losers) {
        if (is_of_losers(sim, event->rival, tribe, in_favour))
            return weighed(sim, event, BLOW_CAPTURE,
                           ENEMY_PLACE + PLACE_LEVEL * sim->vertices[event->vertex].level);
        if (event->rival == WILD && by_winners)
            return weighed(sim, event, BLOW_CAPTURE, WILD_PLACE);
    }
    /* An attack on a tribe kills as well as dies, so it is only half a loss. */
    if (event->kind == EVENT_ASSAULT && by_losers &&
        !sim_friends(sim, event->tribe, event->rival) && was_held(events, index))
        return weighed(sim, event, BLOW_FAILED_ATTACK,
                       event->rival == WILD ? event->amount : event->amount / 2);
    if (event->kind == EVENT_CAST && by_winners)
        return weighed(sim, event, BLOW_SPELL,
                       sim_spell_cost(sim, event->tribe, event->spell) / MANA_FOR_A_WARRIOR);
    if (event->kind == EVENT_DRAGON_RAID && is_of_losers(sim, event->rival, tribe, in_favour))
        return weighed(sim, event, BLOW_DRAGON, event->amount);
    if (event->kind == EVENT_SURRENDERED && by_losers)
        return weighed(sim, event, BLOW_SURRENDER, MAX_AMOUNT);
    return (Blow){0};
}

Blow weightiest_blow(const Sim *sim, const EventList *events, int tribe, bool in_favour)
{
    Blow weightiest = {0};
    for (int i = 0; i < events->count; i++) {
        Blow blow = blow_of(sim, events, i, tribe, in_favour);
        if (blow.weight > MAX(weightiest.weight, TRIFLE))
            weightiest = blow;
    }
    return weightiest;
}
