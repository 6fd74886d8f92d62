/* Attacks and rescues are one problem: a vertex that will not be ours, the nearest vertices that
 * can spare warriors, and the time at which enough of them can be there together. */

#include "ai/ally.h"
#include "ai/turn.h"
#include "base/random.h"

enum { MOST_SOURCES = 8, MOST_HELPERS = 5 };

typedef struct {
    int vertex;
    int next, gate; /* The first and last vertices that it passes on its way to the target. */
    int64_t ticks;  /* To the target. */
    Hazard hazard;  /* Of the way there. */
} Source;

/* The vertices of one stance that are nearest to a target, nearest first. */
typedef struct {
    Source items[MOST_SOURCES];
    int count;
} Muster;

typedef struct {
    int target;
    Muster ours, theirs;
    int64_t time; /* When the warriors land. */
    int64_t needed;
    int64_t wanted;  /* As many as are any use. */
    int64_t payback; /* In ticks; FAR_AWAY if the plan cannot be carried out. */
} Plan;

static void offer_neighbours(Planner *planner, int vertex, Stance stance)
{
    FOR_EACH_LINK (link, planner->sim->level, vertex) {
        const Site *site = &planner->sites[link->to];
        planner->work_left--;
        if (sim_closure(planner->sim, link->edge))
            continue;
        if (site->stance == stance || (stance == STANCE_FRIEND && site->abandoned))
            search_follow(&planner->search, vertex, link);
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

static void muster(Planner *planner, int target, Stance stance, int most, Muster *found)
{
    Search *search = &planner->search;
    search_restart(search);
    search_offer(search, target, 0, NO_VERTEX);
    offer_neighbours(planner, search_take(search), stance);
    found->count = 0;
    int64_t furthest = FAR_AWAY;
    for (int v; found->count < most && (v = search_take(search)) != NO_VERTEX;) {
        if (search->ticks[v] > furthest)
            break;
        if (found->count == 0 && stance == STANCE_FRIEND)
            furthest = search->ticks[v] + share(planner->stride, planner->style->reach);
        int gate = v;
        while (search->toward[gate] != target)
            gate = search->toward[gate];
        found->items[found->count++] =
            (Source){v, search->toward[v], gate, search->ticks[v], hazard_from(planner, v)};
        if (found->count < most && planner->sites[v].stance == stance)
            offer_neighbours(planner, v, stance);
    }
}

/* What a source can have at the target by a time. Those who march on an enemy also bar its road. */
static int64_t offering(const Planner *planner, const Plan *plan, const Source *source,
                        int64_t time)
{
    const Site *site = &planner->sites[source->vertex];
    int64_t barred = source->next == plan->target ? planner->sites[plan->target].force : 0;
    int64_t guard = share(site->threat - barred, planner->style->caution);
    int64_t spare = survey_spare(planner, source->vertex, time - source->ticks, guard);
    if (site->abandoned)
        spare -= outlook_oncoming(&planner->outlook, source->vertex, plan->target);
    return hazard_survivors(source->hazard, spare);
}

static const Approach *approach_to(const Style *style, Stance holder)
{
    if (holder == STANCE_FRIEND)
        return &style->rescue;
    return holder == STANCE_WILD ? &style->wild : &style->enemy;
}

/* The enemies who could answer a landing, once they have seen it coming down the last road. */
static int64_t enemy_help(const Planner *planner, const Plan *plan, int horizon)
{
    const Outlook *outlook = &planner->outlook;
    int64_t warning = plan->ours.items[0].ticks + share(planner->stride, horizon);
    int64_t help = 0;
    for (int i = 0; i < plan->theirs.count && plan->theirs.items[i].ticks <= warning; i++) {
        const Source *helper = &plan->theirs.items[i];
        int64_t leaves = warning - helper->ticks;
        const Mark *mark = outlook_at(outlook, helper->vertex, leaves);
        if (stance_of(planner, mark->owner) == STANCE_ENEMY)
            help += outlook_garrison(outlook, helper->vertex, mark, leaves);
    }
    return help;
}

static int64_t to_match(const Planner *planner, const Plan *plan, int64_t defenders)
{
    return sim_needed_to_take(planner->sim, planner->tribe, plan->target, defenders) - 1;
}

/* Keeps a landing time in the plan if it is possible and the best so far. */
static void try_time(const Planner *planner, Plan *plan, int64_t time)
{
    const Style *style = planner->style;
    if (share(time, style->haste) >= plan->payback || time < plan->ours.items[0].ticks)
        return;
    const Mark *before = outlook_at(&planner->outlook, plan->target, time - 1);
    Stance holder = stance_of(planner, before->owner);
    const Approach *approach = approach_to(style, holder);
    int64_t lost = holder == STANCE_WILD ? to_match(planner, plan, before->garrison) : 0;
    int64_t shortfall = outlook_shortfall(&planner->outlook, plan->target, planner->tribe, time);
    int64_t help = enemy_help(planner, plan, approach->horizon);
    if (holder == STANCE_ENEMY)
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
            offered += offering(planner, plan, &plan->ours.items[i], time);
    if (offered < needed)
        return;
    plan->time = time;
    plan->payback = payback;
    plan->needed = needed;
    plan->wanted =
        MAX(needed, shortfall + share(help, style->overkill)) + share(shortfall, approach->excess);
}

/* The times worth trying are when each source could first be there, and when other armies land. */
static void choose_time(const Planner *planner, Plan *plan)
{
    const Outlook *outlook = &planner->outlook;
    for (int i = 0; i < plan->ours.count; i++)
        try_time(planner, plan, plan->ours.items[i].ticks);
    FOR_EACH_MARK (mark, outlook, outlook_at(outlook, plan->target, 0)) {
        try_time(planner, plan, mark->time);
        /* Warriors leave up to one decision early, and must not land before the rival has paid. */
        if (mark->foes > 0)
            try_time(planner, plan, mark->time + planner->style->think_ticks);
    }
}

static void make_plan(Planner *planner, int target, Plan *plan)
{
    plan->target = target;
    plan->payback = FAR_AWAY;
    muster(planner, target, STANCE_FRIEND, MIN(planner->style->most_sources, MOST_SOURCES),
           &plan->ours);
    if (plan->ours.count == 0)
        return;
    planner->work_left -= plan->ours.count * outlook_end(&planner->outlook, target)->earlier;
    muster(planner, target, STANCE_ENEMY, MOST_HELPERS, &plan->theirs);
    choose_time(planner, plan);
}

/* There is no route through a vertex that is yet to be taken. */
static int first_stop(const Planner *planner, const Plan *plan, const Source *source)
{
    bool by_stages = marches_by_stages(planner) && is_own(planner, source->next);
    if (by_stages || !is_friendly(planner, source->next))
        return source->next;
    return is_friendly(planner, source->gate) ? plan->target : source->gate;
}

/* Sources that are due set out. The rest keep their warriors for a later decision, which finds
 * the same plan again with the first armies already on the road. */
static void carry_out(Planner *planner, const Plan *plan)
{
    int64_t wanted = plan->wanted;
    bool all_set_out = true;
    for (int i = 0; wanted > 0 && i < plan->ours.count; i++) {
        const Source *source = &plan->ours.items[i];
        int64_t wait = plan->time - source->ticks;
        int64_t size = wait < 0 ? 0 : offering(planner, plan, source, plan->time);
        size = MIN(size, wanted);
        bool has_enough = plan->wanted - wanted >= plan->needed;
        if (size < (has_enough ? SMALLEST_ARMY : 1))
            continue;
        wanted -= size;
        bool due = wait < planner->style->think_ticks && is_own(planner, source->vertex) &&
                   size <= offering(planner, plan, source, source->ticks);
        size = hazard_to_send(source->hazard, size);
        if (!due) {
            planner->sites[source->vertex].promised += size;
            all_set_out = false;
            continue;
        }
        if (source->next == plan->target)
            size += outlook_oncoming(&planner->outlook, source->vertex, plan->target);
        planner_march(planner, (March){source->vertex, first_stop(planner, plan, source), size});
    }
    planner->sites[plan->target].claimed = all_set_out;
}

static bool borders_friend(const Planner *planner, int vertex)
{
    FOR_EACH_WAY (link, planner, vertex)
        if (planner->sites[link->to].stance == STANCE_FRIEND || is_own(planner, link->to))
            return true;
    return false;
}

static void queue_target(Planner *planner, int target)
{
    Plan plan;
    make_plan(planner, target, &plan);
    if (plan.payback < FAR_AWAY)
        heap_push(&planner->queue, vertex_key(plan.payback, target));
    else if (is_own(planner, target))
        planner->sites[target].abandoned = true;
}

/* Rescues come first, as a vertex that cannot be saved frees its garrison. The start moves on
 * each tick, so that no vertex is always last when the work runs out. */
static void queue_targets(Planner *planner, bool rescues)
{
    int count = planner->sim->level->vertices.count;
    int start = (int)(hash_mix(0, (uint64_t)planner->sim->tick) % (uint64_t)count);
    for (int i = 0; i < count && planner->work_left > 0; i++) {
        int v = start + i - (start + i < count ? 0 : count);
        if (planner->sites[v].stance == STANCE_FRIEND || planner->sites[v].sidetrack)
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
        Plan plan;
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
