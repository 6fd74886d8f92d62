#include "base/language.h"
#include "screens/match/match_screen_state.h"
#include "screens/sounds.h"
#include "screens/words/words.h"

bool order_input_owns(const MatchScreen *self, int vertex)
{
    return vertex != NO_VERTEX && self->player != NO_TRIBE && !self->over &&
           self->sim->vertices[vertex].owner == self->player;
}

bool order_input_has_selected(const OrderInput *order_input, int vertex)
{
    for (int i = 0; i < order_input->selection.count; i++)
        if (order_input->selection.items[i] == vertex)
            return true;
    return false;
}

static void say_no(MatchScreen *self, const char *reason)
{
    toast_news(&self->game->toast, reason, COLOUR_BAD);
    self->order_input.refusal = self->game->toast.news;
    ui_sound(&self->game->ui, SOUND_REFUSE);
}

/* Once the player has got it right. Other news stays. */
static void withdraw_refusal(MatchScreen *self)
{
    if (strcmp(self->game->toast.news.text, self->order_input.refusal.text) == 0)
        toast_dismiss_news(&self->game->toast);
}

/* Gives the orders that the rules take. If they take none, says why and returns false. */
static bool give(MatchScreen *self, const Order *orders, int count)
{
    int first_event = self->match->events.count;
    bool any = false;
    for (int i = 0; i < count && !self->over; i++)
        if (sim_check(self->sim, orders[i]) == ACCEPTED)
            any |= match_order(self->match, orders[i]) == ACCEPTED;
    match_screen_observe(self, first_event);
    if (any)
        withdraw_refusal(self);
    else if (count > 0 && !self->over)
        say_no(self, words_for_refusal(self->sim, orders[0], sim_check(self->sim, orders[0])).text);
    return any;
}

static void plan_for(MatchScreen *self, int target)
{
    OrderInput *order_input = &self->order_input;
    order_input->plan.count = 0;
    if (target == NO_VERTEX)
        return;
    if (order_input->aim == AIM_SPELL) {
        LIST_PUSH(&order_input->plan, order_cast(self->player, order_input->spell, target));
        return;
    }
    for (int i = 0; i < order_input->selection.count; i++) {
        int from = order_input->selection.items[i];
        if (from != target)
            LIST_PUSH(&order_input->plan,
                      order_input->aim == AIM_SUPPLY
                          ? order_supply(self->player, from, target)
                          : order_send(self->player, from, target, order_input->percent));
    }
}

/* Keeps the selected vertices that are still the player's, but for one. */
static void prune_selection(MatchScreen *self, int dropped)
{
    OrderInput *order_input = &self->order_input;
    int kept = 0;
    for (int i = 0; i < order_input->selection.count; i++) {
        int vertex = order_input->selection.items[i];
        if (vertex != dropped && order_input_owns(self, vertex))
            order_input->selection.items[kept++] = vertex;
    }
    order_input->selection.count = kept;
    if (self->over || (kept == 0 && order_input->aim == AIM_SUPPLY))
        order_input->aim = AIM_SEND;
}

void order_input_refresh(MatchScreen *self)
{
    prune_selection(self, NO_VERTEX);
    plan_for(self, self->order_input.pointed);
}

void order_input_select(MatchScreen *self, int vertex)
{
    if (!order_input_owns(self, vertex) || order_input_has_selected(&self->order_input, vertex))
        return;
    LIST_PUSH(&self->order_input.selection, vertex);
    withdraw_refusal(self);
    sound_at_vertex(self->game->ui.audio, self->scene, SOUND_SELECT, vertex, 1);
}

void order_input_select_all(MatchScreen *self)
{
    self->order_input.aim = AIM_SEND;
    for (int v = 0; v < self->sim->level->vertices.count; v++)
        order_input_select(self, v);
}

static void carry_out_plan(MatchScreen *self, int target)
{
    OrderInput *order_input = &self->order_input;
    if (!give(self, order_input->plan.items, order_input->plan.count))
        return;
    if (order_input->aim == AIM_SUPPLY)
        sound_at_vertex(self->game->ui.audio, self->scene, SOUND_SUPPLY, target, 1);
    order_input->selection.count = 0;
    order_input->aim = AIM_SEND;
}

void order_input_choose(MatchScreen *self, int vertex, bool adding)
{
    OrderInput *order_input = &self->order_input;
    bool own = order_input_owns(self, vertex);
    plan_for(self, vertex);
    if (order_input->plan.count > 0 && !(adding && own && order_input->aim == AIM_SEND))
        carry_out_plan(self, vertex);
    else if (order_input_has_selected(order_input, vertex))
        prune_selection(self, vertex);
    else if (own)
        order_input_select(self, vertex);
    else if (self->player != NO_TRIBE && !self->over)
        say_no(self, tr("First choose one of your own places to send from"));
}

bool order_input_cancel(OrderInput *order_input)
{
    bool had_something = order_input->aim != AIM_SEND || order_input->selection.count > 0;
    order_input->aim = AIM_SEND;
    order_input->selection.count = 0;
    return had_something;
}

void order_input_aim_spell(MatchScreen *self, Spell spell)
{
    OrderInput *order_input = &self->order_input;
    bool again = order_input->aim == AIM_SPELL && order_input->spell == spell;
    Order order = order_cast(self->player, spell, 0);
    if (self->sim->tribes[self->player].mana < SPELL_RULES[spell].mana) {
        say_no(self, words_for_refusal(self->sim, order, REFUSED_NO_MANA).text);
        return;
    }
    if (!spell_has_target(spell)) {
        give(self, &order, 1);
        return;
    }
    order_input_cancel(order_input);
    if (again)
        return;
    order_input->aim = AIM_SPELL;
    order_input->spell = spell;
    ui_sound(&self->game->ui, SOUND_AIM);
}

/* Of the selection, or with none, the vertex pointed at. */
int order_input_cheapest_upgrade(const MatchScreen *self)
{
    const OrderInput *order_input = &self->order_input;
    if (order_input->selection.count == 0)
        return order_input_owns(self, order_input->pointed) ? order_input->pointed : NO_VERTEX;
    int cheapest = order_input->selection.items[0];
    for (int i = 1; i < order_input->selection.count; i++) {
        int vertex = order_input->selection.items[i];
        if (self->sim->vertices[vertex].level < self->sim->vertices[cheapest].level)
            cheapest = vertex;
    }
    return cheapest;
}

/* One selected vertex is let go afterwards, or the next click would send its warriors. */
void order_input_upgrade(MatchScreen *self)
{
    int vertex = order_input_cheapest_upgrade(self);
    Order order = order_at(ORDER_UPGRADE, self->player, vertex);
    if (vertex == NO_VERTEX)
        say_no(self, tr("First choose one of your own places to upgrade"));
    else if (give(self, &order, 1) && self->order_input.selection.count == 1)
        order_input_cancel(&self->order_input);
}

bool order_input_all_supply(const MatchScreen *self)
{
    const OrderInput *order_input = &self->order_input;
    for (int i = 0; i < order_input->selection.count; i++)
        if (self->sim->vertices[order_input->selection.items[i]].supply_to == NO_VERTEX)
            return false;
    return order_input->selection.count > 0;
}

void order_input_supply(MatchScreen *self)
{
    OrderInput *order_input = &self->order_input;
    if (order_input->selection.count == 0)
        order_input_select(self, order_input->pointed);
    if (order_input->selection.count == 0) {
        say_no(self, tr("First choose one of your own places to supply from"));
    } else if (!order_input_all_supply(self)) {
        order_input->aim = order_input->aim == AIM_SUPPLY ? AIM_SEND : AIM_SUPPLY;
    } else {
        for (int i = 0; i < order_input->selection.count; i++) {
            Order order = order_at(ORDER_UNSUPPLY, self->player, order_input->selection.items[i]);
            give(self, &order, 1);
        }
        order_input_cancel(order_input);
    }
}
