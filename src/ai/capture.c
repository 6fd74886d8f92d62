/* Attacks and rescues are one problem. Each takes a vertex that will not be the tribe's, finds the
 * nearest vertices that can spare warriors, and picks a time at which enough of them can be there
 * together. */

#include "ai/ally.h"
#include "ai/planner_state.h"
#include "base/random.h"

enum { MOST_SOURCES = 8, MOST_HELPERS = 5 };

typedef struct {
    int vertex;
    int next, last; /* The march passes these first and last on its way. */
    int64_t ticks;  /* The march to the target takes this long. */
    Hazard hazard;
} AttackSource;

/* These are the friendly or the hostile vertices nearest to a target, nearest first. */
typedef struct {
    AttackSource items[MOST_SOURCES];
    int count;
} SourceList;

typedef struct {
    int target;
    SourceList ours, theirs;
    int64_t time; /* The warriors land so many ticks from now. */
    int64_t needed;
    int64_t wanted;  /* More than this would be no use. */
    int64_t payback; /* This is in ticks, or FAR_AWAY if the plan cannot be carried out. */
} AttackPlan;

/* The search runs backwards from the target. A tribe with a pace of its own times its marches by
 * that. */
static void follow_back(Planner *planner, int vertex, const Link *link, Allegiance allegiance)
{
    Link back = *link;
    const TribeRules *rules = sim_rules(planner->sim, planner->tribe);
    if (allegiance == HELD_BY_FRIEND &&
        (rules->gifts[GIFT_HOME_SPEED] > 0 || rules->march_percent != PERCENT)) {
        back.ticks = link->ticks_back;
        back.ticks_back = sim_march_ticks(planner->sim, planner->tribe, &back);
    }
    search_follow(&planner->search, vertex, &back);
}

static void offer_neighbours(Planner *planner, int vertex, Allegiance allegiance)
{
    FOR_EACH_LINK (link, planner->sim->level, vertex) {
        const Assessment *place = &planner->assessed[link->to];
        planner->work_left--;
        if (sim_closure(planner->sim, link->edge))
            continue;
        if (place->allegiance == allegiance || (allegiance == HELD_BY_FRIEND && place->abandoned))
            follow_back(planner, vertex, link, allegiance);
    }
}

static Hazard hazard_from(const Planner *planner, int source)
{
    const int *toward = planner->search.toward;
    Hazard hazard = {0};
    for (int v = source; planner->hazards.any && toward[v] != NO_VERTEX; v = toward[v]) {
        int edge = level_link(planner->sim->level, v, toward[v])->edge;
        hazard = hazard_then(hazard, planner->hazards.of_edge[edge]);
    }
    return hazard;
}

static void find_sources(Planner *planner, int target, Allegiance allegiance, int most,
                         SourceList *found)
{
    Search *search = &planner->search;
    search_restart(search);
    search_offer(search, target, 0, NO_VERTEX);
    offer_neighbours(planner, search_take(search), allegiance);
    found->count = 0;
    int64_t furthest = FAR_AWAY;
    for (int v; found->count < most && (v = search_take(search)) != NO_VERTEX;) {
        if (search->ticks[v] > furthest)
            break;
        if (found->count == 0 && allegiance == HELD_BY_FRIEND)
            furthest = search->ticks[v] + share(planner->road_ticks, planner->style->reach);
        int last = v;
        while (search->toward[last] != target)
            last = search->toward[last];
        found->items[found->count++] = (AttackSource){.vertex = v,
                                                      .next = search->toward[v],
                                                      .last = last,
                                                      .ticks = search->ticks[v],
                                                      .hazard = hazard_from(planner, v)};
        if (found->count < most && planner->assessed[v].allegiance == allegiance)
            offer_neighbours(planner, v, allegiance);
    }
}

/* Returns the warriors that a source can have at the target by a time. Those who march on an enemy
 * also bar its road. */
static int64_t warriors_offered(const Planner *planner, const AttackPlan *plan,
                                const AttackSource *source, int64_t time)
{
    const Assessment *place = &planner->assessed[source->vertex];
    /* Those who went out to meet an attack would lose the spell that is holding it off. */
    if (planner->sim->castings.count > 0 && sim_spell_walls(planner->sim, source->vertex) > 0 &&
        projection_oncoming(&planner->projection, source->vertex, source->next) > 0)
        return 0;
    int64_t barred = source->next == plan->target ? planner->assessed[plan->target].force : 0;
    int64_t guard = share(place->threat - barred, planner->style->caution);
    int64_t spare = survey_spare(planner, source->vertex, time - source->ticks, guard);
    if (place->abandoned)
        spare -= projection_oncoming(&planner->projection, source->vertex, plan->target);
    return hazard_survivors(source->hazard, spare);
}

static const Approach *approach_to(const AiStyle *style, Allegiance holder)
{
    if (holder == HELD_BY_FRIEND)
        return &style->rescue;
    return holder == HELD_BY_WILD ? &style->wild : &style->enemy;
}

/* Counts the enemies who could answer a landing, once they see it coming down the last road. */
static int64_t enemy_help(const Planner *planner, const AttackPlan *plan, int horizon)
{
    const Projection *projection = &planner->projection;
    int64_t warning = plan->ours.items[0].ticks + share(planner->road_ticks, horizon);
    int64_t help = 0;
    for (int i = 0; i < plan->theirs.count && plan->theirs.items[i].ticks <= warning; i++) {
        const AttackSource *helper = &plan->theirs.items[i];
        int64_t leaves = warning - helper->ticks;
        const TimelineEntry *entry = projection_at(projection, helper->vertex, leaves);
        if (allegiance_of(planner, entry->owner) == HELD_BY_ENEMY)
            help += projection_garrison(projection, helper->vertex, entry, leaves);
    }
    return help;
}

static int64_t to_match(const Planner *planner, const AttackPlan *plan, int64_t defenders)
{
    return sim_needed_to_take(planner->sim, planner->tribe, plan->target, defenders) - 1;
}

/* Keeps a landing time in the plan if it is possible and the best so far. */
static void try_time(const Planner *planner, AttackPlan *plan, int64_t time)
{
    const AiStyle *style = planner->style;
    if (share(time, style->haste) >= plan->payback || time < plan->ours.items[0].ticks)
        return;
    const TimelineEntry *before = projection_at(&planner->projection, plan->target, time - 1);
    Allegiance holder = allegiance_of(planner, before->owner);
    const Approach *approach = approach_to(style, holder);
    int64_t lost = holder == HELD_BY_WILD ? to_match(planner, plan, before->garrison) : 0;
    int64_t shortfall =
        projection_shortfall(&planner->projection, plan->target, planner->tribe, time);
    int64_t help = enemy_help(planner, plan, approach->horizon);
    if (holder == HELD_BY_ENEMY)
        help = to_match(planner, plan, help);
    int64_t needed = shortfall + share(help, approach->wariness);
    int64_t cost = share(lost, style->wild_loss) + share(needed, style->tie_up) +
                   hazard_to_send(plan->ours.items[0].hazard, needed) - needed;
    int64_t payback = share(time, style->haste) + appraise_payback(planner, plan->target, cost);
    if (payback >= plan->payback || !appraise_affordable(planner, plan->target, lost))
        return;

    int64_t offered = 0;
    for (int i = 0; offered < needed && i < plan->ours.count; i++)
        if (plan->ours.items[i].ticks <= time)
            offered += warriors_offered(planner, plan, &plan->ours.items[i], time);
    if (offered < needed)
        return;
    plan->time = time;
    plan->payback = payback;
    plan->needed = needed;
    plan->wanted =
        MAX(needed, shortfall + share(help, style->overkill)) + share(shortfall, approach->excess);
}

/* The times worth trying are when each source could first be there, and when other armies land. */
static void choose_time(const Planner *planner, AttackPlan *plan)
{
    const Projection *projection = &planner->projection;
    for (int i = 0; i < plan->ours.count; i++)
        try_time(planner, plan, plan->ours.items[i].ticks);
    FOR_EACH_ENTRY (entry, projection, projection_at(projection, plan->target, 0)) {
        try_time(planner, plan, entry->time);
        /* Warriors leave up to one decision early, and must not land before the rival has paid. */
        if (entry->foes > 0)
            try_time(planner, plan, entry->time + planner->style->think_ticks);
    }
}

static void make_plan(Planner *planner, int target, AttackPlan *plan)
{
    plan->target = target;
    plan->payback = FAR_AWAY;
    find_sources(planner, target, HELD_BY_FRIEND, MIN(planner->style->most_sources, MOST_SOURCES),
                 &plan->ours);
    if (plan->ours.count == 0)
        return;
    planner->work_left -= plan->ours.count * projection_end(&planner->projection, target)->earlier;
    find_sources(planner, target, HELD_BY_ENEMY, MOST_HELPERS, &plan->theirs);
    choose_time(planner, plan);
}

/* There is no route through a vertex that is yet to be taken. */
static int first_stop(const Planner *planner, const AttackPlan *plan, const AttackSource *source)
{
    bool by_stages = marches_by_stages(planner) && is_own(planner, source->next);
    if (by_stages || !is_friendly(planner, source->next))
        return source->next;
    return is_friendly(planner, source->last) ? plan->target : source->last;
}

/* Sources that are due set out. The rest keep their warriors for a later decision, which finds
 * the same plan again with the first armies already on the road. */
static void carry_out(Planner *planner, const AttackPlan *plan)
{
    int64_t wanted = plan->wanted;
    bool all_set_out = true;
    for (int i = 0; wanted > 0 && i < plan->ours.count; i++) {
        const AttackSource *source = &plan->ours.items[i];
        int64_t wait = plan->time - source->ticks;
        int64_t size = wait < 0 ? 0 : warriors_offered(planner, plan, source, plan->time);
        size = MIN(size, wanted);
        bool has_enough = plan->wanted - wanted >= plan->needed;
        if (size < (has_enough ? SMALLEST_ARMY : 1))
            continue;
        wanted -= size;
        bool due = wait < planner->style->think_ticks && is_own(planner, source->vertex) &&
                   size <= warriors_offered(planner, plan, source, source->ticks);
        size = hazard_to_send(source->hazard, size);
        if (!due) {
            planner->assessed[source->vertex].promised += size;
            all_set_out = false;
            continue;
        }
        if (source->next == plan->target)
            size += projection_oncoming(&planner->projection, source->vertex, plan->target);
        planner_march(
            planner,
            (March){.from = source->vertex, .to = first_stop(planner, plan, source), .size = size});
    }
    planner->assessed[plan->target].claimed = all_set_out;
}

static bool borders_friend(const Planner *planner, int vertex)
{
    FOR_EACH_WAY (link, planner, vertex)
        if (planner->assessed[link->to].allegiance == HELD_BY_FRIEND || is_own(planner, link->to))
            return true;
    return false;
}

static void queue_target(Planner *planner, int target)
{
    AttackPlan plan;
    make_plan(planner, target, &plan);
    if (plan.payback < FAR_AWAY)
        heap_push(&planner->queue, vertex_key(plan.payback, target));
    else if (is_own(planner, target))
        planner->assessed[target].abandoned = true;
}

/* Rescues come first, as a vertex that cannot be saved frees its garrison. The start moves on
 * each tick, so that no vertex is always last when the work runs out. */
static void queue_targets(Planner *planner, bool rescues)
{
    int count = planner->attention.vertices.count;
    int start = (int)(hash_mix(0, (uint64_t)planner->sim->tick) % (uint64_t)count);
    for (int i = 0; i < count && planner->work_left > 0; i++) {
        int v = planner->attention.vertices.items[start + i - (start + i < count ? 0 : count)];
        if (planner->assessed[v].allegiance == HELD_BY_FRIEND || planner->assessed[v].sidetrack)
            continue;
        bool held = is_friendly(planner, v);
        if (held == rescues && (held || borders_friend(planner, v)) &&
            !ally_must_spare(planner->sim, planner->tribe, v))
            queue_target(planner, v);
    }
}

void plan_captures(Planner *planner)
{
    Heap *queue = &planner->queue;
    int64_t work = planner->work_left;
    queue->count = 0;
    if (planner->style->defends)
        queue_targets(planner, true);
    queue_targets(planner, false);

    /* Each plan takes warriors from the rest, so each is made again when its turn comes. */
    planner->work_left = work;
    while (queue->count > 0 && planner->work_left > 0 &&
           planner->marches.count < planner->most_marches) {
        AttackPlan plan;
        make_plan(planner, (int)(heap_pop(queue) & VERTEX_MASK), &plan);
        if (plan.payback == FAR_AWAY)
            continue;
        uint64_t key = vertex_key(plan.payback, plan.target);
        if (queue->count > 0 && key > queue->items[0])
            heap_push(queue, key);
        else
            carry_out(planner, &plan);
    }
}
