#include "ai/surrender.h"

#include "sim/race.h"

enum {
    OPENING_HARVESTS = 90,
    ODDS = 3,
    ODDS_AGAINST_PLAYER = 5,
    INCOME_HARVESTS = 30, /* A side's strength counts what it will gain in this many. */
};

typedef struct {
    int64_t fighters;
    int64_t income, vertices, mana;
    bool has_player;
} SideStrength;

static SideStrength strength_of(const Sim *sim, const Standings *standings, int side)
{
    SideStrength strength = {0};
    for (int t = 0; t < sim->level->tribe_count; t++) {
        const Standing *standing = &standings->of[t];
        if (sim_side(sim, t) != side)
            continue;
        strength.mana += sim->tribes[t].out ? 0 : sim->tribes[t].mana;
        if (standing->vertices + standing->warriors == 0)
            continue;
        strength.fighters += standing->warriors;
        strength.vertices += standing->vertices;
        for (Yield yield = 0; yield < YIELD_COUNT; yield++)
            strength.income += standing->income[yield];
        strength.has_player |= sim->level->tribes[t].control == CONTROL_HUMAN;
    }
    return strength;
}

static bool sides_touch(const Sim *sim, int side, int rival)
{
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim_side(sim, sim->vertices[v].owner) == side)
            FOR_EACH_LINK (link, sim->level, v)
                if (sim_side(sim, sim->vertices[link->to].owner) == rival)
                    return true;
    return false;
}

static bool is_crushed_by(const Sim *sim, int side, int rival, const Standings *now,
                          const Standings *start)
{
    SideStrength ours = strength_of(sim, now, side);
    SideStrength theirs = strength_of(sim, now, rival);
    int odds = theirs.has_player ? ODDS_AGAINST_PLAYER : ODDS;
    ours.fighters += ours.mana; /* Mana kills about one for one. */
    bool outmatched = theirs.income >= odds * ours.income && theirs.vertices >= 2 * ours.vertices &&
                      theirs.fighters >= 2 * ours.fighters &&
                      theirs.fighters + INCOME_HARVESTS * theirs.income >=
                          odds * (ours.fighters + INCOME_HARVESTS * ours.income);
    if (!outmatched)
        return false;
    /* A side that the level made small has not been beaten until its share of the land halves. */
    bool lost_ground = 2 * ours.vertices * strength_of(sim, start, rival).vertices <=
                       theirs.vertices * strength_of(sim, start, side).vertices;
    return lost_ground && sides_touch(sim, side, rival);
}

static bool has_objectives(const Level *level, int tribe)
{
    return level->objectives.count > 0 && tribe == level_hero(level);
}

/* An objective can be met against any odds, and a trigger may be about to change them. */
static bool has_part_in_script(const Level *level, int tribe)
{
    for (int t = 0; t < level->triggers.count; t++)
        if (level->triggers.items[t].tribe == tribe)
            return true;
    return has_objectives(level, tribe);
}

/* A weak tribe may yet win with the places that it has. Once a side is well on its way, the end is
 * near in any case. */
static bool race_is_worth_finishing(const Sim *sim, int tribe)
{
    enum { WELL_ON_ONE_IN = 3 };
    for (int t = 0; level_race(sim->level) && t < sim->level->tribe_count; t++) {
        RaceProgress progress = sim_race_progress(sim, t);
        if (WELL_ON_ONE_IN * progress.done >= progress.total || (t == tribe && progress.places > 0))
            return true;
    }
    return false;
}

bool surrender_is_due(const Sim *sim, int tribe, const Standings *start)
{
    if (has_part_in_script(sim->level, tribe) || race_is_worth_finishing(sim, tribe))
        return false;
    if (sim->tick < OPENING_HARVESTS * MAX(sim->level->rules.harvest_ticks, TICKS_PER_SECOND))
        return false;
    Standings now = sim_standings(sim);
    int side = sim_side(sim, tribe);
    /* No one deserts a player or a hero who fights on. */
    for (int t = 0; t < sim->level->tribe_count; t++)
        if (t != tribe && sim_side(sim, t) == side && !sim->tribes[t].out &&
            (sim->level->tribes[t].control == CONTROL_HUMAN || has_objectives(sim->level, t)))
            return false;
    for (int rival = 0; rival < sim->level->tribe_count; rival++)
        if (rival != side && sim_side(sim, rival) == rival &&
            is_crushed_by(sim, side, rival, &now, start))
            return true;
    return false;
}
