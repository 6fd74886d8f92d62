#include "level/means.h"

static bool has_honey_source(const Level *level, int tribe)
{
    TribeRules rules = level_tribe_rules(level, tribe);
    bool found = level->tribes[tribe].honey > 0;
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        found |= rules.charms[charm] > 0 && charm_yield(charm) == YIELD_HONEY;
    for (int v = 0; v < level->vertices.count && !found; v++)
        found = BUILDING_RULES[level->vertices.items[v].kind].yield == YIELD_HONEY;
    for (int t = 0; t < level->triggers.count && !found; t++) {
        const Clause *trigger = &level->triggers.items[t];
        found = trigger->kind == TRIGGER_GIVE && trigger->tribe == tribe && trigger->honey > 0;
    }
    return found;
}

bool level_shows_honey(const Level *level, int tribe)
{
    return level->lessons.count == 0 || has_honey_source(level, tribe);
}

bool level_shows_mana(const Level *level, int tribe)
{
    return level_tribe_rules(level, tribe).spells.count > 0;
}
