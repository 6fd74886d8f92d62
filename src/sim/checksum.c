#include "base/random.h"
#include "sim/internal.h"

static uint64_t mix_pair(uint64_t hash, int32_t high, int32_t low)
{
    return hash_mix(hash, (uint64_t)(uint32_t)high << 32 | (uint32_t)low);
}

static uint64_t mix_script_state(uint64_t hash, const Sim *sim)
{
    const ScriptState *script = sim->script;
    for (int t = 0; t < sim->level->tribe_count; t++)
        hash = mix_pair(hash, t, sim_side(sim, t));
    hash += script->joined;
    for (int i = 0; i <= CHALLENGE; i++)
        hash = mix_pair(hash + script->goals[i].status, script->goals[i].count,
                        script->goals[i].since);
    for (int t = 0; level_race(sim->level) && t < sim->level->tribe_count; t++)
        hash = mix_pair(hash + script->race.leaders, script->race.scores[t], script->race.since);
    for (int c = 0; c < sim->level->creatures.count; c++)
        hash = mix_pair(hash + script->creatures[c].dead, script->creatures[c].woke,
                        script->creatures[c].victim);
    for (int t = 0; t < sim->level->triggers.count; t++)
        hash = mix_pair(hash + script->triggers[t].armed, script->triggers[t].due,
                        script->triggers[t].fired);
    return hash;
}

static uint64_t mix_casting(uint64_t hash, const Casting *casting)
{
    hash = mix_pair(hash + (uint64_t)spell_code(casting->spell), casting->tribe, casting->victim);
    hash = mix_pair(hash, casting->from, casting->to);
    hash = mix_pair(hash, casting->next_strike, casting->ends);
    for (int i = 0; i < casting->burnt_count; i++)
        hash = mix_pair(hash, i, casting->burnt[i]);
    return hash;
}

/* Records hold checksums for ever, so newer state is mixed in only while it is set. */
uint64_t sim_checksum(const Sim *sim)
{
    uint64_t hash = mix_pair(0, sim->tick, sim->armies.count);
    for (int t = 0; t < sim->level->tribe_count; t++) {
        hash = mix_pair(hash + sim->tribes[t].out, sim->tribes[t].honey, sim->tribes[t].mana);
        hash += sim->tribes[t].favoured;
        if (sim_is_hastened(sim, t))
            hash = mix_pair(hash, t, sim->tribes[t].hastened_until);
    }
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        hash = mix_pair(hash + vertex->level, vertex->owner, vertex->garrison);
        if (vertex->supply_to != NO_VERTEX)
            hash = mix_pair(hash, vertex->supply_to, vertex->supply_keeps);
        if (sim_is_frozen(sim, v))
            hash = mix_pair(hash, v, vertex->frozen_until);
    }
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        hash = mix_pair(hash + army->hastened, army->owner, army->size);
        hash = mix_pair(hash, army->from, army->to);
        hash = mix_pair(hash, army->arrives, army->links_left);
        hash += army->fights_on && army->links_left > 0;
        if (army->courage > 0 || sim_is_held(sim, army))
            hash = mix_pair(hash, army->courage, MAX(army->held_until, sim->tick));
        for (int i = 0; i < army->links_left; i++)
            hash = mix_pair(hash, i, sim->level->links[sim->routes.items[army->route + i]].to);
    }
    for (int e = 0; sim->closures && e < sim->level->edges.count; e++)
        if (sim->closures[e])
            hash = mix_pair(hash, e, sim->closures[e]);
    for (int i = 0; i < sim->castings.count; i++)
        hash = mix_casting(hash, &sim->castings.items[i]);
    return sim->script ? mix_script_state(hash, sim) : hash;
}
