#include "screens/match/order_input.h"

#include "base/language.h"
#include "screens/sounds.h"
#include "screens/words/words.h"

void order_input_free(OrderInput *input)
{
    LIST_FREE(&input->selection);
    LIST_FREE(&input->plan);
}

bool order_input_is_active(const OrderInput *input)
{
    return input->seat->tribe != NO_TRIBE && !match_is_over(input->match);
}

bool order_input_owns(const OrderInput *input, int vertex)
{
    return vertex != NO_VERTEX && input->match->sim->vertices[vertex].owner == input->seat->tribe &&
           order_input_is_active(input);
}

bool order_input_has_selected(const OrderInput *input, int vertex)
{
    for (int i = 0; i < input->selection.count; i++)
        if (input->selection.items[i] == vertex)
            return true;
    return false;
}

static void say_no(OrderInput *input, const char *reason)
{
    toast_news(input->toast, reason, COLOUR_BAD);
    input->refusal = input->toast->news;
    ui_sound(input->ui, SOUND_REFUSE);
}

/* A refusal goes once the player has got it right. Other news stays. */
static void withdraw_refusal(OrderInput *input)
{
    if (strcmp(input->toast->news.text, input->refusal.text) == 0)
        toast_dismiss_news(input->toast);
}

/* Gives the orders that the rules take. If they take none, says why and returns false. */
static bool give(OrderInput *input, const Order *orders, int count)
{
    const Sim *sim = input->match->sim;
    if (!order_input_is_active(input))
        return false;
    bool any = false;
    for (int i = 0; i < count; i++)
        any |= match_order_from(input->match, input->seat, orders[i]) == ACCEPTED;
    if (any)
        withdraw_refusal(input);
    else
        say_no(input, words_for_refusal(sim, orders[0], sim_check(sim, orders[0])).text);
    ui_wake_in(input->ui, 0);
    return any;
}

/* Warriors fight their way through only if none of those chosen has a clear road, so that choosing
 * every place never throws the cut-off ones at whatever lies between. */
static void turn_sends_into_marches(const Sim *sim, OrderList *plan)
{
    bool cut_off = false;
    for (int i = 0; i < plan->count; i++) {
        Refusal refusal = sim_check(sim, plan->items[i]);
        if (refusal == ACCEPTED || refusal == REFUSED_WAY_CLOSED)
            return;
        cut_off |= refusal == REFUSED_NO_ROUTE;
    }
    for (int i = 0; cut_off && i < plan->count; i++)
        plan->items[i].kind = ORDER_MARCH;
}

static void plan_cast(OrderInput *input, int target)
{
    const Sim *sim = input->match->sim;
    if (target == NO_VERTEX && input->pointed_road != NO_EDGE)
        LIST_PUSH(&input->plan, aim_at_road(sim, input->cast, input->pointed_road));
    else if (target != NO_VERTEX && target != input->cast.source && !aim_awaits_source(input->cast))
        LIST_PUSH(&input->plan, aim_at_vertex(sim, input->cast, target));
}

static void plan_for(OrderInput *input, int target)
{
    input->plan.count = 0;
    if (input->aim == AIM_SPELL)
        plan_cast(input, target);
    if (input->aim == AIM_SPELL || target == NO_VERTEX)
        return;
    for (int i = 0; i < input->selection.count; i++) {
        int from = input->selection.items[i];
        if (from != target)
            LIST_PUSH(&input->plan,
                      input->aim == AIM_SUPPLY
                          ? order_supply(input->seat->tribe, from, target)
                          : order_send(input->seat->tribe, from, target, input->percent));
    }
    if (input->aim == AIM_SEND)
        turn_sends_into_marches(input->match->sim, &input->plan);
}

/* Keeps the selected vertices that are still the player's, except `dropped`. */
static void prune_selection(OrderInput *input, int dropped)
{
    int kept = 0;
    for (int i = 0; i < input->selection.count; i++) {
        int vertex = input->selection.items[i];
        if (vertex != dropped && order_input_owns(input, vertex))
            input->selection.items[kept++] = vertex;
    }
    input->selection.count = kept;
    if (match_is_over(input->match) || (kept == 0 && input->aim == AIM_SUPPLY))
        input->aim = AIM_SEND;
}

void order_input_refresh(OrderInput *input)
{
    input->can_repeat &= input->selection.count == 0 && input->pointed == NO_VERTEX;
    prune_selection(input, NO_VERTEX);
    plan_for(input, input->pointed);
}

void order_input_select(OrderInput *input, int vertex)
{
    if (!order_input_owns(input, vertex) || order_input_has_selected(input, vertex))
        return;
    LIST_PUSH(&input->selection, vertex);
    withdraw_refusal(input);
    sound_at_vertex(input->ui->audio, input->scene, SOUND_SELECT, vertex, 1);
}

void order_input_select_all(OrderInput *input)
{
    input->aim = AIM_SEND;
    for (int v = 0; v < input->match->sim->level->vertices.count; v++)
        order_input_select(input, v);
}

static void carry_out_plan(OrderInput *input, int target)
{
    if (!give(input, input->plan.items, input->plan.count))
        return;
    if (input->aim == AIM_SUPPLY)
        sound_at_vertex(input->ui->audio, input->scene, SOUND_SUPPLY, target, 1);
    input->selection.count = 0;
    input->aim = AIM_SEND;
}

/* Choosing the source a second time lets it go. */
static void choose_source(OrderInput *input, int vertex)
{
    const Sim *sim = input->match->sim;
    if (vertex == input->cast.source) {
        input->cast.source = NO_VERTEX;
        return;
    }
    Order cast = aim_at_vertex(sim, input->cast, vertex);
    Refusal refusal = sim_check_aim(sim, cast);
    if (refusal != ACCEPTED) {
        say_no(input, words_for_refusal(sim, cast, refusal).text);
        return;
    }
    input->cast.source = vertex;
    withdraw_refusal(input);
    sound_at_vertex(input->ui->audio, input->scene, SOUND_SELECT, vertex, 1);
}

void order_input_choose_road(OrderInput *input)
{
    plan_for(input, NO_VERTEX);
    if (input->plan.count > 0)
        carry_out_plan(input, NO_VERTEX);
}

void order_input_choose(OrderInput *input, int vertex, bool adding)
{
    bool own = order_input_owns(input, vertex);
    plan_for(input, vertex);
    if (input->plan.count > 0 && !(adding && own && input->aim == AIM_SEND))
        carry_out_plan(input, vertex);
    else if (input->aim == AIM_SPELL)
        choose_source(input, vertex);
    else if (order_input_has_selected(input, vertex))
        prune_selection(input, vertex);
    else if (own)
        order_input_select(input, vertex);
    else if (order_input_is_active(input))
        say_no(input, tr("First choose one of your own places to send from"));
}

bool order_input_cancel(OrderInput *input)
{
    bool had_something = input->aim != AIM_SEND || input->selection.count > 0;
    input->aim = AIM_SEND;
    input->selection.count = 0;
    return had_something;
}

void order_input_aim_spell(OrderInput *input, Spell spell)
{
    bool again = input->aim == AIM_SPELL && input->cast.spell == spell;
    Order order = order_cast(input->seat->tribe, spell, 0);
    if (input->match->sim->tribes[input->seat->tribe].mana <
        sim_spell_cost(input->match->sim, input->seat->tribe, spell)) {
        say_no(input, words_for_refusal(input->match->sim, order, REFUSED_NO_MANA).text);
        return;
    }
    if (!spell_has_target(spell)) {
        give(input, &order, 1);
        return;
    }
    order_input_cancel(input);
    if (again)
        return;
    input->aim = AIM_SPELL;
    input->cast = (SpellAim){.tribe = input->seat->tribe, .spell = spell, .source = NO_VERTEX};
    input->pointed_road = NO_EDGE;
    ui_sound(input->ui, SOUND_AIM);
}

int order_input_cheapest_upgrade(const OrderInput *input)
{
    int unselected = input->can_repeat ? input->upgraded : input->pointed;
    if (input->selection.count == 0)
        return order_input_owns(input, unselected) ? unselected : NO_VERTEX;
    int cheapest = input->selection.items[0];
    for (int i = 1; i < input->selection.count; i++) {
        int vertex = input->selection.items[i];
        if (input->match->sim->vertices[vertex].level < input->match->sim->vertices[cheapest].level)
            cheapest = vertex;
    }
    return cheapest;
}

/* One selected vertex is let go afterwards, or the next click would send its warriors. */
void order_input_upgrade(OrderInput *input)
{
    int vertex = order_input_cheapest_upgrade(input);
    Order order = order_at(ORDER_UPGRADE, input->seat->tribe, vertex);
    if (vertex == NO_VERTEX) {
        say_no(input, tr("First choose one of your own places to upgrade"));
    } else if (give(input, &order, 1) && input->selection.count == 1) {
        order_input_cancel(input);
        input->can_repeat = true;
        input->upgraded = vertex;
    }
}

bool order_input_all_supply(const OrderInput *input)
{
    for (int i = 0; i < input->selection.count; i++)
        if (input->match->sim->vertices[input->selection.items[i]].supply_to == NO_VERTEX)
            return false;
    return input->selection.count > 0;
}

void order_input_supply(OrderInput *input)
{
    if (input->selection.count == 0)
        order_input_select(input, input->pointed);
    if (input->selection.count == 0) {
        say_no(input, tr("First choose one of your own places to supply from"));
    } else if (!order_input_all_supply(input)) {
        input->aim = input->aim == AIM_SUPPLY ? AIM_SEND : AIM_SUPPLY;
    } else {
        for (int i = 0; i < input->selection.count; i++) {
            Order order = order_at(ORDER_UNSUPPLY, input->seat->tribe, input->selection.items[i]);
            give(input, &order, 1);
        }
        order_input_cancel(input);
    }
}
