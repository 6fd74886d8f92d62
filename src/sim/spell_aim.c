/* Where a spell may be aimed, and which places and armies it then reaches. */

#include "sim/internal.h"

Casting sim_casting_of(const Sim *sim, Order cast)
{
    const SpellRule *rule = &SPELL_RULES[cast.spell];
    int to = spell_has_target(cast.spell) ? cast.to : NO_VERTEX;
    int struck = rule->target == TARGET_OUT_OF_ENEMY ? cast.from : to;
    int32_t lands = sim->tick + sim_spell_delay(sim, cast.tribe, cast.spell);
    return (Casting){.id = sim->spells_cast,
                     .spell = cast.spell,
                     .tribe = cast.tribe,
                     .victim = struck == NO_VERTEX ? NO_TRIBE : sim->vertices[struck].owner,
                     .from = spell_has_source(cast.spell) ? cast.from : NO_VERTEX,
                     .to = to,
                     .lands = lands,
                     .next_strike = lands,
                     .ends = lands + rule->ticks};
}

static bool is_in_area(const Sim *sim, const Casting *casting, int vertex)
{
    bool is_victims = sim->vertices[vertex].owner == casting->victim;
    switch (SPELL_RULES[casting->spell].area) {
    case AREA_TARGET:
        return vertex == casting->to;
    case AREA_NEIGHBOURS:
        return is_victims && (vertex == casting->to || level_link(sim->level, casting->to, vertex));
    case AREA_WHOLE_TRIBE:
        return is_victims;
    case AREA_NONE:
        break;
    }
    return false;
}

static bool is_sheltered(const Sim *sim, int vertex)
{
    return sim->level->vertices.items[vertex].warded ||
           (sim->castings.count > 0 && sim_spell_walls(sim, vertex) > 0);
}

bool sim_casting_reaches(const Sim *sim, const Casting *casting, int vertex)
{
    const Vertex *place = &sim->vertices[vertex];
    switch (SPELL_RULES[casting->spell].action) {
    case ACTION_KILL:
    case ACTION_CONVERT:
    case ACTION_FREEZE:
    case ACTION_BURN:
        return is_in_area(sim, casting, vertex) &&
               !sim_friends(sim, casting->tribe, place->owner) && !is_sheltered(sim, vertex);
    case ACTION_YIELD:
        return is_in_area(sim, casting, vertex) &&
               sim->vertices[casting->to].owner == casting->tribe &&
               (sim_yield(sim, vertex) == YIELD_WARRIORS || sim_yield(sim, vertex) == YIELD_HONEY);
    case ACTION_WALL:
        return vertex == casting->to && place->owner == casting->tribe;
    case ACTION_RAISE:
        return is_in_area(sim, casting, vertex) && place->level < sim->vertices[casting->to].level;
    case ACTION_CARRY:
        return place->owner == casting->tribe && place->garrison > 1 && vertex != casting->to &&
               (casting->from == NO_VERTEX || casting->from == vertex);
    case ACTION_EXPEL:
        return vertex == casting->from && place->garrison > 1 &&
               !armies_at_limit(sim, place->owner) && !is_sheltered(sim, vertex);
    case ACTION_CLOSE:
    case ACTION_HASTEN:
    case ACTION_EMBOLDEN:
    case ACTION_TURN_BACK:
    case ACTION_HOLD:
        break;
    }
    return false;
}

bool sim_casting_reaches_army(const Sim *sim, const Casting *casting, const Army *army)
{
    bool is_enemy = !sim_friends(sim, casting->tribe, army->owner);
    bool is_around = army->to == casting->to || army->from == casting->to;
    switch (SPELL_RULES[casting->spell].armies) {
    case ARMIES_INBOUND:
        return army->to == casting->to;
    case ARMIES_OWN_INBOUND:
        return army->to == casting->to && army->owner == casting->tribe &&
               army->courage < SPELL_RULES[casting->spell].percent;
    case ARMIES_ENEMIES_ON_ROAD:
        return is_enemy && is_around && (army->to == casting->from || army->from == casting->from);
    case ARMIES_ENEMIES_AROUND:
        return is_enemy && is_around;
    case ARMIES_WHOLE_TRIBE:
        return is_enemy && army->owner == casting->victim;
    case ARMIES_NONE:
        break;
    }
    return false;
}

static Refusal check_enemy(const Sim *sim, int tribe, int vertex)
{
    int owner = sim->vertices[vertex].owner;
    if (owner == WILD)
        return REFUSED_WILD_TARGET;
    return sim_friends(sim, tribe, owner) ? REFUSED_FRIENDLY_TARGET : ACCEPTED;
}

static Refusal check_out_of_enemy(const Sim *sim, Order cast)
{
    const Link *road = level_link(sim->level, cast.from, cast.to);
    Refusal refusal = check_enemy(sim, cast.tribe, cast.from);
    if (refusal != ACCEPTED)
        return refusal;
    if (!road)
        return REFUSED_TOO_FAR;
    return sim_closure(sim, road->edge) ? REFUSED_WAY_CLOSED : ACCEPTED;
}

static Refusal check_near_own(const Sim *sim, Order cast)
{
    if (sim->vertices[cast.from].owner != cast.tribe)
        return REFUSED_NOT_OWN;
    if (cast.from == cast.to)
        return REFUSED_SAME_VERTEX;
    FOR_EACH_LINK (link, sim->level, cast.from)
        if (link->to == cast.to || level_link(sim->level, link->to, cast.to))
            return ACCEPTED;
    return REFUSED_TOO_FAR;
}

static Refusal check_target(const Sim *sim, Order cast)
{
    int owner = sim->vertices[cast.to].owner;
    switch (SPELL_RULES[cast.spell].target) {
    case TARGET_FOREIGN:
        return sim_friends(sim, cast.tribe, owner) ? REFUSED_FRIENDLY_TARGET : ACCEPTED;
    case TARGET_ENEMY:
        return check_enemy(sim, cast.tribe, cast.to);
    case TARGET_OWN:
        return owner == cast.tribe ? ACCEPTED : REFUSED_NOT_OWN;
    case TARGET_ROAD:
        return level_link(sim->level, cast.from, cast.to) ? ACCEPTED : REFUSED_TOO_FAR;
    case TARGET_OUT_OF_ENEMY:
        return check_out_of_enemy(sim, cast);
    case TARGET_NEAR_OWN:
        return check_near_own(sim, cast);
    case TARGET_ANY:
    case TARGET_NONE:
        break;
    }
    return ACCEPTED;
}

static bool reaches_anything(const Sim *sim, const Casting *casting)
{
    if (SPELL_RULES[casting->spell].area == AREA_WHOLE_TRIBE ||
        sim_casting_reaches(sim, casting, casting->to))
        return true;
    FOR_EACH_LINK (link, sim->level, casting->to)
        if (sim_casting_reaches(sim, casting, link->to))
            return true;
    for (int a = 0; a < sim->armies.count; a++)
        if (sim_casting_reaches_army(sim, casting, &sim->armies.items[a]))
            return true;
    return false;
}

/* A spell that is over at once is refused where it would do nothing, so that a slip costs no
 * mana. */
Refusal sim_check_aim(const Sim *sim, Order cast)
{
    if (!spell_has_target(cast.spell))
        return ACCEPTED;
    Refusal refusal = check_target(sim, cast);
    if (refusal != ACCEPTED || spell_lingers(sim, cast.tribe, cast.spell))
        return refusal;
    Casting casting = sim_casting_of(sim, cast);
    return reaches_anything(sim, &casting) ? ACCEPTED : REFUSED_NOTHING_TO_STRIKE;
}
