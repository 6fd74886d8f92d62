#include "campaign/review.h"

#include "sim/sim.h"

static bool is_fight_of(int tribe, Event event)
{
    return (event.kind == EVENT_ASSAULT || event.kind == EVENT_ROAD_FIGHT) &&
           (event.tribe == tribe || event.rival == tribe);
}

Review review_record(const Record *record)
{
    Review review = {.first_order = NEVER};
    const TimedOrderList *orders = &record->orders;
    int hero = record_player(record);
    Sim *sim = sim_create(record->level);
    EventList events = {0};
    int32_t last_fight = 0;
    for (int next = 0; sim->tick < record->last_tick; events.count = 0) {
        for (; next < orders->count && orders->items[next].tick == sim->tick; next++) {
            Order order = orders->items[next].order;
            if (sim_apply(sim, order, &events) == ACCEPTED && order.tribe == hero)
                review.first_order = MIN(review.first_order, sim->tick);
        }
        sim_step(sim, &events);
        review.longest_lull = MAX(review.longest_lull, sim->tick - last_fight);
        for (int i = 0; i < events.count; i++) {
            Event event = events.items[i];
            if (is_fight_of(hero, event))
                last_fight = sim->tick;
            if (event.kind == EVENT_ASSAULT)
                review.assaults[event.tribe]++;
            review.places_lost += event.kind == EVENT_CAPTURED && event.rival == hero;
        }
    }
    LIST_FREE(&events);
    sim_free(sim);
    return review;
}
