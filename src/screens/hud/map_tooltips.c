#include "screens/hud/map_tooltips.h"

#include "base/language.h"
#include "screens/help/features.h"
#include "screens/words/words.h"
#include "sim/features.h"
#include "sim/objectives.h"
#include "ui/tooltip.h"
#include "view/heraldry.h"

static Phrase time_until(const Sim *sim, int32_t tick)
{
    return words_for_wait(tick - sim->tick);
}

static SightWords words_for_edge(const Sim *sim, int edge)
{
    EdgeKind kind = sim->level->edges.items[edge].kind;
    unsigned closure = sim_closure(sim, edge);
    SightWords words = {phrase("%s", tr(WAY_TOPICS[kind].title)),
                        feature_rule(FEATURE(kind == EDGE_FORD    ? FEATURE_FORD
                                             : kind == EDGE_RIVER ? FEATURE_RIVER
                                                                  : FEATURE_BARRIER))};
    if (kind == EDGE_ROAD && closure == CLOSED_BY_SPELL)
        words.body = phrase("%s", tr(WAY_TOPICS[kind].about));
    if (closure & CLOSED_BY_SPELL)
        words_add_line(&words.body, phrase("%s", tr("A spell has closed it for now.")));
    int32_t tide = kind == EDGE_FORD ? sim_next_tide(sim, edge) : NEVER;
    if (tide != NEVER)
        words_add_line(&words.body, phrase(closure & CLOSED_BY_FLOOD
                                               ? tr("It is in flood. The water falls in %s.")
                                               : tr("It floods in %s."),
                                           time_until(sim, tide).text));
    else if (kind == EDGE_FORD)
        words_add_line(&words.body, phrase("%s", tr("This one never floods.")));
    if (closure & CLOSED_BY_LESHY)
        words_add_line(&words.body, phrase("%s", tr("The leshy has closed it for now.")));
    if (closure & CLOSED_BY_LEVEL)
        words_add_line(&words.body, phrase("%s", tr("It is shut until something opens it.")));
    return words;
}

static SightWords words_for_wanderer(const Sim *sim, int creature)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    Feature feature = FEATURE(clause->kind == CREATURE_LESHY ? FEATURE_LESHY : FEATURE_RUSALKA);
    SightWords words = {
        phrase("%s", tr(feature_page(feature).title)),
        feature.kind == FEATURE_LESHY
            ? phrase("%s", tr("No one can start along the road where he stands."))
            : phrase(tr("She takes %d%% of every army that passes her."), clause->amount)};
    Haunt haunt = sim_haunt(sim, creature);
    if (haunt.leaves != NEVER)
        words_add_line(&words.body,
                       phrase(haunt.edge == NO_EDGE ? tr("Comes in %s.") : tr("Moves on in %s."),
                              time_until(sim, haunt.leaves).text));
    return words;
}

static const char *words_for_his_bait(const Sim *sim, Dragon dragon)
{
    if (dragon.doomed)
        return tr("The bait is laid: if it is still held, he bursts on waking.");
    return level_race(sim->level) && level_race(sim->level)->kind == RACE_SLAY
               ? tr("He bursts when he has taken enough bait from one side.")
               : tr("He bursts if one side holds all his bait when he wakes.");
}

static SightWords words_for_dragon(const Sim *sim, int creature)
{
    const Clause *clause = &sim->level->creatures.items[creature];
    Dragon dragon = sim_dragon(sim, creature);
    SightWords words = {phrase("%s", tr(feature_page(FEATURE(FEATURE_DRAGON)).title)),
                        phrase("%s", tr("He took the bait, and will feed no more."))};
    if (dragon.mood == DRAGON_DEAD)
        return words;
    words.body = say_dragon_eats(clause->amount);
    words_add_line(&words.body, phrase(dragon.mood == DRAGON_RESTING   ? tr("He wakes in %s.")
                                       : dragon.mood == DRAGON_RAIDING ? tr("He strikes in %s.")
                                                                       : tr("He is home in %s."),
                                       time_until(sim, dragon.until).text));
    if (clause->places.count > 0)
        words_add_line(&words.body, phrase("%s", words_for_his_bait(sim, dragon)));
    return words;
}

static SightWords words_for_cart(const Sim *sim, int objective)
{
    Cart cart = sim_cart(sim, objective);
    SightWords words = {phrase("%s", tr(feature_page(FEATURE(FEATURE_ESCORT)).title)),
                        feature_rule(FEATURE(FEATURE_ESCORT))};
    if (sim_objective_progress(sim, objective).counting)
        words_add_line(&words.body, phrase(tr("It reaches the next place in %s."),
                                           time_until(sim, cart.arrives).text));
    return words;
}

SightWords words_for_sight(const Sim *sim, Sight sight)
{
    if (sight.kind == SIGHT_EDGE)
        return words_for_edge(sim, sight.index);
    if (sight.kind == SIGHT_CART)
        return words_for_cart(sim, sight.index);
    return sim->level->creatures.items[sight.index].kind == CREATURE_DRAGON
               ? words_for_dragon(sim, sight.index)
               : words_for_wanderer(sim, sight.index);
}

void sight_tooltip(Ui *ui, const Scene *scene, const Sim *sim)
{
    if (!ui->input->pointer_present || ui_covers(ui, ui->pointer))
        return;
    Sight sight = sight_at(scene, sim, ui->pointer);
    if (sight.kind == SIGHT_NONE)
        return;
    SightWords words = words_for_sight(sim, sight);
    tooltip_show(ui, sight_box(scene, sim, sight), words.title.text, words.body.text, KEY_NONE);
}

int vertex_under_pointer(const Ui *ui, const Scene *scene, const Sim *sim)
{
    return ui->input->pointer_present && !ui_covers(ui, ui->pointer)
               ? scene_vertex_at(scene, sim, ui->pointer)
               : NO_VERTEX;
}

void vertex_tooltip(Ui *ui, const Scene *scene, const Sim *sim, int vertex, int player)
{
    Rect box = scene_vertex_box(scene, sim, vertex);
    box.h += BADGE_HEIGHT;
    Phrase title =
        phrase(tr("%s, level %d"), tr(building_presentation(sim_kind(sim, vertex))->topic.title),
               sim->vertices[vertex].level);
    const char *name = sim->level->vertices.items[vertex].name;
    if (name)
        title = phrase("%s: %s", tr_story(name), title.text);
    tooltip_show(ui, box, title.text, words_for_vertex(sim, vertex, player).text, KEY_NONE);
}
