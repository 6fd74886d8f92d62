#include "screens/match/spell_aim.h"

bool aim_awaits_source(SpellAim aim)
{
    return spell_has_source(aim.spell) && aim.source == NO_VERTEX;
}

/* Whatever a spell of two places may reach from its source includes a neighbour. */
static Order cast_out_of(const Sim *sim, SpellAim aim, int source)
{
    Order cast = order_cast_between(aim.tribe, aim.spell, source, source);
    FOR_EACH_LINK (link, sim->level, source) {
        cast.to = link->to;
        if (sim_check_aim(sim, cast) == ACCEPTED)
            break;
    }
    return cast;
}

Order aim_at_vertex(const Sim *sim, SpellAim aim, int vertex)
{
    if (!spell_has_source(aim.spell))
        return order_cast(aim.tribe, aim.spell, vertex);
    return aim.source == NO_VERTEX ? cast_out_of(sim, aim, vertex)
                                   : order_cast_between(aim.tribe, aim.spell, aim.source, vertex);
}

Order aim_at_road(const Sim *sim, SpellAim aim, int edge)
{
    const LevelEdge *ends = &sim->level->edges.items[edge];
    return sim_friends(sim, aim.tribe, sim->vertices[ends->a].owner)
               ? order_cast_between(aim.tribe, aim.spell, ends->b, ends->a)
               : order_cast_between(aim.tribe, aim.spell, ends->a, ends->b);
}
