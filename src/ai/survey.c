/* This file finds who will hold each vertex, what threatens it, and what it can spare. */

#include "ai/planner_state.h"

enum { MOST_TOLLED_WARRIORS = 1000 };

int64_t survey_toll(const Planner *planner, int vertex, int rate)
{
    int64_t in_the_way = MIN(planner->assessed[vertex].cost, MOST_TOLLED_WARRIORS);
    return share(in_the_way * planner->road_ticks, rate) / WARRIORS_PER_RATE;
}

static void count_warriors(Planner *planner)
{
    Standings standings = sim_standings(planner->sim);
    planner->own = standings.of[planner->tribe];
    planner->rival_warriors = 0;
    planner->rival_vertices = 0;
    for (int t = 0; t < planner->sim->level->tribe_count; t++) {
        if (allegiance_of(planner, t) != HELD_BY_ENEMY)
            continue;
        planner->rival_warriors =
            MAX(planner->rival_warriors, standings.of[t].warriors + planner->unheeded[t]);
        planner->rival_vertices = MAX(planner->rival_vertices, standings.of[t].vertices);
    }
}

static void note_remoteness(Planner *planner, int vertex, int remoteness)
{
    planner->assessed[vertex].remoteness = remoteness;
    if (is_own(planner, vertex))
        planner->calm = MIN(planner->calm, remoteness);
}

static void spread_threat(Planner *planner, int enemy)
{
    const Sim *sim = planner->sim;
    int64_t behind = 0;
    FOR_EACH_WAY (link, planner, enemy)
        if (planner->assessed[link->to].allegiance == HELD_BY_ENEMY)
            behind += planner->assessed[link->to].garrison;
    Assessment *place = &planner->assessed[enemy];
    place->force = share(place->garrison + share(behind, planner->style->depth),
                         sim_attack_might(sim, projection_end(&planner->projection, enemy)->owner));
    FOR_EACH_WAY (link, planner, enemy) {
        Assessment *next = &planner->assessed[link->to];
        int walls = sim_defence_might(sim, link->to);
        next->threat += walls == PLAIN_MIGHT ? place->force : place->force * PLAIN_MIGHT / walls;
        next->threat_time = MIN(next->threat_time, link->ticks);
    }
}

/* The search spreads from the enemy's borders, and leaves out the land behind them. */
static void spread_remoteness(Planner *planner, int vertex, int64_t ticks)
{
    FOR_EACH_WAY (link, planner, vertex)
        if (planner->assessed[link->to].allegiance != HELD_BY_ENEMY &&
            ticks + link->ticks < DISTANT_ROADS * planner->road_ticks)
            search_offer(&planner->search, link->to, ticks + link->ticks, vertex);
}

static void measure_dangers(Planner *planner)
{
    Search *search = &planner->search;
    search_restart(search);
    planner->calm = DISTANT_ROADS * PERCENT;
    FOR_EACH_HEEDED (v, planner) {
        if (planner->assessed[v].allegiance == HELD_BY_ENEMY) {
            spread_threat(planner, v);
            note_remoteness(planner, v, 0);
            spread_remoteness(planner, v, 0);
        }
    }
    for (int v; (v = search_take(search)) != NO_VERTEX;) {
        note_remoteness(planner, v, (int)(PERCENT * search->ticks[v] / planner->road_ticks));
        bool wild = planner->assessed[v].allegiance == HELD_BY_WILD;
        int64_t toll = wild ? survey_toll(planner, v, planner->style->wall) : 0;
        spread_remoteness(planner, v, search->ticks[v] + toll);
    }
}

void survey(Planner *planner)
{
    projection_forecast(&planner->projection, planner->sim, planner->tribe);
    for (int v = 0; v < planner->sim->level->vertices.count; v++) {
        const TimelineEntry *end = projection_end(&planner->projection, v);
        int64_t cost = planner->attention.heeds[v]
                           ? sim_needed_to_take(planner->sim, planner->tribe, v, end->garrison) - 1
                           : end->garrison;
        planner->assessed[v] = (Assessment){.allegiance = allegiance_of(planner, end->owner),
                                            .garrison = end->garrison,
                                            .cost = cost,
                                            .threat_time = FAR_AWAY,
                                            .remoteness = DISTANT_ROADS * PERCENT};
    }
    hazards_survey(&planner->hazards, planner->sim, planner->tribe);
    count_warriors(planner);
    measure_dangers(planner);
}

int64_t survey_spare(const Planner *planner, int vertex, int64_t wait, int64_t guard)
{
    const Projection *projection = &planner->projection;
    const Assessment *place = &planner->assessed[vertex];
    if (place->abandoned)
        return wait > 0 ? 0 : MAX(planner->sim->vertices[vertex].garrison - 1 - place->promised, 0);

    int64_t spare = projection_surplus(projection, vertex, planner->tribe, wait);
    if (place->fixed_guard > 0)
        spare = MIN(spare, planner->sim->vertices[vertex].garrison - place->fixed_guard);
    if (spare > place->promised && guard > 0) {
        int64_t time = wait + place->threat_time;
        int64_t there =
            projection_garrison(projection, vertex, projection_at(projection, vertex, time), time);
        spare = MIN(spare, there - guard);
    }
    return MAX(spare - place->promised, 0);
}
