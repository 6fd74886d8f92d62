#include "base/random.h"
#include "screens/match/match_screen_state.h"
#include "screens/sounds.h"
#include "screens/words/words.h"

/* Turns the match and the player's plan into the scene's marks. */

enum { MOST_SUNSHAFTS = 3, VERTICES_FOR_EACH_TICK_SKIPPED = 250 };

static void foresee_match(MatchScreen *self)
{
    const Sim *sim = self->sim;
    Outlook *outlook = &self->outlook;
    forecast_losses(&outlook->forecaster, sim, self->player, outlook->doomed);
    marks_lay_supply(&self->scene->marks, sim, self->player);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (outlook->doomed[v] && !(self->scene->marks.vertices[v] & MARK_DOOMED))
            sound_at_vertex(self->game->ui.audio, self->scene, SOUND_ALARM, v, 1);
}

static void foresee_plan(MatchScreen *self)
{
    Outlook *outlook = &self->outlook;
    const OrderList *plan = &self->order_input.plan;
    marks_clear_trail(&self->scene->marks, self->sim->level, TRAIL_ORDER);
    for (int i = 0; i < plan->count; i++) {
        Order order = plan->items[i];
        Refusal refusal = sim_check(self->sim, order);
        if (i == 0 || refusal == ACCEPTED)
            outlook->refusal = refusal;
        if (refusal == ACCEPTED && order.kind != ORDER_CAST)
            marks_lay_trail(&self->scene->marks, self->sim, order.from, order.to, TRAIL_ORDER);
    }
    if (plan->count > 0 && self->order_input.aim == AIM_SEND)
        outlook->forecast = forecast_sends(&outlook->forecaster, self->sim, plan);
}

static unsigned marks_for(const MatchScreen *self, int vertex)
{
    const Sim *sim = self->sim;
    const OrderInput *order_input = &self->order_input;
    int owner = sim->vertices[vertex].owner;
    bool aiming = order_input->aim == AIM_SPELL;
    bool is_target = aiming && !sim_friends(sim, self->player, owner);
    bool shares_quake = is_target && order_input->spell == SPELL_EARTHQUAKE &&
                        order_input->pointed != NO_VERTEX &&
                        sim->vertices[order_input->pointed].owner == owner;
    bool upgradable = order_input_owns(self, vertex) &&
                      sim_check(sim, order_at(ORDER_UPGRADE, self->player, vertex)) == ACCEPTED;
    return (is_ally(sim, self->player, owner) ? MARK_ALLIED : 0) |
           (is_target ? MARK_SPELL_TARGET : 0) | (upgradable ? MARK_UPGRADABLE : 0) |
           (vertex == order_input->pointed || shares_quake ? MARK_POINTED : 0) |
           (self->outlook.doomed[vertex] && !self->over ? MARK_DOOMED : 0);
}

static uint64_t hash_plan(uint64_t hash, const OrderList *plan)
{
    _Static_assert(sizeof(Order) == sizeof(uint64_t), "an order is hashed as one word");
    for (int i = 0; i < plan->count; i++) {
        uint64_t word = 0;
        memcpy(&word, &plan->items[i], sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash;
}

void outlook_refresh(MatchScreen *self)
{
    Outlook *outlook = &self->outlook;
    const OrderInput *order_input = &self->order_input;
    /* Looking ahead costs more on a large map, so there it is done less often. */
    int period = 1 + self->sim->level->vertices.count / VERTICES_FOR_EACH_TICK_SKIPPED;
    uint64_t of_match = period == 1 || self->halted ? match_screen_version(self)
                                                    : (uint64_t)(self->sim->tick / period);
    uint64_t of_plan = hash_plan(of_match, &order_input->plan);
    if (self->player != NO_TRIBE && of_match != outlook->of_match)
        foresee_match(self);
    if (of_plan != outlook->of_plan)
        foresee_plan(self);
    outlook->of_match = of_match;
    outlook->of_plan = of_plan;

    uint8_t *marks = self->scene->marks.vertices;
    for (int v = 0; v < self->sim->level->vertices.count; v++)
        marks[v] = (uint8_t)marks_for(self, v);
    for (int i = 0; i < order_input->selection.count; i++)
        marks[order_input->selection.items[i]] |=
            MARK_SELECTED | (i < MOST_SUNSHAFTS ? MARK_SUNLIT : 0);
}
