#include "ai/ally.h"
#include "ai/planner_state.h"

/* Work is counted in the links and timeline entries that are looked at for targets. */
enum { LEAST_WORK = 4000, WORK_PER_VERTEX = 100, MOST_CASTS = 2 };

enum { CLEAR_LEAD = 2 }; /* A tribe is clearly the largest with this many vertices more. */

Planner *planner_create(const Level *level)
{
    Planner *planner = NEW(Planner);
    int links = level->first_link[level->vertices.count];
    for (int i = 0; i < links; i++)
        planner->road_ticks += level->links[i].ticks;
    planner->road_ticks /= MAX(links, 1);
    planner->sim = sim_create(level);
    planner->attention = attention_create(level);
    planner->projection = projection_create(level);
    planner->hazards = hazards_create(level);
    planner->search = search_create(level);
    planner->assessed = NEW_ARRAY(Assessment, level->vertices.count);
    planner->trial = sim_create(level);
    planner->traffic = NEW_ARRAY(Traffic, level->vertices.count);
    planner->trial_traffic = NEW_ARRAY(Traffic, level->vertices.count);
    return planner;
}

void planner_free(Planner *planner)
{
    sim_free(planner->sim);
    attention_free(&planner->attention);
    projection_free(&planner->projection);
    hazards_free(&planner->hazards);
    search_free(&planner->search);
    LIST_FREE(&planner->queue);
    free(planner->assessed);
    sim_free(planner->trial);
    free(planner->traffic);
    free(planner->trial_traffic);
    LIST_FREE(&planner->outwards);
    LIST_FREE(&planner->marches);
    free(planner);
}

bool planner_order(Planner *planner, Order order)
{
    if (order.kind == ORDER_SEND && ally_must_spare(planner->sim, order.tribe, order.to))
        return false;
    bool accepted = sim_apply(planner->sim, order, NULL) == ACCEPTED;
    if (accepted)
        LIST_PUSH(planner->orders, order);
    return accepted;
}

void planner_march(Planner *planner, March march)
{
    planner->assessed[march.from].promised += march.size;
    for (int i = 0; i < planner->marches.count; i++) {
        March *earlier = &planner->marches.items[i];
        if (earlier->from == march.from && earlier->to == march.to) {
            earlier->size += march.size;
            return;
        }
    }
    if (planner->marches.count < planner->most_marches)
        LIST_PUSH(&planner->marches, march);
}

static void launch_marches(Planner *planner)
{
    for (int i = 0; i < planner->marches.count; i++) {
        March march = planner->marches.items[i];
        int32_t garrison = planner->sim->vertices[march.from].garrison;
        if (garrison < 2)
            continue;
        int percent = order_percent_for(garrison, (int32_t)MIN(march.size, garrison));
        planner_order(planner, order_send(planner->tribe, march.from, march.to, percent));
    }
}

static void look_at(Planner *planner, const Sim *sim)
{
    attention_turn(&planner->attention, sim, planner->tribe);
    sim_copy(planner->sim, sim);
    memset(planner->unheeded, 0, sizeof planner->unheeded);
    if (planner->attention.vertices.count < sim->level->vertices.count)
        sim_keep_armies_into(planner->sim, planner->attention.heeds, planner->unheeded);
    sim_conceal(planner->sim, planner->tribe);
}

static void take_stock(Planner *planner)
{
    survey(planner);
    appraise(planner);
}

void planner_decide(Planner *planner, const Sim *sim, int tribe, const AiStyle *style,
                    OrderList *orders)
{
    planner->tribe = tribe;
    planner->style = style;
    planner->orders = orders;
    planner->marches.count = 0;
    planner->work_left = LEAST_WORK + WORK_PER_VERTEX * sim->level->vertices.count;
    look_at(planner, sim);

    bool (*cast)(Planner *) = worships(sim, tribe) ? call_on_patron : cast_best_spell;
    int spells = MIN(MOST_CASTS, style->most_marches);
    do
        take_stock(planner);
    while (spells-- > 0 && cast(planner));
    if (flee_spells(planner))
        take_stock(planner);
    keep_warriors_for_spells(planner);
    planner->most_marches = style->most_marches;
    if (planner->own.vertices >= planner->rival_vertices + CLEAR_LEAD)
        planner->most_marches += style->extra_marches;
    front_mark_sidetracks(planner);
    plan_captures(planner);
    feed_front(planner);
    launch_marches(planner);
    keep_supply_routes(planner, sim);
    buy_upgrades(planner);
}
