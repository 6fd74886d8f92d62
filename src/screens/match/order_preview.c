#include "screens/match/order_preview.h"

#include "base/random.h"
#include "match/detour.h"
#include "screens/sounds.h"
#include "screens/words/words.h"

enum { MOST_SUNSHAFTS = 3, VERTICES_FOR_EACH_TICK_SKIPPED = 250 };

OrderPreview order_preview_create(const Level *level)
{
    return (OrderPreview){.forecaster = forecaster_create(level),
                          .of_match = UINT64_MAX,
                          .detour = NO_VERTEX,
                          .under_spell = NEW_ARRAY(VertexUnderSpell, level->vertices.count),
                          .doomed = NEW_ARRAY(bool, level->vertices.count),
                          .was_doomed = NEW_ARRAY(bool, level->vertices.count)};
}

void order_preview_free(OrderPreview *preview)
{
    forecaster_free(&preview->forecaster);
    free(preview->under_spell);
    free(preview->doomed);
    free(preview->was_doomed);
}

static void mark_targets(OrderPreview *preview, const OrderInput *input, Highlights *highlights)
{
    const Sim *sim = input->match->sim;
    bool aiming = input->aim == AIM_SPELL;
    bool at_roads = aiming && SPELL_RULES[input->cast.spell].target == TARGET_ROAD;
    highlights_clear_trail(highlights, sim->level, TRAIL_SPELL_TARGET | TRAIL_SPELL_POINTED);
    for (int v = 0; v < sim->level->vertices.count; v++) {
        preview->under_spell[v] = (VertexUnderSpell){
            .is_target =
                aiming && sim_check_aim(sim, aim_at_vertex(sim, input->cast, v)) == ACCEPTED};
        FOR_EACH_LINK (link, sim->level, v)
            if (at_roads && v < link->to &&
                sim_check_aim(sim, aim_at_road(sim, input->cast, link->edge)) == ACCEPTED)
                highlights->links[link - sim->level->links] |= TRAIL_SPELL_TARGET;
    }
}

static void foresee_cast(OrderPreview *preview, const Sim *sim, Order cast, Highlights *highlights)
{
    preview->cast = forecast_cast(&preview->forecaster, sim, cast);
    if (SPELL_RULES[cast.spell].target == TARGET_ROAD) {
        const Link *road = level_link(sim->level, MIN(cast.from, cast.to), MAX(cast.from, cast.to));
        highlights->links[road - sim->level->links] |= TRAIL_SPELL_POINTED;
    }
    for (int i = 0; i < preview->forecaster.events.count; i++) {
        const Event *event = &preview->forecaster.events.items[i];
        bool takes = event->kind == EVENT_SPELL_HIT || event->kind == EVENT_SPELL_LIFTED;
        bool raises = event->kind == EVENT_SPELL_RAISED;
        if (!takes && !raises && event->kind != EVENT_SPELL_GAVE)
            continue;
        VertexUnderSpell *place = &preview->under_spell[event->vertex];
        place->is_struck = true;
        if (takes || raises)
            place->change += takes ? -event->amount : event->amount;
    }
}

static void foresee_plan(OrderPreview *preview, const OrderInput *input, Highlights *highlights)
{
    const Sim *sim = input->match->sim;
    const OrderList *plan = &input->plan;
    highlights_clear_trail(highlights, sim->level, TRAIL_ORDER);
    mark_targets(preview, input, highlights);
    for (int i = 0; i < plan->count; i++) {
        Order order = plan->items[i];
        Refusal refusal = sim_check(sim, order);
        if (i == 0 || refusal == ACCEPTED)
            preview->refusal = refusal;
        Route route = sim_order_route(sim, order);
        for (int link = 0; link < route.count; link++)
            highlights->links[route.links[link]] |= TRAIL_ORDER;
    }
    if (plan->count > 0 && input->aim == AIM_SEND) {
        preview->forecast = forecast_sends(&preview->forecaster, sim, plan);
        preview->detour = detour_longest(sim, plan);
    }
    if (plan->count > 0 && input->aim == AIM_SPELL && preview->refusal == ACCEPTED)
        foresee_cast(preview, sim, plan->items[0], highlights);
}

static unsigned highlights_for(const OrderInput *input, int vertex, VertexUnderSpell spell)
{
    const Sim *sim = input->match->sim;
    int player = input->seat->tribe;
    int owner = sim->vertices[vertex].owner;
    bool is_source = input->aim == AIM_SPELL && vertex == input->cast.source;
    bool upgradable = order_input_owns(input, vertex) &&
                      sim_check(sim, order_at(ORDER_UPGRADE, player, vertex)) == ACCEPTED;
    return (is_ally(sim, player, owner) ? HIGHLIGHT_ALLIED : 0) |
           (player != NO_TRIBE && owner == player ? HIGHLIGHT_OWN : 0) |
           (is_source ? HIGHLIGHT_SELECTED | HIGHLIGHT_SUNLIT : 0) |
           (!is_source && (spell.is_target || spell.is_struck) ? HIGHLIGHT_SPELL_TARGET : 0) |
           (upgradable ? HIGHLIGHT_UPGRADABLE : 0) |
           (vertex == input->pointed || spell.is_struck ? HIGHLIGHT_POINTED : 0);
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

void order_preview_update(OrderPreview *preview, const OrderInput *input, Scene *scene,
                          Audio *audio)
{
    const MatchRunner *match = input->match;
    int player = input->seat->tribe;
    int vertices = match->sim->level->vertices.count;
    /* Looking ahead costs more on a large map, so there it is done less often. */
    int period = 1 + vertices / VERTICES_FOR_EACH_TICK_SKIPPED;
    uint64_t of_match =
        period == 1 || match->paused ? match_version(match) : (uint64_t)(match->sim->tick / period);
    uint64_t of_plan = hash_plan(of_match, &input->plan);
    if (input->aim == AIM_SPELL)
        of_plan = hash_mix(hash_mix(of_plan, input->cast.spell), (uint64_t)input->cast.source);
    if (player != NO_TRIBE && of_match != preview->of_match) {
        forecast_losses(&preview->forecaster, match->sim, player, preview->doomed);
        highlights_lay_supply(&scene->highlights, match->sim, player);
    }
    if (of_plan != preview->of_plan)
        foresee_plan(preview, input, &scene->highlights);
    preview->of_match = of_match;
    preview->of_plan = of_plan;

    uint8_t *highlights = scene->highlights.vertices;
    for (int v = 0; v < vertices; v++) {
        preview->doomed[v] &= order_input_is_active(input);
        if (preview->doomed[v] && !preview->was_doomed[v])
            sound_at_vertex(audio, scene, SOUND_ALARM, v, 1);
        preview->was_doomed[v] = preview->doomed[v];
        highlights[v] = (uint8_t)(highlights_for(input, v, preview->under_spell[v]) |
                                  (preview->doomed[v] ? HIGHLIGHT_DOOMED : 0));
    }
    for (int i = 0; i < input->selection.count; i++)
        highlights[input->selection.items[i]] |=
            HIGHLIGHT_SELECTED | (i < MOST_SUNSHAFTS ? HIGHLIGHT_SUNLIT : 0);
}
