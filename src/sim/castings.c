/* A spell's life: it is cast, may be announced, strikes once or many times, and ends. */

#include "sim/internal.h"

bool spell_lingers(const Sim *sim, int tribe, Spell spell)
{
    const SpellRule *rule = &SPELL_RULES[spell];
    return sim_spell_delay(sim, tribe, spell) > 0 || rule->every > 0 ||
           rule->action == ACTION_WALL || rule->action == ACTION_CLOSE;
}

int sim_spell_walls(const Sim *sim, int vertex)
{
    int walls = 0;
    for (int i = 0; i < sim->castings.count; i++) {
        const Casting *casting = &sim->castings.items[i];
        const SpellRule *rule = &SPELL_RULES[casting->spell];
        if (rule->action == ACTION_WALL && !sim_is_announced(sim, casting) &&
            sim_casting_reaches(sim, casting, vertex))
            walls = MAX(walls, rule->percent);
    }
    return walls;
}

static void strike_if_due(Sim *sim, Casting *casting, EventList *events)
{
    if (casting->next_strike > sim->tick)
        return;
    int every = SPELL_RULES[casting->spell].every;
    casting->next_strike =
        every > 0 && sim->tick + every < casting->ends ? sim->tick + every : NEVER;
    spell_strike(sim, casting, events);
}

/* A spell of two places has both in its events' `road`, though no road need join them. */
static RoadPoint span_of(const Casting *casting)
{
    return (RoadPoint){.from = casting->from, .to = casting->to, .walked = 1, .ticks = 2};
}

void spell_cast(Sim *sim, Order cast, EventList *events)
{
    Casting casting = sim_casting_of(sim, cast);
    sim->spells_cast++;
    sim->tribes[cast.tribe].mana -= sim_spell_cost(sim, cast.tribe, cast.spell);
    EMIT_SPELL(events, &casting, .kind = EVENT_CAST, .rival = casting.victim, .vertex = casting.to,
               .amount = casting.lands - sim->tick, .road = span_of(&casting));
    strike_if_due(sim, &casting, events);
    if (spell_lingers(sim, cast.tribe, cast.spell)) {
        LIST_PUSH(&sim->castings, casting);
        expect_timed_event(sim, MIN(casting.next_strike, casting.ends));
    }
}

static int edge_closed_by(const Sim *sim, const Casting *casting)
{
    bool closes = SPELL_RULES[casting->spell].action == ACTION_CLOSE;
    return closes ? level_link(sim->level, casting->from, casting->to)->edge : NO_EDGE;
}

static void end_casting(Sim *sim, int index, EventList *events)
{
    Casting ended = sim->castings.items[index];
    LIST_REMOVE(&sim->castings, index);
    EMIT_SPELL(events, &ended, .kind = EVENT_SPELL_ENDED, .rival = ended.victim, .vertex = ended.to,
               .road = span_of(&ended));
    int edge = edge_closed_by(sim, &ended);
    if (edge == NO_EDGE)
        return;
    bool closed_again = false;
    for (int i = 0; i < sim->castings.count; i++)
        closed_again |= edge_closed_by(sim, &sim->castings.items[i]) == edge;
    closure_set(sim, edge, CLOSED_BY_SPELL, closed_again, events);
}

/* The spells of a tribe that is out strike no more, so that none can bring it back. */
void castings_advance(Sim *sim, EventList *events)
{
    for (int i = 0; i < sim->castings.count;) {
        Casting *casting = &sim->castings.items[i];
        if (casting->next_strike == sim->tick && sim->tribes[casting->tribe].out)
            casting->next_strike = NEVER;
        if (casting->next_strike == sim->tick && casting->lands == sim->tick)
            EMIT_SPELL(events, casting, .kind = EVENT_SPELL_LANDED, .rival = casting->victim,
                       .vertex = casting->to, .road = span_of(casting));
        strike_if_due(sim, casting, events);
        sim->workspace->effort++;
        if (casting->ends <= sim->tick) {
            end_casting(sim, i, events);
        } else {
            expect_timed_event(sim, MIN(casting->next_strike, casting->ends));
            i++;
        }
    }
}
