#include "view/effects/effects.h"

#include "sim/features.h"
#include "view/assaults.h"
#include "view/columns.h"
#include "view/effects/effect_art.h"
#include "view/features/whereabouts.h"
#include "view/heraldry.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spells.h"

enum { MOST_PLAYING = 160 };

#define LONG_AGO 1000.0F
#define VIEW_MARGIN 4.0F

Effects effects_create(const Level *level)
{
    int count = level->vertices.count;
    Effects effects = {.ages = NEW_ARRAY(Ages, count), .vertex_count = count};
    effects_clear(&effects);
    return effects;
}

void effects_free(Effects *effects)
{
    LIST_FREE(&effects->playing);
    free(effects->ages);
}

void effects_clear(Effects *effects)
{
    effects->playing.count = 0;
    for (int v = 0; v < effects->vertex_count; v++)
        effects->ages[v] = (Ages){.captured = LONG_AGO, .upgraded = LONG_AGO, .shaken = LONG_AGO};
}

static void start(Effects *effects, const Stage *stage, Effect effect)
{
    effect.seed = effect.melee.seed = hash_mix(0, effects->started++);
    if (effect.style && effects->playing.count < MOST_PLAYING &&
        stage_shows(stage, stage_point(stage, effect.map), VIEW_MARGIN))
        LIST_PUSH(&effects->playing, effect);
}

static Effect melee_of(const Stage *stage, const Sim *sim, const Event *event)
{
    const Link *link = level_link(sim->level, event->road.from, event->vertex);
    float share = (float)event->road.walked / (float)event->road.ticks;
    Melee melee = {.spot = march_spot(stage, sim, link->edge, event->road.from, share),
                   .colours = {arms_of(sim->level, event->tribe)->colour,
                               arms_of(sim->level, event->rival)->colour},
                   .losses = event->amount};
    return (Effect){.style = &MELEE_EFFECT, .map = melee.spot.map, .melee = melee};
}

static Effect at_vertex(const Sim *sim, const Event *event, const EffectStyle *style)
{
    return (Effect){.style = style,
                    .map = xy_of(sim->level->vertices.items[event->vertex].at),
                    .radius = vertex_radius(sim, event->vertex),
                    .colour = arms_of(sim->level, event->tribe)->bright};
}

/* Starts an effect, and a number that rises from it. */
static void start_counted(Effects *effects, const Stage *stage, Effect effect, int32_t lost)
{
    start(effects, stage, effect);
    if (lost != 0)
        start(effects, stage, (Effect){.style = &NUMBER_EFFECT, .map = effect.map, .amount = lost});
}

/* Does the same with a small number, for what is gained or lost again and again. */
static void start_trickle(Effects *effects, const Stage *stage, Effect effect, int32_t lost)
{
    start(effects, stage, effect);
    start(effects, stage, (Effect){.style = &TRICKLE_EFFECT, .map = effect.map, .amount = lost});
}

static void start_strike(Effects *effects, const Stage *stage, const Sim *sim, const Event *event,
                         const EffectStyle *style)
{
    start_counted(effects, stage, at_vertex(sim, event, style), event->amount);
    if (style && style->shakes)
        effects->ages[event->vertex].shaken = 0;
}

static void start_breach(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    if (sim_friends(sim, event->tribe, event->rival))
        return;
    Effect breach = at_vertex(sim, event, &BREACH_EFFECT);
    breach.amount = event->amount;
    start(effects, stage, breach);
    if (event->amount >= HOST)
        effects->ages[event->vertex].shaken = 0;
}

static Effect on_road(const Stage *stage, const Sim *sim, const Event *event,
                      const EffectStyle *style)
{
    RoadPoint road = event->road;
    int edge = level_link(sim->level, road.from, road.to)->edge;
    float share = (float)road.walked / (float)road.ticks;
    return (Effect){.style = style,
                    .map = march_spot(stage, sim, edge, road.from, share).map,
                    .from = road.from,
                    .to = road.to};
}

static Effect volley_of(const Stage *stage, const Sim *sim, const Event *event)
{
    Effect volley = on_road(stage, sim, event, &VOLLEY_EFFECT);
    volley.source = xy_of(sim->level->vertices.items[event->vertex].at);
    volley.radius = 0.8F + 0.11F * (float)sim->vertices[event->vertex].level;
    volley.colour = arms_of(sim->level, event->rival)->colour;
    volley.amount = event->amount;
    return volley;
}

static Effect closure_of(const Stage *stage, const Event *event)
{
    const EffectStyle *style = event->amount == CLOSED_BY_FLOOD ? &SPLASH_EFFECT
                               : event->amount & (CLOSED_BY_LESHY | CLOSED_BY_SPELL)
                                   ? &LEAVES_EFFECT
                                   : &DUST_EFFECT;
    return (Effect){.style = style, .map = edge_heart(stage, event->index).map};
}

static void start_at_casters_places(Effects *effects, const Stage *stage, const Sim *sim,
                                    Event cast)
{
    for (cast.vertex = 0; cast.vertex < sim->level->vertices.count; cast.vertex++)
        if (sim->vertices[cast.vertex].owner == cast.tribe)
            start(effects, stage, at_vertex(sim, &cast, spell_presentation(cast.spell)->effect));
}

static const KeepsakeList *carried_by(const Sim *sim, int owner)
{
    static const KeepsakeList NOTHING = {0};
    return owner == WILD ? &NOTHING : &sim->level->tribes[owner].keepsakes;
}

/* Does nothing for KEEPSAKE_NONE. */
static void start_keepsake(Effects *effects, const Stage *stage, Effect effect)
{
    effect.style = &KEEPSAKE_EFFECT;
    for (int i = 0; i < effects->playing.count; i++) {
        const Effect *other = &effects->playing.items[i];
        if (other->style != effect.style || other->age > 0 ||
            !glms_vec2_eqv(other->map, effect.map))
            continue;
        if (other->keepsake == effect.keepsake && effect.yield == YIELD_NOTHING)
            return;
        effect.tier++;
    }
    if (effect.keepsake != KEEPSAKE_NONE)
        start(effects, stage, effect);
}

static void start_charm(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    if (event->vertex == NO_VERTEX && event->road.ticks == 0)
        return;
    Effect effect = event->vertex == NO_VERTEX ? on_road(stage, sim, event, &KEEPSAKE_EFFECT)
                                               : at_vertex(sim, event, &KEEPSAKE_EFFECT);
    effect.amount = -event->amount;
    effect.yield = charm_yield((Charm)event->index);
    effect.keepsake = keepsake_list_find_charm(carried_by(sim, event->tribe), (Charm)event->index);
    start_keepsake(effects, stage, effect);
}

/* A charm that only changes a price or a might has no event, so it shows where it counts. */
static void start_standing_charm(Effects *effects, const Stage *stage, const Sim *sim,
                                 const Event *event, int owner, Charm charm)
{
    if (event->vertex == NO_VERTEX)
        return;
    Effect effect = at_vertex(sim, event, &KEEPSAKE_EFFECT);
    effect.yield = YIELD_NOTHING;
    effect.keepsake = keepsake_list_find_charm(carried_by(sim, owner), charm);
    start_keepsake(effects, stage, effect);
}

static void start_mights(Effects *effects, const Stage *stage, const Sim *sim, const Event *assault)
{
    if (sim_friends(sim, assault->tribe, assault->rival))
        return;
    start_standing_charm(effects, stage, sim, assault, assault->tribe, CHARM_FURY);
    start_standing_charm(effects, stage, sim, assault, assault->rival, CHARM_WALLS);
    if (sim_attack_might(sim, assault->tribe) > PLAIN_MIGHT)
        start_standing_charm(effects, stage, sim, assault, assault->tribe, CHARM_PRIDE);
}

/* A spell that leaves no sign among the castings shows its emblem, so that all know what it was. */
static void start_landing(Effects *effects, const Stage *stage, const Sim *sim, Event event)
{
    int target = event.vertex;
    event.vertex = spell_has_source(event.spell) ? event.road.from : target;
    Effect effect = at_vertex(sim, &event, spell_presentation(event.spell)->landing_effect);
    effect.from = event.vertex;
    effect.to = target;
    start(effects, stage, effect);
    bool lingers =
        sim->castings.count > 0 && sim->castings.items[sim->castings.count - 1].id >= event.index;
    if (event.kind != EVENT_CAST || lingers || sim_patron(sim, event.tribe) == PATRON_NONE)
        return;
    if (SPELL_RULES[event.spell].target == TARGET_ROAD)
        effect.map = edge_heart(stage, level_link(sim->level, effect.from, target)->edge).map;
    start(effects, stage,
          (Effect){.style = &SPELL_TOKEN_EFFECT, .map = effect.map, .spell = event.spell});
}

static void observe_spell(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    const SpellPresentation *look = spell_presentation(event->spell);
    EventKind kind = event->kind;
    if (kind == EVENT_CAST)
        start_standing_charm(effects, stage, sim, event, event->tribe, CHARM_THRIFT);
    if (kind == EVENT_CAST && !spell_has_target(event->spell))
        start_at_casters_places(effects, stage, sim, *event);
    else if ((kind == EVENT_CAST && event->amount == 0) || kind == EVENT_SPELL_LANDED)
        start_landing(effects, stage, sim, *event);
    else if (kind == EVENT_SPELL_HIT)
        start_strike(effects, stage, sim, event, look->effect);
    else if (kind == EVENT_SPELL_LIFTED)
        start(effects, stage, at_vertex(sim, event, look->effect));
    else if (kind == EVENT_SPELL_GAVE || kind == EVENT_SPELL_RAISED)
        start_trickle(effects, stage, at_vertex(sim, event, look->effect), -event->amount);
    else if (kind == EVENT_SPELL_DROPPED)
        start(effects, stage, at_vertex(sim, event, look->arrival_effect));
    else if (kind == EVENT_ARMY_HIT || kind == EVENT_ARMY_CHARMED)
        start_counted(effects, stage, on_road(stage, sim, event, look->army_effect),
                      kind == EVENT_ARMY_HIT ? event->amount : 0);
}

/* Shows whence a tribe has a gift: its god, a keepsake or both. */
static void start_gift_token(Effects *effects, const Stage *stage, const Sim *sim,
                             const Event *event, Gift gift)
{
    Effect token = at_vertex(sim, event, &GIFT_TOKEN_EFFECT);
    token.giver = giver_of(gift);
    if (token.giver != PATRON_NONE && token.giver == sim_patron(sim, event->tribe))
        start(effects, stage, token);
    token.yield = gift == GIFT_ANCESTORS ? YIELD_MANA : YIELD_NOTHING;
    token.amount = -event->amount;
    token.keepsake = keepsake_list_find_gift(carried_by(sim, event->tribe), gift);
    start_keepsake(effects, stage, token);
}

static void observe_gift(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    Gift gift = (Gift)event->index;
    Effect effect = at_vertex(sim, event, &SOULS_EFFECT);
    effect.amount = event->amount;
    effect.from = event->road.from;
    if (gift == GIFT_ANCESTORS) {
        start(effects, stage, effect);
        start_gift_token(effects, stage, sim, event, gift);
    } else if (gift == GIFT_KILLING_COLD) {
        start_trickle(effects, stage, on_road(stage, sim, event, &CHILL_EFFECT), event->amount);
    } else if (gift == GIFT_CRAFT) {
        start_counted(effects, stage, on_road(stage, sim, event, &EMBERS_EFFECT), event->amount);
    } else {
        bool kills = gift == GIFT_FORKED_LIGHTNING;
        effect.style = kills                  ? &FORK_EFFECT
                       : gift == GIFT_MENDING ? &STITCHES_EFFECT
                                              : &LEAVES_EFFECT;
        start_counted(effects, stage, effect, kills ? event->amount : -event->amount);
        start_gift_token(effects, stage, sim, event, gift);
    }
}

static void start_upgrade(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    Effect work = at_vertex(sim, event, &BUILDING_EFFECT);
    effects->ages[event->vertex].upgraded = 0;
    start(effects, stage, work);
    start_gift_token(effects, stage, sim, event, GIFT_CRAFT);
}

static void start_capture(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    effects->ages[event->vertex].captured = 0;
    start(effects, stage, at_vertex(sim, event, &CAPTURE_EFFECT));
}

static Effect bursting_of(const Stage *stage, const Sim *sim, const Event *event)
{
    return (Effect){.style = &BURSTING_EFFECT,
                    .map = creature_placement(stage, sim, event->index, 0).spot.map};
}

static void observe_trigger(Effects *effects, const Stage *stage, const Sim *sim,
                            const Event *event)
{
    if (sim->level->triggers.items[event->index].kind == TRIGGER_REINFORCE)
        start_counted(effects, stage, at_vertex(sim, event, &CAPTURE_EFFECT), -event->amount);
}

void effects_observe(Effects *effects, const Stage *stage, const Sim *sim, const Event *event)
{
    switch (event->kind) {
    case EVENT_ROAD_FIGHT:
        start(effects, stage, melee_of(stage, sim, event));
        break;
    case EVENT_ASSAULT:
        start_breach(effects, stage, sim, event);
        start_mights(effects, stage, sim, event);
        break;
    case EVENT_CAPTURED:
        start_capture(effects, stage, sim, event);
        break;
    case EVENT_UPGRADED:
        start_upgrade(effects, stage, sim, event);
        break;
    case EVENT_CAST:
    case EVENT_SPELL_LANDED:
    case EVENT_SPELL_HIT:
    case EVENT_SPELL_LIFTED:
    case EVENT_SPELL_DROPPED:
    case EVENT_SPELL_GAVE:
    case EVENT_SPELL_RAISED:
    case EVENT_ARMY_HIT:
    case EVENT_ARMY_CHARMED:
        observe_spell(effects, stage, sim, event);
        break;
    case EVENT_GIFT:
        observe_gift(effects, stage, sim, event);
        break;
    case EVENT_STORM_HIT:
        start_strike(effects, stage, sim, event, &STORM_EFFECT);
        break;
    case EVENT_VOLLEY:
        start(effects, stage, volley_of(stage, sim, event));
        break;
    case EVENT_TOLL:
        start_counted(effects, stage, on_road(stage, sim, event, &SPLASH_EFFECT), event->amount);
        break;
    case EVENT_CHARM:
        start_charm(effects, stage, sim, event);
        break;
    case EVENT_EDGE_CLOSED:
    case EVENT_EDGE_OPENED:
        start(effects, stage, closure_of(stage, event));
        break;
    case EVENT_DRAGON_RAID:
        start_strike(effects, stage, sim, event, &FIRE_EFFECT);
        break;
    case EVENT_DRAGON_SLAIN:
        start(effects, stage, bursting_of(stage, sim, event));
        break;
    case EVENT_TRIGGERED:
        observe_trigger(effects, stage, sim, event);
        break;
    case EVENT_SPELL_ENDED:
    case EVENT_SENT:
    case EVENT_REINFORCED:
    case EVENT_HELD:
    case EVENT_CEDED:
    case EVENT_SUPPLY_CUT:
    case EVENT_SUPPLY_LOST:
    case EVENT_SURRENDERED:
    case EVENT_TRIBE_OUT:
    case EVENT_HALTED:
    case EVENT_DRAGON_FLIES:
    case EVENT_DRAGON_BAITED:
    case EVENT_OBJECTIVE_MET:
    case EVENT_OBJECTIVE_FAILED:
        break;
    }
}

bool effects_advance(Effects *effects, float seconds)
{
    for (int v = 0; v < effects->vertex_count; v++) {
        Ages *ages = &effects->ages[v];
        ages->captured += seconds;
        ages->upgraded += seconds;
        ages->shaken += seconds;
    }
    int kept = 0;
    for (int i = 0; i < effects->playing.count; i++) {
        Effect *effect = &effects->playing.items[i];
        effect->age += seconds;
        if (effect->age < effect->style->seconds)
            effects->playing.items[kept++] = *effect;
    }
    effects->playing.count = kept;
    return kept > 0;
}

void effects_draw(const Effects *effects, Stage *stage, EffectPass pass)
{
    for (int i = 0; i < effects->playing.count; i++) {
        const Effect *effect = &effects->playing.items[i];
        const EffectStyle *style = effect->style;
        Moment moment = {.stage = stage,
                         .effect = effect,
                         .at = stage_point(stage, effect->map),
                         .life = effect->age / style->seconds,
                         .random = random_stream(effect->seed, pass)};
        if (style->draw[pass])
            style->draw[pass](&moment);
    }
}
